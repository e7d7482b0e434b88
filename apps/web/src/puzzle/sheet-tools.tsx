import type { SheetCells } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/host";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { forgetSheet, unfinishedSheets } from "../play/saved-sheets.ts";
import { SheetGrid } from "../play/sheet-grid.tsx";
import { linkTo, puzzleRoute } from "../shell/route.ts";
import { Button } from "../ui/button.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { labelText } from "../ui/text.ts";
import { InstanceForm, type ToolProps } from "./instance-form.tsx";
import type { ViewProps } from "./view-props.ts";

const SIDES = Array.from({ length: 29 }, (_, index) => index + 2);

/** A blank grid, for copying a puzzle from a newspaper. */
export function TypeIn(props: ToolProps): VNode {
  const [size, setSize] = useState({ rows: 6, columns: 6 });
  // Kept apart from the size, so that changing the size loses nothing.
  const [typed, setTyped] = useState<Record<string, string>>({});
  const cells: SheetCells = Array.from({ length: size.rows }, (_, y) =>
    Array.from({ length: size.columns }, (_, x) => typed[`${y} ${x}`] ?? ""),
  );
  return (
    <InstanceForm {...props} action="Play this puzzle" choose={(puzzle) => puzzle.withClues(props.params, cells)}>
      <div class="row">
        {(["rows", "columns"] as const).map((side) => (
          <label key={side} class="row">
            {labelText(side)}
            <select
              value={size[side]}
              onChange={(event) => setSize({ ...size, [side]: Number(event.currentTarget.value) })}
            >
              {SIDES.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <p class="muted">Tap the cells to copy in the clues. Or type them, with a full stop for each blank.</p>
      <SheetGrid
        rows={cells.map((row) => row.map((text) => ({ text })))}
        symbols={props.info.sheet?.symbols ?? []}
        advances
        onWrite={(y, x, text) => setTyped((before) => ({ ...before, [`${y} ${x}`]: text }))}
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
