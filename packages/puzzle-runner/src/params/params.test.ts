import { expect, it } from "vitest";
import * as z from "zod";
import { fieldsOf, fromText } from "./fields.ts";
import { parseParams } from "./parse.ts";

const schema = z.object({
  boatSize: z.int().min(1).max(9).default(2).describe("seats"),
  level: z.enum(["easy", "hard"]).optional(),
  times: z.array(z.number()).default([1]),
  name: z.string().meta({ literal: true }),
});
const [boatSize, level, times, name] = fieldsOf(schema);

it("describes a schema as plain data", () => {
  expect(boatSize).toMatchObject({
    flag: "boat-size",
    kind: "integer",
    min: 1,
    max: 9,
    default: 2,
    description: "seats",
  });
  expect(level).toMatchObject({ kind: "choice", choices: ["easy", "hard"], required: false });
  expect(name).toMatchObject({ kind: "text", literal: true, required: true });
});

it.each([
  [boatSize, " 3 ", 3],
  [boatSize, "", ""],
  [boatSize, "0x10", "0x10"],
  [level, "HARD", "hard"],
  [times, "1, 2.5 5", [1, 2.5, 5]],
  [times, "[1,2]", [1, 2]],
])("reads typed text %#", (field, text, value) => {
  expect(fromText(field, text)).toEqual(value);
});

it.each([
  [{ name: undefined }, "name is missing."],
  [{ boatSize: 1.5 }, "boatSize must be a whole number, not 1.5."],
  [{ boatSize: 10 }, "boatSize must be at most 9, not 10."],
  [{ level: "odd" }, 'level must be one of easy, hard, not "odd".'],
  [{ times: [1, "x"] }, 'times, item 2 must be a number, not "x".'],
  [{ levle: "easy" }, 'Did you mean "level"?'],
])("names the parameter and the cause for %o", (input, message) => {
  expect(() => parseParams(schema, { name: "n", ...input })).toThrow(message);
});
