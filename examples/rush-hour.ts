// Rules that a loop writes: one for each way in which each car could ever slide. The state is the board's 36 cells.
import { definePuzzle, fromRules, type GridCell, InputError, z } from "statespace";

const SIDE = 6;
const EXIT = 17;
const FIRST_JAM = "BB.C../...C.D/AA.C.D/.....D/E..FF./E.....";

/** `lane` is the cells of its row or column. */
type Car = { letter: string; length: number; lane: number[]; ways: string[] };

function readBoard(text: string): { cells: string[]; cars: Car[]; red: Car } {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.replace(/#.*/, ""));
  for (const [index, line] of lines.entries()) {
    const stray = /[^A-Zox.\s,/]/u.exec(line);
    if (stray) throw new InputError(`board, line ${index + 1}: "${stray[0]}" is not a capital letter, o, . or x.`);
  }
  const rows = lines.flatMap((line) => line.replace(/[\s,]/g, "").match(/[^/]+/g) ?? []);
  const cells = [...rows.join("").replaceAll("o", ".")];
  if (cells.length !== SIDE ** 2 || rows.some((row) => row.length % SIDE !== 0))
    throw new InputError(`A board is 6 rows of 6 cells, not ${rows.map((row) => row.length).join(" + ") || 0} cells.`);
  const cars = [...new Set(cells)].filter((letter) => /[A-Z]/.test(letter)).map((letter) => carOf(letter, cells));
  const red = cars.find(({ letter }) => letter === (cells.includes("X") ? "X" : "A"));
  if (red?.lane[SIDE - 1] !== EXIT) throw new InputError("The red car, X or else A, must lie along the third row.");
  return { cells, cars, red };
}

function carOf(letter: string, cells: string[]): Car {
  const [first, length] = [cells.indexOf(letter), cells.filter((cell) => cell === letter).length];
  const isAcross = cells[first + 1] === letter;
  const column = first % SIDE;
  const lane = Array.from({ length: SIDE }, (_, at) => (isAcross ? first - column + at : column + at * SIDE));
  const seen = lane.map((cell) => cells[cell]).join("");
  if (length < 2 || !seen.includes(letter.repeat(length)))
    throw new InputError(`Car ${letter} must be one straight line, at least two cells long.`);
  return { letter, length, lane, ways: isAcross ? ["left", "right"] : ["up", "down"] };
}

const slide = ({ letter, ways }: Car, by: number): string => `${letter} ${ways[by < 0 ? 0 : 1]} ${Math.abs(by)}`;
const all = (cells: number[], value: string): Record<number, string> =>
  Object.fromEntries(cells.map((cell) => [cell, value]));

function rulesFor(car: Car) {
  const { letter, length, lane } = car;
  const places = [...lane.keys()].filter((at) => at + length <= SIDE);
  const carAt = (at: number): Record<number, string> => all(lane.slice(at, at + length), letter);
  return places.flatMap((from) =>
    places
      .filter((to) => to !== from)
      .map((to) => {
        const clear = all(lane.slice(Math.min(from, to), Math.max(from, to) + length), ".");
        return { action: slide(car, to - from), when: { ...clear, ...carAt(from) }, set: { ...clear, ...carAt(to) } };
      }),
  );
}

export default definePuzzle({
  id: "rush-hour",
  title: "Rush Hour",
  rules:
    "Slide the cars along their lanes until the marked one is at the right edge. A slide of any length is one move.",
  params: z.object({
    board: z.string().default(FIRST_JAM).describe("36 cells: a letter for each car, o or . for a space, x for a wall"),
  }),
  problem({ board }) {
    const { cells, cars, red } = readBoard(board);
    return fromRules({ initial: cells, goal: { [EXIT]: red.letter }, rules: cars.flatMap(rulesFor) });
  },
  stateText: (cells) => cells.join("").replace(/.{6}(?!$)/g, "$&/"),
  scene(cells) {
    const { cars, red } = readBoard(cells.join(""));
    const drawn = cells.map((cell): GridCell => {
      if (cell === "x") return { text: "", look: "wall" };
      return cell === red.letter ? { text: cell, mark: "target" } : { text: cell === "." ? "" : cell };
    });
    // Choosing a car's end nudges it that way. Choosing a space calls the nearest car that can slide to it.
    for (let distance = 0; distance < SIDE; distance++)
      for (const car of cars) {
        const seen = car.lane.map((cell) => cells[cell]).join("");
        const ends = [seen.indexOf(car.letter), seen.lastIndexOf(car.letter)];
        const gaps = [seen.slice(0, ends[0]).match(/\.*$/), seen.slice(ends[1] + 1).match(/^\.*/)];
        for (const [end, way] of [-1, 1].entries())
          if (distance <= (gaps[end]?.[0].length ?? 0))
            drawn[car.lane[ends[end] + way * distance]].move ??= slide(car, way * Math.max(distance, 1));
      }
    return { kind: "grid", rows: Array.from({ length: SIDE }, (_, row) => drawn.slice(row * SIDE, (row + 1) * SIDE)) };
  },
  presets: {
    "home-time": { params: { board: "BCCDEFBooDEFAAGooooHGIIIJHKKLLJHooMM" }, cost: 15 },
    gridlock: { params: { board: "BB.C../...C.D/.AAC.D/.E...D/.E.FF./.E...." }, cost: null },
  },
});
