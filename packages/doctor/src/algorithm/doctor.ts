// The doctor for an algorithm: it tests the declared promise on seeded random graphs, and shrinks what fails.
import { messageOf, sentences } from "@statespace/puzzle-kit/words";
import { seededRandom } from "@statespace/puzzle-runner/generate";
import { type Guarantee, type OwnAlgorithm, type SearchResult, solve } from "@statespace/search";
import { descriptorOf } from "@statespace/search/internal";
import { type Breach, breachIn, clueIn } from "./promises.ts";
import { type Kind, kinds, randomGraph } from "./random-graphs.ts";
import { shrink } from "./shrink.ts";
import { type Counterexample, problemOf, type TestGraph, toCounterexample } from "./test-graph.ts";

export type { Counterexample };

export interface AlgorithmFinding {
  check: Breach["check"] | "determinism";
  severity: "error" | "warning";
  message: string;
  counterexample?: Counterexample;
}

export interface AlgorithmDiagnosis {
  algorithm: string;
  guarantee: Guarantee;
  complete: boolean;
  /** At most one for each check. */
  findings: AlgorithmFinding[];
  /** `gaveUp` counts the graphs that have a solution, where an algorithm that isn't complete returned nothing. */
  examined: { kind: string; graphs: number; failed: number; gaveUp: number }[];
  /** What was not tested, and why. */
  unchecked: string[];
}

export interface AlgorithmDoctorOptions {
  seed?: number;
  /** How many of each kind. */
  graphs?: number;
  timeoutMs?: number;
  /** Runs a search, and breaks into it if it has not returned in time. Without it, a loop that never yields hangs. */
  supervise?(work: () => void, deadlineMs: number): "finished" | "stuck";
  describeFault?(error: unknown): string;
}

export const USUAL = { seed: 1, graphs: 500, timeoutMs: 20_000 };

/** Far more than a search of these graphs needs, even one that tries every route again for each bound. */
const PATIENT = { maxExpanded: 20_000, deadlineMs: 2000 };
/** Once an algorithm is known not to end, waiting as long each time would tell nothing more. */
const HASTY = { maxExpanded: 2000, deadlineMs: 200 };

/** The first graphs of each kind are searched twice, to see that the searches agree. */
const REPEATED = 5;

/** Each endless search is slow, so a kind of graph is left after this many. */
const MOST_ENDLESS = 10;

interface Attempt {
  result?: SearchResult<string, string>;
  breach?: Breach;
  isStuck?: true;
}

const endlessRecursion: Breach = {
  check: "ends",
  message: "It recursed until the stack was full. Does it notice when it comes back to a state?",
};

/** JavaScript gives this error no code or class of its own. */
function isStackOverflow(error: unknown): boolean {
  const { cause } = error as Error;
  return cause instanceof RangeError && cause.message.includes("call stack");
}

export function doctorAlgorithm(algorithm: OwnAlgorithm, options: AlgorithmDoctorOptions = {}): AlgorithmDiagnosis {
  return new Examination(algorithm, options).diagnosis();
}

class Examination {
  private readonly findings = new Map<AlgorithmFinding["check"], AlgorithmFinding>();
  private readonly endsAt: number;
  /** The kinds of graph that were cut short. */
  private readonly unfinished: string[] = [];
  private isStuck = false;

  constructor(
    private readonly algorithm: OwnAlgorithm,
    private readonly options: AlgorithmDoctorOptions,
  ) {
    this.endsAt = performance.now() + (options.timeoutMs ?? USUAL.timeoutMs);
  }

  diagnosis(): AlgorithmDiagnosis {
    const { id, complete = false } = this.algorithm;
    const { guarantee, usesHeuristic } = descriptorOf(this.algorithm);
    const { seed = USUAL.seed, graphs = USUAL.graphs } = this.options;
    const random = seededRandom(seed);
    const examined = kinds
      .filter(({ isInconsistent }) => usesHeuristic || !isInconsistent)
      .map((kind) => this.examine(kind, graphs, random(2 ** 32)));
    const { unfinished } = this;
    const cause = this.isStuck ? "The tests ended at the search that didn't return" : "The time ran out";
    return {
      algorithm: id,
      guarantee,
      complete,
      findings: [...this.findings.values()],
      examined: examined.filter((entry) => entry.graphs > 0),
      unchecked: unfinished.length > 0 ? [`${cause}, with graphs still to try for ${unfinished.join(", ")}.`] : [],
    };
  }

