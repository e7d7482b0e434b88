import { readdirSync, readFileSync } from "node:fs";
import { decodeText } from "@statespace/puzzle-kit/host";
import { describe, expect, test } from "vitest";
import { readGrid } from "./read-grid.ts";
import { draw } from "./testing/draw.ts";

describe("one puzzle as people write it", () => {
  const folder = new URL("fixtures/", import.meta.url);
  const puzzle = ["_1__0___", "1__0_0__", "_0_0__0_", "______00", "_11_____", "10_0_1__", "_____1__", "_1_____0"];
  test.each(readdirSync(folder))("%s", (name) => {
    expect(draw(readGrid(decodeText(readFileSync(new URL(name, folder)))))).toEqual(puzzle);
  });
});
