import { helpSection } from "./command.ts";
import { type Block, table } from "./terminal/layout.ts";
import { verbs } from "./verbs/summaries.ts";

export function overview(): Block {
  return [
    "Usage: statespace <command> <puzzle> [instance] [options]",
    "",
    "Solve, play and study puzzles by state-space search.",
    "A puzzle is a built-in id or the path of your own .ts, .js, .mjs or .cjs file.",
    helpSection("Commands:", table(Object.entries(verbs).map(([name, { summary }]) => [name, summary]))),
    helpSection(
      "Examples:",
      table([
        ["statespace list", "see the puzzles"],
        ["statespace solve wolves-chickens 2 3", "solve one"],
        ["statespace solve sliding-tiles --help", "see its rules, flags and presets"],
        ["statespace new my-puzzle", "start one of your own"],
      ]),
    ),
    helpSection("Exit codes:", [
      "0 done, 1 no solution or a failed check, 2 bad input, 3 stopped at a limit,",
      "4 a fault in the puzzle's code or ours, 130 interrupted",
    ]),
  ];
}
