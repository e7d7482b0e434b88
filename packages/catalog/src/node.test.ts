import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { solvePuzzle } from "@statespace/puzzle-runner";
import { afterAll, expect, test } from "vitest";
import { describeFault, loadPuzzle } from "./node.ts";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "statespace loader (1) ")));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, source) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

const PROBLEM = "{ initial: 0, isGoal: (n) => n === 2, successors: (n) => [{ action: 'up', state: n + 1 }] }";

test.each([
  [
    "typed.ts",
    `import { definePuzzle } from "statespace"; enum A { B } export default definePuzzle({ id: "typed", problem: () => (${PROBLEM}) });`,
  ],
  ["bare.mjs", `export default await Promise.resolve(${PROBLEM});`],
  ["common.js", `module.exports = ${PROBLEM};`],
  ["notepad.js", Buffer.from(`\uFEFFexport default ${PROBLEM};\r\n`, "utf16le")],
])("loads %s from a folder with nothing installed", async (name, source) => {
  const { puzzle, file } = await loadPuzzle(write(name, source));
  expect([file, puzzle.id, solvePuzzle(puzzle, {}).cost]).toEqual([join(folder, name), parse(name).name, 2]);
});

test.each(["ts", "js"])("a .%s helper is read in the encoding that it was saved in", async (extension) => {
  write(`wide.${extension}`, Buffer.from('\uFEFFexport const id = "café";', "utf16le"));
  const source = `import { id } from "./wide.${extension}"; export default { id, problem() {} };`;
  expect((await loadPuzzle(write("narrow.ts", source))).puzzle.id).toBe("café");
});

test("statespace/search holds the engine alone, as it does when installed", async () => {
  const source = `import * as all from "statespace/search"; export default { names: Object.keys(all), problem() {} };`;
  const { puzzle } = await loadPuzzle(write("engine.ts", source));
  expect(puzzle.names).not.toContain("definePuzzle");
});

test("a file may import everything that is published for making puzzles", async () => {
  const entries = readdirSync(new URL("../../../src", import.meta.url)).map((name) => parse(name).name);
  for (const entry of entries.filter((name) => !["compare", "queue"].includes(name))) {
    const specifier = entry === "index" ? "statespace" : `statespace/${entry}`;
    const source = `import * as all from "${specifier}"; export default { names: Object.keys(all), problem() {} };`;
    const { puzzle } = await loadPuzzle(write(`${entry}.ts`, source));
    expect(puzzle.names).toEqual(expect.arrayContaining(Object.keys(await import(`../../../src/${entry}.ts`))));
    const required = `module.exports = { names: Object.keys(require("${specifier}")), problem() {} };`;
    expect((await loadPuzzle(write(`${entry}.cjs`, required))).puzzle.names).toEqual(puzzle.names);
  }
});

test.each([
  ["syntax.ts", "const a = 1;\nconst b = ;", ":2: SyntaxError: Unexpected token"],
  ["throws.mjs", "\n\nthrow new Error('boom');", ":3: boom"],
  ["imports.js", "import a from 'absent-package';\nexport default a;", ":1: Cannot find module 'absent-package'"],
  ["empty.ts", "export const a = 1;", ": The default export must be a puzzle"],
])("a fault in loading %s names its place", async (name, source, rest) => {
  const file = write(name, source);
  await expect(loadPuzzle(file)).rejects.toMatchObject({
    name: "ProblemError",
    message: expect.stringContaining(file + rest),
  });
});

test("a fault in a file that the puzzle imports names that file", async () => {
  const helper = write("helper.ts", "export function step(n: number) {\n  return (null as any)[n];\n}");
  const { puzzle, file } = await loadPuzzle(
    write("uses.ts", `import { step } from "./helper"; export default { ...${PROBLEM}, successors: step };`),
  );
  const error = await (async () => solvePuzzle(puzzle, {}))().catch((thrown) => thrown);
  expect(describeFault(error, file)).toBe(`${helper}:2: TypeError: Cannot read properties of null (reading '0')`);
});

test("a thrown value that is no error is described too", () => {
  expect([describeFault("oops"), describeFault(null)]).toEqual(['The puzzle threw "oops".', "The puzzle threw null."]);
});

test("a file named without its extension is suggested", async () => {
  write("meant.ts", "");
  await expect(loadPuzzle(join(folder, "meant"))).rejects.toThrow(/Did you mean the file .*meant\.ts/);
});
