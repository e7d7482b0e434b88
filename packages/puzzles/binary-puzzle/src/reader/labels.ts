import { runsOf, type Span, slice } from "./source-lines.ts";

const LABEL = /^(?:row ?|col(?:umn)? ?|[rc](?=\d))?(\d+|[a-z])$/i;
const ROW_LABEL = /^[ |]*"?((?:row ?|r(?=\d))?(?:\d+|[a-z]))"?(?:[:)]|\.?(?=[\s,;|]))(?: *[,;\t]| *(?=\|))?/i;

/** 1, 2, 3 or A, B, C or 0, 1, 2, 3: long enough that it can't be a line of cells. */
function isCounting(labels: readonly string[]): boolean {
  const numbers = labels.map((label) => {
    const name = LABEL.exec(label)?.[1].toLowerCase() ?? "";
    return /[a-z]/.test(name) ? Number.parseInt(name, 36) - 9 : Number.parseInt(name, 10);
  });
  return numbers[0] <= 1 && numbers[numbers.length - 1] >= 3 && numbers.every((n, index) => n === numbers[0] + index);
}

/** The count starts again at each grid. */
const countsGrids = (labels: string[]): boolean => runsOf(labels, (_, label) => label === labels[0]).every(isCounting);

export function isColumnLabels({ text }: Span): boolean {
  const words = text.match(/(?:col(?:umn)? )?[^\s,;|"]+/gi) ?? [];
  if (words.length === 1)
    return /^(0?123|abc)/i.test(words[0]) && /^(\d+|[a-z]+)$/i.test(words[0]) && isRunOfLabels(words[0]);
  return isCounting(words) || (!/^[\d_.?*-]$/.test(words[0] ?? "") && isCounting(words.slice(1)));
}

/** With no room between them, the numbers start again after 9. */
function isRunOfLabels(word: string): boolean {
  return isCounting([...word]) || "0123456789".repeat(7).includes(word);
}

/** Removes the numbers or letters above the columns and beside the rows. */
export function dropLabels(allLines: readonly Span[]): Span[] {
  const lines = allLines.filter((line) => !isColumnLabels(line));
  const labelled = lines.flatMap((line) => {
    const match = ROW_LABEL.exec(line.text);
    return match ? [{ line, label: match[1], length: match[0].length }] : [];
  });
  // A size such as "8 8" above the rows looks like a label too.
  const rows = [labelled, labelled.slice(1)].find((some) => countsGrids(some.map(({ label }) => label))) ?? [];
  const cut = new Map(rows.map(({ line, length }) => [line, length]));
  return lines.map((line) => slice(line, cut.get(line) ?? 0));
}
