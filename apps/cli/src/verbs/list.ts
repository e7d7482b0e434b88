import { catalog } from "@statespace/catalog";
import type { Puzzle } from "@statespace/puzzle-kit";
import { defaultAlgorithm, heuristicNames } from "@statespace/puzzle-runner/instance";
import { fieldsOf } from "@statespace/puzzle-runner/params";
import { algorithms, type Guarantee } from "@statespace/search";
import { type Invocation, parseCommand } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { FORMATS, formatFlag } from "../flags.ts";
import { printJson } from "../terminal/json.ts";
import { indent, table } from "../terminal/layout.ts";
import { colors, print } from "../terminal/output.ts";

const PROMISES: Record<Guarantee, string> = {
  cheapest: "the cheapest",
  "fewest-moves": "the fewest moves",
  "within-weight": "near the cheapest",
  none: "any solution",
};

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { format = "pretty" } = parseCommand(invocation, { format: formatFlag(FORMATS, "pretty") }).flags;
  if (format === "plain") print(...Object.keys(catalog));
  else {
    const puzzles = await Promise.all(Object.values(catalog).map((load) => load()));
    if (format === "json") printJson(asData(puzzles));
    else printTables(puzzles);
  }
  return Exit.done;
}

function asData(puzzles: Puzzle[]): object {
  return {
    puzzles: puzzles.map((puzzle) => ({
      id: puzzle.id,
      title: puzzle.title,
      rules: puzzle.rules,
      algorithm: defaultAlgorithm(puzzle),
      parameters: fieldsOf(puzzle.params).map((field) => field.name),
      heuristics: heuristicNames(puzzle),
      presets: Object.keys(puzzle.presets ?? {}),
    })),
    algorithms: Object.entries(algorithms).map(([id, { name, guarantee }]) => ({ id, name, guarantee })),
  };
}

function printTables(puzzles: Puzzle[]): void {
  const section = (heads: string[], rows: string[][]): string[] => {
    const [head, ...body] = table([heads, ...rows.map(([id, ...rest]) => [colors.cyan(id), ...rest])]);
    return indent([colors.bold(head), ...body, ""]);
  };
  print(
    ...section(
      ["Puzzle", "Title", "Presets"],
      puzzles.map(({ id, title = "", presets = {} }) => [id, title, Object.keys(presets).join(", ")]),
    ),
    ...section(
      ["Algorithm", "Finds", "How"],
      Object.entries(algorithms).map(([id, { guarantee, summary }]) => [id, PROMISES[guarantee], summary]),
    ),
    "For a puzzle's rules and flags: statespace solve <puzzle> --help",
    "To write your own:              statespace new <name>",
  );
}
