import type { Puzzle } from "@statespace/puzzle-kit";
import { figure } from "@statespace/puzzle-kit/words";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import type { Params } from "@statespace/puzzle-runner/params";
import { astar, type SearchResult, type TableCache } from "@statespace/search";
import { checkBackward } from "./backward.ts";
import { checkSlips } from "./common-mistakes.ts";
import { error, Fault, type Finding, warning } from "./findings.ts";
import { checkHeuristic, distancesIn, exceeds } from "./heuristics.ts";
import { checkMerges } from "./merges.ts";
import { Survey } from "./survey.ts";

export interface Examined {
  /** A preset's name, `default`, or `given`. */
  instance: string;
  states: number;
  /** Whether that is every reachable state. If not, it is those nearest to the start, and to a solution. */
  complete: boolean;
  /** The named heuristics that were examined, and those that were left out because they build tables. */
  heuristics: string[];
  skippedHeuristics: string[];
}

export interface Case {
  name: string;
  params: Params;
  /** The cost that a preset states. */
  cost?: number | null;
}

export interface Effort {
  maxStates: number;
  timeoutMs: number;
  heuristic?: string;
  cache?: TableCache;
  supervise: Supervisor;
}

/** Runs work that should take no more than this long. It is `stuck` if it had to be broken into. */
export type Supervisor = (work: () => void, expectedMs: number) => "finished" | "stuck";

/** Finding a solution is far quicker for each state than examining it is. */
const SEARCH_SIZE_FACTOR = 50;

class TablesWanted extends Error {}

function refuseTables(): never {
  throw new TablesWanted();
}

export function examine(puzzle: Puzzle, subject: Case, effort: Effort): { findings: Finding[]; examined: Examined } {
  const examined: Examined = {
    instance: subject.name,
    states: 0,
    complete: false,
    heuristics: [],
    skippedHeuristics: [],
  };
  const findings: Finding[] = [];
  let survey: Survey | undefined;
  try {
    survey = new Survey(createInstance(puzzle, subject.params, effort));
    const checks = runChecks(survey, subject, effort, examined);
    // The search for a solution has the whole time limit, and the four other phases a quarter each.
    const ending = effort.supervise(() => {
      for (const finding of checks) findings.push(finding);
    }, 2 * effort.timeoutMs);
    if (ending === "stuck") findings.push(describeStuck(survey));
  } catch (thrown) {
    if (thrown instanceof Fault) findings.push(error(thrown.check, thrown.message));
    else if (thrown instanceof Error && thrown.name === "ProblemError") findings.push(error("problem", thrown.message));
    else throw thrown;
  }
  return { findings, examined: { ...examined, states: survey?.expanded ?? 0, complete: survey?.isComplete ?? false } };
}

/** Gives findings as they come, so that those before a fault are kept. */
function* runChecks(survey: Survey, subject: Case, effort: Effort, examined: Examined): Iterable<Finding> {
  const { instance } = survey;
  const found = gather(survey, effort);
  yield* checkSlips(survey);
  survey.allow(effort.timeoutMs / 4);
  const merged = checkMerges(survey, effort.maxStates);
  // With states merged, the survey is of some other puzzle.
  if (merged.length > 0) return yield* merged;
  const distances = distancesIn(survey);
  survey.allow(effort.timeoutMs / 4);
  const findings = checkBackward(survey);
  for (const { problem, heuristic } of withEachHeuristic(instance, subject, effort, examined))
    findings.push(...checkHeuristic(survey, distances, problem, heuristic));
  yield* findings;
  const trusted = found && found.status !== "stopped" && !findings.some(({ severity }) => severity === "error");
  const best = survey.isComplete ? distances[0] : trusted ? costOf(found) : undefined;
  yield* checkAnswer(instance, subject, distances[0], best);
}

function describeStuck(survey: Survey): Finding {
  const overdue = "was still running long after the time limit";
  return survey.expanding === undefined
    ? warning("problem", `The puzzle's code ${overdue}, so the examination is unfinished. Allow more time.`)
    : error("problem", `At ${survey.name(survey.expanding)}, the puzzle's code ${overdue}. It may loop for ever.`);
}

function costOf(result: SearchResult<unknown, unknown>): number {
  return result.status === "solved" ? result.cost : Infinity;
}

/**
 * Surveys outwards from the start. If that doesn't cover the space, the rest of the effort goes on the surroundings of
 * a solution, because a heuristic can only be caught out where the way to a goal is known.
 */
function gather(survey: Survey, { maxStates, timeoutMs }: Effort): SearchResult<unknown, unknown> | undefined {
  const { problem, impossible } = survey.instance;
  survey.allow(timeoutMs / 4);
  survey.spread([survey.add(problem.initial)], Math.ceil(maxStates / 2));
  if (survey.isComplete || impossible !== undefined) return undefined;
  const found = astar(problem, { maxExpanded: SEARCH_SIZE_FACTOR * maxStates, timeoutMs });
  const path = [0];
  if (found.status === "solved")
    for (const [index, action] of found.actions.entries())
      path.push(survey.add(found.states[index + 1], { from: path[index], action }));
  else if (found.status === "stopped") path.push(...(problem.goals ?? []).map((goal) => survey.add(goal)));
  survey.allow(timeoutMs / 4);
  survey.spread(path.reverse(), maxStates - survey.expanded);
  return found;
}

/** The instance's own heuristic, then each other that it could have had. */
function* withEachHeuristic(
  instance: Instance,
  { params }: Case,
  effort: Effort,
  examined: Examined,
): Iterable<Instance> {
  if (instance.problem.heuristic) {
    if (instance.heuristic !== undefined) examined.heuristics.push(instance.heuristic);
    yield instance;
  }
  if (effort.heuristic !== undefined || instance.impossible !== undefined) return;
  for (const heuristic of Object.keys(instance.puzzle.heuristics ?? {})) {
    if (heuristic === instance.heuristic) continue;
    try {
      yield createInstance(instance.puzzle, params, { heuristic, cache: refuseTables });
      examined.heuristics.push(heuristic);
    } catch (thrown) {
      if (!(thrown instanceof TablesWanted)) throw thrown;
      examined.skippedHeuristics.push(heuristic);
    }
  }
}

/** `seen` is the cheapest solution in the survey, and `best` the cheapest of all, if that is known. */
function checkAnswer(
  { impossible }: Instance,
  { name, cost }: Case,
  seen: number,
  best: number | undefined,
): Finding[] {
  if (impossible !== undefined && seen < Infinity)
    return [
      error("impossible", `impossible says "${impossible}", but there is a solution that costs ${figure(seen)}.`),
    ];
  if (cost === undefined) return [];
  const stated = cost ?? Infinity;
  const truth = impossible === undefined ? best : Infinity;
  const say = (value: number): string => (value === Infinity ? "no solution" : `a cheapest cost of ${figure(value)}`);
  const claim = `The preset ${name} states ${say(stated)}`;
  if (truth === undefined)
    return exceeds(stated, seen)
      ? [error("preset", `${claim}, but there is a solution that costs ${figure(seen)}.`)]
      : [warning("preset", `${claim}, which could not be confirmed within the limits.`)];
  return exceeds(stated, truth) || exceeds(truth, stated)
    ? [error("preset", `${claim}, but it has ${say(truth)}.`)]
    : [];
}
