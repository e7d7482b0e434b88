// Hints, as both `hint` and `play` give them.
import type { HintStep } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import type { Hints } from "@statespace/puzzle-runner/hints";
import { type Block, indent, wrap } from "../terminal/layout.ts";
import { outputWidth, tell } from "../terminal/output.ts";
import { noSolutionText, tellStop } from "../terminal/verdict.ts";
import { drawScene, sceneKey } from "./scene.ts";

export function drawHint({ explanation, scene, move, row }: HintStep, label = ""): Block {
  const words = wrap(printable(label + explanation), outputWidth());
  if (scene === undefined) return words;
  const isFilledIn = move === undefined || row !== undefined;
  return [...words, "", ...indent([...drawScene(scene, { numbered: isFilledIn }), ...sceneKey(scene)])];
}

/** Says why there is no hint, if there is none. */
export function remarkOnHints({ verdict, steps, stats }: Hints): void {
  if (verdict.status === "unsolvable") tell(noSolutionText(verdict));
  else if (verdict.status === "stopped") tellStop(verdict, "There is no hint, but a solution may still exist.", stats);
  else if (steps.length === 0) tell("There is nothing to hint at: the puzzle is already solved.");
}
