import type { Alphabet } from "./alphabet.ts";
import type { SizeHeader } from "./layout.ts";
import { bare, type Span, slice } from "./source-lines.ts";

const SIZE = /^(?:(?:size|n) ?[:=]? ?)?([1-9]\d?)(?:(?: ?[x*] ?| by | )([1-9]\d?))?:?$/i;
const SECOND_SIDE = /^([3-9]|[1-9]\d)$/;
const SIZE_IN_FRONT = /^ *([2-9]|[1-9]\d|1(?=x))(?:(?: ?x ?|[ ,;\t](?=[3-9]|\d\d))(\d\d?))?(?: *[:,;/|\t]| )/i;
/** A spreadsheet's row that holds just one or two digits, which would otherwise pass for a size. */
const SPARSE_ROW = /^[,;\t]|^[12]([,;\t]+[12])?[,;\t]+$|^[12][,;\t]{2,}[12]$|^1$/;

/** What may be a size, such as 8, 8 8 or 8x8, if it comes before any row. It is returned with the lines below it. */
export function findSize(source: readonly Span[], alphabet: Alphabet): { size: SizeHeader; below: Span[] } | undefined {
  const isOneLine = source.filter(({ text }) => alphabet.isMostlyCells(text)).length === 1;
  const lines = source.flatMap((line) => splitOffSize(line, isOneLine, alphabet));
  const top = lines
    .map(bare)
    .findIndex((text) => SIZE.test(text) || (text !== "" && alphabet.tally(text).strays === 0));
  if (top < 0) return undefined;
  const [place, ...below] = lines.slice(top);
  const match = SIZE.exec(bare(place));
  if (!match || SPARSE_ROW.test(place.text.replace(/[ "]/g, ""))) return undefined;
  const next = below.length > 0 ? bare(below[0]) : "";
  const isOnTwoLines = !match[2] && SECOND_SIDE.test(next);
  return {
    size: { sides: [Number(match[1]), Number(isOnTwoLines ? next : (match[2] ?? match[1]))], place },
    below: isOnTwoLines ? below.slice(1) : below,
  };
}

/** A size may have the whole grid after it. A bare number, such as 10, is one only if the cells agree with it. */
function splitOffSize(line: Span, isOneLine: boolean, alphabet: Alphabet): Span[] {
  const [front = "", first, second = first] = SIZE_IN_FRONT.exec(line.text) ?? [];
  const rest = slice(line, front.length);
  if (!front || !bare(rest)) return [line];
  const { cells, strays } = alphabet.tally(rest.text);
  const isGrid = cells === Number(first) * Number(second) || (/[3-9]/.test(front) && cells >= 8 && strays === 0);
  return /\dx\d+:/.test(front) || (isOneLine && isGrid) ? [slice(line, 0, front.length - 1), rest] : [line];
}
