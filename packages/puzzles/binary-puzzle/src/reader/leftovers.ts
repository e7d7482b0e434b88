// The one place that decides what may be passed over. It trusts no form: it takes the cells that were used away from
// the text, and judges what is left.
import { printable } from "@statespace/puzzle-kit/reading";
import { sentences, setting, shortened } from "@statespace/puzzle-kit/words";
import type { Size } from "../grid.ts";
import type { Alphabet } from "./alphabet.ts";
import { isBorder, isDashed } from "./borders.ts";
import { isColumnLabels } from "./labels.ts";
import { fitsHeader, type Layout } from "./layout.ts";
import { linesText, matches, runsOf, type Source, type Span } from "./source-lines.ts";
import { strayCell } from "./symbols.ts";
import { sizeText } from "./written-grid.ts";

/** What stands between separators, quotes and brackets. */
const TOKEN = /[^\s,;:|/"'`[\](){}]+/g;
/** Such as 10, 10x10, V1 or 2031-01-12. */
const FIGURE = /^(\d+x\d+|[12]\d|\p{L}\d\d?|(19|20)\d\d([-.]\d+)*|[0-2.-]*[3-9][\d.-]*)$/iu;
const STARTS_AS_A_TITLE = /^\W*\p{Lu}\p{Ll}{2}/u;
const ALLOWS_REPEATS = /allow.?repeats\W+true/i;

/** A part of the text that is not in the grid. */
interface Leftover extends Span {
  /** What looks like cells in it. */
  signs: string[];
  /** It has words or figures too, as a title does. */
  hasWords: boolean;
  isDrawn: boolean;
  /** It is about as long as a row. */
  isRowLong: boolean;
}

/** Names each line where something was left out that may be part of the puzzle. Throws if it is a missing row. */
export function judgeLeftovers(source: Source, layout: Layout, grid: Size, alphabet: Alphabet): string | undefined {
  const { width, height } = grid;
  const cells = layout.rows.flat();
  const used = layout.size ? [...cells, layout.size.place] : cells;
  const rowLines = new Set(cells.map(({ line }) => line));
  const symbols = new Set(["0", "1", "_", ...cells.map(({ text }) => text.toLowerCase())]);
  const left = without(source.lines, used)
    .filter((line) => !isColumnLabels(line))
    .map((line) => describe(line, width, symbols, alphabet));
  // A comment's sign may be a slip for a cell, but only if it cost the grid part of a row, or its squareness.
  const comments = source.comments
    .filter(({ line }) => width !== height || rowLines.has(line))
    .map((comment) => ({
      ...describe({ ...comment, text: comment.text.replace(/[#%]/, " _ ") }, width, symbols, alphabet),
      ...comment,
    }))
    .filter(({ hasWords, signs }) => !hasWords || signs.length > 1);

  // Nearly every puzzle has even sides and most are square, so a grid that falls just short has probably lost a row.
  const isSettled = layout.warning !== undefined || (layout.size && fitsHeader(layout.size, width, height));
  const isShort = (width % 2 === 0 && height % 2 === 1 && height < 2 * width) || height + 1 === width;
  const lacksRow =
    !isSettled && (isShort || (height < width && height + left.filter((line) => line.isRowLong).length === width));
  const holdsCells = ({ signs, hasWords, isDrawn }: Leftover): boolean =>
    hasWords
      ? signs.length >= Math.max(4, width) && (lacksRow || signs.some((sign) => !alphabet.isBlank(sign)))
      : signs.length >= 3 && !isDrawn;
  const isInDoubt = (line: Leftover): boolean => holdsCells(line) || (lacksRow && line.isRowLong);

  if (lacksRow && layout.form !== "list") {
    const rows = left.filter(
      (line) => holdsCells(line) || (line.isRowLong && !line.isDrawn && !STARTS_AS_A_TITLE.test(line.text)),
    );
    const stray = rows.flatMap((row) => matches(row, /[^\s,;:|"']/gu)).find(({ text }) => !alphabet.isCell(text));
    if (stray) throw strayCell(stray);
  }
  const named = [...left, ...comments].filter(isInDoubt).sort((a, b) => a.line - b.line);
  const rule = source.lines.find(({ text }) => ALLOWS_REPEATS.test(text));
  return sentences(
    named[0] &&
      `Something on ${linesText(runsOf(named, (above, { line }) => line > above.line + 1))} was left out, though it ` +
        `may be part of the puzzle: "${printable(shortened(named[0].text.trim(), 40))}". ` +
        `The rest was read as ${sizeText(width, height)}.`,
    rule && `Line ${rule.line} allows repeats, but only the grid was read. Use ${setting("allowRepeats")}.`,
  );
}

function describe(line: Span, width: number, symbols: ReadonlySet<string>, alphabet: Alphabet): Leftover {
  const isWord = (token: string): boolean =>
    /^(?![\d_]).*\p{L}{2}/u.test(token) && 3 * token.replace(/\P{L}|[oxwbl]/gu, "").length >= token.length;
  const isCells = (token: string): boolean =>
    [...token].some((sign) => symbols.has(sign)) || (/[\da-z]/.test(token) && alphabet.tally(token).strays === 0);
  const tokens = line.text.toLowerCase().match(TOKEN) ?? [];
  const rest = tokens.filter((token) => symbols.has(token) || !(isWord(token) || FIGURE.test(token)));
  const isDrawn = isBorder(line) || isDashed(line);
  const lengths = [tokens.join("").length, line.text.split(/[,;\t]/).length];
  return {
    ...line,
    signs: rest.flatMap((token) => (symbols.has(token) ? token : isCells(token) ? [...token] : [])),
    hasWords: rest.length < tokens.length,
    isDrawn,
    // A line that is drawn round the rows is no shorter than they are.
    isRowLong: lengths.some((length) => Math.abs(length - width) <= 1) || (isDrawn && lengths[0] < width),
  };
}

/** What remains of each line, once every token that holds some of the spans is gone. */
function without(lines: readonly Span[], spans: readonly Span[]): Span[] {
  const taken = new Map(spans.map(({ line }) => [line, new Set<number>()]));
  for (const { text, line, column } of spans)
    for (let at = 0; at < text.length; at++) taken.get(line)?.add(column + at);
  return lines.flatMap((line) => {
    const columns = taken.get(line.line);
    if (!columns) return line;
    const isTaken = ({ text, column }: Span): boolean => text.split("").some((_, at) => columns.has(column + at));
    const left = matches(line, TOKEN).filter((token) => !isTaken(token));
    return left.length > 0 ? { ...left[0], text: left.map(({ text }) => text).join(" ") } : [];
  });
}
