import type { SheetCells } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { forgetSheet, unfinishedSheets } from "../play/saved-sheets.ts";
import { SheetGrid } from "../play/sheet-grid.tsx";
import { linkTo, puzzleRoute } from "../shell/route.ts";
import { isText, load, save } from "../shell/storage.ts";
import { Button } from "../ui/button.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { labelText } from "../ui/text.ts";
import { InstanceForm, type ToolProps } from "./instance-form.tsx";
import type { ViewProps } from "./view-props.ts";

const SIDES = Array.from({ length: 29 }, (_, index) => index + 2);

/** The symbols are kept by place, apart from the size, so that changing the size loses none. */
interface Typing {
  rows: number;
  columns: number;
  symbols: Record<string, string>;
}

function isTyping(data: unknown): data is Typing {
  const { rows, columns, symbols } = (data ?? {}) as Typing;
  return SIDES.includes(rows) && SIDES.includes(columns) && Object.values(symbols ?? [null]).every(isText);
}

/** A grid for copying a puzzle from a newspaper. It is saved, so that a slip can be put right later. */
export function TypeIn(props: ToolProps): VNode {
  const name = `typing.${props.route.puzzle}`;
  const [typing, setTyping] = useState(() => load(name, isTyping) ?? { rows: 6, columns: 6, symbols: {} });
  const change = (changes: Partial<Typing>): void => {
    save(name, { ...typing, ...changes });
    setTyping({ ...typing, ...changes });
  };
  const cells: SheetCells = Array.from({ length: typing.rows }, (_, y) =>
    Array.from({ length: typing.columns }, (_, x) => typing.symbols[`${y} ${x}`] ?? ""),
  );
  return (
    <InstanceForm {...props} action="Play this puzzle" choose={(puzzle) => puzzle.withClues(props.info.opening, cells)}>
      <div class="row">
        {(["rows", "columns"] as const).map((side) => (
          <label key={side} class="row">
            {labelText(side)}
            <select value={typing[side]} onChange={(event) => change({ [side]: Number(event.currentTarget.value) })}>
              {SIDES.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
          </label>
        ))}
        <Button icon="restart" disabled={!cells.flat().some(Boolean)} onClick={() => change({ symbols: {} })}>
          Clear
        </Button>
      </div>{" "}
      <p class="muted">Tap the cells to copy in the clues. Or type them, with a full stop for each blank.</p>
      <SheetGrid
        rows={cells.map((row) => row.map((text) => ({ text })))}
        symbols={props.info.sheet?.symbols ?? []}
        advances
        onWrite={(y, x, text) => change({ symbols: { ...typing.symbols, [`${y} ${x}`]: text } })}
      />
    </InstanceForm>
  );
}

/** The way back to the puzzles that were left for another. */
export function Unfinished({ route, params }: ViewProps): VNode | null {
  const [, refresh] = useState({});
  const isOnShow = (other: Record<string, string>): boolean =>
    Object.keys({ ...other, ...params }).every((name) => other[name] === params[name]);
  const sheets = unfinishedSheets(route.puzzle).filter((sheet) => !isOnShow(sheet.params));
  if (sheets.length === 0) return null;
  return (
    <DialogButton icon="undo" label={`Unfinished (${sheets.length})`}>
      {(close) => (
        <ul class="unfinished">
          {sheets.map(({ params, cells, savedAt }) => {
            const link = linkTo(puzzleRoute(route.puzzle, "play", params));
            const forget = (): void => {
              if (confirm("Forget what you have filled in on this puzzle?")) forgetSheet(route.puzzle, params);
              refresh({});
            };
            return (
              <li key={link} class="row spread">
                <a href={link} onClick={close}>
                  {cells.length} by {cells[0].length}, {countOf(cells.flat().filter((text) => !text).length, "cell")} to
                  go
                  <small>{new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</small>
                </a>
                <Button onClick={forget}>Forget</Button>
              </li>
            );
          })}
        </ul>
      )}
    </DialogButton>
  );
}
