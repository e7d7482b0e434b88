// The kinds of flag, and the flags that several verbs share.

import { isFile, loadAlgorithm, namesModule } from "@statespace/catalog/node";
import { InputError } from "@statespace/puzzle-kit";
import { unknownName } from "@statespace/puzzle-kit/reading";
import { setting } from "@statespace/puzzle-kit/words";
import { algorithmIds } from "@statespace/puzzle-runner/instance";
import type { AlgorithmId, Limits } from "@statespace/search";
import {
  type AlgorithmChoice,
  type AnySearchOptions,
  descriptorOf,
  descriptors,
  duplicatesChoices,
  goalTestChoices,
  idOf,
  type Tuning,
  tiesChoices,
} from "@statespace/search/internal";
import type { Flag, FlagValues, Invocation, LoadedFlag } from "./command.ts";
import { relayedInterrupt } from "./interrupt.ts";
import { sendConsoleToStderr, warn } from "./terminal/output.ts";

function refusal(flag: string, wanted: string, text: string): InputError {
  return new InputError(`${flag} must be ${wanted}, not ${JSON.stringify(text.slice(0, 40))}.`);
}

export function switchFlag(description: string): Flag<boolean> {
  return { description, parse: () => true };
}

export function textFlag(placeholder: string, description: string): Flag<string> {
  return { placeholder, description, parse: (text) => text };
}

function choiceFlag<const Choice extends string>(
  what: string,
  choices: readonly Choice[],
  description: string,
): Flag<Choice> {
  return {
    placeholder: "<name>",
    description,
    parse(text) {
      const choice = choices.find((known) => known === text.toLowerCase());
      if (choice === undefined) throw unknownName(what, text, choices);
      return choice;
    },
  };
}

/** It also takes 1,000,000, 1_000_000 and 1e6. */
export function wholeFlag(description: string, least = 0, most = Number.MAX_SAFE_INTEGER): Flag<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
  return {
    placeholder: "<n>",
    description,
    parse(text, flag) {
      const digits = text.replace(/(?<=\d)[,_](?=\d{3}(\D|$))/g, "");
      const value = /^\d+(\.\d+)?(e\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
      if (Number.isInteger(value) && value >= least && value <= most) return value;
      throw refusal(flag, `a whole number${range}`, text);
    },
  };
}

