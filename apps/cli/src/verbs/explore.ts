import { InputError } from "@statespace/puzzle-kit";
import { countOf, grouped } from "@statespace/puzzle-kit/words";
import { searchForBest } from "@statespace/puzzle-runner/best-solution";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { type Exploration, explore, type Limits } from "@statespace/search";
import type { Invocation } from "../command.ts";
import { drawDot } from "../draw/dot.ts";
import type { ExitCode } from "../exit.ts";
import { FORMATS, limitFlags, limitsFrom } from "../flags.ts";
import { runQuestion } from "../question-command.ts";
import { type Block, indent, oneLine, table } from "../terminal/layout.ts";
import { colors, print } from "../terminal/output.ts";
import { withProgress } from "../terminal/search-progress.ts";
import { tellStop } from "../terminal/verdict.ts";

/** Graphviz takes minutes over many more, and nobody could read the picture. */
const MOST_DRAWN = 2000;
const MOST_DEPTHS = 100;
const BAR_WIDTH = 40;

type Survey = Exploration<unknown>;

export function run(invocation: Invocation): Promise<ExitCode> {
  return runQuestion(invocation, {
    flags: limitFlags,
    formats: [...FORMATS, "dot"],
    examples: ["--max-depth 5", "--format dot > space.dot"],
    ask(instance, { flags, format }) {
      const limits = limitsFrom(flags);
      if (format === "dot") limits.maxExpanded = Math.min(limits.maxExpanded ?? Infinity, MOST_DRAWN + 1);
      const result = withProgress(limits, (watched) => explore(instance.problem, watched));
      const survey = "states" in result ? result : undefined;
      const found = survey
        ? { ...survey, farthest: survey.farthest.map(instance.stateText) }
        : { ...result, states: result.stats.stored, perDepth: [] };
      return {
        json: found,
        ending: result,
        show() {
          if (!survey) return;
          if (format === "plain") print(String(survey.states));
          else print((format === "dot" ? dotOf(instance, survey, limits) : summaryOf(instance, survey)).join("\n"));
        },
        remark() {
          if (result.status !== "stopped") return;
          const advice = result.reason === "aborted" ? " To see a part by depth, give --max-depth or --timeout." : "";
          tellStop(result, `There are at least ${countOf(found.states, "state")}.${advice}`, result.stats);
        },
      };
    },
  });
}

function dotOf(instance: Instance, survey: Survey, { timeoutMs }: Limits): Block {
  if (survey.states > MOST_DRAWN)
    throw new InputError(
      `The space has more than ${countOf(MOST_DRAWN, "state")}, which is too large to draw. Draw a part with --max-depth.`,
    );
  // Of a part, only a solution that lies within it can be marked.
  const within = survey.status === "stopped" ? { maxDepth: survey.perDepth.length - 1, maxExpanded: MOST_DRAWN } : {};
  const { result } = searchForBest(instance, { timeoutMs, ...within });
  return drawDot(instance, survey.stats.expanded, result.status === "solved" ? result : undefined);
}

function summaryOf(instance: Instance, survey: Survey): Block {
  const { states, perDepth, goals, deadEnds, branching, farthest } = survey;
  const isWhole = survey.status === "explored";
  const lastCount = perDepth.at(-1) ?? 0;
  const farthestTitle = `${isWhole ? "Farthest" : "Farthest so far"}, ${countOf(perDepth.length - 1, "move")} from the start:`;
  return [
    colors.bold(oneLine(instance.puzzle.title ?? instance.puzzle.id)),
    "",
    ...indent(
      table(
        [
          [isWhole ? "reachable states" : "states so far", grouped(states)],
          ["goals", grouped(goals)],
          ["dead ends", grouped(deadEnds)],
          ["branching factor", branching.toFixed(2)],
        ],
        ["left", "right"],
      ),
    ),
    "",
    ...indent(histogram(perDepth)),
    "",
    farthestTitle,
    ...indent(farthest.map((state) => oneLine(instance.stateText(state)))),
    ...(lastCount > farthest.length ? [`  and ${grouped(lastCount - farthest.length)} more`] : []),
  ];
}

function histogram(perDepth: number[]): Block {
  const most = perDepth.reduce((a, b) => Math.max(a, b), 1);
  const bar = (count: number): string => colors.cyan("█".repeat(Math.round((count / most) * BAR_WIDTH)) || "▏");
  const rows = perDepth.slice(0, MOST_DEPTHS).map((count, depth) => [String(depth), grouped(count), bar(count)]);
  const [head, ...body] = table([["depth", "states", ""], ...rows], ["right", "right"]);
  const hidden = perDepth.length - rows.length;
  const note = hidden > 0 ? [colors.dim(`… ${countOf(hidden, "more depth")}. --format json lists them all.`)] : [];
  return [colors.dim(head), ...body, ...note];
}
