// A table with an edge on each line.
import { costFlag, NO_COST_FLAG } from "../costs.ts";
import { faultAt, faultIn, quote } from "../faults.ts";
import { type Attribute, type Listing, namesCost, type ReadingOptions, roleOf } from "../listing.ts";
import { isNumber } from "../numbers.ts";
import { ARROW, wayOf } from "../table/arrows.ts";
import { hasOneWidth, type Row } from "../table/row.ts";
import { readTable } from "../table/table.ts";
import { type Ends, guessEnds, namedEnds } from "./columns.ts";
import { areNumbered, findEdges } from "./header.ts";
import { otherReadings, refuseAdjacencyList } from "./other-readings.ts";

export interface EdgeListing extends Listing {
  /** A header says which columns hold the nodes, so it is no other kind of table. */
  hasNamedEnds: boolean;
}

export function listEdges(lines: readonly string[], options: ReadingOptions): EdgeListing {
  const { rows, separator } = readTable(lines, "graph");
  refuseAdjacencyList(lines, rows);
  if (separator !== " ") takeOutArrows(rows);
  const parts = findEdges(rows);
  const { body, kinds } = parts;
  if (body.length === 0)
    throw faultIn("graph", "There are no edges in it. Write one on each line, such as A,B,5 or A B.");
  const header = parts.header && withRowNumbers(parts.header, body, separator, lines);
  const named = header && namedEnds(header);
  const ends =
    named ??
    (header && guessEnds(header, body, options.cost)) ??
    (header?.fields[0] === "" ? { from: 1, to: 2 } : undefined);
  // A header of two names may stand over costs.
  const headings = ends && header && header.fields.length > 2 ? header.fields : undefined;
  const { from, to, doubt }: Ends = ends ?? { from: 0, to: 1 };
  const width =
    headings?.length ?? (options.cost !== undefined && hasOneWidth(body) ? Math.max(3, body[0].fields.length) : 3);
  for (const row of body) checkRow(row, { from, to }, width, separator);
  for (const { line, lastLine = line } of rows)
    for (let next = line + 1; next <= lastLine; next++) kinds.set(next, "note");

  const attributes = Array.from({ length: width }, (_, index) => index)
    .filter((index) => index !== from && index !== to && (headings || body.some(({ fields }) => fields[index])))
    .map((index) => columnAt(index, headings?.[index], body));
  const listing: Listing = {
    edges: body.map(({ fields, line, way }) => ({ from: fields[from], to: fields[to], line, way })),
    attributes,
    separator,
    kindOf: (line) => kinds.get(line),
  };
  const guessed = named && options.cost === undefined ? guessedCost(attributes, header.line) : undefined;
  return {
    ...listing,
    hasNamedEnds: named !== undefined,
    doubts: [doubt, guessed, ...otherReadings({ lines, header, body, listing, options })],
  };
}

/** In "A,->,B,5" or "A -> B,5", the arrow is not a node or a part of one. */
function takeOutArrows(rows: readonly Row[]): void {
  const apart = new RegExp(`^(.+?) ?(${ARROW.source}|(?<= )--(?= )) ?(.+)$`);
  const split = (fields: string[]): string[] =>
    fields.length === 2 && isNumber(fields[1])
      ? [...(apart.exec(fields[0])?.slice(1) ?? [fields[0]]), fields[1]]
      : fields;
  const full = rows.filter(({ fields }) => fields.length > 1);
  if (!full.every(({ fields }) => split(fields).length > 2 && wayOf(split(fields)[1]))) return;
  for (const row of full) {
    const [from, arrow, ...rest] = split(row.fields);
    Object.assign(row, { fields: [from, ...rest], way: wayOf(arrow) });
  }
}

/** When pandas and R print a table, the column of row numbers has no heading at all. */
function withRowNumbers(header: Row, body: readonly Row[], separator: string, lines: readonly string[]): Row {
  const { length } = header.fields;
  const isShifted =
    /\s/.test(separator) && body.every(({ fields }) => fields.length === length + 1) && areNumbered(body);
  // Under two headings, three numbers may be an edge and its cost, unless the first is in quotes as R puts it.
  const mayBeCosts =
    length === 2 && body.every(({ fields, line }) => isNumber(fields[2]) && !/^"\d+"\s\d/.test(lines[line - 1]));
  return isShifted && !mayBeCosts ? { ...header, fields: ["", ...header.fields] } : header;
}

function checkRow({ fields, line }: Row, { from, to }: Ends, width: number, separator: string): void {
  if (fields.length > width) {
    if (fields.some((field) => ARROW.test(field) && wayOf(field)))
      throw faultAt("graph", line, "Write one edge on each line, such as A -> B: 5.");
    const advice = separator === " " ? "a name that has a space" : separator === "," ? "anything that has a comma" : "";
    throw faultAt(
      "graph",
      line,
      `This line has ${fields.length} fields, where an edge has at most ${width}. ` +
        `${advice && `Put quotes round ${advice}. `}Further columns need a header, such as from, to, cost, note.`,
    );
  }
  if (!fields[from] || !fields[to])
    throw faultAt("graph", line, `An edge needs two nodes, but this line has ${quote(fields.join(separator))}.`);
}

/** A column with no heading goes by its number, and the third is the cost. */
function columnAt(index: number, heading: string | undefined, body: readonly Row[]): Attribute {
  const values = body
    .map(({ fields }) => fields[index] ?? "")
    .map((value) => (value.includes(" #") ? value.replace(/ #.*/, "") : value));
  const name = heading || `${index + 1}`;
  if (heading === undefined) return { name, kind: "column", role: index === 2 ? "cost" : "other", values };
  // A column with an empty heading numbers the rows only if it is the first.
  const role = heading === "" && index > 0 ? "other" : roleOf(heading);
  const filled = role === "other" && heading !== "" ? values.filter(Boolean) : [];
  const holdsNumbers = filled.length > 0 && 2 * filled.filter(isNumber).length >= filled.length;
  return { name, kind: "column", role: holdsNumbers ? "guess" : role, values };
}

/** Where the other headings are words that we know, one that we don't may be no cost at all, such as "year". */
function guessedCost(attributes: readonly Attribute[], line: number): string | undefined {
  const guess = attributes.find(({ role }) => role === "guess");
  if (!guess || attributes.some(({ name, values }) => namesCost(name) && values.some(Boolean))) return undefined;
  return `The column ${quote(guess.name)} of line ${line} was taken for the cost. Use ${costFlag(guess)} to confirm it, or else ${NO_COST_FLAG}.`;
}