/** A number and a unit. `units` gives each unit's worth, and has "" for a bare number. */
function measureFlag(
  placeholder: string,
  description: string,
  wanted: string,
  units: Record<string, number>,
  least = 0,
): Flag<number> {
  return {
    placeholder,
    description,
    parse(text, flag) {
      const [, amount, unit] = /^(\d+\.?\d*|\.\d+) ?([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
      const value = Number(amount) * units[unit];
      if (value >= least) return value;
      throw refusal(flag, wanted, text);
    },
  };
}

const MILLISECONDS = { "": 1000, ms: 1, s: 1000, sec: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
const MEGABYTES = { "": 1, k: 1 / 1024, kb: 1 / 1024, m: 1, mb: 1, mib: 1, g: 1024, gb: 1024, gib: 1024 };

/** Its value is in milliseconds. */
export function durationFlag(description: string): Flag<number> {
  return measureFlag("<time>", description, "a time such as 500ms, 10s or 2m", MILLISECONDS);
}

export const limitFlags = {
  maxExpanded: wholeFlag("stop after expanding this many states"),
  maxDepth: wholeFlag("look no more than this many moves deep"),
  timeout: durationFlag("stop after this long, such as 500ms, 10s or 2m"),
  maxMemory: measureFlag("<size>", "stop at this much memory, such as 512mb", "a size such as 512mb or 2gb", MEGABYTES),
};

export function limitsFrom({ maxExpanded, maxDepth, timeout, maxMemory }: FlagValues<typeof limitFlags>): Limits {
  return { maxExpanded, maxDepth, timeoutMs: timeout, maxMemoryMb: maxMemory, signal: relayedInterrupt };
}

function takersOf(option: Tuning): AlgorithmId[] {
  return algorithmIds.filter((id) => descriptors[id].options.includes(option));
}

/** Such as "for dfs, iddfs and idastar". */
function forTakersOf(option: Tuning): string {
  return `for ${takersOf(option)
    .join(", ")
    .replace(/, (?!.*,)/, " and ")}`;
}

/** The settings that only some algorithms have. They are named as in `SearchOptions`. */
export const tuningFlags = {
  weight: measureFlag(
    "<x>",
    `${forTakersOf("weight")}: how much the heuristic counts (default: 2)`,
    "a number, 1 or more",
    { "": 1 },
    1,
  ),
  beamWidth: wholeFlag(`${forTakersOf("beamWidth")}: the states kept at each depth (default: 100)`, 1),
  duplicates: choiceFlag(
    "way to detect duplicates",
    duplicatesChoices,
    `${forTakersOf("duplicates")}: ${duplicatesChoices.join(", ")}`,
  ),
  ties: choiceFlag("way to break ties", tiesChoices, `which of equal states comes first: ${tiesChoices.join(", ")}`),
  goalTest: choiceFlag("goal test", goalTestChoices, `when a goal counts: ${goalTestChoices.join(", ")}`),
  tree: switchFlag("make no check for repeated states"),
};

export function warnOfIdleTuning(given: FlagValues<typeof tuningFlags>, algorithm: AlgorithmChoice): void {
  for (const name of Object.keys(tuningFlags) as (keyof typeof tuningFlags)[]) {
    if (given[name] === undefined || descriptorOf(algorithm).options.includes(name)) continue;
    warn(`${setting(name)} has no effect on ${idOf(algorithm)}. ${adviceOnIdle(name, algorithm)}`);
  }
}

function adviceOnIdle(name: Tuning, algorithm: AlgorithmChoice): string {
  if (typeof algorithm === "string") return `It is for ${setting("algorithm", takersOf(name).join(" or "))}.`;
  const isReadable = name === "weight" || name === "beamWidth";
  return isReadable ? `To read space.${name}, it must list "${name}" in its options.` : "Its own code settles that.";
}

const builtInFlag = choiceFlag("algorithm", algorithmIds, algorithmIds.join(", "));

/** Textbooks write A*, IDS and UCS. */
function usualName(typed: string): string {
  return typed
    .replace(/-?(\*|star)$/i, "star")
    .replace(/^ids$/i, "iddfs")
    .replace(/^(ucs|uniform-cost)$/i, "dijkstra");
}

/** A built-in algorithm's id, or the path of a file. */
export const algorithmNameFlag: Flag<string> = {
  placeholder: "<name|file>",
  description: `${builtInFlag.description}, or a file of your own`,
  parse(text, flag) {
    if (namesModule(text)) return text;
    const name = usualName(text);
    const isBuiltIn = algorithmIds.some((id) => id === name.toLowerCase());
    const meant = isBuiltIn ? undefined : [".ts", ".js", ".mjs"].map((extension) => text + extension).find(isFile);
    if (meant) throw new InputError(`There is no built-in algorithm "${text}". Did you mean the file ${meant}?`);
    return builtInFlag.parse(name, flag);
  },
};

const algorithmFlag: LoadedFlag<string, AlgorithmChoice> = {
  ...algorithmNameFlag,
  async load(name) {
    if (!namesModule(name)) return name as AlgorithmId;
    sendConsoleToStderr();
    return (await loadAlgorithm(name)).algorithm;
  },
};

export const searchFlags = {
  algorithm: algorithmFlag,
  ...tuningFlags,
  ...limitFlags,
};

export function searchOptionsFrom(flags: FlagValues<typeof searchFlags>): AnySearchOptions {
  const { algorithm, weight, beamWidth, duplicates, ties, goalTest, tree } = flags;
  return { algorithm, weight, beamWidth, duplicates, ties, goalTest, tree, ...limitsFrom(flags) };
}

export const FORMATS = ["pretty", "plain", "json"] as const;

export function formatFlag<const Format extends string>(formats: readonly Format[], usual?: Format): Flag<Format> {
  return choiceFlag("format", formats, formats.join(", ") + (usual ? ` (default: ${usual})` : ""));
}

/** A domain command prints the bare answer unless it is asked for more. */
export function usualFormat({ puzzleId }: Invocation): "pretty" | "plain" {
  return puzzleId === undefined ? "pretty" : "plain";
}
