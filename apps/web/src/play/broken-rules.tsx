import type { BrokenRule, SheetCells } from "@statespace/puzzle-kit";
import type { VNode } from "preact";
import { Notice } from "../ui/notice.tsx";
import { isAt, type Place } from "./use-open-entry.ts";

/** The rules that these cells broke. The answer comes from a worker, so the sheet may have moved on. */
export interface Check {
  cells: SheetCells;
  broken: BrokenRule[];
}

/** Those that are known to be broken still, and that don't rest on the open entry. */
export function rulesToShow(check: Check | undefined, cells: SheetCells, open: Place | undefined): BrokenRule[] {
  const isSettled = (y: number, x: number): boolean => !isAt(open, y, x) && cells[y]?.[x] === check?.cells[y]?.[x];
  return (check?.broken ?? []).filter((rule) => rule.cells.every(({ row, column }) => isSettled(row - 1, column - 1)));
}

export function BrokenRules({ broken, most }: { broken: BrokenRule[]; most: number }): VNode | null {
  if (broken.length === 0) return null;
  return (
    <Notice tone="bad">
      {broken.slice(0, most).map(({ message }, index) => (
        <p key={index}>
          {message}
          {index === most - 1 && broken.length > most && ` And ${broken.length - most} more.`}
        </p>
      ))}
    </Notice>
  );
}
