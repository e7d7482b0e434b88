/**
 * A file's bytes as text, however an editor saved them: UTF-8 or UTF-16, with or without a byte-order mark, or else
 * Windows-1252.
 */
export function decodeText(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 200);
  const zerosAt = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if ((head[0] === 0xff && head[1] === 0xfe) || zerosAt(1) > head.length / 4)
    return new TextDecoder("utf-16le").decode(bytes);
  if ((head[0] === 0xfe && head[1] === 0xff) || zerosAt(0) > head.length / 4)
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The lines of a text, whichever system ended them, without a byte-order mark. */
export function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
}

/**
 * A line of figures without its comment or code fence, and with digits such as ３ made ordinary. A spreadsheet's #N/A
 * is a bad value, not a comment.
 */
export function bareLine(line: string): string {
  return line.normalize("NFKC").replace(/(#(?!N\/A|[A-Z/0]{3,6}[!?])|\/\/|```).*/, "");
}

/** The whole number in a cell, which a spreadsheet may have written as 3.0 or 3E+00. */
export function wholeNumberIn(cell: string): number | undefined {
  return /^\+?\d+(\.\d*)?(e\+?\d+)?$/i.test(cell) && Number.isInteger(Number(cell)) ? Number(cell) : undefined;
}

/** Whether these cells are a title or a header: they begin with a word, and no more than half are numbers. */
export function isHeading(cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => wholeNumberIn(cell) !== undefined).length;
  return /^[^\p{L}\d]*(?!null|none)\p{L}{2}/iu.test(cells.join(" ")) && numbers * 2 <= cells.length;
}

/** Text from a user with its control characters made visible, so that it can't drive a terminal. Newlines stay. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === "\t" ? " " : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The value of a JSON text, or nothing if it is not one. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
