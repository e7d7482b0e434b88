import type { Alphabet } from "./alphabet.ts";
import type { SizeHeader } from "./layout.ts";
import { bare, type Span, slice } from "./source-lines.ts";

const SIZE = /^(?:(?:size|n) ?[:=]? ?)?([1-9]\d?)(?:(?: ?[x*] ?| by | )([1-9]\d?))?:?$/i;
const SECOND_SIDE = /^([3-9]|[1-9]\d)$/;
const SIZE_IN_FRONT = /^ *\d\d?x\d\d?:/;
/** A spreadsheet's row that holds just one or two digits, which would otherwise pass for a size. */
const SPARSE_ROW = /^[,;\t]|^[12]([,;\t]+[12])?[,;\t]+$|^[12][,;\t]{2,}[12]$|^1$/;

/** What may be a size, such as 8, 8 8 or 8x8, if it comes before any row. It is returned with the lines below it. */
export function findSize(source: readonly Span[], alphabet: Alphabet): { size: SizeHeader; below: Span[] } | undefined {
  const lines = source.flatMap(splitOffSize);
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

function splitOffSize(line: Span): Span[] {
  const length = SIZE_IN_FRONT.exec(line.text)?.[0].length;
  return length && bare(slice(line, length)) ? [slice(line, 0, length), slice(line, length)] : [line];
}
