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
