import { printable } from "@statespace/puzzle-kit/reading";
import { shortened } from "@statespace/puzzle-kit/words";
import colours from "picocolors";
import type { Comparison } from "../analysis/comparison.ts";
import { caseName } from "../runs/row.ts";
import { lessons } from "./lessons.ts";
import { type Column, type Line, runsTable, summaryTables, type Table } from "./tables.ts";

const WIDTH = 100;
const LONGEST_HEADING = 45;
const BEST = "*";
/** A long table repeats its headings after about this many lines, so that they stay on the screen. */
const HEADINGS_EVERY = 30;

type Paint = ReturnType<typeof colours.createColors>;

export function toPretty(comparison: Comparison, colour: boolean): string {
  const paint = colours.createColors(colour);
  const { disagreements, warnings } = comparison;
  const runs = runsTable(comparison);
  const tables = [
    { ...runs, caption: `${BEST} marks the best of each group. ${runs.caption}` },
    ...summaryTables(comparison),
  ];
  const taught = lessons(comparison).flatMap(({ name, text }) => wrap(`${name}: ${text}`, "  ", "    "));
  const disputed = disagreements.flatMap((entry) => wrap(`${caseName(entry)}: ${entry.message}`, "  ", "    "));
  // What matters most comes last, where a terminal leaves it in view.
  const sections = [
    ...tables.flatMap((table) => splitToFit(table).map((part) => drawTable(part, paint))),
    taught.length > 0 ? [paint.bold("Where each wins, and what it pays"), ...taught] : [],
    warnings.flatMap((warning) => wrap(`Warning: ${warning}`).map(paint.yellow)),
    disputed.length > 0 ? [paint.bold("!! THE ALGORITHMS DISAGREE !!"), ...disputed].map(paint.red) : [],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n")}\n`;
}

/** Lines of at most `WIDTH` characters, broken at spaces where there are any. */
function wrap(text: string, indent = "", hanging = indent): string[] {
  const room = WIDTH - hanging.length;
  const piece = new RegExp(`.{1,${room}}(?=\\s|$)|.{${room}}`, "gu");
  return printable(text)
    .split("\n")
    .flatMap((line) => (line.match(piece) ?? []).map((part, at) => (at === 0 ? part : part.trimStart())))
    .map((line, at) => (at === 0 ? indent : hanging) + line);
}

const oneLine = (text: string): string => printable(text).replaceAll("\n", " ");

function headingOf({ heading }: Column): string {
  return shortened(oneLine(heading), LONGEST_HEADING);
}

/** Each includes the place after the text, which holds the mark, and a space before it if that follows a mark. */
function columnWidths({ columns, groups }: Table): number[] {
  const lines = groups.flatMap((group) => group.lines);
  const needed = ({ cells }: Line, at: number): number =>
    oneLine(cells[at].text).length + (cells[at - 1]?.best ? 1 : 0);
  return columns.map(
    (column, at) => 1 + lines.reduce((most, line) => Math.max(most, needed(line, at)), headingOf(column).length),
  );
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** A table of figures that is too wide becomes several, each with the first column. A column of names can give way. */
function splitToFit(table: Table): Table[] {
  const widths = columnWidths(table);
  const fitting = widths.findLastIndex((_, at) => sum(widths.slice(0, at + 1)) + at <= WIDTH) + 1;
  if (!table.columns[0].numeric || fitting === widths.length || fitting < 2) return [table];
  const only = (keep: (_: unknown, at: number) => boolean): Table => ({
    ...table,
    columns: table.columns.filter(keep),
    groups: table.groups.map((group) => ({
      ...group,
      lines: group.lines.map((line) => ({ ...line, cells: line.cells.filter(keep) })),
    })),
  });
  return [only((_, at) => at < fitting), ...splitToFit(only((_, at) => at === 0 || at >= fitting))];
}

function drawTable(table: Table, paint: Paint): string[] {
  const { columns, groups } = table;
  const widths = columnWidths(table);
  const endsInMark = groups.some(({ lines }) => lines.some(({ cells }) => cells.at(-1)?.best));
  const room = WIDTH - sum(widths) + (endsInMark ? 0 : 1);
  const indent = groups[0]?.title === undefined ? "" : room < 2 ? " " : "  ";
  const spare = room - indent.length;
  const gap = " ".repeat(Math.max(0, Math.min(2, Math.floor(spare / (widths.length - 1)))));
  if (spare < 0) widths[0] = Math.max(0, widths[0] + spare);

  const draw = ({ cells, note }: Line): string[] => {
    // A name that is too long for its column takes a line of its own.
    const overflows = oneLine(cells[0].text).length >= widths[0];
    const drawn = cells.map(({ text, best }, at) => {
      const shown = at === 0 && overflows ? "" : oneLine(text);
      const cell = columns[at].numeric ? (shown + (best ? BEST : " ")).padStart(widths[at]) : shown.padEnd(widths[at]);
      return best ? paint.green(cell) : cell;
    });
    return [
      ...(overflows ? wrap(cells[0].text, indent) : []),
      (indent + drawn.join(gap)).trimEnd(),
      ...(note === undefined ? [] : wrap(note, `${indent}  `).map(paint.yellow)),
    ];
  };
  const headings = draw({ cells: columns.map((column) => ({ text: headingOf(column), best: false })) }).map(paint.dim);
  const lines = [...wrap(table.title).map(paint.bold), ...headings];
  let headedAt = 0;
  for (const group of groups) {
    if (lines.length - headedAt > HEADINGS_EVERY) headedAt = lines.push("", ...headings);
    if (group.title !== undefined) lines.push(...wrap(oneLine(group.title)).map(paint.cyan));
    for (const line of group.lines) lines.push(...draw(line));
  }
  return [...lines, ...wrap(table.caption).map(paint.dim)];
}
