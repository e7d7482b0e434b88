import type { Domains } from "@statespace/constraints";
import { definePuzzle, type Puzzle } from "@statespace/puzzle-kit";
import { generate, generatorParams } from "./generate.ts";
import { gridText } from "./grid.ts";
import { hints } from "./hints/hints.ts";
import { gridAt, rememberedProblem } from "./model.ts";
import { params, settingOf } from "./params.ts";
import { presets } from "./presets.ts";
import { review } from "./review.ts";
import { gridScene } from "./scene.ts";
import { sheet } from "./sheet.ts";

export const binaryPuzzle: Puzzle<typeof params, Domains, string, typeof generatorParams> = definePuzzle({
  id: "binary-puzzle",
  title: "Binary puzzle",
  rules:
    "Fill every cell with 0 or 1. No three equal digits may stand together in a row or column. Each row and column " +
    "has as many 0s as 1s. No two rows may be the same, nor two columns.",
  params,
  positional: ["grid"],
  algorithm: "dfs",
  problem: (given) => rememberedProblem(settingOf(given).clues),
  presets,
  warning: (given) => settingOf(given).warning,
  stateText: (state, given) => gridText(gridAt(state, settingOf(given).clues), " / "),
  answer: ({ states }, given) => gridText(gridAt(states[states.length - 1], settingOf(given).clues)),
  review: (result, given, limits) => review(result, settingOf(given), limits),
  scene(state, given) {
    const { clues } = settingOf(given);
    // Like the answer and the moves, a search's pictures are in 0 and 1.
    return gridScene({ ...gridAt(state, clues), labels: undefined }, clues);
  },
  hints: (given, limits) => hints(settingOf(given), limits),
  generator: {
    params: generatorParams,
    instance: (options, random) => ({ grid: gridText(generate(options, random)) }),
  },
  sheet,
});
