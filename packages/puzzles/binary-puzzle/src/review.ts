import type { Domains } from "@statespace/constraints";
import type { Review } from "@statespace/puzzle-kit";
import { capital, countOf, setting } from "@statespace/puzzle-kit/words";
import type { Limits, SearchResult, Solution } from "@statespace/search";
import { findShortage, isCrowded, supplyOf } from "./bipartite-matching.ts";
import { breaches, breachText } from "./broken-rules.ts";
import { findExcess } from "./digit-totals.ts";
import { columnsOf, type Grid, linesOf, rowsOf } from "./grid.ts";
import { chainText, followToContradiction } from "./hints/forcing-chain.ts";
import { filled, optionsOf } from "./hints/techniques.ts";
import { Worksheet } from "./hints/worksheet.ts";
import { narrow, optionOf } from "./line-logic.ts";
import { latestProblemOf } from "./model.ts";
import type { Setting } from "./params.ts";
import { Solver } from "./solver.ts";
import { along, cellName, inWords, labelOf, lineName, linesName, nounOf, several } from "./words.ts";

export function review(result: SearchResult<Domains, string>, given: Setting, limits: Limits): Review {
  if (result.status === "solved") return uniqueness(result, given, limits);
  return result.status === "unsolvable" ? { reason: whyImpossible(given.clues, limits) } : {};
}

function uniqueness({ states }: Solution<Domains, string>, { clues }: Setting, limits: Limits): Review {
  const problem = latestProblemOf(clues);
  const tookNoDecision = states.length === 2 && states[0] === problem?.initial;
  if (tookNoDecision) return { details: { unique: true } };
  const { solutions, stopped } = new Solver(limits).find(clues, 2, problem);
  if (stopped)
    return {
      details: { unique: null },
      warning: "A limit stopped the search for a second solution, so there may be more than one.",
    };
  if (solutions.length === 1) return { details: { unique: true } };
  const [first, second] = solutions;
  const open = first.cells.findIndex((digit, cell) => digit !== second.cells[cell]);
  return {
    details: { unique: false },
    warning:
      `The puzzle has more than one solution: ${cellName(clues, open)}, for one, can be either ${labelOf(clues, 0)} or ${labelOf(clues, 1)}. ` +
      "If you copied it, a clue may be missing.",
  };
}

function whyImpossible(clues: Grid, limits: Limits): string {
  const reason = inPlainSight(clues) ?? byTotals(clues) ?? bySupply(clues) ?? byDeduction(clues);
  const isRepeatsRule =
    !clues.allowRepeats && new Solver(limits).find({ ...clues, allowRepeats: true }, 1).solutions[0];
  if (!isRepeatsRule)
    return (
      reason ?? "No rule is broken yet, but every way of filling in the grid breaks one. Check the clues for a slip."
    );
  const advice =
    "The grid is impossible only because of the rule that no two rows, and no two columns, may be the same. " +
    `If your puzzle has no such rule, use ${setting("allowRepeats")}.`;
  return reason ? `${reason} ${advice}` : advice;
}

function inPlainSight(clues: Grid): string | undefined {
  const [breach] = breaches(clues);
  if (breach) return breachText(clues, breach);
  const line = linesOf(clues).find((line) => !narrow(optionsOf(clues, line)));
  return (
    line &&
    `${capital(lineName(line))} can't be finished. With its clues in ${along(line, filled(clues, line))}, every way to ` +
      `fill it has three equal ${nounOf(clues)}s together or too many of one ${nounOf(clues)}.`
  );
}

function byTotals(clues: Grid): string | undefined {
  const excess = findExcess(rowsOf(clues), columnsOf(clues), (cell) => optionOf(clues.cells[cell]));
  return (
    excess &&
    `The rows need at least ${several(excess.atLeast, labelOf(clues, excess.digit))} between them, but the columns have room for only ${inWords(excess.room)}.`
  );
}

function bySupply(clues: Grid): string | undefined {
  if (clues.allowRepeats) return undefined;
  for (const lines of [rowsOf(clues), columnsOf(clues)]) {
    const shortage = isCrowded(lines) && findShortage(lines, (cell) => optionOf(clues.cells[cell]));
    if (!shortage) continue;
    const [{ kind, cells }] = lines;
    const only = `only ${countOf(shortage.patterns, `legal ${kind}`)}`;
    const isOne = shortage.patterns === 1;
    return shortage.patterns === supplyOf(lines)
      ? `The grid needs ${lines.length} different ${kind}s, but ${only} of length ${cells.length} exist.`
      : `${capital(linesName(shortage.lines))} must all be different, but ${only} ${isOne ? "fits" : "fit"} their clues.`;
  }
  return undefined;
}

function byDeduction(clues: Grid): string | undefined {
  const sheet = new Worksheet(clues);
  const chain = followToContradiction(sheet, sheet.lines);
  return chain && `The clues contradict each other. Suppose they were all right. ${chainText(clues, chain)}`;
}
