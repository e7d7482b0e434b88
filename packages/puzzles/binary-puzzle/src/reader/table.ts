import type { Alphabet } from "./alphabet.ts";
import { cutRows, fieldCutter } from "./fields.ts";
import { dropLabels } from "./labels.ts";
import { fitsHeader, type Layout, type SizeHeader } from "./layout.ts";
import { trimMargins } from "./margins.ts";
import { commonest, type Span, slice } from "./source.ts";
import { readSpacesAsBlanks } from "./spaces.ts";

const BORDER = /^[-\s|+=:~\u2500-\u257f]*$/;
const SIZE = /^(?:(?:size|n) ?[:=]? ?)?([1-9]\d?)(?:(?: ?[x*,;] ?| by | )([1-9]\d?))?:?$/i;
const SIZE_IN_FRONT = /^ *\d\d?x\d\d?:/;
const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4})$/;

/** A line as it would be in a text file, without the quotes and empty fields that a spreadsheet puts round it. */
function bare({ text }: Span): string {
  return (text.match(/[^\s,;"]+/g) ?? []).join(" ");
}

/** Lays out a grid that is written a row to a line, or all on one line, among titles, labels and borders. */
export function readTable(source: readonly Span[], alphabet: Alphabet): Layout {
  const isBorder = ({ text }: Span): boolean =>
    BORDER.test(text) &&
    (/[^-\s|]/.test(text) || /\| ?--+ ?\| ?--|--- ?\| ?---/.test(text)) &&
    !/^[-|]*$/.test(text.trim().replace(/^\|?(-{3}\|)+(-{3})?$/, "+"));
  const lines = dropLabels(source.filter((line) => !isBorder(line))).flatMap((line) => {
    const length = SIZE_IN_FRONT.exec(line.text)?.[0].length;
    return length && bare(slice(line, length)) ? [slice(line, 0, length), slice(line, length)] : [line];
  });

  const at = lines.findIndex(
    (line) => SIZE.test(bare(line)) || (bare(line) !== "" && alphabet.tally(line.text).strays === 0),
  );
  const size = at < 0 ? undefined : sizeIn(lines[at], lines[at + 1]);
  if (!size) return layOut(lines, alphabet);
  const below = lines.slice(at + size.lines);
  const withHeader = layOut(below, alphabet, size);
  const { rows } = withHeader;
  if (rows.length > 0 && (fitsHeader(size, rows[0].length, rows.length) || (rows.length === 1 && rows[0].length > 5)))
    return withHeader;
  // Such as "10" or "1 1", which may be the first row of a narrow grid.
  const withoutHeader = alphabet.tally(size.place.text).strays === 0 && layOut(lines, alphabet);
  return withoutHeader && withoutHeader.rows[0]?.length === withoutHeader.rows[1]?.length ? withoutHeader : withHeader;
}

function sizeIn(line: Span, next: Span | undefined): (SizeHeader & { lines: number }) | undefined {
  const match = SIZE.exec(bare(line));
  if (!match) return undefined;
  const below = !match[2] && next && /^([3-9]|[1-9]\d)$/.test(bare(next)) ? bare(next) : undefined;
  return { sides: [Number(match[1]), Number(match[2] ?? below ?? match[1])], place: line, lines: below ? 2 : 1 };
}

function layOut(allLines: readonly Span[], alphabet: Alphabet, size?: SizeHeader): Layout {
  const isLikelyRow = (line: Span): boolean => alphabet.isMostlyCells(line.text);
  const [only, second] = allLines.filter(isLikelyRow);
  const lines = only && !second ? allLines.flatMap((line) => (line === only ? cutRows(line) : [line])) : allLines;
  const likely = lines.filter(isLikelyRow);
  // A run-length string looks nothing like a row.
  if (likely.length === 0)
    return {
      rows: lines
        .filter(isCode)
        .slice(-1)
        .map((line) => alphabet.cellsOf([line])),
      size,
    };

  const cut = fieldCutter(likely);
  const cellsOf = (line: Span): Span[] => alphabet.cellsOf(cut(line));
  const width = commonest(likely.map((line) => cellsOf(line).length).reverse());
  const isRow = (line: Span): boolean => !isTitle(line, Math.abs(cellsOf(line).length - width), alphabet);
  const body = dropDashedLines(lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1), cellsOf, alphabet);
  const rows = body.map(cellsOf);

  if (body.length > 1 && !alphabet.marksBlanks(rows.flat())) {
    const isFramed = body.every((line) => line.text.includes("|") && cut(line).length === 1);
    if (isFramed || body.every(({ text }) => !/[|,;\t"']/.test(text))) {
      const spaced = readSpacesAsBlanks(isFramed ? body.flatMap(cut) : body, isFramed, size);
      if (spaced) return { rows: spaced, size };
    }
  }
  return trimMargins({ rows, size }, alphabet);
}

function isCode({ text }: Span): boolean {
  return /^["']?[a-z01]+["']?$/.test(text.trim());
}

/** A line above or below the grid is left out only if it can't be a row with a slip in it. */
function isTitle(line: Span, widthGap: number, alphabet: Alphabet): boolean {
  const text = bare(line);
  if (DATE.test(text)) return widthGap > 0;
  const { cells, strays } = alphabet.tally(text);
  if (strays === 0) return false;
  if (/^(no|nr)\.? ?\d/i.test(text)) return true;
  const hasWord = /\p{L}{2}/u.test(text);
  return widthGap > 1 ? hasWord || strays > 1 : hasWord && strays > 1 && 2 * strays > cells;
}

/** A line of dashes is a row of blanks only if it is as long as a row and the grid has no other sign for them. */
function dropDashedLines(lines: readonly Span[], cellsOf: (line: Span) => Span[], alphabet: Alphabet): Span[] {
  const isDashed = ({ text }: Span): boolean => /^[-\s|]*$/.test(text) && text.includes("-");
  const rows = lines.filter((line) => !isDashed(line)).map(cellsOf);
  if (rows.length === 0 || rows.length === lines.length) return [...lines];
  const cells = rows.flat();
  const usesDashes = cells.some(({ text }) => text === "-");
  const usesOther = alphabet.marksBlanks(cells) || cells.some(({ text }) => text === "");
  const width = commonest(rows.map((row) => row.length));
  const isRow = (line: Span): boolean =>
    usesDashes ? Math.abs(cellsOf(line).length - width) <= 1 : !usesOther && cellsOf(line).length === width;
  return lines.filter((line) => !isDashed(line) || isRow(line));
}
