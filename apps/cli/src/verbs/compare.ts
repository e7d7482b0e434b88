import { type Comparison, formatComparison, readComparison } from "@statespace/compare";
import { compareParts } from "@statespace/compare/compare-parts";
import { comparisonFormats } from "@statespace/compare/formats";
import { type Part, partOf, sourceOpener } from "@statespace/compare/plan";
import { defaultAlgorithms } from "@statespace/compare/runs";
import { InputError } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import type { Flag, FlagValues, Invocation } from "../command.ts";
import { queueFlag, refuseStrayAddress } from "../compare/queue-flag.ts";
import { parseRange } from "../compare/range.ts";
import { type Named, type Opener, parseRequest } from "../compare/request.ts";
import { describeFailedLines, readSuite, type Suite } from "../compare/suite.ts";
import { Exit, type ExitCode } from "../exit.ts";
import {
  algorithmNameFlag,
  formatFlag,
  limitFlags,
  limitsFrom,
  switchFlag,
  textFlag,
  tuningFlags,
  wholeFlag,
} from "../flags.ts";
import { withAbortSignal } from "../interrupt.ts";
import { outputHasColor, printRaw, sendConsoleToStderr, tell, warn } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

function listFlag<Item>(item: Flag<Item>, description: string): Flag<Item[]> {
  return {
    placeholder: "<a,b,...>",
    description,
    parse(text, flag, earlier = []) {
      const words = text
        .split(",")
        .map((word) => word.trim())
        .filter(Boolean);
      if (words.length === 0) throw new InputError(`${flag} needs at least one name.`);
      return [...earlier, ...words.map((word) => item.parse(word, flag))];
    },
  };
}

/** The flag's number, or a range of them. */
function sweepFlag(item: Flag<number>): Flag<number[]> {
  return {
    ...item,
    description: `${item.description}; a range, such as 1,2,4 or 10..50:10, gives a row for each`,
    parse(text, flag) {
      // No list has 1,000 in it, so that is a thousand, as it is in solve.
      const values = /^\d{1,3}(,\d{3})*,0\d\d(,\d{3})*$/.test(text) ? undefined : parseRange(text, flag);
      return (values?.map(String) ?? [text]).map((value) => item.parse(value, flag));
    },
  };
}

const anyName = textFlag("", "");

const declared = {
  algorithms: listFlag(algorithmNameFlag, `${algorithmNameFlag.description} (default: ${defaultAlgorithms})`),
  algorithm: listFlag(algorithmNameFlag, "the same as --algorithms"),
  heuristics: listFlag(anyName, "for the algorithms that use one (default: each puzzle's own)"),
  heuristic: listFlag(anyName, "the same as --heuristics"),
  preset: listFlag(anyName, "these presets, not all of them"),
  suite: textFlag("<file>", 'instances as JSON Lines, each with a "puzzle", its parameters and perhaps a "knownCost"'),
  random: wholeFlag("this many generated instances, for each step of a range", 1),
  seed: wholeFlag("the seed of the first generated instance (default: 1)"),
  ...tuningFlags,
  weight: sweepFlag(tuningFlags.weight),
  beamWidth: sweepFlag(tuningFlags.beamWidth),
  ...limitFlags,
  timeout: { ...limitFlags.timeout, description: "for each run (default: 10s, or 1s when no puzzle is named)" },
  once: switchFlag("time each run once, with no warm-up: quicker, if only the counts matter"),
  jobs: wholeFlag("how many runs go at once (default: one for each core, if memory allows)", 1),
  queue: queueFlag("leave the runs to the workers of this Redis"),
  out: textFlag("<file>", "append each row to this file, and skip the runs that it has"),
  from: textFlag("<file>", "report on the rows that --out saved, and run nothing"),
  format: formatFlag(comparisonFormats, "pretty"),
};

type Values = FlagValues<typeof declared>;

const examples = [
  "statespace compare",
  "statespace compare sliding-tiles --help    (adds that puzzle's own flags)",
  "statespace compare wolves-chickens --wolves 5 --chickens 10..100:10",
  "statespace compare sliding-tiles --depth 2..24:2 --random 10 --heuristics misplaced,manhattan",
  "statespace compare my-puzzle.ts --algorithms dijkstra,astar,idastar --out results.jsonl",
  "statespace compare sliding-tiles --algorithms astar,my-search.ts",
  "statespace compare sliding-tiles --preset hard --algorithm weighted-astar --weight 1..3:0.5 --format html",
  "statespace compare --from results.jsonl --format html > report.html",
];

