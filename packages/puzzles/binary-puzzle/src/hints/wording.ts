import { capital } from "@statespace/puzzle-kit/words";
import { BLANK, countIn, type Grid, type Line, shareOf } from "../grid.ts";
import { completions, type Options } from "../line-logic.ts";
import {
  along,
  bothKinds,
  cellName,
  inWords,
  labelOf,
  lineName,
  linesName,
  list,
  nounOf,
  several,
  together,
  withArticle,
} from "../words.ts";
import { type Finding, optionsOf, triplesLacking } from "./techniques.ts";

const MOST_WAYS_LISTED = 4;

/** What the finding puts in its cell, and what it rules out, as they are written. */
function labelsOf(grid: Grid, { digit }: Finding): { label: string; other: string } {
  return { label: labelOf(grid, digit), other: labelOf(grid, 1 - digit) };
}

/** Such as "needs two more 0s". A line of odd length need not take its whole share. */
function needs(line: Line, count: number, label: string): string {
  return `${line.cells.length % 2 === 0 ? "needs" : "has room for"} only ${several(count, label, "more")}`;
}

function hasItsShare(line: Line, label: string): string {
  const share = several(shareOf(line), label);
  return line.cells.length % 2 === 0 ? `already has its ${share}` : `already has ${share}, the most it may have`;
}

/** Separate stretches of the line, away from the cell, that use up every `scarce` digit that is left. */
function stretchesSpending(grid: Grid, { line, cell }: Finding, scarce: number): number[][] | undefined {
  const stretches: number[][] = [];
  for (const triple of triplesLacking(grid, line, scarce))
    if (!triple.includes(cell) && triple[0] > (stretches.at(-1)?.[2] ?? -1)) stretches.push(triple);
  return stretches.length === shareOf(line) - countIn(grid, line, scarce) ? stretches : undefined;
}

function wholeLineText(grid: Grid, finding: Finding): string {
  const { line, cell, digit } = finding;
  const { label, other } = labelsOf(grid, finding);
  const name = capital(lineName(line));
  const here = along(line, [cell]);
  const stretches = stretchesSpending(grid, finding, 1 - digit);
  if (stretches) {
    const places = list(stretches.map((stretch) => `one in ${along(line, stretch)}`));
    return (
      `${name} ${needs(line, stretches.length, other)}. To keep three ${label}s from standing together, it must have ` +
      `${places}. That leaves no ${other} for ${here}, so ${cellName(grid, cell)} must be ${label}.`
    );
  }
  const ways = completions(optionsOf(grid, line), MOST_WAYS_LISTED + 1);
  const spelled = (way: Options): string => way.reduce((text, option) => text + labelOf(grid, option >> 1), "");
  const legally = `with the right number of each ${nounOf(grid)} and no three alike together`;
  const so = `so ${cellName(grid, cell)} must be ${label}.`;
  if (ways.length === 1)
    return `${name} can be finished in only one way ${legally}: ${spelled(ways[0])}. ${capital(so)}`;
  if (ways.length > MOST_WAYS_LISTED)
    return `With ${withArticle(other)} in ${here}, ${lineName(line)} could not be finished ${legally}, ${so}`;
  return (
    `${name} can be finished in only ${inWords(ways.length)} ways ${legally}: ${list(ways.map(spelled), "or")}. ` +
    `${ways.length === 2 ? "Both" : "All of them"} have ${withArticle(label)} in ${here}, ${so}`
  );
}

/** The move and its reason, in whole sentences. The grid is as it was before the move. */
export function explanationOf(grid: Grid, finding: Finding): string {
  const { line, cell, reasons } = finding;
  const { label, other } = labelsOf(grid, finding);
  const name = capital(lineName(line));
  const here = cellName(grid, cell);
  switch (finding.technique) {
    case "pair": {
      const [before, after] = line.kind === "row" ? ["before", "after"] : ["above", "below"];
      const side = cell < reasons[0] ? before : after;
      return `${name} has two ${other}s ${together(line)}, so the cell ${side} them (${here}) must be ${label}.`;
    }
    case "gap":
      return (
        `${name} has two ${other}s with one empty cell between them. Another ${other} there would make three together, ` +
        `so that cell (${here}) must be ${label}.`
      );
    case "count":
      return countIn(grid, line, BLANK) === 1
        ? `${name} ${hasItsShare(line, other)}, so its last empty cell (${here}) must be ${label}.`
        : `${name} ${hasItsShare(line, other)}, so all its empty cells must be ${label}. One of them is ${here}.`;
    case "last-digit":
      return (
        `${name} ${needs(line, 1, other)}. If that went in ${along(line, [cell])}, the other empty cells would all be ` +
        `${label}, and ${along(line, finding.triple)} would have three ${label}s ${together(line)}. ` +
        `So ${here} must be ${label}.`
      );
    case "whole-line":
      return wholeLineText(grid, finding);
    case "copy": {
      const { finished } = finding;
      const twins = list(finished.map(lineName), "or");
      return (
        `So far ${lineName(line)} matches ${linesName(finished)}, which ${finished.length === 1 ? "is" : "are"} finished. ` +
        `With ${withArticle(other)} in ${along(line, [cell])}, it could only end up the same as ${twins}, and no two ` +
        `${line.kind}s may be the same. So ${here} must be ${label}.`
      );
    }
  }
}

/** The reason in a few words, for one link of a chain. */
export function briefReason(grid: Grid, finding: Finding): string {
  const { line } = finding;
  const { other } = labelsOf(grid, finding);
  const name = lineName(line);
  switch (finding.technique) {
    case "pair":
      return `next to two ${other}s in ${name}`;
    case "gap":
      return `between two ${other}s in ${name}`;
    case "count":
      return `${name} would have all its ${other}s`;
    case "last-digit":
      return `${name} would need its last ${other} in ${along(line, finding.triple)}`;
    case "whole-line":
      return `every way to finish ${name} would have it`;
    case "copy":
      return `or ${name} would copy ${list(finding.finished.map(lineName), "or")}`;
  }
}

/** Where to look, and for what, with neither the cell nor its digit. */
export function nudgeOf(grid: Grid, finding: Finding): string {
  const name = lineName(finding.line);
  switch (finding.technique) {
    case "pair":
      return `Look in ${name} for two equal ${nounOf(grid)}s ${together(finding.line)}.`;
    case "gap":
      return `Look in ${name} for an empty cell between two equal ${nounOf(grid)}s.`;
    case "count":
      return `Count the ${bothKinds(grid, "and the")} in ${name}.`;
    case "last-digit":
      return `${capital(name)} has room for only one more of one ${nounOf(grid)}. Where can that one not go?`;
    case "whole-line":
      return `Count what ${name} still needs, and think of the ways to finish it.`;
    case "copy":
      return `Compare ${name} with ${linesName(finding.finished)}.`;
  }
}
