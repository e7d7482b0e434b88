// Each example is held against a model of its puzzle that shares no code with it.
import fc from "fast-check";
import { countSolutions, explore, solvePuzzle } from "statespace";
import { describe, expect, it } from "vitest";
import lightsOut from "./lights-out.ts";
import maze from "./maze.ts";
import cube from "./pocket-cube.ts";
import rushHour from "./rush-hour.ts";
import sokoban from "./sokoban.ts";

const RUNS = { numRuns: 25 };

/** Over states that are strings. Undefined if there is no solution. */
function fewestMoves(start, next, isGoal) {
  const depths = new Map([[start, 0]]);
  for (const [state, depth] of depths) {
    if (isGoal(state)) return depth;
    for (const child of next(state)) if (!depths.has(child)) depths.set(child, depth + 1);
  }
}

const knownPresets = (puzzle) => Object.values(puzzle.presets).map(({ params, cost }) => [params, cost ?? undefined]);

describe("the cube", () => {
  // Kociemba's corners: URF UFL ULB UBR DFR DLF DBL DRB. A turn gives each place's source, and the twist that it adds.
  const TURNS = {
    U: ["30124567", "00000000"],
    R: ["41207563", "20011002"],
    F: ["15230467", "12002100"],
    D: ["01235674", "00000000"],
    L: ["02634157", "01200210"],
    B: ["01374526", "00120021"],
  };
  const after = (corners, [face, mark]) => {
    for (let left = { 2: 2, "'": 3 }[mark] ?? 1; left > 0; left--)
      corners = [...TURNS[face][0]].map((from, to) => [corners[from][0], (corners[from][1] + +TURNS[face][1][to]) % 3]);
    return corners;
  };
  const wholeTurns = new Map([["", [...Array(8).keys()].map((corner) => [corner, 0])]]);
  const start = wholeTurns.get("");
  for (const corners of wholeTurns.values())
    for (const turned of [["U", "D'"].reduce(after, corners), ["R", "L'"].reduce(after, corners)])
      wholeTurns.set(`${turned}`, turned);
  const turn = fc.tuple(fc.constantFrom(..."URFDLB"), fc.constantFrom("", "2", "'")).map((parts) => parts.join(""));

  it("is solved by its answer, in no more turns than the scramble", () => {
    expect(wholeTurns.size).toBe(1 + 24);
    fc.assert(
      fc.property(fc.array(turn, { minLength: 1, maxLength: 5 }), (turns) => {
        const { moves } = solvePuzzle(cube, { scramble: turns.join(" ") });
        expect(wholeTurns.has(`${[...turns, ...moves].reduce(after, start)}`)).toBe(true);
        expect(moves.length).toBeLessThanOrEqual(turns.length);
      }),
      RUNS,
    );
  });

  it("has the known number of positions at each depth (OEIS A079761)", () => {
    const { perDepth } = explore(cube.problem({ scramble: "R R'" }), { maxDepth: 5 });
    expect(perDepth).toEqual([1, 9, 54, 321, 1847, 9992]);
  });

  it("reads turns as people write them", () => {
    const startOf = (scramble) => cube.problem({ scramble }).initial;
    for (const written of ["RU'F2", "R, U’, F2'", "# mine\r\nR U′ // so far\r\nF2\r\n"])
      expect(startOf(written)).toEqual(startOf("R U' F2"));
    for (const written of ["R\nRw", "R\nr", "R\nU3", "R\nx"]) expect(() => startOf(written)).toThrow("line 2");
  });
});

describe("Lights Out", () => {
  /** The presses in the first row decide all the others. */
  function fewestPresses(lights) {
    const rows = lights.split("/").map((row) => Number.parseInt(row.replaceAll("#", "1").replaceAll(".", "0"), 2));
    const ways = 2 ** lights.split("/")[0].length;
    const costs = [...Array(ways).keys()].flatMap((first) => {
      const presses = [0, first];
      for (const row of rows) {
        const [above, here] = presses.slice(-2);
        presses.push((row ^ above ^ here ^ (here << 1) ^ (here >> 1)) % ways);
      }
      return presses.at(-1) === 0
        ? [presses.reduce((ones, row) => ones + row.toString(2), "").split("1").length - 1]
        : [];
    });
    return costs.length > 0 ? Math.min(...costs) : undefined;
  }

  it("agrees with chasing the lights", () => {
    const rowsOf = (width) => fc.array(fc.stringMatching(RegExp(`^[01]{${width}}$`)), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 4 }).chain(rowsOf), (rows) => {
        expect(solvePuzzle(lightsOut, { lights: rows.join("\n") }).cost).toBe(fewestPresses(rows.join("/")));
      }),
      RUNS,
    );
    for (const [{ lights }, cost] of knownPresets(lightsOut)) expect(fewestPresses(lights)).toBe(cost);
  });

  it("can make its presses in any order", () => {
    expect(countSolutions(lightsOut.problem({ lights: "###/###/###" })).count).toBe(120n);
  });

  it.each([
    ["##\n#?", 'line 2: "?"'],
    ["##\n#", "line 2: this row is 1 long"],
    ["0".repeat(25), "at most 10"],
    [" ", "empty"],
  ])("refuses %j", (lights, cause) => expect(() => solvePuzzle(lightsOut, { lights })).toThrow(cause));
});

