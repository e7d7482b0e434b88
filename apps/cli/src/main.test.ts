import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { expect } from "vitest";
import { linesOf, test } from "./testing/commands.ts";

test("with no arguments it shows the commands", async ({ sh }) => {
  const { exit, stdout } = await sh.run("statespace");
  expect(exit).toBe(0);
  for (const verb of "list solve play hint generate count explore doctor new compare worker web".split(" "))
    expect(stdout).toContain(`\n  ${verb} `);
});

test("its version is the package's", async ({ sh }) => {
  const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
  expect((await sh.run("statespace --version")).stdout).toBe(`${version}\n`);
});

test("list names every built-in puzzle, even through a pipe", async ({ sh }) => {
  const ids = ["binary-puzzle", "graph", "missionaries-cannibals", "pddl", "sliding-tiles", "wolves-chickens"];
  expect(linesOf((await sh.run("statespace list --format plain")).stdout).sort()).toEqual(ids);
  expect((await sh.json("statespace list")).puzzles.map(({ id }) => id).sort()).toEqual(ids);
});

test("a puzzle's help has its rules, flags, presets and heuristics, and an example that runs", async ({ sh }) => {
  const { stdout } = await sh.run("statespace solve sliding-tiles --help");
  for (const part of ["Slide one tile", "--width <n>", "textbook", "linear-conflict"]) expect(stdout).toContain(part);
  expect((await sh.json(/Examples:\n +(.*)/.exec(stdout)[1])).cost).toBe(8);
});

for (const [line, cause] of [
  ["statespace slove", /Did you mean "solve"/],
  ["statespace wolves-chickens", /statespace solve wolves-chickens/],
  ["statespace solve", /which puzzle/],
  ["statespace solve wolves-chikens", /Did you mean "wolves-chickens"/],
  ["statespace solve nowhere.ts", /nowhere\.ts: there is no such file/],
  ["wolves-chickens hnit 2 3", /Did you mean "hint"/],
  ["wolves-chickens 2 3 --bot 3", /Did you mean --boat/],
  ["wolves-chickens 2 3 --algorithm astr", /Did you mean "astar"/],
  ["wolves-chickens --preset smal", /Did you mean "small"/],
  ["wolves-chickens 2 3 --timeout soon", /--timeout must be a time/],
  ["wolves-chickens 2 3 --max-expanded -1", /--max-expanded must be a whole number/],
  ["wolves-chickens 2 3 --all --trace", /not both/],
  ["wolves-chickens generate", /no generator/],
])
  test(`refuses: ${line}`, ({ sh }) => sh.refuses(line, cause));

test("a closed pipe ends it quietly", async ({ sh }) => {
  const { child, until, ended } = sh.start("wolves-chickens 30 60 --all");
  await until("stdout", /\n/);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ exit: 0, stderr: "" });
});

test("colour comes only when it is wanted, and adds nothing but colour", async ({ sh }) => {
  const line = "binary-puzzle hint --preset easy";
  const [piped, forced, refused] = await Promise.all(
    [{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map((env) => sh.run(line, { env })),
  );
  expect(piped.stdout).not.toContain("\x1b");
  expect(forced.stdout).toContain("\x1b[");
  expect(refused.stdout).toBe(piped.stdout);
  expect(stripVTControlCharacters(forced.stdout)).toBe(piped.stdout);
});
