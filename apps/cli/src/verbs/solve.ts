import type { Puzzle } from "@statespace/puzzle-kit";
import { InputError } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import type { Report } from "@statespace/puzzle-runner";
import { defaultAlgorithm, type Instance } from "@statespace/puzzle-runner/instance";
import { reportOn } from "@statespace/puzzle-runner/report";
import { searchInstance } from "@statespace/puzzle-runner/search";
import { verdictOn } from "@statespace/puzzle-runner/verdict";
import { algorithms, type SearchOptions, type SearchResult, type Solved, type Stopped } from "@statespace/search";
import type { FlagValues, Invocation } from "../command.ts";
import { drawSolution, isFilledIn } from "../draw/solution.ts";
import { type ExitCode, exitFor } from "../exit.ts";
import { searchFlags, searchOptionsFrom, switchFlag, warnOfIdleTuning } from "../flags.ts";
import { Interrupted, interruptibly } from "../interrupt.ts";
import { type Answer, type Asking, runQuestion } from "../question.ts";
import { tellStop, watch } from "../searching.ts";
import { costText, durationText, movesText, statsText } from "../terminal/figures.ts";
import { indent, oneLine } from "../terminal/layout.ts";
import { colors, print, tell, warn } from "../terminal/output.ts";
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
    if (!asking.isBatch) tell(improvementText(solution));
  };
  const ended = watch({ ...options, onSolution }, (watched) =>
    given.trace ? traceSearch(instance, watched, asking) : searchInstance(instance, watched),
  );
  const result = best && ended.status === "stopped" ? cutShort(best, ended) : ended;
  const report = reviewed(instance, result, options);
  return {
    json: given.trace && !asking.output.hasBegun ? { trace: [], ...report } : report,
    exit: exitFor(report),
    warning: report.warning,
    show() {
      if (format === "pretty") draw(instance, result, report, given.full ?? false);
      else if (report.answer !== undefined) print(printable(report.answer));
    },
    remark: () => remarkOn(report, format === "pretty"),
  };
}

/** A puzzle's review may search again, as for a second solution. Ctrl-C there must not lose the first. */
function reviewed(instance: Instance, result: SearchResult<unknown, unknown>, options: SearchOptions): Report {
  try {
    return interruptibly(() => reportOn(instance, result, options, verdictOn(instance, result, options)));
  } catch (error) {
    if (!(error instanceof Interrupted) || result.status !== "solved") throw error;
    const unreviewed = { ...instance, puzzle: { ...instance.puzzle, review: undefined } };
    return reportOn(instance, result, options, verdictOn(unreviewed, { ...result, stoppedBy: "aborted" }, options));
  }
}

/** An anytime search that was broken into still has its last solution to give. */
function cutShort(best: Solved<unknown, unknown>, { reason, stats }: Stopped): Solved<unknown, unknown> {
  return { ...best, stoppedBy: reason, stats };
}

function improvementText(solved: Solved<unknown, unknown>): string {
  const { cost, stats } = solved;
  return `After ${durationText(stats.elapsedMs)}: a solution that costs ${costText(cost)}, ${promiseText(solved)}.`;
}

function promiseText({ guarantee, bound = 1 }: Solved<unknown, unknown>): string {
  return {
    cheapest: "the best possible",
    "fewest-moves": "the fewest moves possible",
    "within-weight": `at most ${Math.ceil(bound * 100 - 1e-9) / 100} times the best`,
    none: "though there may be a better way",
  }[guarantee];
}

function draw(instance: Instance, result: SearchResult<unknown, unknown>, report: Report, inFull: boolean): void {
  if (result.status !== "solved") return;
  const { puzzle } = instance;
  const { guarantee = result.guarantee } = report;
  const { name, usesHeuristic } = algorithms[report.algorithm];
  const method = usesHeuristic && report.heuristic ? `${name} (heuristic: ${oneLine(report.heuristic)})` : name;
  print(colors.bold(oneLine(puzzle.title ?? puzzle.id)), "");
  print(indent(drawSolution(instance, result, inFull)).join("\n"), "");
  print(
    colors.green(isFilledIn(instance, result.cost) ? "Solved." : outcomeText({ ...result, guarantee })),
    colors.dim(`${method}: ${statsText(result.stats)}`),
  );
}

function outcomeText(solved: Solved<unknown, unknown>): string {
  const { actions, cost } = solved;
  if (actions.length === 0) return "Solved in 0 moves: the start is already a goal.";
  return `Solved in ${movesText(actions.length, cost)}, ${promiseText(solved)}.`;
}

function remarkOn({ status, reason, stats }: Report, withCounts: boolean): void {
  const counts = withCounts && stats.expanded > 0 ? `\nSearched in full: ${statsText(stats)}` : "";
  if (status === "unsolvable") tell(`No solution. ${reason}${counts}`);
  else if (status === "stopped") tellStop(reason, "A solution may still exist.", stats);
  else if (reason !== undefined) tellStop(reason, "This is the best solution so far.", stats);
}
