import type { GridCell } from "@statespace/puzzle-kit";
import { type Change, type Notation, symbolTyped } from "@statespace/puzzle-runner/sheet-progress";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { cellClass, gridStyle } from "../scenes/grid-view.tsx";
import { arrowSteps, isBrowserShortcut } from "../ui/keys.ts";
import { useKeys } from "./use-keys.ts";

const markTexts = {
  target: "the cell to fill",
  reason: "a reason",
  area: "look here",
  error: "breaks a rule",
} as const;
const BLANK_KEYS = ["Backspace", "Delete", ".", "_", "-"];

interface Props {
  rows: GridCell[][];
  notation: Notation;
  /** Typing moves on to the next cell, and Space skips one, as when copying a puzzle out. */
  advances?: boolean;
  /** An arrow key comes into the grid from anywhere on the page. */
  takesArrows?: boolean;
  onTap(change: Change): void;
  onType(change: Change): void;
}

/** A tap cycles a cell through the symbols. The grid is one tab stop: arrows move within it, and symbols can be typed. */
export function SheetGrid({ rows, notation, advances, takesArrows, onTap, onType }: Props): VNode {
  const { symbols, labels } = notation;
  const grid = useRef<HTMLFieldSetElement>(null);
  const [lastFocused, setFocused] = useState(0);
  const width = rows[0].length;
  const focused = Math.min(lastFocused, rows.length * width - 1);
  const focus = (index: number): void => grid.current?.querySelectorAll("button")[index]?.focus();
  const isFree = (y: number, x: number): boolean => rows[y][x].look === undefined;
  const stepFrom = (y: number, x: number, [down, right]: [number, number]): void =>
    focus(rows[y + down]?.[x + right] ? (y + down) * width + x + right : y * width + x);
  useKeys(({ key }) => {
    const step = takesArrows && arrowSteps[key];
    if (step) stepFrom(Math.floor(focused / width), focused % width, step);
    return Boolean(step);
  });
  // A large grid scrolls, and a hint may be about a part of it that is out of sight.
  const marks = rows.flat().map(({ mark }) => mark);
  const hinted = marks.indexOf(marks.includes("target") ? "target" : "area");
  useEffect(() => {
    grid.current?.children[hinted]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [hinted]);
  const skips = ({ key }: KeyboardEvent): boolean => advances === true && key === " ";
  const onKey = (event: KeyboardEvent, y: number, x: number): void => {
    if (isBrowserShortcut(event)) return;
    const step = arrowSteps[event.key];
    const typed = symbolTyped(event.key, notation) ?? (BLANK_KEYS.includes(event.key) ? "" : undefined);
    if (step) stepFrom(y, x, step);
    else if (skips(event)) focus(y * width + x + 1);
    else if (typed !== undefined) {
      if (isFree(y, x) && typed !== rows[y][x].text) onType([y, x, typed]);
      if (advances) focus(y * width + x + (event.key === "Backspace" ? -1 : 1));
    } else return;
    event.preventDefault();
  };
  const labelOf = ({ text }: GridCell): string => labels[symbols.indexOf(text)] ?? text;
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
                tabIndex={y * width + x === focused ? 0 : -1}
                aria-label={cellText({ ...cell, text: labelOf(cell) }, y, x)}
                onFocus={() => setFocused(y * width + x)}
                onKeyDown={(event) => onKey(event, y, x)}
                // Firefox presses a button when Space comes up, whatever became of its going down.
                onKeyUp={(event) => skips(event) && event.preventDefault()}
                onClick={() => isFree(y, x) && onTap([y, x, symbols[symbols.indexOf(cell.text) + 1] ?? ""])}
              >
                {labelOf(cell)}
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
