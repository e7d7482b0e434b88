import { wholeNumberIn } from "@statespace/puzzle-kit/reading";

export function splitCells(text: string): string[] {
  return text.split(/[\s,;|()[\]{}"']+/).filter(Boolean);
}

/** The blank is 0. */
export function tileIn(cell: string): number | undefined {
  return /^([_.*xb-]|__|-1|null|none)$/i.test(cell) ? 0 : wholeNumberIn(cell);
}

export function isBlank(cell: string): boolean {
  return tileIn(cell) === 0;
}

/**
 * Whether these are a blank and each tile from 1 up, once. So few texts pass that, where one could be read in two ways,
 * this tells which was meant.
 */
export function isFullSet(cells: readonly string[]): boolean {
  const tiles = new Set(cells.map(tileIn));
  return cells.length >= 4 && cells.every((_, tile) => tiles.has(tile));
}
