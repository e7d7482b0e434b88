import { useEffect, useState } from "preact/hooks";

/** Long enough for an unhurried second tap. */
const PAUSE_MS = 1500;

/** Counted from 0. */
export type Place = readonly [row: number, column: number];

export function isAt(place: Place | undefined, row: number, column: number): boolean {
  return place?.[0] === row && place[1] === column;
}

/**
 * Taps go through the symbols, so the cell that was just tapped may hold one that nobody meant. Its entry is open, and
 * isn't judged, until the player pauses or does something else.
 */
export function useOpenEntry(): [Place | undefined, (place: Place | undefined) => void] {
  const [open, setOpen] = useState<Place | undefined>(undefined);
  useEffect(() => {
    if (!open) return;
    const timer = setTimeout(() => setOpen(undefined), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [open]);
  return [open, setOpen];
}
