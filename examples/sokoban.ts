// Rules over named variables: where the keeper stands, and for each square of the floor, whether it holds a box.
import { definePuzzle, fromRules, type GridCell, InputError, type Rule, z } from "statespace";

const STOREROOM = `
#######
#  .  #
# $#$ #
#. @  #
#######`;

const STEPS = [
  { letter: "l", key: "ArrowLeft", down: 0, across: -1 },
  { letter: "u", key: "ArrowUp", down: -1, across: 0 },
  { letter: "r", key: "ArrowRight", down: 0, across: 1 },
  { letter: "d", key: "ArrowDown", down: 1, across: 0 },
];

/** Each run of rows is a level. Titles and comments lie between them. */
function levelsIn(text: string): string[][] {
  const levels: string[][] = [[]];
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    const row = line.replace(/;.*/, "").trimEnd();
    const isRow = /^[\s_-]*[#*]/.test(row) && !/\p{L}{2}/u.test(row);
    const stray = isRow && /[^#@+$*. _-]/u.exec(row);
    if (stray)
      throw new InputError(
        `levels, line ${index + 1}: ${JSON.stringify(stray[0])} is not one of # @ + $ * . or a space.`,
      );
    if (isRow) levels[levels.length - 1].push(row);
    else levels.push([]);
  }
  return levels.filter((rows) => rows.length > 1);
}

/** Squares are named "row,column", from 1. */
const nameOf = (row: number, column: number): string => `${row + 1},${column + 1}`;

function beside(square: string, { down, across }: (typeof STEPS)[number], way = 1): string {
  const [row, column] = square.split(",").map(Number);
  return `${row + way * down},${column + way * across}`;
}

function readLevel({ levels, level }: { levels: string; level?: number }) {
  const all = levelsIn(levels);
  if (all.length === 0) throw new InputError("There is no level here. A level is rows of text, walled in by #.");
  if (level === undefined ? all.length > 1 : level > all.length)
    throw new InputError(`Choose a level, from 1 to ${all.length}.`, { parameter: "level" });
  const rows = all[(level ?? 1) - 1];
  const symbols = new Map(rows.flatMap((line, row) => [...line].map((symbol, at) => [nameOf(row, at), symbol])));
  const find = (wanted: string): string[] => [...symbols].filter(([, is]) => wanted.includes(is)).map(([at]) => at);
  const [keepers, boxes, goals] = [find("@+"), find("$*"), find(".*+")];
  if (keepers.length !== 1) throw new InputError(`A level needs one keeper (@ or +), but has ${keepers.length}.`);
  if (boxes.length !== goals.length)
    throw new InputError(`A level needs as many boxes as goals, not ${boxes.length} and ${goals.length}.`);
  const floor = new Set(keepers);
  for (const square of floor)
    for (const next of STEPS.map((step) => beside(square, step))) {
      if (!symbols.has(next)) throw new InputError(`The level's wall has a gap, beside row and column ${square}.`);
      if (symbols.get(next) !== "#") floor.add(next);
    }
  return { rows, keeper: keepers[0], boxes, goals, floor };
}

export default definePuzzle({
  id: "sokoban",
  title: "Sokoban",
  rules: "Push every box ($) onto a goal (○). A step is l, u, r or d, and a capital letter is a push.",
  params: z.object({
    levels: z.string().default(STOREROOM).describe("# wall, @ keeper, $ box, . goal, * box on goal, + keeper on goal"),
    level: z.int().min(1).optional().describe("which level, if there are several"),
  }),
  problem(given) {
    const { keeper, boxes, goals, floor } = readLevel(given);
    const rules: Rule<string>[] = [];
    for (const here of floor)
      for (const step of STEPS) {
        const next = beside(here, step);
        if (!floor.has(next)) continue;
        rules.push({ action: step.letter, when: { keeper: here, [next]: false }, set: { keeper: next } });
      }
    // The set grows as it is walked, until it has every square that a box might be pushed to.
    const boxSquares = new Set(boxes);
    for (const box of boxSquares)
      for (const step of STEPS) {
        const [behind, beyond] = [beside(box, step, -1), beside(box, step)];
        if (![behind, box, beyond].every((square) => floor.has(square))) continue;
        boxSquares.add(beyond);
        rules.push({
          action: step.letter.toUpperCase(),
          when: { keeper: behind, [box]: true, [beyond]: false },
          set: { keeper: box, [box]: false, [beyond]: true },
        });
      }
    const hasBox = [...floor, ...boxes, ...goals].map((square) => [square, boxes.includes(square)] as const);
    const initial: Record<string, string | boolean> = { keeper, ...Object.fromEntries(hasBox) };
    return fromRules({ initial, goal: Object.fromEntries(goals.map((square) => [square, true])), rules });
  },
  answer: ({ actions }) => actions.join(""),
  stateText: ({ keeper, ...hasBox }) =>
    `keeper ${keeper}, boxes ${Object.keys(hasBox)
      .filter((at) => hasBox[at])
      .join(" ")}`,
  scene(state, given) {
    const { rows, goals } = readLevel(given);
    const moves = STEPS.map((step) => {
      const square = beside(`${state.keeper}`, step);
      return { square, key: step.key, move: state[square] ? step.letter.toUpperCase() : step.letter };
    });
    const draw = (square: string, symbol: string): GridCell => {
      if (symbol === "#") return { text: "", look: "wall" };
      if (square === state.keeper) return { text: goals.includes(square) ? "+" : "@", mark: "target" };
      const text = goals.includes(square) ? (state[square] ? "●" : "○") : state[square] ? "$" : "";
      return { text, move: moves.find((move) => move.square === square)?.move };
    };
    return {
      kind: "grid",
      rows: rows.map((line, row) => [...line].map((symbol, column) => draw(nameOf(row, column), symbol))),
      keys: Object.fromEntries(moves.map(({ key, move }) => [key, move])),
    };
  },
  presets: {
    warehouse: { params: { levels: "########\n#   #  #\n# $  $ #\n#  #$# #\n#..@.  #\n#      #\n########" }, cost: 29 },
    jammed: { params: { levels: "#######\n# $ $.#\n#@$ ..#\n#######" }, cost: null },
  },
});
