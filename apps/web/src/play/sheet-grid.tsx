import type { GridCell } from "@statespace/puzzle-kit";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { cellClass, gridStyle } from "../scenes/grid-view.tsx";
import { arrowSteps } from "../ui/keys.ts";

const markTexts = {
  target: "the cell to fill",
  reason: "a reason",
  area: "look here",
  error: "breaks a rule",
} as const;
const BLANK_KEYS = ["Backspace", "Delete", ".", "_", "-"];

interface Props {
  rows: GridCell[][];
  symbols: readonly string[];
  /** Typing moves on to the next cell, as when copying a puzzle out. */
  advances?: boolean;
  onWrite(row: number, column: number, text: string): void;
}

/** A tap cycles a cell through the symbols. The grid is one tab stop: arrows move within it, and symbols can be typed. */
export function SheetGrid({ rows, symbols, advances, onWrite }: Props): VNode {
  const grid = useRef<HTMLFieldSetElement>(null);
  const [focused, setFocused] = useState(0);
  const width = rows[0].length;
  const focus = (index: number): void => grid.current?.querySelectorAll("button")[index]?.focus();
  const write = (y: number, x: number, text: string): void => {
    if (rows[y][x].look === undefined) onWrite(y, x, text);
  };
  const onKey = (event: KeyboardEvent, y: number, x: number): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = arrowSteps[event.key];
    const typed = BLANK_KEYS.includes(event.key)
      ? ""
      : symbols.find((symbol) => symbol.toLowerCase() === event.key.toLowerCase());
    if (step) {
      if (rows[y + step[0]]?.[x + step[1]]) focus((y + step[0]) * width + x + step[1]);
    } else if (typed !== undefined) {
      write(y, x, typed);
      if (advances) focus(y * width + x + (event.key === "Backspace" ? -1 : 1));
    } else return;
    event.preventDefault();
  };
  return (
    <div class="sheet-frame">
      <div class="sheet" style={gridStyle(rows)}>
        <Ruler along="columns" count={width} />
        <Ruler along="rows" count={rows.length} />
        <fieldset ref={grid} class="grid ruled" aria-label="The grid">
          {rows.map((row, y) =>
            row.map((cell, x) => (
              <button
                key={`${y} ${x}`}
                type="button"
                class={cellClass(cell)}
                tabIndex={y * width + x === Math.min(focused, rows.length * width - 1) ? 0 : -1}
                aria-label={cellText(cell, y, x)}
                onFocus={() => setFocused(y * width + x)}
                onKeyDown={(event) => onKey(event, y, x)}
                onClick={() => write(y, x, symbols[symbols.indexOf(cell.text) + 1] ?? "")}
              >
                {cell.text}
              </button>
            )),
          )}
        </fieldset>
      </div>
    </div>
  );
}

function cellText({ text, look, mark }: GridCell, y: number, x: number): string {
  const notes = [text || "blank", look === "given" && "a clue", mark && markTexts[mark]];
  return `Row ${y + 1}, column ${x + 1}: ${notes.filter(Boolean).join(", ")}`;
}

/** Hints speak of rows and columns by number. */
function Ruler({ along, count }: { along: "rows" | "columns"; count: number }): VNode {
  return (
    <div class={`ruler of-${along}`} aria-hidden="true">
      {Array.from({ length: count }, (_, index) => (
        <span key={index}>{index + 1}</span>
      ))}
    </div>
  );
}
