import type { Puzzle } from "@statespace/puzzle-kit";
import { InputError } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import { defaultAlgorithm, type Instance, isFilledIn } from "@statespace/puzzle-runner/instance";
import { reportOn } from "@statespace/puzzle-runner/report";
import { type Result, searchInstance, withAlgorithm } from "@statespace/puzzle-runner/search";
import { type Judged, judge, judgeUnreviewed, type Verdict } from "@statespace/puzzle-runner/verdict";
import type { Solved, Stopped } from "@statespace/search";
import { type AlgorithmChoice, type AnySearchOptions, descriptorOf } from "@statespace/search/internal";
import type { FlagValues, Invocation } from "../command.ts";
import { drawSolution } from "../draw/solution.ts";
import type { ExitCode } from "../exit.ts";
import { searchFlags, searchOptionsFrom, switchFlag, warnOfIdleTuning } from "../flags.ts";
import { Interrupted, interruptibly } from "../interrupt.ts";
import { type Answer, type Asking, runQuestion } from "../question-command.ts";
import { costText, durationText, movesText, statsText, tablesText } from "../terminal/figures.ts";
import { indent, oneLine } from "../terminal/layout.ts";
import { colors, print, tell, warn } from "../terminal/output.ts";
import { withProgress } from "../terminal/search-progress.ts";
import { noSolutionText, promiseText, tellStop } from "../terminal/verdict.ts";
import { listSolutions } from "./solve/all.ts";
import { traceSearch } from "./solve/trace.ts";

const flags = {
  all: switchFlag("list every cheapest solution, as it is found"),
  trace: switchFlag("print each expansion with g, h, f and the frontier"),
  full: switchFlag("don't shorten a long drawing or trace"),
  ...searchFlags,
};

export function run(invocation: Invocation): Promise<ExitCode> {
  return runQuestion(invocation, {
    flags,
    examples: ["--algorithm bfs --format json", "--trace", "--all", "--batch instances.jsonl"],
    check,
    ask: (instance, asking) => (asking.flags.all ? listSolutions(instance, asking) : solveOnce(instance, asking)),
  });
}

function check(given: FlagValues<typeof flags>, puzzle: Puzzle): void {
  if (given.all && given.trace) throw new InputError("Give --all or --trace, not both.");
  if (given.all && given.algorithm) warn("--all has a search of its own, so --algorithm has no effect.");
  warnOfIdleTuning(given, given.algorithm ?? defaultAlgorithm(puzzle));
}

function solveOnce(instance: Instance, asking: Asking<typeof flags>): Answer {
  const { flags: given, format } = asking;
  const options = searchOptionsFrom(given);
  let best: Solved<unknown, unknown> | undefined;
  const onSolution = (solution: Solved<unknown, unknown>): void => {
    best = solution;
    if (!asking.isBatch) tell(improvementText(solution, judge(instance, solution, options).verdict));
  };
  const ended = withProgress({ ...options, onSolution }, (watched) =>
    given.trace ? traceSearch(instance, watched, asking) : searchInstance(instance, watched),
  );
  const result = best && ended.status === "stopped" ? cutShort(best, ended) : ended;
  const judged = judgeUnlessInterrupted(instance, result, options);
  const report = reportOn(instance, judged, options);
  return {
    json: given.trace && !asking.output.hasBegun ? { trace: [], ...report } : report,
    ending: judged.verdict,
    show() {
      if (format === "pretty") draw(instance, judged, withAlgorithm(instance, options).algorithm, given.full ?? false);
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
  const { puzzle, heuristic } = instance;
  const { name, usesHeuristic } = descriptorOf(algorithm);
  const method = oneLine(usesHeuristic && heuristic ? `${name} (heuristic: ${heuristic})` : name);
  print(colors.bold(oneLine(puzzle.title ?? puzzle.id)), "");
  print(indent(drawSolution(instance, result, inFull)).join("\n"), "");
  print(
    colors.green(isFilledIn(instance, result.cost) ? "Solved." : outcomeText(result, verdict)),
    colors.dim(`${method}: ${statsText(result.stats)}`),
  );
  if (result.tables) print(colors.dim(tablesText(result.tables)));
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
