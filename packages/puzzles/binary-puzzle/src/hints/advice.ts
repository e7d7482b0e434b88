import type { HintStep } from "@statespace/puzzle-kit";
import { copyOf, type Grid, placeOf, withDigit } from "../grid.ts";
import { gridScene } from "../scene.ts";

/** A hint, before it has its pictures. */
export interface Advice {
  kind: HintStep["kind"];
  technique: string;
  cell: number;
  /** What belongs in the cell. */
  digit: number;
  explanation: string;
  reasons: readonly number[];
  nudge: string;
  /** The cells that the nudge points to. */
  area: readonly number[];
}

/** `grid` is as it was before the advice is taken. */
export function hintStep(advice: Advice, grid: Grid, clues: Grid): HintStep {
  const { kind, technique, cell, digit, explanation, reasons, nudge, area } = advice;
  const before = copyOf(grid);
  return {
    kind,
    ...placeOf(grid, cell),
    value: digit,
    technique,
    explanation,
    nudge,
    // Drawn when asked for: the pictures for every step of a large grid would not fit in memory together.
    get scene() {
      return kind === "mistake"
        ? gridScene(before, clues, { reason: reasons, error: [cell] })
        : gridScene(withDigit(before, cell, digit), clues, { reason: reasons, target: [cell] });
    },
    get nudgeScene() {
      return gridScene(before, clues, { area });
    },
  };
}
