// A verb's command line. Flags are declared as data, so that their values are typed, and commander parses them.
import { InputError } from "@statespace/puzzle-kit";
import { capital, kebabCase } from "@statespace/puzzle-kit/words";
import { Command, Option } from "commander";
import { outputWidth, printRaw } from "./terminal/output.ts";

/** What the user typed. */
export interface Invocation {
  /** Such as `statespace`, or a domain command. */
  program: string;
  verb: string;
  summary: string;
  /** The arguments after the verb. */
  args: string[];
  /** The puzzle that a domain command has chosen. */
  puzzleId?: string;
}

export interface Flag<Value> {
  description: string;
  /** What help shows for the value, such as `<n>`. A flag with none is a switch. */
  placeholder?: string;
  /** Throws `InputError` for a bad value. `flag` is the name to blame, and `earlier` its value if it is repeated. */
  parse(text: string, flag: string, earlier?: Value): Value;
}

/** A flag whose value may name something that has to be loaded. `loadFlags` puts that in its place. */
export interface LoadedFlag<Value, Loaded> extends Flag<Value> {
  load(value: Value): Promise<Loaded>;
}

/** Flags by their names in camel case. */
export type Flags = Record<string, Flag<unknown>>;

export type FlagValues<Declared extends Flags> = {
  [Name in keyof Declared]?: Declared[Name] extends { load(value: never): Promise<infer Loaded> }
    ? Loaded
    : ReturnType<Declared[Name]["parse"]>;
};

/** Thrown to end the program once help has been printed. */
export class HelpShown extends Error {}

/** Such as a grid whose first cell is the blank `-`. A negative number may be a value as it is. */
function isDashedValue(argument: string): boolean {
  return /^-./.test(argument) && !/^--?[a-z][\w-]*(=|$)|^-\d*\.?\d+$/i.test(argument);
}

export function createCommand({ program, verb, summary, args }: Invocation): Command {
  return new Command(`${program} ${verb}`)
    .description(`${capital(summary)}.`)
    .helpOption("-h, --help", "show this help")
    .configureOutput({ writeOut: printRaw, writeErr: () => {}, getOutHelpWidth: outputWidth })
    .exitOverride(({ exitCode, code, message }) => {
      if (exitCode === 0) throw new HelpShown();
      const [cause, suggestion] = message.replace(/^error: /, "").split("\n");
      const advice =
        code === "commander.unknownOption" && !args.includes("--") && args.some(isDashedValue)
          ? "If that is the instance, give it last, with -- and a space before it."
          : (suggestion?.slice(1, -1) ?? "Add --help to see what it takes.");
      throw new InputError(`${capital(cause).replace(/\.$/, "")}. ${advice}`);
    });
}

/**
 * Adds flags to a command, and returns what reads their values once it has parsed. A flag whose name the command
 * already has, for a parameter of the user's puzzle, becomes `--statespace-NAME`.
 */
export function addFlags<Declared extends Flags>(command: Command, flags: Declared): () => FlagValues<Declared> {
  const values: Record<string, unknown> = {};
  for (const [name, { placeholder, description, parse }] of Object.entries(flags)) {
    const kebab = kebabCase(name);
    const long = command.options.some((option) => option.long === `--${kebab}`) ? `statespace-${kebab}` : kebab;
    command.addOption(new Option(`--${long} ${placeholder ?? ""}`.trim(), description));
    command.on(`option:${long}`, (text?: string) => {
      values[name] = parse(text ?? "", `--${long}`, values[name]);
    });
  }
  return () => values as FlagValues<Declared>;
}

/** The same flags, taking any value: for picking out the operands before all the flags are known. */
export function unjudged(flags: Flags): Flags {
  return Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, { ...flag, parse: () => undefined }]));
}

export async function loadFlags<Declared extends Flags>(
  flags: Declared,
  values: FlagValues<Declared>,
): Promise<FlagValues<Declared>> {
  const loaded: Record<string, unknown> = { ...values };
  for (const [name, value] of Object.entries(values)) {
    const { load } = flags[name] as Partial<LoadedFlag<unknown, unknown>>;
    if (load) loaded[name] = await load(value);
  }
  return loaded as FlagValues<Declared>;
}

/** For a verb with no more than flags and operands: `operands` is their usage, such as `<name>` or `[puzzles...]`. */
export function parseCommand<Declared extends Flags>(
  invocation: Invocation,
  flags: Declared,
  { operands, examples = [] }: { operands?: string; examples?: string[] } = {},
): { flags: FlagValues<Declared>; operands: string[] } {
  const command = createCommand(invocation);
  if (operands) command.arguments(operands);
  const values = addFlags(command, flags);
  command.addHelpText("after", helpSection("Examples:", examples));
  command.parse(invocation.args, { from: "user" });
  return { flags: values(), operands: command.args };
}

export function helpSection(title: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : `\n${title}\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
