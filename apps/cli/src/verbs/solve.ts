import type { Puzzle } from "@statespace/puzzle-kit";
import { InputError } from "@statespace/puzzle-kit";
import { markdownText, printable } from "@statespace/puzzle-kit/reading";
import { setting } from "@statespace/puzzle-kit/words";
import { defaultAlgorithm, type Instance, isFilledIn } from "@statespace/puzzle-runner/instance";
import { reportOn } from "@statespace/puzzle-runner/report";
import { type Result, searchInstance, withAlgorithm } from "@statespace/puzzle-runner/search";
import { type Judged, judge, judgeUnreviewed, type Verdict } from "@statespace/puzzle-runner/verdict";
import type { Solved, Stopped } from "@statespace/search";
import { type AlgorithmChoice, type AnySearchOptions, descriptorOf, merged } from "@statespace/search/internal";
import type { FlagValues, Invocation } from "../command.ts";
import { drawSolution } from "../draw/solution.ts";
import type { ExitCode } from "../exit.ts";
import {
  FORMATS,
  searchFlags,
  searchOptionsFrom,
  switchFlag,
  tuningFlags,
  warnOfIdleTuning,
  wholeFlag,
} from "../flags.ts";
import { Interrupted, interruptibly } from "../interrupt.ts";
import { type Answer, type Asking, type Format, runQuestion } from "../question-command.ts";
import { costText, durationText, movesText, statsText, tablesText } from "../terminal/figures.ts";
import { indent, oneLine } from "../terminal/layout.ts";
import { colors, print, tell, warn } from "../terminal/output.ts";
import { withProgress } from "../terminal/search-progress.ts";
import { noSolutionText, promiseText, tellStop } from "../terminal/verdict.ts";
import { listSolutions } from "./solve/all.ts";
import { traceSearch } from "./solve/trace.ts";
import type { PictureMaker } from "./solve/tree.ts";

/** The formats of a trace alone. */
const HANDOUTS = ["markdown", "dot", "svg"] as const;

const flags = {
  all: switchFlag("list every cheapest solution, as it is found"),
  best: wholeFlag("list this many solutions, the cheapest first", 1),
  trace: switchFlag("print each expansion with g, h, f and the frontier, or in dot or svg the search tree"),
  full: switchFlag("don't shorten a long drawing or trace"),
  ...searchFlags,
};

export function run(invocation: Invocation): Promise<ExitCode> {
  let makePicture: PictureMaker | undefined;
  return runQuestion(invocation, {
    flags,
    formats: [...FORMATS, ...HANDOUTS],
    examples: [
      "--algorithm bfs --format json",
      "--trace",
      "--trace --format svg > tree.svg",
      "--all",
      "--best 5",
      "--batch instances.jsonl",
    ],
    check,
    async prepare(format) {
      if (format === "dot" || format === "svg")
        makePicture = await (await import("./solve/tree.ts")).pictureMaker(format);
    },
    ask: (instance, asking) =>
      asking.flags.all || asking.flags.best
        ? listSolutions(instance, asking)
        : solveOnce(instance, asking, makePicture),
  });
}

function check(given: FlagValues<typeof flags>, puzzle: Puzzle, format: Format | undefined): void {
  const [mode, other] = (["all", "best", "trace"] as const).filter((name) => given[name]);
  if (other) throw new InputError(`Give --${mode} or --${other}, not both.`);
  if (mode !== "trace" && HANDOUTS.some((handout) => handout === format))
    throw new InputError(`--format ${format} is for a trace. Add --trace.`);
  if (given.tree && given.duplicates) throw new InputError("Give --tree or --duplicates, not both.");
  if (mode !== "all" && mode !== "best") warnOfIdleTuning(given, given.algorithm ?? defaultAlgorithm(puzzle));
  else
    for (const name of ["algorithm", ...Object.keys(tuningFlags)])
      if (name in given) warn(`--${mode} has a search of its own, so ${setting(name)} has no effect.`);
}

