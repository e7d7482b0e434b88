import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "@statespace/puzzle-kit";
import { algorithms } from "@statespace/search";
import { type Invocation, parseCommand } from "../command.ts";
import { Exit, type ExitCode } from "../exit.ts";
import { switchFlag } from "../flags.ts";
import { indent, table } from "../terminal/layout.ts";
import { print } from "../terminal/output.ts";
import { algorithmStarter, plainStarter, rulesStarter } from "./new/starters.ts";

const CAUSES: Record<string, string> = {
  EEXIST: "already exists, and was left as it is. Choose another name",
  ENOENT: "can't be written, because its folder doesn't exist",
};

interface Kind {
  /** Such as "a puzzle". */
  noun: string;
  example: string;
  description: string;
  source(id: string): string;
  /** Commands to try, each with what it does. */
  next(path: string): string[][];
}

const puzzle: Kind = {
  noun: "a puzzle",
  example: "my-puzzle",
  description: "a small puzzle",
  source: plainStarter,
  next: (path) => [
    [`statespace solve ${path}`, "solve it"],
    [`statespace play ${path}`, "play it"],
    [`statespace doctor ${path}`, "check it after each change"],
  ],
};

const algorithm: Kind = {
  noun: "an algorithm",
  example: "my-search",
  description: "a working A*",
  // A built-in algorithm's name is a natural one for the file, but is refused as an id.
  source: (id) => algorithmStarter(Object.hasOwn(algorithms, id.toLowerCase()) ? `my-${id}` : id),
  next: (path) => [
    [`statespace solve graph --preset island --algorithm ${path} --trace`, "watch it"],
    [`statespace doctor ${path}`, "test its promise"],
    [`statespace compare graph --algorithms astar,${path}`, "compare it"],
  ],
};

const declared = {
  rules: switchFlag("describe it as rules, from which a heuristic is derived"),
  algorithm: switchFlag("write a search algorithm, not a puzzle"),
};

const examples = [
  "statespace new my-puzzle",
  "statespace new my-puzzle --rules",
  "statespace new my-search --algorithm",
];

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { flags, operands } = parseCommand(invocation, declared, { operands: "<name>", examples });
  if (flags.rules && flags.algorithm) throw new InputError("Give --rules or --algorithm, not both.");
  const kind = flags.algorithm ? algorithm : flags.rules ? { ...puzzle, source: rulesStarter } : puzzle;
  const [name] = operands;
  const stem = name.replace(/\.ts$/, "");
  const id = basename(stem);
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id) || !stem.endsWith(id))
    throw new InputError(
      `"${name}" can't be ${kind.noun}'s name. Use letters, digits and hyphens, as in ${kind.example}.`,
    );
  const path = `${stem}.ts`;
  try {
    writeFileSync(path, kind.source(id), { flag: "wx" });
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new InputError(`${path} ${CAUSES[code] ?? `can't be written (${code})`}.`);
  }
  print(`Wrote ${path}, ${kind.description} to turn into your own.`, "", ...indent(table(kind.next(path))));
  return Exit.done;
}
