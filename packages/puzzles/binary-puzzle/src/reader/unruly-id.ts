import { printable } from "@statespace/puzzle-kit/reading";
import type { Layout } from "./layout.ts";
import { type Span, slice } from "./source-lines.ts";
import { checkSize, GridFault } from "./written-grid.ts";

// The size, u for unique lines, and a difficulty that says nothing about the grid. It may end the game's web address.
const HEAD = /^\s*(?:https?:[^#\s]*#|game id: *)?["']?(\d+)x(\d+)(u?)(?:d[a-z])?(u?)(:|%3A|#|%23)(?=\w\S*\s*$)/i;
const LONGEST_SKIP = 25;

/** Reads a game id of Simon Tatham's Unruly, such as 8x6u:..., if the line is one. */
export function readUnrulyId(line: Span): Layout | undefined {
  const head = HEAD.exec(line.text);
  if (!head) return undefined;
  const body = slice(line, head[0].length, line.text.trimEnd().replace(/["']$/, "").length);
  if (head[5] === "#" || head[5] === "%23")
    throw new GridFault("This is Unruly's random seed, which doesn't hold the grid. Copy the game ID instead.", line);
  // A size in front of a grid on one line.
  if (!/[a-np-wyz]/i.test(body.text) && /[^a-z]/i.test(body.text)) return undefined;
  const [width, height] = [Number(head[1]), Number(head[2])];
  checkSize(width, height);
  if (width * height === 0) throw new GridFault("A grid needs at least one row and one column.", line);

  const cells = Array<Span>(width * height).fill({ ...line, text: "_" });
  let next = 0;
  for (const [index, letter] of [...body.text].entries()) {
    if (!/[a-z]/i.test(letter))
      throw new GridFault(
        `An Unruly id has only letters after the colon, not "${printable(letter)}".`,
        slice(body, index),
      );
    const skip = letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);
    next += skip;
    if (skip < LONGEST_SKIP) cells[next++] = { ...line, text: letter === letter.toLowerCase() ? "0" : "1" };
  }
  // The last letter lands just past the end.
  if (next !== width * height + 1)
    throw new GridFault(
      `This Unruly id describes ${next - 1} cells, but ${width}x${height} has ${width * height}. Was all of it copied?`,
      line,
    );
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  const size: Layout["size"] = { sides: [width, height], place: line };
  return { form: "id", rows, size, isNested: true, allowRepeats: !(head[3] || head[4]) };
}
