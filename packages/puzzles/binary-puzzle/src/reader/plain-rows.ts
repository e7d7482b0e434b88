import { BLANK, LONGEST_SIDE } from "../grid.ts";
import type { WrittenGrid } from "./written-grid.ts";

const [ZERO, ONE, UNDERSCORE, DOT, NEWLINE] = Array.from("01_.\n", (character) => character.charCodeAt(0));

/** The usual form, in one pass: two or more equal lines of 0, 1 and _ or a dot. Anything else gives `undefined`. */
export function readPlain(text: string): WrittenGrid | undefined {
  const width = text.indexOf("\n");
  const height = (text.length + (text.endsWith("\n") ? 0 : 1)) / (width + 1);
  if (width < 1 || width > LONGEST_SIDE || height < 2 || height > LONGEST_SIDE || !Number.isInteger(height))
    return undefined;
  const cells = new Int8Array(width * height);
  for (let row = 0, at = 0, cell = 0; row < height; row++, at++) {
    for (let column = 0; column < width; column++) {
      const code = text.charCodeAt(at++);
      if (code === UNDERSCORE || code === DOT) cells[cell++] = BLANK;
      else if (code === ZERO || code === ONE) cells[cell++] = code - ZERO;
      else return undefined;
    }
    if (at < text.length && text.charCodeAt(at) !== NEWLINE) return undefined;
  }
  return { width, height, cells };
}
