import { capital } from "@statespace/puzzle-kit/words";
import { breachesIn } from "../broken-rules.ts";
import { BLANK, cellsIn, copyOf, type Grid, type Line } from "../grid.ts";
import { narrow } from "../line-logic.ts";
import { cellName, inWords, labelOf, lineName, list, nounOf } from "../words.ts";
import { avoiding, type Finding, filled, lookalikes, MEDIUM, optionsOf } from "./techniques.ts";
import { briefReason } from "./wording.ts";
import type { Worksheet } from "./worksheet.ts";

/** More links than this are too many to follow, so only the first few are told. */
const MOST_LINKS_TOLD = 10;
/** A line that can't be finished convinces less than a rule that is seen to break: by this many easy links. */
const EFFORT_OF_STUCK_LINE = 5;

export interface Contradiction {
  /** Such as "row 3 would have three 1s side by side". */
  clause: string;
  cells: number[];
  /** The filled cells break a rule, as against leaving a line that can't be finished. */
  isVisible: boolean;
}

/** Moves, each forced by those before it, that end in a contradiction. */
export interface Chain {
  links: Finding[];
  contradiction: Contradiction;
}

function visibleBreach(grid: Grid, lines: Iterable<Line>): Contradiction | undefined {
  for (const line of lines)
    for (const breach of breachesIn(grid, line))
      return { clause: breach.clause(true), cells: breach.cells, isVisible: true };
  return undefined;
}

/** The filled cells of a line that can't be finished, without those moves that it would be stuck without. */
function cellsThatBlock(grid: Grid, line: Line, moves: readonly Finding[]): number[] {
  const fewer = copyOf(grid);
  for (const { cell, digit } of moves.toReversed()) {
    if (!line.cells.includes(cell)) continue;
    fewer.cells[cell] = BLANK;
    if (narrow(optionsOf(fewer, line))) fewer.cells[cell] = digit;
  }
  return filled(fewer, line);
}

function deadLine(grid: Grid, lines: Iterable<Line>, moves: readonly Finding[]): Contradiction | undefined {
  for (const line of lines) {
    if (!narrow(optionsOf(grid, line)))
      return {
        clause: `${lineName(line)} could not be finished without three alike together or too many of one ${nounOf(grid)}`,
        cells: cellsThatBlock(grid, line, moves),
        isVisible: false,
      };
    const alike = lookalikes(grid, line);
    if (alike.length > 0 && !avoiding(grid, line, alike))
      return {
        clause: `${lineName(line)} could only end up the same as ${list(alike.map(lineName), "or")}`,
        cells: [...filled(grid, line), ...cellsIn(alike)],
        isVisible: false,
      };
  }
  return undefined;
}

/** How hard a chain is to follow. */
export function effortOf({ links, contradiction }: Chain): number {
  const isEasy = ({ technique }: Finding): boolean => ["pair", "gap", "count"].includes(technique);
  return links.reduce(
    (effort, link) => effort + (isEasy(link) ? 1 : 2),
    contradiction.isVisible ? 0 : EFFORT_OF_STUCK_LINE,
  );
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
  let stuck: Chain | undefined;
  for (let touched = changed; ; ) {
    const breach = visibleBreach(grid, touched);
    if (breach) {
      const seen = trimmed(moves, breach);
      return stuck && effortOf(stuck) < effortOf(seen) ? stuck : seen;
    }
    const dead = stuck ? undefined : deadLine(grid, touched, moves);
    if (dead) stuck = trimmed(moves, dead);
    // Once a line is stuck, simple moves may yet bring the trouble into plain sight.
    const next = sheet.easiest();
    if (!next || (stuck && next.rank >= MEDIUM.length)) return stuck;
    moves.push(next.finding);
    touched = sheet.fill(next.finding.cell, next.finding.digit);
  }
}

/** The cells to mark in its picture. */
export const cellsOf = ({ links, contradiction }: Chain): number[] => [
  ...links.map((link) => link.cell),
  ...contradiction.cells,
];

/** Sentences that begin "Then". */
export function chainText(grid: Grid, { links, contradiction }: Chain): string {
  if (links.length === 0) return `Then ${contradiction.clause}.`;
  const told = links.length > MOST_LINKS_TOLD ? links.slice(0, MOST_LINKS_TOLD / 2) : links;
  const sentences = told.map((link, index) => {
    const move = `${cellName(grid, link.cell)} would be ${labelOf(grid, link.digit)} (${briefReason(grid, link)}).`;
    return index === 0 ? `Then ${move}` : capital(move);
  });
  const untold = links.length - told.length;
  const ending = untold === 0 ? "But then" : `After ${inWords(untold)} more forced moves like these,`;
  return `${sentences.join(" ")} ${ending} ${contradiction.clause}.`;
}
