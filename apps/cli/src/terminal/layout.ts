// Arranging text in columns. A block is a list of lines, which may hold colours.
import { printable } from "@statespace/puzzle-kit/reading";

export type Block = string[];

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches the colours that we wrote ourselves
const COLOR = /\x1b\[\d+m/g;
const ASCII_AND_BOXES = /^[ -~·×─-◿]*$/;

/** The columns that a terminal gives this text: two for East Asian letters and emoji, and none for accents. */
export function widthOf(text: string): number {
  const bare = text.replace(COLOR, "");
  if (ASCII_AND_BOXES.test(bare)) return bare.length;
  const wide = bare.match(/[\p{Emoji_Presentation}\p{sc=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu) ?? [];
  return [...bare.replace(/[\p{Mn}\p{Cf}]/gu, "")].length + wide.length;
}

export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

export type Alignment = "left" | "right" | "center";

export function pad(text: string, width: number, alignment: Alignment = "left"): string {
  const spare = Math.max(0, width - widthOf(text));
  const before = { left: 0, right: spare, center: Math.ceil(spare / 2) }[alignment];
  return " ".repeat(before) + text + " ".repeat(spare - before);
}

/** A user's text as one printable line. */
export function oneLine(text: string): string {
  return printable(text.trim().replace(/\s*\n\s*/g, " / "));
}

export function table(rows: readonly (readonly string[])[], alignments: readonly Alignment[] = []): Block {
  const widths = (rows[0] ?? []).map((_, column) => widest(rows.map((row) => row[column] ?? "")));
  return rows.map((row) =>
    row
      .map((cell, column) => pad(cell, widths[column], alignments[column]))
      .join("  ")
      .trimEnd(),
  );
}

const GAP = "   ";

/** Blocks side by side, on as many shelves as the width needs, with an empty line between shelves. */
export function shelves(blocks: readonly Block[], width: number): Block {
  const each = widest(blocks.flat());
  const perShelf = Math.max(1, Math.floor((width + GAP.length) / (each + GAP.length)));
  const lines: Block = [];
  for (let first = 0; first < blocks.length; first += perShelf) {
    const shelf = blocks.slice(first, first + perShelf);
    if (first > 0) lines.push("");
    for (let row = 0; shelf.some((block) => row < block.length); row++) {
      const parts = shelf.map((block) => pad(block[row] ?? "", each));
      lines.push(parts.join(GAP).trimEnd());
    }
  }
  return lines;
}

export function indent(block: Block): Block {
  return block.map((line) => line && `  ${line}`);
}

/** Breaks each paragraph between words. */
export function wrap(text: string, width: number): Block {
  return text.split("\n").flatMap((paragraph) => {
    const [first, ...words] = paragraph.split(" ");
    const lines = [first];
    for (const word of words) {
      if (widthOf(`${lines.at(-1)} ${word}`) > width) lines.push(word);
      else lines[lines.length - 1] += ` ${word}`;
    }
    return lines;
  });
}
