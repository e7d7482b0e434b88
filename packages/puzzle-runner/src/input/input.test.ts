import { InputError } from "@statespace/puzzle-kit";
import { expect, test } from "vitest";
import * as z from "zod";
import { defaultParams, fromInstanceText, fromOperands, needForInstance, strayWord } from "./index.ts";

const BANKS = "0,0,0\n3,2,1\n";
const texts = { "start.txt": BANKS, "goal.txt": "3,2,1\n0,0,0\n", "counts.txt": "2\n3\n", "three.txt": "1 2 3\n" };
const files = { isReadable: (path) => path in texts, readText: (path) => texts[path] };

const optional = {
  a: z.int().optional(),
  b: z.int().optional(),
  start: z.string().optional(),
  goal: z.string().optional(),
};
const puzzleThat = (problem, members) => ({
  id: "p",
  params: z.object(optional),
  positional: ["a", "b"],
  problem,
  ...members,
});
const river = puzzleThat(() => {}, { positionalFiles: ["start", "goal"] });
const refusing = (error, members) =>
  puzzleThat(() => {
    throw error;
  }, members);

test.each([
  ["start.txt goal.txt", { start: BANKS, goal: texts["goal.txt"] }],
  ["start.txt", { start: BANKS }],
  ["counts.txt", { a: 2, b: 3 }],
  ["2 3", { a: 2, b: 3 }],
])("files may stand in for numbers: %s", (line, params) => {
  expect(fromOperands(river, line.split(" "), files)).toEqual(params);
});

test.each([
  ["start.txt goal.txt bfs", /2 values \(start, goal\).*"bfs" is one too many\.$/],
  ["2 3 start.txt", /one too many.*--start/],
  ["three.txt", /"3" is one too many.*--start/],
])("and what is left over is refused: %s", (line, cause) => {
  expect(() => fromOperands(river, line.split(" "), files)).toThrow(cause);
});

test.each([
  '"2","3"\r\n',
  "sep=,\n,2,3\n,,\n",
  "```\n２ ３ # a, then b\n```",
  '// saved today\n```json\n{"a": 2, "b": 3}\n```\n',
])("a file of values is read as it was saved: %j", (text) => {
  expect(fromInstanceText(river, text)).toEqual({ a: 2, b: 3 });
});

test.each([
  ['{"a": 2, "b": 3,}', /it is not JSON/],
  ["b,a\n3,2\n", /has "b", but p takes only numbers: a, b/],
  [",3\n", /empty cell/],
])("or is refused for its real cause: %j", (text, cause) => {
  expect(() => fromInstanceText(river, text)).toThrow(cause);
});

test("a spreadsheet's error is a bad value, and not a comment that leaves the defaults", () => {
  expect(fromInstanceText(river, "#DIV/0!,3\n")).toEqual({ a: "#DIV/0!", b: 3 });
});

test("a puzzle that names no such parameters has no file guessed for it", () => {
  expect(() => fromOperands({ ...river, positionalFiles: undefined }, ["start.txt"], files)).toThrow(/one too many/);
});

test("an error's code, not its wording, says that an instance is needed", () => {
  expect(needForInstance(refusing(new InputError("How many?", { code: "missing" })), {})).toBe("needed");
  expect(needForInstance(refusing(new InputError("start: the boat is missing.")), {})).toBe("none");
});

test("the default instance is the first preset's only if the defaults make none", () => {
  const presets = { first: { params: { a: 1 } }, second: { params: { a: 2 } } };
  expect(defaultParams({ ...river, presets })).toEqual({});
  expect(defaultParams(refusing(new InputError("No."), { presets }))).toEqual({ a: 1 });
  expect(() => defaultParams(refusing(new TypeError("A fault."), { presets }))).toThrow("A fault.");
});

test("a word is suspected of being a file's name only if its own parameter was refused", () => {
  const params = { start: "1 1", goal: "last" };
  expect([strayWord(river, params, "start"), strayWord(river, params, "goal")]).toEqual([undefined, "last"]);
});
