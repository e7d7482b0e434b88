// Hints, as both `hint` and `play` give them.
import type { HintStep } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import { type Hints, hintSearchOptions, hintsFrom } from "@statespace/puzzle-runner/hints";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { searchInstance } from "@statespace/puzzle-runner/search";
import type { SearchOptions, Stats } from "@statespace/search";
import { drawScene, sceneKey } from "./draw/scene.ts";
import { tellStop, watch } from "./searching.ts";
import { type Block, indent, wrap } from "./terminal/layout.ts";
import { outputWidth, tell } from "./terminal/output.ts";

export function hintsFor(instance: Instance, options: SearchOptions & { all?: boolean }): Hints & { stats: Stats } {
  const search = hintSearchOptions(instance, options);
  const result = watch(search, (watched) => searchInstance(instance, watched));
  const hints = hintsFrom(instance, result, search);
  if (result.status === "solved" && !instance.puzzle.hints && hints.steps.length > 0)
    hints.steps[0].nudge = `From here it can be done in ${countOf(result.actions.length, "move")}.`;
  return { ...hints, stats: result.stats };
}

/** The step with nothing left in it that gives the move away. */
export function nudgeOf({ kind, nudge = "There is a move to be found.", nudgeScene }: HintStep): HintStep {
  return { kind, nudge, explanation: nudge, scene: nudgeScene };
}

export function drawHint({ explanation, scene, move, row }: HintStep, label = ""): Block {
  const words = wrap(printable(label + explanation), outputWidth());
  if (scene === undefined) return words;
  const isFilledIn = move === undefined || row !== undefined;
  return [...words, "", ...indent([...drawScene(scene, { numbered: isFilledIn }), ...sceneKey(scene)])];
}

/** Says why there is no hint, if there is none. */
export function remarkOnHints({ status, reason, steps, stats }: Hints & { stats: Stats }): void {
  if (status === "unsolvable") tell(`No solution. ${reason}`);
  else if (status === "stopped") tellStop(reason, "There is no hint, but a solution may still exist.", stats);
  else if (steps.length === 0) tell("There is nothing to hint at: the puzzle is already solved.");
}
