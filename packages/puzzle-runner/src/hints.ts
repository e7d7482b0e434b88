import type { HintStep } from "@statespace/puzzle-kit";
import { sentences } from "@statespace/puzzle-kit/words";
import { algorithms, type Guarantee, type SearchOptions, type SearchResult, type Solution } from "@statespace/search";
import { defaultAlgorithm, type Instance } from "./instance.ts";
import type { Report } from "./report.ts";
import { remainingLimits, searchInstance } from "./search.ts";
import { verdictOn } from "./verdict.ts";

export interface Hints extends Pick<Report, "status" | "reason" | "warning"> {
  /** Empty if the puzzle is already finished, or if the status isn't `solved`. */
  steps: HintStep[];
}

const MOST_PICTURES = 1000;

type HintOptions = SearchOptions & { all?: boolean };

const promisesBest = (guarantee: Guarantee): boolean => guarantee === "cheapest" || guarantee === "fewest-moves";

/** The next step, or with `all` every one: the puzzle's own explanations, or else the moves of a best solution. */
export function findHints(instance: Instance, options: HintOptions = {}): Hints {
  const search = hintSearchOptions(instance, options);
  return hintsFrom(instance, searchInstance(instance, search), search);
}

/** The search behind a hint. Unless the puzzle explains itself, it must find a best solution. */
export function hintSearchOptions({ puzzle }: Instance, options: HintOptions): HintOptions {
  const usual = defaultAlgorithm(puzzle);
  const isBest = promisesBest(algorithms[usual].guarantee);
  return { ...options, algorithm: options.algorithm ?? (puzzle.hints || isBest ? usual : "astar") };
}

export function hintsFrom(instance: Instance, result: SearchResult<unknown, unknown>, options: HintOptions): Hints {
  const { status, reason, warnings, guarantee = "none" } = verdictOn(instance, result, options);
  const warning = sentences(...warnings);
  if (result.status !== "solved") return { status, reason, warning, steps: [] };
  const steps: HintStep[] = [];
  for (const step of instance.puzzle.hints?.(instance.params, remainingLimits(options, result.stats)) ??
    moveHints(instance, result, promisesBest(guarantee))) {
    if ("status" in step) return { status: "stopped", reason: step.reason, warning, steps: [] };
    steps.push(step);
    if (!options.all) break;
  }
  return { status, warning, steps };
}

function* moveHints(instance: Instance, solution: Solution<unknown, unknown>, isBest: boolean): Iterable<HintStep> {
  const { actions, states } = solution;
  for (const [index, action] of actions.entries()) {
    const move = instance.moveText(action, states[index + 1]);
    const left = actions.length - index - 1;
    const rest = `${isBest ? "a best" : "one"} solution takes ${left} more ${left === 1 ? "move" : "moves"}`;
    yield {
      kind: "move",
      move,
      explanation: `Next move: ${move}. ${left === 0 ? "That finishes the puzzle." : `After it, ${rest}.`}`,
      // A long solution's pictures would take far more memory than its moves, and most are never drawn.
      scene: index < MOST_PICTURES ? instance.scene(states[index + 1]) : undefined,
    };
  }
}
