// Routes on a map: a Moving AI .map file (movingai.com/benchmarks/formats.html), or a bare grid of the same letters.
import { defineProblem, definePuzzle, type GridCell, InputError, z } from "statespace";

const YARD = `
..........
..TT..###.
..TT....#.
....WW..#.
....WW....`;

/** A route keeps to one kind of terrain: swamp (S) is land, and water is crossed only from water. */
const TERRAIN: Record<string, "land" | "water" | "blocked" | undefined> = {
  ".": "land",
  G: "land",
  S: "land",
  W: "water",
  "@": "blocked",
  O: "blocked",
  T: "blocked",
  "#": "blocked",
};

const STEPS = [
  { action: "north", dx: 0, dy: -1 },
  { action: "east", dx: 1, dy: 0 },
  { action: "south", dx: 0, dy: 1 },
  { action: "west", dx: -1, dy: 0 },
  { action: "north-east", dx: 1, dy: -1 },
  { action: "south-east", dx: 1, dy: 1 },
  { action: "south-west", dx: -1, dy: 1 },
  { action: "north-west", dx: -1, dy: -1 },
];

/** A picture shows the part of a large map that is around the walker. */
const VIEW = { width: 24, height: 16 };

const HEADER = /^\s*type\s+(\S+)\s+height\s+(\d+)\s+width\s+(\d+)\s+map(?=\s|$)/i;

function readRows(text: string): string[] {
  const [header = "", type = "octile", height, width] = HEADER.exec(text) ?? [];
  if (!header && /^\s*type\s/i.test(text))
    throw new InputError('map: a .map file begins with the lines "type octile", "height N", "width N" and "map".');
  if (type.toLowerCase() !== "octile") throw new InputError(`map: only the type octile is read, not ${type}.`);
  // The header's lines stay as empty ones, so that a fault's line number is the file's.
  const lines = (header.replace(/./g, "") + text.slice(header.length)).trimEnd().split(/\r\n|\r|\n/);
  const first = lines.findIndex((line) => line.trim() !== "");
  if (first < 0) throw new InputError("map: there are no rows.");
  // Beside dots, a space might be there only to part the cells.
  const ground = text.includes(".") ? " " : ".";
  const rows = lines.slice(first).map((line) => line.trimEnd().replaceAll(" ", ground));
  const columns = Number(width ?? rows[0].length);
  for (const [y, row] of rows.entries()) {
    const place = `map, line ${first + y + 1}`;
    const stray = [...row].findIndex((letter) => TERRAIN[letter] === undefined);
    if (stray >= 0)
      throw new InputError(
        `${place}, column ${stray + 1}: "${[...row][stray]}" is not one of ${Object.keys(TERRAIN).join(" ")}.`,
      );
    if (row.length !== columns) throw new InputError(`${place}: the row has ${row.length} cells, not ${columns}.`);
  }
  if (rows.length !== Number(height ?? rows.length))
    throw new InputError(`map: the height is given as ${height}, but there are ${rows.length} rows.`);
  return rows;
}

function readCell(parameter: string, text: string, rows: string[]): { x: number; y: number } {
  const refusal = (cause: string) => new InputError(`${parameter}: "${text}" ${cause}.`, { parameter });
  const [x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (x === undefined) throw refusal("is not a column and a row, such as 3,0");
  const letter = rows[y]?.[x];
  if (!letter) throw refusal(`is off the map, which ends at ${rows[0].length - 1},${rows.length - 1}`);
  if (TERRAIN[letter] === "blocked") throw refusal(`is blocked by "${letter}". The column comes first, counted from 0`);
  return { x, y };
}

let lastRead: { text: string; rows: string[] } | undefined;

/** Every picture needs the map, so the last one is kept. */
function readJourney({ map, from = "0,0", to }: { map: string; from?: string; to?: string }) {
  if (lastRead?.text !== map) lastRead = { text: map, rows: readRows(map) };
  const { rows } = lastRead;
  const start = readCell("from", from, rows);
  return { rows, start, goal: readCell("to", to ?? `${rows[0].length - 1},${rows.length - 1}`, rows) };
}

const cellText = ({ x, y }: { x: number; y: number }) => `${x},${y}`;
const cell = (description: string) => z.string().optional().describe(description).meta({ literal: true });

export default definePuzzle({
  id: "grid-map",
  title: "Route on a map",
  rules: "Walk to the star. A straight step costs 1. A diagonal one costs √2, and may not cut a corner.",
  params: z.object({
    map: z.string().default(YARD).describe("a Moving AI map, or rows of . for ground and # for a wall"),
    from: cell("the start as X,Y: its column and row, from 0 (default: the top left)"),
    to: cell("the goal as X,Y (default: the bottom right)"),
    directions: z.literal([4, 8]).default(8).describe("4 allows no diagonal steps"),
  }),
  problem(params) {
    const { rows, start, goal } = readJourney(params);
    const terrain = TERRAIN[rows[start.y][start.x]];
    const open = rows.map((row) => Array.from(row, (letter) => TERRAIN[letter] === terrain));
    const steps = STEPS.slice(0, params.directions);
    // What a diagonal step saves over two straight ones.
    const saving = params.directions === 8 ? 2 - Math.SQRT2 : 0;
    return defineProblem({
      compact: true,
      reversible: true,
      initial: start,
      goals: [goal],
      isGoal: ({ x, y }) => x === goal.x && y === goal.y,
      // Only cells of the start's terrain have moves, or a backward search could come ashore.
      successors: ({ x, y }) =>
        steps
          .filter(({ dx, dy }) => open[y + dy]?.[x + dx] && open[y][x + dx] && open[y + dy][x] && open[y][x])
          .map(({ action, dx, dy }) => ({ action, state: { x: x + dx, y: y + dy }, cost: dx && dy ? Math.SQRT2 : 1 })),
      // The distance if nothing were in the way.
      heuristic({ x, y }) {
        const [across, down] = [Math.abs(x - goal.x), Math.abs(y - goal.y)];
        return across + down - saving * Math.min(across, down);
      },
    });
  },
  stateText: cellText,
  answer: ({ states }) => states.map(cellText).join(" "),
  scene(walker, params) {
    const { rows, goal } = readJourney(params);
    const edge = (at: number, view: number, size: number) => Math.max(0, Math.min(at - view / 2, size - view));
    const [left, top] = [edge(walker.x, VIEW.width, rows[0].length), edge(walker.y, VIEW.height, rows.length)];
    const draw = (letter: string, x: number, y: number): GridCell => {
      if (x === walker.x && y === walker.y) return { text: "@", mark: "target" };
      if (TERRAIN[letter] === "blocked") return { text: "", look: "wall" };
      const move = STEPS.find(({ dx, dy }) => x === walker.x + dx && y === walker.y + dy)?.action;
      return { text: x === goal.x && y === goal.y ? "*" : letter === "W" ? "~" : "", move };
    };
    return {
      kind: "grid",
      rows: rows
        .slice(top, top + VIEW.height)
        .map((row, y) =>
          Array.from(row.slice(left, left + VIEW.width), (letter, x) => draw(letter, left + x, top + y)),
        ),
      keys: { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" },
    };
  },
  presets: {
    straight: { params: { directions: 4 }, description: "no diagonal steps", cost: 13 },
    "into-the-pond": { params: { to: "4,3" }, description: "water can't be entered from land", cost: null },
  },
});
