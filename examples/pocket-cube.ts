// Rules that only move things about: `copy` gives each sticker's place the sticker that was somewhere else.
import { definePuzzle, fromRules, type GridCell, InputError, z } from "statespace";

type Point = number[];

/** Each face: the way that it looks, the ways that are right and down on it, and its corner in the flat picture. */
const FACES: Record<string, { out: Point; right: Point; down: Point; row: number; column: number }> = {
  U: { out: [0, 1, 0], right: [1, 0, 0], down: [0, 0, 1], row: 0, column: 2 },
  R: { out: [1, 0, 0], right: [0, 0, -1], down: [0, -1, 0], row: 2, column: 4 },
  F: { out: [0, 0, 1], right: [1, 0, 0], down: [0, -1, 0], row: 2, column: 2 },
  D: { out: [0, -1, 0], right: [1, 0, 0], down: [0, 0, -1], row: 4, column: 2 },
  L: { out: [-1, 0, 0], right: [0, 0, 1], down: [0, -1, 0], row: 2, column: 0 },
  B: { out: [0, 0, -1], right: [-1, 0, 0], down: [0, -1, 0], row: 2, column: 6 },
};
const QUARTERS: Record<string, number> = { "": 1, "2": 2, "'": 3 };

const PLACES = Object.entries(FACES).flatMap(([face, { out, right, down, row, column }]) =>
  [0, 1, 2, 3].map((at) => {
    const [y, x] = [at >> 1, at & 1];
    const point = out.map((_, axis) => 2 * out[axis] + (2 * x - 1) * right[axis] + (2 * y - 1) * down[axis]);
    return { face, point, row: row + y, column: column + x };
  }),
);
const SOLVED = PLACES.map(({ face }) => face);

const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** For each place, where its sticker comes from when a face turns clockwise. */
function sources(face: string, quarters: number): number[] {
  const { out, right, down } = FACES[face];
  const back = (point: Point): Point =>
    out.map((_, axis) => dot(point, out) * out[axis] + dot(point, down) * right[axis] - dot(point, right) * down[axis]);
  return PLACES.map(({ point }) => {
    if (dot(point, out) > 0) for (let turned = 0; turned < quarters; turned++) point = back(point);
    return PLACES.findIndex((place) => `${place.point}` === `${point}`);
  });
}

// Turning a face is the same as turning the opposite one and then the whole cube, so three faces are enough.
const rules = ["U", "R", "F"].flatMap((face) =>
  Object.entries(QUARTERS).map(([mark, quarters]) => ({ action: face + mark, copy: sources(face, quarters) })),
);

function scrambled(scramble: string): string[] {
  let stickers = SOLVED;
  for (const [index, line] of scramble.split(/\r\n|\r|\n/).entries())
    for (const [word, face, mark] of line.replace(/(#|\/\/).*/, "").matchAll(/([URFDLB])(2?['’′]?)|[^\s,]+/g)) {
      if (!face) throw new InputError(`scramble, line ${index + 1}: "${word}" is not a turn such as R, U2 or F'.`);
      const before = stickers;
      stickers = sources(face, mark === "" ? 1 : mark[0] === "2" ? 2 : 3).map((source) => before[source]);
    }
  if (stickers === SOLVED) throw new InputError("The scramble has no turns. Give some, such as R U2 F'.");
  // The rules never move the corner at D, L and B. So its colours say which face each colour belongs on.
  const faceOf: Record<string, string> = {};
  const opposite = (face: string): string => "DLBURF"["URFDLB".indexOf(face)];
  for (const [at, { face, point }] of PLACES.entries())
    if (Math.max(...point) < 0) [faceOf[stickers[at]], faceOf[opposite(stickers[at])]] = [face, opposite(face)];
  return stickers.map((sticker) => faceOf[sticker]);
}

export default definePuzzle({
  id: "pocket-cube",
  title: "The 2x2x2 cube",
  rules: "Turn the faces until each shows one letter. U, R and F turn clockwise, U' back, and U2 by half, in one move.",
  params: z.object({
    scramble: z.string().default("R U2 F' R2 U").describe("turns of U, R, F, D, L and B that mix up a solved cube"),
  }),
  problem: ({ scramble }) => fromRules({ initial: scrambled(scramble), goal: SOLVED, rules }),
  answer: ({ actions }) => actions.join(" "),
  stateText: (stickers) => stickers.join("").replace(/(.{4})\B/g, "$1 "),
  scene(stickers) {
    const rows = Array.from({ length: 6 }, () => Array<GridCell>(8).fill({ text: "", look: "wall" }));
    for (const [at, { face, row, column }] of PLACES.entries()) rows[row][column] = { text: stickers[at], move: face };
    return { kind: "grid", rows, keys: { u: "U", r: "R", f: "F", U: "U'", R: "R'", F: "F'" } };
  },
  presets: {
    "six-faces": { params: { scramble: "L D' B2 R F' U2" }, cost: 6 },
  },
});
