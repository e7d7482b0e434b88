import { breachesIn } from "../broken-rules.ts";
import type { Grid, Line } from "../grid.ts";
import { narrow } from "../line-logic.ts";
import { capital, cellName, inWords, lineName, list } from "../words.ts";
import { avoiding, type Finding, filled, lookalikes, MEDIUM, optionsOf } from "./techniques.ts";
import { briefReason } from "./wording.ts";
import type { Worksheet } from "./worksheet.ts";

/** More links than this are too many to follow, so only the first few are told. */
const MOST_LINKS_TOLD = 10;

export interface Contradiction {
  /** Such as "row 3 would have three 1s side by side". */
  clause: string;
  cells: number[];
}

/** Moves, each forced by those before it, that end in a contradiction. */
export interface Chain {
  links: Finding[];
  contradiction: Contradiction;
}

function visibleBreach(grid: Grid, lines: Iterable<Line>): Contradiction | undefined {
  for (const line of lines)
    for (const breach of breachesIn(grid, line)) return { clause: breach.clause(true), cells: breach.cells };
  return undefined;
}

function deadLine(grid: Grid, lines: Iterable<Line>): Contradiction | undefined {
  for (const line of lines) {
    const name = lineName(line);
    if (!narrow(optionsOf(grid, line)))
      return { clause: `${name} could not be finished without three alike together`, cells: filled(grid, line) };
    const alike = lookalikes(grid, line);
    if (alike.length > 0 && !avoiding(grid, line, alike))
      return {
        clause: `${name} could only end up the same as ${list(alike.map(lineName), "or")}`,
        cells: [...filled(grid, line), ...alike.flatMap((other) => other.cells)],
      };
  }
  return undefined;
}

/** Leaves out the moves that the contradiction doesn't rest on. */
function trimmed(moves: Finding[], contradiction: Contradiction): Chain {
  const needed = new Set(contradiction.cells);
  const links: Finding[] = [];
  for (const move of moves.toReversed()) {
    if (!needed.has(move.cell)) continue;
    links.unshift(move);
    for (const cell of move.reasons) needed.add(cell);
  }
  return { links, contradiction };
}

/** Fills the worksheet with forced moves until a rule breaks, if one does. `changed` are the lines to check first. */
export function followToContradiction(sheet: Worksheet, changed: readonly Line[]): Chain | undefined {
  const { grid } = sheet;
  const moves: Finding[] = [];
  const unchecked = new Set<Line>();
  for (let touched = changed; ; ) {
    const breach = visibleBreach(grid, touched);
    if (breach) return trimmed(moves, breach);
    for (const line of touched) unchecked.add(line);
    const next = sheet.easiest();
    // A rule that is seen to break convinces more than a line that can't be finished, so simple moves come first.
    if (!next || next.rank >= MEDIUM.length) {
      const dead = deadLine(grid, unchecked);
      if (dead) return trimmed(moves, dead);
      unchecked.clear();
    }
    if (!next) return undefined;
    moves.push(next.finding);
    touched = sheet.fill(next.finding.cell, next.finding.digit);
  }
}

/** Sentences that begin "Then". */
export function chainText(grid: Grid, { links, contradiction }: Chain): string {
  if (links.length === 0) return `Then ${contradiction.clause}.`;
  const told = links.length > MOST_LINKS_TOLD ? links.slice(0, MOST_LINKS_TOLD / 2) : links;
  const sentences = told.map((link, index) => {
    const move = `${cellName(grid, link.cell)} would be ${link.digit} (${briefReason(link)}).`;
    return index === 0 ? `Then ${move}` : capital(move);
  });
  const untold = links.length - told.length;
  const ending = untold === 0 ? "But then" : `After ${inWords(untold)} more forced moves like these,`;
  return `${sentences.join(" ")} ${ending} ${contradiction.clause}.`;
}