  private get isOutOfTime(): boolean {
    return performance.now() > this.endsAt;
  }

  private examine(kind: Kind, count: number, seed: number): AlgorithmDiagnosis["examined"][number] {
    const random = seededRandom(seed);
    const { options: takes } = descriptorOf(this.algorithm);
    const tally = { kind: kind.name, graphs: 0, failed: 0, gaveUp: 0 };
    for (let endless = 0; tally.graphs < count && endless < MOST_ENDLESS; tally.graphs++) {
      if (this.isStuck || this.isOutOfTime) {
        this.unfinished.push(kind.name);
        break;
      }
      const graph = randomGraph(kind, takes, random);
      const first = this.fairAttempt(graph);
      if (tally.graphs < REPEATED && !first.isStuck) this.checkRepeat(graph, first);
      if (first.breach) {
        tally.failed++;
        if (first.breach.check === "ends") endless++;
        this.report(graph, first.breach, first.isStuck ?? false);
      } else if (first.result?.status === "stopped" && kind.goal !== "unreachable") tally.gaveUp++;
    }
    return tally;
  }

  /** A busy machine may stall any one search, so running out of time counts only if it happens twice. */
  private fairAttempt(graph: TestGraph): Attempt {
    const isKnownEndless = this.findings.has("ends");
    const first = this.attempt(graph, (isKnownEndless ? HASTY : PATIENT).maxExpanded);
    const isLate = first.isStuck || (first.result?.status === "stopped" && first.result.reason === "time");
    return isLate && !isKnownEndless ? this.attempt(graph, PATIENT.maxExpanded) : first;
  }

  private attempt(graph: TestGraph, maxExpanded: number, deadlineMs = PATIENT.deadlineMs): Attempt {
    const { algorithm } = this;
    const { supervise = (work) => work(), describeFault = messageOf } = this.options;
    let attempt: Attempt = {};
    const search = (): void => {
      try {
        const result = solve(problemOf(graph), {
          algorithm,
          maxExpanded,
          timeoutMs: deadlineMs / 2,
          ...graph.settings,
        });
        attempt = { result, breach: breachIn(algorithm, graph, result) };
      } catch (error) {
        attempt = {
          breach: isStackOverflow(error) ? endlessRecursion : { check: "fault", message: describeFault(error) },
        };
      }
    };
    if (supervise(search, deadlineMs) !== "stuck") return attempt;
    const message =
      "It ran on without asking for an expansion. Look for a loop that never reaches yield* space.expand.";
    return { breach: { check: "ends", message }, isStuck: true };
  }

  private checkRepeat(graph: TestGraph, first: Attempt): void {
    if (this.findings.has("determinism") || first.breach?.check === "ends") return;
    const summary = ({ result }: Attempt): string => `${result?.status} ${result?.stats.generated}`;
    if (summary(this.attempt(graph, PATIENT.maxExpanded)) === summary(first)) return;
    this.findings.set("determinism", {
      check: "determinism",
      severity: "warning",
      message:
        "Two searches of one graph went differently, so a failure here may not recur in solve. Unless it is meant to " +
        "be random, look for a variable outside search that lasts from one search to the next.",
    });
  }

  private report(graph: TestGraph, breach: Breach, isStuck: boolean): void {
    const { check } = breach;
    this.isStuck ||= isStuck;
    if (this.findings.has(check)) return;
    const fails = (candidate: TestGraph): boolean =>
      !this.isOutOfTime && this.attempt(candidate, HASTY.maxExpanded, HASTY.deadlineMs).breach?.check === check;
    const shrunk = shrink(graph, fails);
    // Haste may have taken a slow search for an endless one.
    const again = this.attempt(shrunk, PATIENT.maxExpanded).breach;
    const [shown, { message }] = again?.check === check ? [shrunk, again] : [graph, breach];
    const { guarantee = "none", complete } = this.algorithm;
    const isAllowed = check === "ends" && !isStuck && guarantee === "none" && !complete;
    const clue = shown === shrunk && check !== "fault" && !this.isOutOfTime ? clueIn(shrunk) : undefined;
    this.findings.set(check, {
      check,
      severity: isAllowed ? "warning" : "error",
      message: sentences(message, clue) as string,
      counterexample: toCounterexample(shown),
    });
  }
}
