import { setImmediate } from "node:timers/promises";
import { InputError } from "@statespace/puzzle-kit";
import { unknownName } from "@statespace/puzzle-kit/reading";
import { messageOf, setting } from "@statespace/puzzle-kit/words";
import { heuristicNames } from "@statespace/puzzle-runner/instance";
import { paramsToJson } from "@statespace/puzzle-runner/params";
import { version } from "../../../../package.json";
import { contenders, defaultAlgorithms } from "../runs/contenders.ts";
import { allTunings } from "../runs/options.ts";
import { algorithmKey, type Case, type Run } from "../runs/row.ts";
import { hashOf } from "../workers/file-digest.ts";
import type { Job } from "../workers/job.ts";
import { type AlgorithmSource, openAlgorithm } from "./algorithm-source.ts";
import { type LazyCase, MOST_RUNS, tooMany } from "./cases.ts";
import type { Part } from "./parts.ts";
import type { Source } from "./puzzle-source.ts";
import { optionsFor, type Settings } from "./settings.ts";

export interface PlannedJob extends Job {
  /** Why it can't be run, where that is known beforehand. */
  fault?: string;
}

export interface PlanOptions<Name extends string> extends Settings {
  /** Built-in ids, or paths of files. The default is `bfs`, `iddfs` and `astar`. */
  algorithms?: readonly Name[];
  /** Each algorithm that uses a heuristic runs with each of these. The default is each puzzle's own. */
  heuristics?: readonly string[];
  signal?: AbortSignal;
}

/** Every run, in the order asked for: by instance, then algorithm, then heuristic, then setting. */
export async function planJobs(
  parts: readonly Part[],
  plan: PlanOptions<string>,
  onNotice: (message: string) => void,
): Promise<PlannedJob[]> {
  const entrants = await openAlgorithms(plan);
  checkHeuristics(parts, plan.heuristics ?? []);
  const pairings = entrants.flatMap((entrant) =>
    contenders([entrant], plan.heuristics).flatMap((contender) =>
      optionsFor(entrant, plan).map((options) => ({ entrant, contender, options })),
    ),
  );
  const count = parts.reduce((sum, { cases }) => sum + cases.length * pairings.length, 0);
  if (count > MOST_RUNS) throw tooMany(count, "run");
  for (const name of idleSettings(entrants, plan))
    onNotice(`${setting(name)} has no effect on any of these algorithms.`);

  const jobs: PlannedJob[] = [];
  for (const { source, cases } of parts)
    for (const lazy of cases) {
      // Generating may take a while, and a signal fires only between turns.
      await setImmediate();
      plan.signal?.throwIfAborted();
      const { instance, fault } = realise(source, lazy);
      for (const { entrant, contender, options } of pairings) {
        const run: Run = { ...instance, ...contender };
        const job = { version, digest: source.digest, algorithmDigest: entrant.digest, run, options };
        jobs.push({ key: hashOf(job), ...job, fault: fault ?? entrant.fault ?? missingHeuristic(source, run) });
      }
    }
  return jobs;
}

async function openAlgorithms({ algorithms, signal }: PlanOptions<string>): Promise<AlgorithmSource[]> {
  if (algorithms?.length === 0)
    throw new InputError("Choose at least one algorithm.", { code: "missing", parameter: "algorithms" });
  const opened = new Map<string, AlgorithmSource>();
  for (const name of algorithms ?? defaultAlgorithms) {
    signal?.throwIfAborted();
    const entrant = await openAlgorithm(name);
    opened.set(algorithmKey(entrant), entrant);
  }
  return [...opened.values()];
}

function idleSettings(entrants: readonly AlgorithmSource[], settings: Settings): string[] {
  const taken = new Set<string>(entrants.flatMap(({ tunings }) => tunings));
  return [...allTunings()].filter((name) => settings[name as keyof Settings] && !taken.has(name));
}

/** A heuristic that only some of the puzzles have is an error on the others' rows. One that none has is a mistake. */
function checkHeuristics(parts: readonly Part[], heuristics: readonly string[]): void {
  const known = [...new Set(parts.flatMap(({ source }) => (source.puzzle ? heuristicNames(source.puzzle) : [])))];
  for (const name of heuristics)
    if (known.length > 0 && !known.includes(name)) throw unknownName("heuristic", name, known);
}

function missingHeuristic({ puzzle }: Source, { heuristic }: Run): string | undefined {
  if (!puzzle || heuristic === undefined || heuristicNames(puzzle).includes(heuristic)) return undefined;
  return `${puzzle.id} has no heuristic "${heuristic}". It has: ${heuristicNames(puzzle).join(", ")}.`;
}

function realise({ file, fault }: Source, { head, params }: LazyCase): { instance: Case; fault?: string } {
  try {
    // The parameters go to a worker, and perhaps to a file, as JSON.
    return { instance: JSON.parse(JSON.stringify({ ...head, file, params: paramsToJson(params()) })), fault };
  } catch (error) {
    return { instance: { ...head, file, params: {} }, fault: `The instance could not be made. ${messageOf(error)}` };
  }
}
