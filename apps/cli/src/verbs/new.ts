import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "@statespace/puzzle-kit";
import { type Invocation, parseCommand } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { switchFlag } from "../flags.ts";
import { indent, table } from "../terminal/layout.ts";
import { print } from "../terminal/output.ts";
import { plainStarter, rulesStarter } from "./new/starters.ts";

const CAUSES: Record<string, string> = {
  EEXIST: "already exists, and was left as it is. Choose another name",
  ENOENT: "can't be written, because its folder doesn't exist",
};

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { flags, operands } = parseCommand(
    invocation,
    { rules: switchFlag("describe it as rules, from which a heuristic is derived") },
    { operands: "<name>", examples: ["statespace new my-puzzle", "statespace new my-puzzle --rules"] },
  );
  const [name] = operands;
  const stem = name.replace(/\.ts$/, "");
  const id = basename(stem);
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id) || !stem.endsWith(id))
    throw new InputError(`"${name}" can't be a puzzle's name. Use letters, digits and hyphens, as in my-puzzle.`);
  const path = `${stem}.ts`;
  try {
    writeFileSync(path, (flags.rules ? rulesStarter : plainStarter)(id), { flag: "wx" });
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