describe("Rush Hour", () => {
  function* slides(board) {
    for (const car of new Set(board.match(/[A-Z]/g))) {
      const cells = [...board].flatMap((cell, at) => (cell === car ? [at] : []));
      const step = cells[1] - cells[0];
      for (const way of [-step, step])
        for (let moved = cells.map((at) => at + way); ; moved = moved.map((at) => at + way)) {
          const isInLane = (at) => step === 6 || Math.floor(at / 6) === Math.floor(cells[0] / 6);
          if (!moved.every((at) => isInLane(at) && [".", car].includes(board[at]))) break;
          yield [...board.replaceAll(car, ".")].map((cell, at) => (moved.includes(at) ? car : cell)).join("");
        }
    }
  }
  const fewestSlides = (board) =>
    fewestMoves(board.replaceAll("/", "").replaceAll("o", "."), slides, (cells) => cells[17] === "A");

  it("agrees with sliding the cars cell by cell", () => {
    const piece = fc.tuple(fc.nat(35), fc.constantFrom(1, 6), fc.constantFrom(1, 2, 2, 3));
    fc.assert(
      fc.property(fc.array(piece, { minLength: 6, maxLength: 10 }), (pieces) => {
        const cells = [..."............AA".padEnd(36, ".")];
        for (const [index, [first, step, length]] of pieces.entries()) {
          const wanted = Array.from({ length }, (_, at) => first + at * step);
          if (wanted.every((at) => cells[at] === ".") && (step === 6 || (first % 6) + length <= 6))
            for (const at of wanted) cells[at] = length === 1 ? "x" : "BCDEFGHIJK"[index];
        }
        expect(solvePuzzle(rushHour, { board: cells.join("") }).cost).toBe(fewestSlides(cells.join("")));
      }),
      RUNS,
    );
    for (const [{ board }, cost] of knownPresets(rushHour)) expect(fewestSlides(board)).toBe(cost);
  });

  it("reads a line or a grid, with X as the red car where there is one", () => {
    for (const board of [
      "oooooooooooBAAoooBoooooooooooooooooo",
      "......\r\n.....A\r\nX X . . . A\r\n....../....../......",
    ])
      expect(solvePuzzle(rushHour, { board }).cost).toBe(2);
  });

  it.each([
    ["......\n..?...", 'line 2: "?"'],
    ["....../......./AA.../....../....../......", "not 6 + 7 + 5"],
    [".....BB.....AA".padEnd(36, "."), "Car B"],
    ["AA".padEnd(36, "."), "third row"],
    ["BB".padEnd(36, "."), "red car"],
  ])("refuses %j", (board, cause) => expect(() => solvePuzzle(rushHour, { board })).toThrow(cause));
});

describe("Sokoban", () => {
  /** Plays on the level's own text. */
  function* steps(text) {
    const keeper = text.search(/[@+]/);
    const put = (cells, at, onFloor, onGoal) => cells.with(at, ".*+".includes(cells[at]) ? onGoal : onFloor);
    for (const way of [-1, 1, -21, 21]) {
      let cells = [...text];
      if ("$*".includes(cells[keeper + way]) && " .".includes(cells[keeper + 2 * way]))
        cells = put(cells, keeper + 2 * way, "$", "*");
      else if (!" .".includes(cells[keeper + way])) continue;
      yield put(put(cells, keeper, " ", "."), keeper + way, "@", "+").join("");
    }
  }
  const fewestSteps = (level) =>
    fewestMoves(
      level.replace(/^.*$/gm, (row) => row.padEnd(20)),
      steps,
      (text) => !text.includes("$"),
    );

  it("agrees with playing on the text", () => {
    fc.assert(
      fc.property(fc.shuffledSubarray([..."@$.*#               "], { minLength: 20 }), (cells) => {
        const levels = `#######\n${cells.join("").replace(/.{5}/g, "#$&#\n")}#######`;
        expect(solvePuzzle(sokoban, { levels }).cost).toBe(fewestSteps(levels));
      }),
      RUNS,
    );
    for (const [{ levels }, cost] of knownPresets(sokoban)) expect(fewestSteps(levels)).toBe(cost);
  });

  const COLLECTION =
    "Title: Two\r\n; 1\r\n#####\r\n#@$.#\r\n#####\r\nAuthor: me\r\n\r\n'Next'\r\n-#####\r\n##.$-#\r\n####@#\r\n___###";

  it("takes one level of a collection, and answers in the usual letters", () => {
    expect([1, 2].map((level) => solvePuzzle(sokoban, { levels: COLLECTION, level }).answer)).toEqual(["R", "uL"]);
  });

  it.each([
    [COLLECTION, "from 1 to 2"],
    ["#####\n#@$?#\n#####", 'line 2: "?"'],
    ["#####\n#@$.#\n## ##", "gap"],
    ["#####\n#@$$#\n#####", "not 2 and 0"],
    ["#####\n# $.#\n#####", "one keeper"],
    ["hello", "no level"],
  ])("refuses %j", (levels, cause) => expect(() => solvePuzzle(sokoban, { levels })).toThrow(cause));
});

describe.each([
  [maze, "keys"],
  [sokoban, "keys"],
  [lightsOut, "cells"],
  [rushHour, "cells"],
])("the board of $id", (puzzle, by) => {
  it("offers the legal moves, all along a solution", () => {
    const params = puzzle.params.parse({});
    const problem = puzzle.problem(params);
    let state = problem.initial;
    for (const move of solvePuzzle(puzzle, params).moves) {
      const legal = [...problem.successors(state)];
      const { rows, keys } = puzzle.scene(state, params);
      const cells = rows.flat().flatMap((cell) => cell.move ?? []);
      // A longer slide may lose its cell to a nearer car, but can be made a step at a time.
      const wanted = legal.map(({ action }) => action).filter((action) => !/(left|right|up|down) [2-5]/.test(action));
      expect(cells).toEqual(expect.arrayContaining(wanted));
      if (by === "keys") expect(Object.values(keys)).toEqual(expect.arrayContaining(wanted));
      state = legal.find(({ action }) => action === move).state;
    }
  });
});
