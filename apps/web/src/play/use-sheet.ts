import type { BrokenRule, SheetCells } from "@statespace/puzzle-kit";
import { type Change, isWon, type SheetProgress, undoOn, writeOn } from "@statespace/puzzle-runner/sheet-progress";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Connection } from "../connection/connection.ts";
import { useAnswer } from "../connection/hooks.ts";
import type { Texts } from "../shell/route.ts";
import { useStored } from "../shell/use-stored.ts";
import type { SheetStart } from "../worker/sheet-start.ts";
import type { Source } from "../worker/source.ts";
import { rulesToShow } from "./broken-rules.tsx";
import { entryName } from "./saved-games.ts";
import { fitting, progressOn, savedSheet, sheetShelf } from "./saved-sheets.ts";
import { isAt, type Place, useOpenEntry } from "./use-open-entry.ts";

/** A sheet that is being filled in. It is stored as it goes. */
export interface Sheet {
  cells: SheetCells;
  open?: Place;
  broken: BrokenRule[];
  isSolved: boolean;
  canUndo: boolean;
  error?: unknown;
  retry(): void;
  write(changes: Change[]): void;
  /** Taps on one cell, with nothing between them, are one entry. */
  tap(change: Change): void;
  /** Ends the entry that taps are making. */
  settle(): void;
  undo(): void;
}

export function useSheet(source: Source, params: Texts, start: SheetStart, rules: Connection): Sheet {
  const { clues } = start;
  const [saved, store] = useStored(entryName(sheetShelf, source, params), fitting(start));
  const progress = useMemo(() => progressOn(clues, saved), [clues, saved]);
  const { cells } = progress;
  const key = JSON.stringify(cells);
  const [open, setOpen] = useOpenEntry();
  const taps = useRef<{ place: Place; before: SheetProgress; after: string } | undefined>(undefined);

  const check = useAnswer(rules, async (puzzle) => ({ cells, broken: await puzzle.brokenRules(params, cells) }), [key]);
  const isSolved = !check.isPending && check.value !== undefined && isWon(cells, check.value.broken);
  useEffect(() => {
    if (!isSolved || !saved || saved.isSolved) return;
    store((now) => (now && JSON.stringify(now.cells) === key ? { ...now, isSolved } : now));
  }, [isSolved, saved]);

  const settle = (): void => {
    taps.current = undefined;
    setOpen(undefined);
  };
  const goTo = (next: SheetProgress): void => {
    store(savedSheet(clues, next));
    settle();
  };
  return {
    cells,
    open,
    broken: rulesToShow(check.value, cells, open),
    isSolved,
    canUndo: progress.history.length > 0,
    error: check.error,
    retry() {
      rules.stop();
      check.retry();
    },
    write: (changes) => goTo(writeOn(progress, changes)),
    tap([y, x, text]) {
      const earlier = taps.current;
      const before = earlier?.after === key && isAt(earlier.place, y, x) ? earlier.before : progress;
      const next = before.cells[y][x] === text ? before : writeOn(before, [[y, x, text]]);
      goTo(next);
      taps.current = { place: [y, x], before, after: JSON.stringify(next.cells) };
      setOpen([y, x]);
    },
    settle,
    undo: () => goTo(undoOn(progress)),
  };
}
