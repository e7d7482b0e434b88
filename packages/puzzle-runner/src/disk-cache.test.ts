import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { scratchFolder } from "../../../tests/testing/scratch.ts";
import { diskCache } from "./disk-cache.ts";

const scratch = scratchFolder();
afterEach(() => vi.unstubAllEnvs());

/** Asks a new cache for the table, as a new process would. */
function ask(folder) {
  const seen = { builds: 0, warnings: [] };
  const table = diskCache({ onWarning: (message) => seen.warnings.push(message) }, folder)("a/table", () => {
    seen.builds++;
    return Uint8Array.of(1, 2, 3);
  });
  expect([...table]).toEqual([1, 2, 3]);
  return seen;
}

it("builds a table once, under XDG_CACHE_HOME", () => {
  vi.stubEnv("XDG_CACHE_HOME", scratch.path("xdg"));
  expect([ask().builds, ask().builds]).toEqual([1, 0]);
  expect(readdirSync(scratch.path("xdg/statespace"))).toEqual(["a_table.table"]);
});

it("gives a stored table a buffer of its own, so that a wider view of it works", () => {
  const build = () => new Uint8Array(Float64Array.of(1.5, 2).buffer);
  for (const _ of ["built", "read"])
    expect([...new Float64Array(diskCache({}, scratch.path("wide"))("wide", build).buffer)]).toEqual([1.5, 2]);
});

it("reads a table as version 1 stored it", () => {
  const stored =
    "737461746573706163652d7461626c6520310a3bf126c96d946c2b917cc1db5e7bad440f924d3ff699bc1c72d0add8fbf1a3b8010203";
  writeFileSync(scratch.path("a_table.table"), Buffer.from(stored, "hex"));
  expect(ask(scratch.path(""))).toEqual({ builds: 0, warnings: [] });
});

it.each([
  ["a changed byte", (bytes) => bytes.fill(9, bytes.length - 1)],
  ["a lost end", (bytes) => bytes.subarray(0, 10)],
  ["another version", (bytes) => bytes.fill("2", 17, 18)],
])("rebuilds a table with %s", (name, damage) => {
  const folder = scratch.path(name);
  ask(folder);
  const path = join(folder, "a_table.table");
  writeFileSync(path, damage(readFileSync(path)));
  expect(ask(folder)).toEqual({ builds: 1, warnings: [expect.stringMatching(/rebuilt/)] });
  expect(ask(folder).builds).toBe(0);
});

it("works on, with a warning, where it can't save", () => {
  expect(ask(scratch.write("a-file", "")).warnings).toEqual([expect.stringMatching(/Can't save/)]);
});
