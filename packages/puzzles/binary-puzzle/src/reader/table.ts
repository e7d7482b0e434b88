import type { Alphabet } from "./alphabet.ts";
import { cutRows, fieldCutter } from "./fields.ts";
import { dropLabels } from "./labels.ts";
import { fitsHeader, type Layout, type SizeHeader } from "./layout.ts";
import { trimMargins } from "./margins.ts";
import { commonest, type Span, slice } from "./source.ts";
import { readSpacesAsBlanks } from "./spaces.ts";

const SIZE = /^(?:(?:size|n) ?[:=]? ?)?([1-9]\d?)(?:(?: ?[x*,;] ?| by | )([1-9]\d?))?:?$/i;
const SIZE_IN_FRONT = /^ *\d\d?x\d\d?:/;
const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4})$/;

/** A line as it would be in a text file, without the quotes and empty fields that a spreadsheet puts round it. */
function bare({ text }: Span): string {
  return (text.match(/[^\s,;"]+/g) ?? []).join(" ");
}

/** Lays out a grid that is written a row to a line, or all on one line, among titles, labels and borders. */
export function readTable(source: readonly Span[], alphabet: Alphabet): Layout {
  const lines = dropLabels(source.filter((line) => !isBorder(line))).flatMap(splitOffSize);
  const isTop = (text: string): boolean => SIZE.test(text) || (text !== "" && alphabet.tally(text).strays === 0);
  const top = lines.findIndex((line) => isTop(bare(line)));
  const size = top < 0 ? undefined : sizeIn(lines[top], lines[top + 1]);
  if (!size) return layOut(lines, alphabet);

  const withHeader = layOut(lines.slice(top + size.lines), alphabet, size);
  const [first = []] = withHeader.rows;
  if (fitsHeader(size, first.length, withHeader.rows.length) || alphabet.tally(size.place.text).strays > 0)
    return withHeader;
  // Such as "10" or "1 1", which may be the first row of a narrow grid.
  const withoutHeader = layOut(lines, alphabet);
  const [one, two = []] = withoutHeader.rows;
  return one?.length === two.length && (two.length === first.length || first.length === 0) ? withoutHeader : withHeader;
}

/** A rule such as +---+ or |:-:|. A line of nothing but dashes and bars may be a row, and is judged later. */
function isBorder({ text }: Span): boolean {
  return /^[-\s|+=:~\u2500-\u257f]*$/.test(text) && /[^-\s|]/.test(text);
}

function splitOffSize(line: Span): Span[] {
  const length = SIZE_IN_FRONT.exec(line.text)?.[0].length;
  return length && bare(slice(line, length)) ? [slice(line, 0, length), slice(line, length)] : [line];
}

function sizeIn(line: Span, next: Span | undefined): (SizeHeader & { lines: number }) | undefined {
  const match = SIZE.exec(bare(line));
  // A spreadsheet's row may hold just one or two digits.
  if (!match || /^[,;\t]|^[12]([,;\t]+[12])?[,;\t]+$|^[12][,;\t]{2,}[12]$|^1$/.test(line.text.replace(/[ "]/g, "")))
    return undefined;
  const below = !match[2] && next && /^([3-9]|[1-9]\d)$/.test(bare(next)) ? bare(next) : undefined;
  return { sides: [Number(match[1]), Number(match[2] ?? below ?? match[1])], place: line, lines: below ? 2 : 1 };
}

function layOut(allLines: readonly Span[], alphabet: Alphabet, size?: SizeHeader): Layout {
  const isLikelyRow = (line: Span): boolean => alphabet.isMostlyCells(line.text);
  const [only, second] = allLines.filter(isLikelyRow);
  const lines =
    only && !second ? allLines.flatMap((line) => (line === only ? cutRows(line, alphabet) : [line])) : allLines;
  const candidates = lines.filter(isLikelyRow);
  const likely = candidates.every(isDashed) ? candidates : candidates.filter((line) => !isDashed(line));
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
  const body = dropDashedLines(betweenTitles(lines, isRow), cellsOf, alphabet);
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

/** A spreadsheet's empty rows count as rows, unless a title stands between them and the rest. */
function betweenTitles(lines: readonly Span[], isRow: (line: Span) => boolean): Span[] {
  const filled = lines.map((line) => bare(line) !== "" && isRow(line));
  if (!filled.includes(true)) return lines.filter(isRow);
  let [first, last] = [filled.indexOf(true), filled.lastIndexOf(true)];
  while (first > 0 && isRow(lines[first - 1])) first--;
  while (last + 1 < lines.length && isRow(lines[last + 1])) last++;
  return lines.slice(first, last + 1);
}

function isDashed({ text }: Span): boolean {
  return /^[-\s|]*$/.test(text) && text.includes("-");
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
