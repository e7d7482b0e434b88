import type { HintStep } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import type { Solution, Stats } from "@statespace/search";
import type { AnySearchOptions } from "@statespace/search/internal";
import { searchAndJudge, searchForBest } from "./best-solution.ts";
import { proviso } from "./claims.ts";
import { type Instance, startText } from "./instance.ts";
import { remainingLimits, type Supervisor, unsupervised } from "./search.ts";
import type { Verdict } from "./verdict.ts";

export interface Hints {
  /** Empty if the puzzle is already finished, or if the verdict isn't `solved`. */
  steps: HintStep[];
  verdict: Verdict;
  stats: Stats;
}

const MOST_PICTURES = 1000;

/** The next step, or with `all` every one: the puzzle's own explanations, or else the moves of a best solution. */
export function findHints(
  instance: Instance,
  { all, ...options }: AnySearchOptions & { all?: boolean } = {},
  supervise: Supervisor = unsupervised,
): Hints {
  const { puzzle, params, played } = instance;
  // A puzzle explains itself from its parameters, which don't tell of a player's moves.
  const explainsItself = puzzle.hints !== undefined && !played;
  const { result, verdict } = (explainsItself ? searchAndJudge : searchForBest)(instance, options, supervise);
  const { stats } = result;
  const steps: HintStep[] = [];
  if (result.status !== "solved") return { steps, verdict, stats };
  const explained = explainsItself ? puzzle.hints?.(params, remainingLimits(options, stats)) : undefined;
  for (const step of explained ?? moveHints(instance, result, verdict)) {
    if ("status" in step)
      return { steps: [], verdict: { status: "stopped", reason: step.reason, warnings: verdict.warnings }, stats };
    steps.push(step);
    if (!all) break;
  }
  return { steps, verdict, stats };
}

/** The step with nothing left in it that gives the move away. */
export function nudgeOf({ kind, nudge = "There is a move to be found.", nudgeScene }: HintStep): HintStep {
  return { kind, nudge, explanation: nudge, scene: nudgeScene };
}

function restOf(moves: number, verdict: Verdict): string {
  const takes = `solution takes ${moves} more ${moves === 1 ? "move" : "moves"}`;
  return verdict.isBest ? `a best ${takes}${proviso(verdict)}` : `one ${takes}`;
}

function* moveHints(instance: Instance, solution: Solution<unknown, unknown>, verdict: Verdict): Iterable<HintStep> {
  const { actions, states } = solution;
  const start = startText(instance, solution);
  if (start !== undefined)
    yield {
      kind: "move",
      move: `start at ${start}`,
      explanation: `Start at ${start}. From there, ${restOf(actions.length, verdict)}.`,
      nudge: `From one of the starts it can be done in ${countOf(actions.length, "move")}.`,
      scene: instance.scene(states[0]),
    };
  for (const [index, action] of actions.entries()) {
    const move = instance.moveText(action, states[index + 1]);
    const left = actions.length - index - 1;
    yield {
      kind: "move",
      move,
      explanation: `Next move: ${move}. ${left === 0 ? "That finishes the puzzle." : `After it, ${restOf(left, verdict)}.`}`,
      ...(index === 0 && { nudge: `From here it can be done in ${countOf(actions.length, "move")}.` }),
      // A long solution's pictures would take far more memory than its moves, and most are never drawn.
      scene: index < MOST_PICTURES ? instance.scene(states[index + 1]) : undefined,
    };
  }
}
