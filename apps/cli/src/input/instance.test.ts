import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../testing/commands.ts";

const crossings = ({ stdout }) => stdout.trim().split(",").length;

for (const [args, input] of [
  ["2 3"],
  ["2,3"],
  ["2, 3"],
  ["--chickens 3 --wolves 2"],
  ["--preset medium 2 3"],
  ["counts.txt"],
  ["", "2 3\r\n"],
  ["", "# wolves first\n2,3"],
  ["-", '{"wolves": 2, "chickens": 3}'],
])
  test(`2 wolves and 3 chickens: ${JSON.stringify([args, input])}`, async ({ sh }) => {
    sh.write("counts.txt", Buffer.from("\uFEFF2\r\n3\r\n", "utf16le"));
    expect(crossings(await sh.run(`wolves-chickens ${args}`, { input }))).toBe(7);
  });

test("commas may group digits", async ({ sh }) => {
  expect(crossings(await sh.run("wolves-chickens 0 1,000"))).toBe(1997);
});

test("a silent standard input is not waited for when the arguments suffice", async ({ sh }) => {
  sh.write("start.txt", "0,0,0\n7,6,1\n");
  const lines = ["wolves-chickens 2 3", "wolves-chickens --start start.txt", "missionaries-cannibals"];
  expect((await Promise.all(lines.map((line) => sh.start(line).ended))).map(crossings)).toEqual([7, 23, 11]);
});

test("a course's start and goal files are read without their flags", async ({ sh }) => {
  const start = "0,0,0\r\n3,3,1\r\n";
  sh.write("start.txt", start);
  sh.write("goal.txt", "0,2,1\r\n3,1,0\r\n");
  const runs = [
    sh.run("wolves-chickens start.txt goal.txt"),
    sh.run("wolves-chickens start.txt"),
    sh.run("wolves-chickens", { input: start }),
  ];
  expect((await Promise.all(runs)).map(crossings)).toEqual([1, 11, 11]);
  await sh.refuses("wolves-chickens start.txt gaol.txt", /gaol\.txt: there is no such file/);
});

test("a pipe is read where Node doesn't know it for one, as on Windows", async ({ sh }) => {
  const stats = 'Object.getPrototypeOf(require("node:fs").fstatSync(0, { bigint: true }))';
  sh.write("windows.cjs", `Object.assign(${stats}, { isFIFO: () => false, isSocket: () => false });`);
  const env = { NODE_OPTIONS: "--require ./windows.cjs" };
  expect((await sh.run("missionaries-cannibals", { input: "1 1\n", env })).stdout).toBe("MC\n");
});

test("piped numbers replace a puzzle's defaults", async ({ sh }) => {
  expect(crossings(await sh.run("missionaries-cannibals", { input: "2 2" }))).toBe(5);
});

for (const [args, input] of [
  ["board.txt"],
  ["--tiles board.txt"],
  ["'1 0 2 3'"],
  ["1 0 2 3"],
  ["-", "1 0\n2 3"],
  ["", "1 0\n2 3"],
])
  test(`a text parameter: ${JSON.stringify([args, input])}`, async ({ sh }) => {
    sh.write("board.txt", "1 0\n2 3\n");
    expect((await sh.json(`statespace solve sliding-tiles ${args}`, { input })).moves).toEqual(["1 right"]);
  });

for (const [line, cause] of [
  ["wolves-chickens", /wolves is missing[\s\S]*--preset small/],
  ["wolves-chickens two 3", /wolves must be a number, not "two"/],
  ["wolves-chickens -1 3", /wolves must be at least 0/],
  ["wolves-chickens 1 2 3", /"3" is one too many/],
  ["wolves-chickens 1 2 --wolves 3", /wolves is given twice/],
  ["wolves-chickens --start - --goal -", /only one thing/],
  ["binary-puzzle grids/monday", /grids\/monday: there is no such file/],
  ["binary-puzzle monday.txt", /monday\.txt: there is no such file/],
  ["statespace solve sliding-tiles monday", /no file "monday"/],
  ["statespace solve graph 'A B'", /from is missing\. Give it with --from/],
])
  test(`refuses: ${line}`, ({ sh }) => sh.refuses(line, cause));

test("a grid of dots and slashes is not taken for a path", async ({ sh }) => {
  expect((await sh.json("binary-puzzle count ..../..../..../....")).count).toBe("72");
});

test("a huge file is refused unread", async ({ sh }) => {
  sh.write("huge.txt", "");
  truncateSync(join(sh.folder, "huge.txt"), 65 * 2 ** 20);
  await sh.refuses("binary-puzzle huge.txt", /too large/);
});

test("a mistyped name in a JSON instance gets a suggestion", ({ sh }) =>
  sh.refuses("wolves-chickens", /Did you mean "chickens"/, { input: '{"wolves": 1, "chikens": 1}' }));
