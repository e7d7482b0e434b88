import { InputError } from "@statespace/puzzle-kit";
import { countOf, grouped } from "@statespace/puzzle-kit/words";
import { searchForBest } from "@statespace/puzzle-runner/best-solution";
import { findHardest, type Hardest } from "@statespace/puzzle-runner/hardest";
import type { Instance } from "@statespace/puzzle-runner/instance";
import { remainingLimits } from "@statespace/puzzle-runner/search";
import { type Exploration, explore, type Limits } from "@statespace/search";
import type { Invocation } from "../command.ts";
import { drawDot } from "../draw/dot.ts";
import type { ExitCode } from "../exit.ts";
import { FORMATS, limitFlags, limitsFrom, switchFlag } from "../flags.ts";
import { runQuestion } from "../question-command.ts";
import { costText } from "../terminal/figures.ts";
import { type Block, indent, oneLine, table } from "../terminal/layout.ts";
import { colors, print, tell } from "../terminal/output.ts";
import { withProgress } from "../terminal/search-progress.ts";
import { tellStop } from "../terminal/verdict.ts";

/** Graphviz takes minutes over many more, and nobody could read the picture. */
const MOST_DRAWN = 2000;
const MOST_DEPTHS = 100;
const BAR_WIDTH = 40;
const NONE_HARDEST = "No state leads to a goal, so none is the hardest.";

type Survey = Exploration<unknown>;

export function run(invocation: Invocation): Promise<ExitCode> {
  return runQuestion(invocation, {
    flags: { hardest: switchFlag("also find the states that are farthest from a goal"), ...limitFlags },
    formats: [...FORMATS, "dot"],
    examples: ["--max-depth 5", "--hardest", "--format dot > space.dot"],
    check({ hardest }, _puzzle, format) {
      if (hardest && format === "dot") throw new InputError("Give --hardest or --format dot, not both.");
    },
    ask(instance, { flags, format }) {
      const limits = limitsFrom(flags);
      if (format === "dot") limits.maxExpanded = Math.min(limits.maxExpanded ?? Infinity, MOST_DRAWN + 1);
      const result = withProgress(limits, (watched) => explore(instance.problem, watched));
      const survey = "states" in result ? result : undefined;
      const found = survey
        ? { ...survey, farthest: survey.farthest.map(instance.stateText) }
        : { ...result, states: result.stats.stored, perDepth: [] };
      const measured =
        flags.hardest && result.status === "explored"
          ? findHardest(instance, { ...remainingLimits(limits, result.stats), maxDepth: limits.maxDepth }, withProgress)
          : undefined;
      const { hardest, verdict } = measured ?? {};
      const isCutShort = verdict?.status === "stopped";
      const more = isCutShort
        ? { status: verdict.status, reason: verdict.reason }
        : measured && { hardest: hardest ? { ...hardest, states: hardest.states.map(instance.stateText) } : null };
      return {
        json: { ...found, ...more },
        ending: isCutShort ? verdict : { ...result, warnings: verdict?.warnings },
        show() {
          if (!survey) return;
          if (format === "dot") print(dotOf(instance, survey, limits).join("\n"));
          else if (format === "pretty") {
            print(summaryOf(instance, survey).join("\n"));
            if (measured && !isCutShort) print("", ...hardestOf(instance, hardest));
          } else if (!flags.hardest) print(String(survey.states));
          else if (hardest) print(costText(hardest.cost), ...statesOf(instance, hardest.states));
        },
        remark() {
          if (isCutShort) tellStop(verdict, "The hardest states are not known.", measured?.stats ?? result.stats);
          else if (verdict?.status === "unsolvable" && format === "plain") tell(NONE_HARDEST);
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
    ...indent(statesOf(instance, farthest, lastCount)),
  ];
}

function hardestOf(instance: Instance, hardest: Hardest | undefined): Block {
  if (!hardest) return [NONE_HARDEST];
  const { cost, count, states } = hardest;
  return [`Hardest, at a cost of ${costText(cost)} from a goal:`, ...indent(statesOf(instance, states, count))];
}

/** The first few of `count` states. */
function statesOf(instance: Instance, states: unknown[], count = states.length): Block {
  const more = count > states.length ? [`and ${grouped(count - states.length)} more`] : [];
  return [...states.map((state) => oneLine(instance.stateText(state))), ...more];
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
