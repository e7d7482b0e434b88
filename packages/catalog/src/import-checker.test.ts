import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { solvePuzzle } from "@statespace/puzzle-runner";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadPuzzle } from "./node.ts";

const HELPERS = {
  "goal.ts": "export const GOAL = 2; export let unset; export interface Shape {} export type Count = number;",
  "goal.mjs": "export const GOAL = 2;",
  "goal.json": '{ "GOAL": 2 }',
  "named.cjs": "exports.GOAL = 2;",
  "hidden.cjs": 'module.exports = Object.fromEntries([["GOAL", 2]]);',
  "node_modules/modern/package.json": '{ "type": "module", "main": "index.js" }',
  "node_modules/modern/index.js": "export const GOAL = 2;",
  "node_modules/older/index.js": "exports.GOAL = 2;",
};

const walkTo = (goal) =>
  `{ initial: 0, isGoal: (n) => n === ${goal}, successors: (n) => (n < 5 ? [{ action: "up", state: n + 1 }] : []) }`;

/** Writes the files beside the helpers, and solves the first. */
async function costOf(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "statespace-imports-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, source] of Object.entries({ ...HELPERS, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), source);
  }
  const { puzzle } = await loadPuzzle(join(folder, Object.keys(files)[0]));
  return solvePuzzle(puzzle, {}).cost;
}

describe.each(["ts", "js", "mjs"])("in a .%s file", (extension) => {
  const entry = `walk.${extension}`;

  test.each(["./goal.ts", "./goal.mjs", "./goal.json", "./named.cjs", "modern", "older"])(
    "a name from %s is found, and a misspelt one is named with its line",
    async (from) => {
      const source = (name) => `import {\n  ${name} as goal,\n} from "${from}";\nexport default ${walkTo("goal")};`;
      expect(await costOf({ [entry]: source("GOAL") })).toBe(2);
      await expect(costOf({ [entry]: source("GAOL") })).rejects.toThrow(
        `${entry}:2: SyntaxError: "${from}" has no export named "GAOL". Did you mean "GOAL"?`,
      );
    },
  );

  test.each([
    ['import { definePuzle as it } from "statespace";', 'Did you mean "definePuzzle"?'],
    ['import { astr as it } from "statespace/search";', 'Did you mean "astar"?'],
    ['import { strng as it } from "zod";', 'Did you mean "string"?'],
    ['import { jion as it } from "node:path";', 'Did you mean "join"?'],
    ['import it from "./goal.ts";', "has no default export"],
    ['import { GOAL as it } from "./hidden.cjs";', "Its default export has it"],
  ])("%s is refused before the file runs", async (line, advice) => {
    await expect(costOf({ [entry]: `${line}\nthrow new Error(it);` })).rejects.toThrow(
      new RegExp(`:1: SyntaxError: .*${advice}`),
    );
  });

  test("a misspelt name in a helper is placed there", async () => {
    const files = {
      [entry]: `import { goal } from "./helper.${extension}"; export default ${walkTo("goal()")};`,
      [`helper.${extension}`]: '\n\nimport { GAOL } from "./goal.mjs"; export const goal = () => GAOL;',
    };
    await expect(costOf(files)).rejects.toThrow(`helper.${extension}:3: SyntaxError`);
  });

  test.each([
    ["an export that is undefined", 'import { unset } from "./goal.ts"; const goal = unset ?? 2;'],
    ["a name that is never read", 'import { Puzzle } from "statespace"; const goal = 2;'],
    ["a whole CommonJS module", 'import all from "./hidden.cjs"; const goal = all.GOAL;'],
    ["a namespace's absent member", 'import * as all from "./goal.ts"; const goal = all.other ?? 2;'],
    ["require", 'const goal = require("statespace").z.int().parse(2);'],
  ])("%s is accepted", async (_, lines) => {
    expect(await costOf({ [entry]: `${lines} export default ${walkTo("goal")};` })).toBe(2);
  });
});

test("types need no `type`, imported or passed on", async () => {
  const files = {
    "walk.ts": `import { Problem } from "statespace"; import { Count, GOAL, Shape } from "./all.ts";
      class Square implements Shape { @((..._) => {}) fit(other: Shape) {} }
      const goal = GOAL as Count; export { Count };
      export default ${walkTo("goal")} satisfies Problem<Count>;`,
    "all.ts": `import { Shape } from "./goal.ts"; const shapes: Shape[] = []; export { Shape };
      export { Count, GOAL } from "./goal.ts"; export type { Absent } from "./absent.ts";`,
  };
  expect(await costOf(files)).toBe(2);
});

test("a misspelt name that is passed on is placed where it was misspelt", async () => {
  const files = {
    "walk.ts": `import { END } from "./outer.ts"; export default ${walkTo("END")};`,
    "outer.ts": 'export * from "./middle.ts";',
    "middle.ts": 'import { LAST } from "./inner.ts"; export { LAST as END };',
    "inner.ts": '\nexport { GAOL as LAST } from "./goal.ts";',
  };
  await expect(costOf(files)).rejects.toThrow(/inner\.ts:2: .*"GAOL"/);
});

test("files that import each other are checked once they have loaded", async () => {
  const files = (name) => ({
    "walk.ts": `import { goal } from "./helper.ts"; export * from "./goal.ts"; export default ${walkTo("goal()")};`,
    "helper.ts": `import { ${name} } from "./walk.ts"; export const goal = () => ${name};`,
  });
  expect(await costOf(files("GOAL"))).toBe(2);
  await expect(costOf(files("GAOL"))).rejects.toThrow(/helper\.ts:1: .*"GAOL"/);
});

test("a .cjs puzzle and its helpers may require the library and zod", async () => {
  const files = {
    "walk.cjs": `const { definePuzzle } = require("statespace"); const { params } = require("./helper.cjs");
      module.exports = definePuzzle({ id: "walk", params, problem: ({ goal }) => (${walkTo("goal")}) });`,
    "helper.cjs": `const z = require("zod"); const { astar } = require("statespace/search");
      exports.params = z.object({ goal: z.int().default(astar(${walkTo(2)}).cost) });`,
  };
  expect(await costOf(files)).toBe(2);
});

test("a .cjs file that requires the library may be imported whole", async () => {
  const files = {
    "walk.ts": `import helper from "./helper.cjs"; export default ${walkTo("helper.goal")};`,
    "helper.cjs": 'module.exports = { goal: require("statespace").z.int().parse(2) };',
  };
  expect(await costOf(files)).toBe(2);
});