function solveOnce(instance: Instance, asking: Asking<typeof flags>, makePicture?: PictureMaker): Answer {
  const { flags: given, format } = asking;
  const options = searchOptionsFrom(given);
  let best: Solved<unknown, unknown> | undefined;
  const onSolution = (solution: Solved<unknown, unknown>): void => {
    best = solution;
    if (!asking.isBatch) tell(improvementText(solution, judge(instance, solution, options).verdict));
  };
  const picture = makePicture?.(instance, options, given.full ?? false);
  const ended = withProgress(merged(options, { onSolution }), (watched) => {
    if (picture) return picture.search(watched);
    return given.trace ? traceSearch(instance, watched, asking) : searchInstance(instance, watched);
  });
  const result = best && ended.status === "stopped" ? cutShort(best, ended) : ended;
  const judged = judgeUnlessInterrupted(instance, result, options);
  const report = reportOn(instance, judged, options);
  return {
    json: given.trace && !asking.output.hasBegun ? { trace: [], ...report } : report,
    ending: judged.verdict,
    show() {
      const chosen = withAlgorithm(instance, options);
      if (format === "pretty") draw(instance, judged, chosen.algorithm, given.full ?? false);
      else if (picture) picture.show(result, captionOf(instance, judged, chosen));
      else if (format === "markdown") print(captionOf(instance, judged, chosen).map(markdownText).join(". "));
      else if (report.answer !== undefined) print(printable(report.answer));
    },
    remark: () => remarkOn(judged, format === "pretty"),
  };
}

/** A puzzle's review may search again, as for a second solution. Ctrl-C there must not lose the first. */
function judgeUnlessInterrupted(instance: Instance, result: Result, options: AnySearchOptions): Judged {
  try {
    return interruptibly(() => judge(instance, result, options));
  } catch (error) {
    if (!(error instanceof Interrupted) || result.status !== "solved") throw error;
    return judgeUnreviewed(instance, { ...result, stoppedBy: "aborted" }, options);
  }
}

/** An anytime search that was broken into still has its last solution to give. */
function cutShort(best: Solved<unknown, unknown>, { reason, stats }: Stopped): Solved<unknown, unknown> {
  return { ...best, stoppedBy: reason, stats };
}

function improvementText({ cost, stats }: Solved<unknown, unknown>, verdict: Verdict): string {
  return `After ${durationText(stats.elapsedMs)}: a solution that costs ${costText(cost)}, ${promiseText(verdict)}.`;
}

function draw(instance: Instance, { result, verdict }: Judged, algorithm: AlgorithmChoice, inFull: boolean): void {
  if (result.status !== "solved") return;
  const { puzzle } = instance;
  print(colors.bold(oneLine(puzzle.title ?? puzzle.id)), "");
  print(indent(drawSolution(instance, result, inFull)).join("\n"), "");
  print(
    colors.green(isFilledIn(instance, result.cost) ? "Solved." : outcomeText(result, verdict)),
    colors.dim(`${methodText(instance, algorithm)}: ${statsText(result.stats)}`),
  );
  if (result.tables) print(colors.dim(tablesText(result.tables)));
}

function methodText({ heuristic }: Instance, algorithm: AlgorithmChoice): string {
  const { name, usesHeuristic } = descriptorOf(algorithm);
  return oneLine(usesHeuristic && heuristic ? `${name} (heuristic: ${heuristic})` : name);
}

/** A handout goes about without its command, so it says which search it shows, and how that ended. */
function captionOf(
  instance: Instance,
  { result, verdict }: Judged,
  { algorithm, ties, goalTest, tree }: AnySearchOptions & { algorithm: AlgorithmChoice },
): [method: string, ending: string] {
  const { options } = descriptorOf(algorithm);
  const method = [
    methodText(instance, algorithm),
    options.includes("tree") && tree && "tree search",
    options.includes("ties") && ties && (ties === "alphabetical" ? "alphabetical ties" : `ties to the ${ties}`),
    options.includes("goalTest") && goalTest && `goal test on ${goalTest === "expand" ? "expansion" : "generation"}`,
  ];
  const unsolved = verdict.status === "unsolvable" ? noSolutionText(verdict) : "Stopped. A solution may still exist.";
  const solved =
    result.status === "solved" && (isFilledIn(instance, result.cost) ? "Solved." : outcomeText(result, verdict));
  return [method.filter(Boolean).join(", "), solved || unsolved];
}

function outcomeText({ actions, cost }: Solved<unknown, unknown>, verdict: Verdict): string {
  if (actions.length === 0) return "Solved in 0 moves: the start is already a goal.";
  return `Solved in ${movesText(actions.length, cost)}, ${promiseText(verdict)}.`;
}

function remarkOn({ verdict, result: { stats, tables } }: Judged, withCounts: boolean): void {
  const counts = withCounts && stats.expanded > 0 ? `\nSearched in full: ${statsText(stats)}` : "";
  if (verdict.status === "unsolvable") tell(noSolutionText(verdict) + counts);
  else if (verdict.status === "stopped") tellStop(verdict, "A solution may still exist.", stats);
  else if (verdict.reason !== undefined) tellStop(verdict, "This is the best solution so far.", stats);
  if (withCounts && tables && verdict.status !== "solved") tell(tablesText(tables));
}
