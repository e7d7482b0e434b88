import { capital } from "@statespace/puzzle-kit/words";
import { agrees, BLANK, countIn, type Grid, holding, isFinished, type Line, linesOf, shareOf } from "./grid.ts";
import { along, bothKinds, inWords, labelOf, lineName, linesName, nounOf, several, together } from "./words.ts";

/** A rule that the filled cells break, for anyone to see. */
export interface Breach {
  rule: "triple" | "count" | "copy";
  line: Line;
  cells: number[];
  /** A clause, such as "row 3 has ...", or with `supposed` "row 3 would have ...". */
  clause(supposed?: boolean): string;
}

const has = (supposed?: boolean): string => (supposed ? "would have" : "has");

function addTriples(found: Breach[], grid: Grid, line: Line): void {
  const { cells } = grid;
  for (let start = 0, end = 1; start < line.cells.length; start = end++) {
    const digit = cells[line.cells[start]];
    while (end < line.cells.length && cells[line.cells[end]] === digit) end++;
    if (digit === BLANK || end - start < 3) continue;
    const run = line.cells.slice(start, end);
    found.push({
      rule: "triple",
      line,
      cells: run,
      clause: (supposed) =>
        `${lineName(line)} ${has(supposed)} ${several(run.length, labelOf(grid, digit))} ${together(line)}, in ${along(line, run)}`,
    });
  }
}

function addSurpluses(found: Breach[], grid: Grid, line: Line): void {
  for (let digit = 0; digit <= 1; digit++) {
    if (countIn(grid, line, digit) <= shareOf(line)) continue;
    const cells = holding(grid, line, digit);
    const room = `when it may have only ${inWords(shareOf(line))}`;
    found.push({
      rule: "count",
      line,
      cells,
      clause: (supposed) =>
        `${lineName(line)} ${has(supposed)} ${several(cells.length, labelOf(grid, digit))}${supposed ? "" : `, in ${along(line, cells)}`}, ${room}`,
    });
  }
}

function addCopy(found: Breach[], grid: Grid, line: Line): void {
  if (grid.allowRepeats || !isFinished(grid, line)) return;
  const twin = line.parallel.find((other) => other.number < line.number && agrees(grid, line, other));
  if (!twin) return;
  found.push({
    rule: "copy",
    line,
    cells: [...twin.cells, ...line.cells],
    clause: (supposed) => `${linesName([twin, line])} ${supposed ? "would be" : "are"} the same`,
  });
}

export function breachesIn(grid: Grid, line: Line): Breach[] {
  const found: Breach[] = [];
  addTriples(found, grid, line);
  addSurpluses(found, grid, line);
  addCopy(found, grid, line);
  return found;
}

export const breaches = (grid: Grid): Breach[] => linesOf(grid).flatMap((line) => breachesIn(grid, line));

const RULES: Record<Breach["rule"], (grid: Grid, line: Line) => string> = {
  triple: (grid) => `No more than two equal ${nounOf(grid)}s may stand together.`,
  count: (grid, { kind, cells }) =>
    cells.length % 2 === 0
      ? `Each ${kind} must have as many ${bothKinds(grid, "as")}.`
      : `In each ${kind} the numbers of ${bothKinds(grid)} may differ by only one.`,
  copy: (_, { kind }) => `No two ${kind}s may be the same.`,
};

/** What is wrong, and the rule that says so. */
export const breachText = (grid: Grid, breach: Breach): string =>
  `${capital(breach.clause())}. ${RULES[breach.rule](grid, breach.line)}`;
