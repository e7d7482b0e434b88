import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { fieldsOf, fromText, fromTexts, notesOn, paramsFromJson, paramsToJson, parseParams, toTexts } from "./index.ts";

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
  expect(level).toMatchObject({ kind: "choice", choices: [{ name: "easy" }, { name: "hard" }], required: false });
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

enum Way {
  Up,
  Down,
}
enum Colour {
  Red = "r",
  Green = "g",
}

/** Each schema, with the values that it takes. */
const kinds = {
  way: [z.enum(Way), fc.constantFrom(Way.Up, Way.Down)],
  colour: [z.enum(Colour), fc.constantFrom(Colour.Red, Colour.Green)],
  by: [z.union([z.literal(3), z.literal(4)]), fc.constantFrom(3, 4)],
  mixed: [z.literal(["a", "A", 1.5, 7n, true, null]), fc.constantFrom("a", "A", 1.5, 7n, true, null)],
  maybe: [z.union([z.boolean(), z.literal("auto")]), fc.constantFrom(true, false, "auto")],
  far: [z.bigint(), fc.bigInt()],
  cap: [z.int().nullable().default(9), fc.option(fc.integer())],
  depth: [z.union([z.int().min(1), z.literal("all")]), fc.oneof(fc.integer({ min: 1 }), fc.constant("all"))],
  sure: [z.boolean().nullish(), fc.option(fc.boolean())],
  label: [z.string().nullable(), fc.option(fc.constantFrom("x", "NULL", " null"))],
  side: [z.enum(Way).nullable(), fc.option(fc.constantFrom(Way.Up, Way.Down))],
  ways: [z.array(z.enum(Way)), fc.array(fc.constantFrom(Way.Up, Way.Down))],
  masks: [z.array(z.bigint().nullable()), fc.array(fc.option(fc.bigInt()))],
  span: [
    z.object({ ends: z.tuple([z.bigint(), z.string()]) }),
    fc.record({ ends: fc.tuple(fc.bigInt(), fc.constant("5")) }, { noNullPrototype: true }),
  ],
  either: [z.union([z.bigint(), z.array(z.bigint())]), fc.oneof(fc.bigInt(), fc.array(fc.bigInt()))],
};
const column = (at) => Object.fromEntries(Object.entries(kinds).map(([key, row]) => [key, row[at]]));
const rich = z.object(column(0)).partial();
const typed = (texts) => parseParams(rich, fromTexts(rich, texts));
const fromJson = (text) => parseParams(rich, paramsFromJson(fieldsOf(rich), JSON.parse(text)));

describe("enums, literals, bigints and null", () => {
  it("come back the same from a link, from a batch and from a worker's message", () => {
    fc.assert(
      fc.property(fc.record(column(1)), (params) => {
        const json = JSON.stringify(paramsToJson(params));
        expect(typed(toTexts(rich, params))).toEqual(params);
        expect(fromJson(json)).toEqual(params);
        expect(parseParams(rich, JSON.parse(json))).toEqual(params);
      }),
    );
  });

  it.each([
    ["way", "Down", Way.Down],
    ["way", "down", Way.Down],
    ["way", "1", Way.Down],
    ["colour", "Green", "g"],
    ["colour", "g", "g"],
    ["by", "4.0", 4],
    ["mixed", '"a"', "a"],
    ["far", "9007199254740993", 9007199254740993n],
    ["far", "5n", 5n],
    ["far", "1e3", 1000n],
    ["cap", "NULL", null],
    ["ways", "Down, up", [Way.Down, Way.Up]],
    ["ways", '["Down", 0]', [Way.Down, Way.Up]],
  ])("%s may be typed as %s", (key, text, value) => {
    expect(typed({ [key]: text })[key]).toEqual(value);
  });

  it("in JSON, null is a value only where the schema takes it, and is never text", () => {
    expect(fromJson('{"cap": null, "far": null, "label": "null"}')).toEqual({ cap: null, label: "null" });
  });

  it.each([
    ["way", "Left", 'way must be one of Up, Down, not "Left".', "unknown"],
    ["by", "5", 'by must be one of 3, 4, not "5".', "unknown"],
    ["side", "2", 'side must be one of Up, Down, null, not "2".', "unknown"],
    ["far", "1.5", "far must be a whole number, not 1.5.", "invalid"],
    ["far", "1e30", expect.stringMatching(/^far is too large to be exact/), "invalid"],
    ["cap", "none", 'cap must be a number or null, not "none".', "invalid"],
    ["depth", "most", 'depth must be a whole number from 1 or all, not "most".', "invalid"],
    ["ways", "Up,Left", 'ways, item 2 must be one of Up, Down, not "Left".', "invalid"],
    ["wya", "Up", expect.stringMatching(/no parameter "wya"/), "unknown"],
  ])("a refusal of %s as %s lists what is allowed", (parameter, text, message, code) => {
    expect(() => typed({ [parameter]: text })).toThrow(expect.objectContaining({ message, code, parameter }));
  });

  it("are named in the help", () => {
    const shape = { way: z.enum(Way).default(Way.Up), cap: z.int().nullable().default(null), ways: kinds.ways[0] };
    expect(fieldsOf(z.object(shape)).map(notesOn)).toEqual([
      ["Up, Down", "default: Up"],
      ["or null", "default: null"],
      ["any of Up, Down", "required"],
    ]);
  });
});

it("a parameter that is missing is named by the error's code", () => {
  expect(() => parseParams(schema, {})).toThrow(expect.objectContaining({ code: "missing", parameter: "name" }));
});
