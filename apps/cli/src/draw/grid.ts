import type { GridCell, GridScene } from "@statespace/puzzle-kit";
import { type Block, oneLine, pad, widest } from "../terminal/layout.ts";
import { colors, outputWidth } from "../terminal/output.ts";

type Mark = NonNullable<GridCell["mark"]>;

/** Each mark has brackets of its own, so that none depends on colour. */
const MARKS: Record<Mark, { brackets: string; meaning: string; paint(text: string): string }> = {
  target: { brackets: "[]", meaning: "the cell", paint: (text) => colors.inverse(colors.green(text)) },
  reason: { brackets: "()", meaning: "the reason", paint: colors.yellow },
  area: { brackets: "<>", meaning: "where to look", paint: colors.magenta },
  error: { brackets: "!!", meaning: "wrong", paint: (text) => colors.inverse(colors.red(text)) },
};

const BLANK = "·";

export interface GridOptions {
  /** Numbers the rows and the columns, for words that refer to them. */
  numbered?: boolean;
  /** The picture before the last move. Cells that have changed since then stand out. */
  before?: GridScene;
}

export function drawGrid({ rows, sliding }: GridScene, { numbered, before }: GridOptions = {}): Block {
  const cells = rows.flat();
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const textWidth = Math.max(1, widest(cells.map((cell) => oneLine(String(cell.text)))));
  const hasClues = cells.some((cell) => cell.look === "given");
  const isTight =
    !numbered && !cells.some((cell) => cell.mark) && (sliding || columns * (textWidth + 2) + 4 > outputWidth());
  const cellWidth = textWidth + (isTight ? 1 : 2);

  const drawCell = (cell: GridCell | undefined, earlier: GridCell | undefined): string => {
    if (cell === undefined) return " ".repeat(cellWidth);
    if (cell.look === "wall" && !cell.mark) return colors.dim("█".repeat(cellWidth));
    const text = pad(oneLine(String(cell.text)) || (sliding ? " " : BLANK), textWidth, "right");
    const mark = cell.mark && MARKS[cell.mark];
    if (mark) return mark.paint(mark.brackets[0] + text + mark.brackets[1]);
    const isNew = earlier !== undefined && earlier.text !== cell.text;
    const isEntry = hasClues && cell.look !== "given";
    const paint = cell.text === "" ? colors.dim : isNew || isEntry ? colors.cyan : hasClues ? colors.bold : String;
    return ` ${paint(text)}${isTight ? "" : " "}`;
  };

  const body = rows.map((row, y) => {
    const drawn = Array.from({ length: columns }, (_, x) => drawCell(row[x], before?.rows[y]?.[x]));
    return `${colors.dim("│")}${drawn.join("")}${isTight ? " " : ""}${colors.dim("│")}`;
  });
  const rule = "─".repeat(columns * cellWidth + (isTight ? 1 : 0));
  const boxed = [colors.dim(`┌${rule}┐`), ...body, colors.dim(`└${rule}┘`)];
  return numbered ? withNumbers(boxed, columns, cellWidth) : boxed;
}

function withNumbers(boxed: Block, columns: number, cellWidth: number): Block {
  const margin = String(boxed.length - 2).length;
  const heads = Array.from({ length: columns }, (_, x) => `${pad(String(x + 1), cellWidth - 1, "right")} `);
  const isRow = (y: number): boolean => y > 0 && y < boxed.length - 1;
  return [
    colors.dim(`${" ".repeat(margin + 2)}${heads.join("").trimEnd()}`),
    ...boxed.map((line, y) => `${colors.dim(pad(isRow(y) ? String(y) : "", margin, "right"))} ${line}`),
  ];
}

/** What the marks in this grid mean. It is empty if there are none. */
export function gridKey({ rows }: GridScene): string {
  const used = new Set(rows.flat().map((cell) => cell.mark));
  return Object.entries(MARKS)
    .filter(([mark]) => used.has(mark as Mark))
    .map(([, { brackets, meaning, paint }]) => `${paint(`${brackets[0]} ${brackets[1]}`)} ${meaning}`)
    .join("   ");
}
