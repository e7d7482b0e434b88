import type { InPlaceProblem } from "@statespace/search";
import type { Shape } from "./board.ts";

/**
 * A board on which only a few tiles matter. The others slide for free, so all that counts of the blank is the area
 * that it can roam. Only the pattern's own moves have a cost, which is what lets disjoint patterns be summed.
 */
export interface Pattern {
  /** Five bits for each tile's cell. */
  cells: number;
  /** One bit for each cell: those that the tiles are in, and those that the blank can reach. */
  taken: number;
  area: number;
}

export function patternCell(pattern: Pattern, tile: number): number {
  return (pattern.cells >> (5 * tile)) & 31;
}

/** A move is 4 * the tile's place in `homes` + its direction. There may be up to six tiles. */
export function patternProblem(
  { width, height }: Shape,
  homes: readonly number[],
  blankHome: number,
): InPlaceProblem<Pattern> {
  const everyCell = (1 << (width * height)) - 1;
  let firstColumn = 0;
  for (let row = 0; row < height; row++) firstColumn |= 1 << (row * width);
  const notFirstColumn = everyCell & ~firstColumn;
  const notLastColumn = everyCell & ~(firstColumn << (width - 1));
  const steps = [-width, -1, 1, width];
  const listed = new Int32Array(4 * homes.length);
  const lists = Array.from({ length: listed.length + 1 }, (_, length) => listed.subarray(0, length));

  function areaAround(cell: number, taken: number): number {
    const free = everyCell & ~taken;
    for (let area = 1 << cell; ; ) {
      const sideways = ((area << 1) & notFirstColumn) | ((area >> 1) & notLastColumn);
      const wider = (area | sideways | (area << width) | (area >> width)) & free;
      if (wider === area) return area;
      area = wider;
    }
  }

  function slide(pattern: Pattern, move: number): void {
    const from = patternCell(pattern, move >> 2);
    const to = from + steps[move & 3];
    pattern.cells ^= (from ^ to) << (5 * (move >> 2));
    pattern.taken ^= (1 << from) | (1 << to);
    pattern.area = areaAround(from, pattern.taken);
  }

  const taken = homes.reduce((bits, home) => bits | (1 << home), 0);
  const cells = homes.reduce((bits, home, tile) => bits | (home << (5 * tile)), 0);
  const goal: Pattern = { cells, taken, area: areaAround(blankHome, taken) };

  return {
    initial: goal,
    goals: [goal],
    words: 2,
    copy: ({ cells, taken, area }) => ({ cells, taken, area }),
    isGoal: (pattern) => pattern.cells === goal.cells && pattern.area === goal.area,
    moves(pattern) {
      const { area } = pattern;
      let count = 0;
      for (let tile = 0; tile < homes.length; tile++) {
        const bit = 1 << patternCell(pattern, tile);
        if ((bit >> width) & area) listed[count++] = 4 * tile;
        if (((bit & notFirstColumn) >> 1) & area) listed[count++] = 4 * tile + 1;
        if (((bit & notLastColumn) << 1) & area) listed[count++] = 4 * tile + 2;
        if ((bit << width) & area) listed[count++] = 4 * tile + 3;
      }
      return lists[count];
    },
    inverse: (move) => move ^ 3,
    apply: slide,
    undo: (pattern, move) => slide(pattern, move ^ 3),
    pack(pattern, words) {
      words[0] = pattern.cells;
      words[1] = pattern.area;
    },
    unpack(pattern, words) {
      pattern.cells = words[0];
      pattern.area = words[1];
      pattern.taken = 0;
      for (let tile = 0; tile < homes.length; tile++) pattern.taken |= 1 << patternCell(pattern, tile);
    },
  };
}
