// The rows of a matrix, from a table or from the nested brackets that programs print.
import { faultAt, quote, tooLarge } from "../faults.ts";
import type { LineKind } from "../listing.ts";
import type { Row } from "../table/row.ts";
import { wordsIn } from "../table/spaces.ts";
import { dataIn, isComment, splitAt, type Table, withoutMargin } from "../table/table.ts";

export const MOST_MATRIX_NODES = 2000;

export interface MatrixRows extends Table {
  /** What a line is, if it is in no row. */
  kindOf(line: number): LineKind | undefined;
}

const NESTED = /[[{]\s*[[{]/;

/** Empty cells are kept, since they show which column the others are in. */
export function matrixRows(all: readonly string[]): MatrixRows {
  // R heads its rows and columns [1,] and [,1].
  const { lines, separator } = dataIn(all.map((line) => line.replace(/\[(\d+),\]|\[,(\d+)\]/g, "$1$2")));
  const last = lines.findLast((line) => /\d/.test(line)) ?? "";
  const text = lines.join("\n");
  if (NESTED.test(text)) return bracketedRows(text);
  refuseWide(separator === " " ? wordsIn(last) : last.split(separator).filter(Boolean));
  const rows =
    separator === " "
      ? lines.map((line, index) => ({ fields: wordsIn(line), line: index + 1 }))
      : splitAt(separator, lines, "graph");
  // A row of dashes, for no edge, looks like a line that is ruled across the table.
  const dashes = all.flatMap((line, index) =>
    isComment(line) && /^\s*-(\s+-)+\s*$/.test(line) ? [{ fields: wordsIn(line), line: index + 1 }] : [],
  );
  return {
    rows: withoutMargin([...rows, ...dashes].sort((a, b) => a.line - b.line)),
    separator,
    kindOf: () => undefined,
  };
}

/** A row ends at its bracket, wherever the lines end. */
function bracketedRows(text: string): MatrixRows {
  const start = text.search(NESTED);
  const lineCount = (part: string): number => part.split("\n").length - 1;
  const first = 1 + lineCount(text.slice(0, start));
  const rows: Row[] = [];
  let line = first;
  // What may follow the last bracket, as in array([[0, 1], [1, 0]], dtype=int8).
  const body = text.slice(start).replace(/(?:,\s*dtype=\w+)?\)?;?\s*$/, "");
  for (const [all, cells, stray] of body.matchAll(/[[{]([^[\]{}]*)[\]}]|[\s,[\]{}]|([^\s,[\]{}]+)/g)) {
    if (stray) throw faultAt("graph", line, `${quote(stray)} is in none of the matrix's rows.`);
    if (cells !== undefined) {
      const fields = cells
        .trim()
        .replace(/,$/, "")
        .split(cells.includes(",") ? /\s*,\s*/ : /\s+/);
      refuseWide(fields);
      rows.push({ fields, line });
    }
    line += lineCount(all);
  }
  return { rows, separator: ",", kindOf: (at) => (at >= first ? "syntax" : "title") };
}

function refuseWide(fields: readonly string[]): void {
  // One field may be the row's label.
  refuseLargeMatrix(fields.length - 1);
}

export function refuseLargeMatrix(nodeCount: number): void {
  if (nodeCount > MOST_MATRIX_NODES) throw tooLarge("graph", MOST_MATRIX_NODES, "node", " for a matrix");
}
