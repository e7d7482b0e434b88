import { expect } from "vitest";
import { CLUES, counting, FILLED, linesOf, ROADS, test } from "../testing/commands.ts";

const play = async (sh, line, ...typed) => (await sh.run(line, { input: typed.join("\r\n") })).stdout;

test("a game ends with the player's count beside the best", async ({ sh }) => {
  const transcript = await play(sh, "wolves-chickens play 1 1", "undo", "CC", "w", "W", "c", "u", "wc");
  expect(transcript).toMatch(/nothing to undo[\s\S]*"CC" is not a move here/);
  expect(transcript).toMatch(/Solved in 3 moves\.\nThe best possible is 1 move\.\n$/);
});

test("a hint starts from where the player is", async ({ sh }) => {
  sh.write("roads.csv", ROADS);
  const transcript = await play(sh, "statespace play graph roads.csv --from S --to G", "A", "hint", "1", "g");
  expect(transcript).toContain("Next move: A -> B.");
  expect(transcript).toMatch(
    /Solved in 3 moves at a cost of 8\.\nThe best possible is a cost of 8\. You matched it!\n$/,
  );
});

test("a move wins over a command's letter and a place in the menu", async ({ sh }) => {
  sh.write("odd.js", counting("successors: (n) => [{ action: 2, state: n + 2 }, { action: 'u', state: n + 1 }]"));
  expect(await play(sh, "statespace play odd.js", "#2", "undo", "2", "u")).toContain("Solved in 2 moves.");
});

test("the end of the input leaves the game", async ({ sh }) => {
  expect(await sh.run("missionaries-cannibals play")).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(/unfinished\.\n$/),
  });
});

test("a sheet is filled in, with broken rules marked and hints in two stages", async ({ sh }) => {
  sh.write("clues.txt", CLUES);
  const entries = linesOf(CLUES).flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === "_" ? `${y + 1} ${x + 1} ${linesOf(FILLED)[y][x]}` : [])),
  );
  const transcript = await play(sh, "binary-puzzle play clues.txt", "1 1 0", "2 2 0", "undo", "h", "h", ...entries);
  expect(transcript).toContain("Row 1, column 1 is a clue");
  expect(transcript).toContain("2 │ · !0!!0!!0! ·  1 │");
  expect(transcript).toMatch(/Look in row 2[\s\S]*must be 1/);
  expect(transcript).toContain(`Solved in ${entries.length} entries, with 1 hint.`);
});

test("a game warns that it ignores an attempt, and of nothing else", async ({ sh }) => {
  sh.write("clues.txt", CLUES);
  sh.write("filled.txt", FILLED);
  expect((await sh.run("binary-puzzle play clues.txt")).stderr).toBe("");
  expect((await sh.run("binary-puzzle play clues.txt --attempt filled.txt")).stderr).toBe(
    "warning: A game starts from the clues alone, so attempt is not used.\n",
  );
});
