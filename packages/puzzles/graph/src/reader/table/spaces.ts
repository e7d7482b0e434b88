// Tables whose fields have only spaces between them, or marks such as those of "A -> B: 5".
import { tidyName } from "../names.ts";
import { isNumber } from "../numbers.ts";
import { ARROW, DASH, wayOf } from "./arrows.ts";
import { hasOneWidth, type Row } from "./row.ts";

const WORD = /"[^"]*"|\u201c[^\u201d]*\u201d|'[^']*'(?!\S)|\S+/g;
const GAP = /\s{2,}|\t/;
const SAMPLED_LINES = 200;
const QUOTED_OR_MARK = new RegExp(`"[^"]*"|(${ARROW.source})|(:\\s|=)`, "g");
/** Between the first two names, with spaces round it or as in "A--B 5". */
const DASHED = new RegExp(
  `^(\\s*(?:"[^"]*"|[^\\s"]+(?: [^\\s"]+)*?))\\s+(${DASH.source})\\s+(?=\\S)|^(\\s*[^\\s"-]+)(--)(?=[^\\s-]+\\s*(?:\\d\\S*\\s*)?$)`,
);

export function wordsIn(line: string): string[] {
  return (withoutComment(line).match(WORD) ?? []).map(unquote);
}

/** With `hasEdges`, the arrow or dash after a line's first name gives its `way`. */
export function splitAtSpaces(lines: readonly string[], hasEdges: boolean): Row[] {
  const sample = lines.filter(Boolean).slice(0, SAMPLED_LINES);
  const linked = sample.filter((line) => ARROW.test(line) || hasDash(line));
  // A title may have a dash, but only a line of its kind.
  const hasDashes = hasEdges && 2 * linked.length >= sample.length;
  const spread = lines.map((line) => {
    const apart = withoutComment(line).replace(QUOTED_OR_MARK, (all, arrow, mark) =>
      arrow && hasEdges ? `  ${arrow}  ` : arrow || mark ? "  " : all,
    );
    return hasDashes && !ARROW.test(line) && hasDash(line) ? apart.replace(DASHED, "$1$3  $2$4  ") : apart;
  });
  const cut = (fieldsOf: (line: string) => string[]): Row[] =>
    spread.map((line, index) => rowOf(fieldsOf(line), index + 1, hasEdges && (hasDashes || ARROW.test(line))));
  const words = cut((line) => line.match(WORD) ?? []);
  if (hasOneWidth(words) && words.every(({ fields }) => fields.length <= 3)) return words;
  // Names with a space in them can go unquoted if the columns are further apart.
  const columns = cut((line) => line.trim().split(GAP).filter(Boolean));
  const areClear = columns.some(({ fields, way }) => fields.length > 2 || (way && !/\s\d\S*$/.test(fields[1])));
  return hasOneWidth(columns) && (!hasOneWidth(words) || areClear) ? withCostsApart(columns) : words;
}

/** In "New York -> San Jose 5" the last word is the cost, if it is the rest that comes up again as a name. */
function withCostsApart(rows: Row[]): Row[] {
  const edges = rows.filter(({ fields }) => fields.length > 1);
  if (!edges.every(({ fields, way }) => way && fields.length === 2)) return rows;
  const starts = new Set(edges.map(({ fields }) => fields[0]));
  const ends = edges.map(({ fields }) => /^(.+) (\S+)$/.exec(fields[1]) ?? []);
  const haveCosts = ends.every(([all = "", , cost = ""]) => isNumber(cost) && !starts.has(all));
  if (haveCosts && ends.some(([, name]) => starts.has(unquote(name))))
    for (const [index, [, name, cost]] of ends.entries()) edges[index].fields.splice(1, 1, unquote(name), cost);
  return rows;
}

/** In "Paris - Nord   Lille   5", the dash is a part of a name. */
function hasDash(line: string): boolean {
  const [found] = DASHED.exec(line) ?? [];
  if (found === undefined) return false;
  const [, next] = withoutComment(line).slice(found.length).trim().split(GAP);
  return next === undefined || isNumber(next) || GAP.test(found.trim());
}

/** A mark in any other place stays a field, so that the line is refused as too long. */
function rowOf(pieces: string[], line: number, mayHaveMark: boolean): Row {
  const way = mayHaveMark && pieces.length > 2 ? wayOf(pieces[1]) : undefined;
  if (way) pieces.splice(1, 1);
  // "A B -> 5" gives a cost, but "1 -> 2 -> 3" is a chain.
  if (mayHaveMark && wayOf(pieces[2]) === "forward" && isNumber(pieces[3] ?? "") && !(way && isNumber(pieces[1])))
    pieces.splice(2, 1);
  return { fields: pieces.map(unquote), line, way };
}

function withoutComment(line: string): string {
  return line.includes("#") ? line.replace(/\s#\s[^"]*$/, "") : line;
}

function unquote(field: string): string {
  return tidyName(field.replace(/^"(.*)"$|^\u201c(.*)\u201d$|^'(.*)'$/, "$1$2$3"));
}
