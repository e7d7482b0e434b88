import { expect, test } from "vitest";
import { scratchFolder } from "../../../../tests/testing/scratch.ts";
import { digestOf } from "./file-digest.ts";

const { write } = scratchFolder();

test.each([
  ['import { goal } from "./part.js";', "part.ts", true],
  ['const { goal } = require("./data");', "data.json", true],
  ['readFileSync(new URL("./maze.txt", import.meta.url));', "maze.txt", true],
  ['appendFileSync("./runs.log", "one more");', "runs.log", false],
])("with %s, a change to %s counts: %s", (code, other, counts) => {
  const file = write("puzzle.ts", code);
  write(other, "1");
  const before = digestOf(file);
  write(other, "2");
  expect(digestOf(file) !== before).toBe(counts);
});

test("a copy with Windows line ends is the same file, even one that imports itself", () => {
  const lines = ['import "./loop.ts";', "export default 1;"];
  expect(digestOf(write("loop.ts", lines.join("\n")))).toBe(digestOf(write("loop.ts", `\uFEFF${lines.join("\r\n")}`)));
});
