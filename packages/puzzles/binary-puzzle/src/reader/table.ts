import type { Alphabet } from "./alphabet.ts";
import { dropDashedRules, isBorder, isDashed } from "./borders.ts";
import { cutRows, fieldCutter } from "./fields.ts";
import { dropLabels } from "./labels.ts";
import { fitsHeader, type Layout, type SizeHeader } from "./layout.ts";
import { trimMargins } from "./margins.ts";
import { findSize } from "./size-header.ts";
import { commonest, type Span } from "./source-lines.ts";
import { readSpacesAsBlanks } from "./spaces-as-blanks.ts";
import { dropTitles, type RowForm } from "./titles.ts";

/** Lays out a grid that is written a row to a line, or all on one line, among titles, labels and borders. */
export function readTable(source: readonly Span[], alphabet: Alphabet): Layout {
  const lines = dropLabels(source.filter((line) => !isBorder(line)));
  const header = findSize(lines, alphabet);
  if (!header) return layOut(lines, alphabet);

  const { size, below } = header;
  const withHeader = layOut(below, alphabet, size);
  if (alphabet.tally(size.place.text).strays > 0) return withHeader;
  const { rows } = trimMargins(withHeader, alphabet);
  const width = rows[0]?.length;
  if (fitsHeader(size, width, rows.length)) return withHeader;
  // A size such as "10" or "1 1" that doesn't fit may be the first row of a narrow grid.
  const withoutHeader = layOut(lines, alphabet);
  const [first, second] = trimMargins(withoutHeader, alphabet).rows.map((row) => row.length);
  return first === second && first === (width ?? first) ? withoutHeader : withHeader;
}

function layOut(source: readonly Span[], alphabet: Alphabet, size?: SizeHeader): Layout {
  const looksLikeRow = (line: Span): boolean => alphabet.isMostlyCells(line.text);
  const [first, second] = source.filter(looksLikeRow);
  if (!first) return { form: "table", rows: runLengthLines(source).map((line) => alphabet.cellsOf([line])), size };
  const lines = second ? source : source.flatMap((line) => (line === first ? cutRows(line, alphabet) : [line]));

  const form = commonForm(lines.filter(looksLikeRow), alphabet);
  const body = dropDashedRules(dropTitles(lines, form, alphabet), form, alphabet);
  const rows = body.map(form.cellsOf);
  if (body.length > 1 && !alphabet.marksBlanks(rows.flat())) {
    const isFramed = body.every((line) => line.text.includes("|") && form.fieldsOf(line).length === 1);
    if (isFramed || body.every(({ text }) => !/[|,;\t"']/.test(text))) {
      const spaced = readSpacesAsBlanks(isFramed ? body.flatMap(form.fieldsOf) : body, isFramed, size);
      if (spaced) return { form: "frame", rows: spaced, size };
    }
  }
  return { form: "table", rows, size };
}

function commonForm(lines: readonly Span[], alphabet: Alphabet): RowForm {
  const rows = lines.every(isDashed) ? lines : lines.filter((line) => !isDashed(line));
  const fieldsOf = fieldCutter(rows);
  const cellsOf = (line: Span): Span[] => alphabet.cellsOf(fieldsOf(line));
  // In a tie, the upper line is the more likely to be a title.
  const widths = rows.map((line) => cellsOf(line).length).reverse();
  return { width: widths.length > 0 ? commonest(widths) : 0, fieldsOf, cellsOf };
}

/** A run-length string looks nothing like a row. One with no clue in it looks like a title, and is taken as a last resort. */
function runLengthLines(lines: readonly Span[]): Span[] {
  const words = lines.filter(({ text }) => /^["']?[a-z01]+["']?$/i.test(text.trim()));
  const withClues = words.filter(({ text }) => /\d/.test(text));
  return withClues.length > 0 ? withClues : words.filter(({ text }) => /^\W*z*[a-z]\W*$/.test(text));
}