export async function run(invocation: Invocation): Promise<ExitCode> {
  refuseStrayAddress(invocation.args);
  sendConsoleToStderr();
  const open = sourceOpener();
  const { flags, named, algorithmFiles } = await parseRequest(invocation, declared, examples, open);
  if (algorithmFiles.length > 0) flags.algorithm = [...(flags.algorithm ?? []), ...algorithmFiles];
  if (flags.from !== undefined) {
    const other = named[0]?.source.name ?? Object.keys(flags).find((name) => name !== "from" && name !== "format");
    if (other)
      throw new InputError(`--from runs nothing, so it takes only --format, not "${other}".`, { parameter: "from" });
    return report(readComparison(flags.from), flags);
  }
  if (flags.queue !== undefined && flags.jobs !== undefined)
    throw new InputError("With --queue the workers do the runs, so give --jobs to them.", { parameter: "jobs" });
  if (/\.(csv|html?|md)$/i.test(flags.out ?? ""))
    warn("--out saves rows as JSON Lines, whatever the file's name. For a report, use --format and > FILE.");
  const { parts, suite } = await chooseWork(named, flags, open);
  const comparison = await runAll(named.length > 0 || suite ? parts : undefined, flags);
  const exit = await report(comparison, flags);
  const failedLines = suite && describeFailedLines(suite, parts, comparison.rows);
  if (failedLines) tell(failedLines);
  return suite?.hasBadLine ? Exit.badInput : exit;
}

async function chooseWork(typed: Named[], flags: Values, open: Opener): Promise<{ parts: Part[]; suite?: Suite }> {
  const { preset: presets = [undefined], random, seed } = flags;
  if (typed.length === 0 && (flags.preset ?? random ?? seed) !== undefined)
    throw new InputError("--preset, --random and --seed need a puzzle: statespace compare <puzzle> ...", {
      code: "missing",
      parameter: "puzzles",
    });
  const someGenerate = typed.some(({ source }) => source.puzzle?.generator);
  const named = typed.flatMap(({ source, selection }) => {
    // Like a parameter, these go to the puzzles that can take them. If none can, that is reported.
    const seeds = source.puzzle?.generator || !someGenerate ? { random, seed } : {};
    return presets.map((preset): Named => ({ source, selection: { ...selection, preset, ...seeds } }));
  });
  const suite =
    flags.suite === undefined
      ? undefined
      : await readSuite(flags.suite, named.length === 1 ? named[0] : undefined, open);
  const own = suite?.usesNamed ? [] : named.map(({ source, selection }) => partOf(source, selection));
  return { parts: [...own, ...(suite?.parts ?? [])], suite };
}

/** The values of a flag and of its twin. */
function joined<Item>(list: Item[] | undefined, more: Item[] | undefined): Item[] | undefined {
  return more === undefined ? list : [...(list ?? []), ...more];
}

async function runAll(parts: Part[] | undefined, flags: Values): Promise<Comparison<string>> {
  const { weight, beamWidth, duplicates, ties, goalTest, tree, once, jobs, queue, out } = flags;
  const executor = queue === undefined ? undefined : (await import("@statespace/queue")).redisQueue(queue);
  const progress = startProgress();
  let latest = { done: 0, total: 0 };
  const draw = (): void => {
    if (latest.total === 0) progress.update("Making the instances");
    else progress.update(`${latest.done} of ${countOf(latest.total, "run")} done`, latest.done / latest.total);
  };
  // Drawn by the clock, so that it is there during a long first run and comes back after a notice.
  const redraw = setInterval(draw, 100);
  const options = {
    ...limitsFrom(flags),
    ...{ weight, beamWidth, duplicates, ties, goalTest, tree, once, jobs, out, executor },
    algorithms: joined(flags.algorithms, flags.algorithm),
    heuristics: joined(flags.heuristics, flags.heuristic),
    onNotice: tell,
    onProgress(now: typeof latest): void {
      latest = now;
    },
  };
  try {
    return await withAbortSignal((signal) => {
      signal.addEventListener("abort", () => {
        if (out !== undefined && latest.total > 0)
          tell(`${out} has ${latest.done} of the ${latest.total} rows. The same command goes on from there.`);
      });
      return compareParts(parts, { ...options, signal });
    });
  } finally {
    clearInterval(redraw);
  }
}

async function report(comparison: Comparison<string>, { format = "pretty" }: Values): Promise<ExitCode> {
  const { rows, disagreements, warnings } = comparison;
  printRaw(await formatComparison(comparison, format, { color: outputHasColor }));
  // CSV has no place for these, and the other formats but one are seldom read on the spot.
  if (format !== "pretty") for (const text of [...warnings, ...disagreements.map(({ message }) => message)]) warn(text);
  if (disagreements.length > 0) return Exit.failed;
  if (rows.length === 0 || rows.some(({ status }) => status !== "error")) return Exit.done;
  tell("No run could be done.");
  return rows.some(({ file, algorithmFile }) => (file ?? algorithmFile) !== undefined) ? Exit.fault : Exit.badInput;
}
