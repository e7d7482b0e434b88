import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "@statespace/puzzle-kit";
import { type Invocation, parseCommand } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { indent, table } from "../terminal/layout.ts";
import { print } from "../terminal/output.ts";

const CAUSES: Record<string, string> = {
  EEXIST: "already exists, and was left as it is. Choose another name",
  ENOENT: "can't be written, because its folder doesn't exist",
};

function starter(id: string): string {
  return `import { defineProblem, definePuzzle, z } from "statespace";

const JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

export default definePuzzle({
  id: "${id}",
  rules: "Take a chess knight from the top left corner of the board to the bottom right.",

  // Each parameter becomes a flag, such as --size 6.
  params: z.object({
    size: z.int().min(1).max(100).default(5).describe("squares along a side"),
  }),

  problem: ({ size }) =>
    defineProblem({
      // A state is any plain data. Two states with the same contents are the same state.
      initial: { row: 1, column: 1 },
      isGoal: ({ row, column }) => row === size && column === size,
      // Make a new state for each move, and leave the old one as it is. A move costs 1 unless you give a \`cost\`.
      *successors(square) {
        for (const [down, across] of JUMPS) {
          const row = square.row + down;
          const column = square.column + across;
          if (row >= 1 && row <= size && column >= 1 && column <= size)
            yield { action: \`to \${row},\${column}\`, state: { row, column } };
        }
      },
    }),

  // A picture is optional. Without one, the state itself is printed.
  scene: ({ row, column }, { size }) => ({
    kind: "grid",
    rows: Array.from({ length: size }, (_, y) =>
      Array.from({ length: size }, (_, x) => ({ text: y + 1 === row && x + 1 === column ? "N" : "" })),
    ),
  }),
});
`;
}

export async function run(invocation: Invocation): Promise<ExitCode> {
  const [name] = parseCommand(invocation, {}, { operands: "<name>", examples: ["statespace new my-puzzle"] }).operands;
  const stem = name.replace(/\.ts$/, "");
  const id = basename(stem);
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id) || !stem.endsWith(id))
    throw new InputError(`"${name}" can't be a puzzle's name. Use letters, digits and hyphens, as in my-puzzle.`);
  const path = `${stem}.ts`;
  try {
    writeFileSync(path, starter(id), { flag: "wx" });
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new InputError(`${path} ${CAUSES[code] ?? `can't be written (${code})`}.`);
  }
  const next = [
    [`statespace solve ${path}`, "solve it"],
    [`statespace play ${path}`, "play it"],
    [`statespace doctor ${path}`, "check it after each change"],
  ];
  print(`Wrote ${path}, a small puzzle to turn into your own.`, "", ...indent(table(next)));
  return Exit.done;
}
