// These use the workers in dist/, so they need a build.
import { existsSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../tests/testing/scratch.ts";
import { compare } from "../compare.ts";

const { folder, path, puzzle, write } = scratchFolder();
const quick = { algorithms: ["bfs"], once: true, jobs: 2 };
const classic = { puzzle: "missionaries-cannibals", preset: "classic" };

afterEach(() => vi.unstubAllEnvs());

test("a puzzle that goes wrong costs only its own row", async () => {
  const { rows } = await compare({
    ...quick,
    timeoutMs: 20_000,
    maxMemoryMb: 10,
    puzzles: [
      puzzle("throws.mjs", "successors() { throw new Error('boom'); }"),
      puzzle("exits.mjs", "successors() { process.exit(7); }"),
      puzzle("dies.mjs", "successors() { process.kill(process.pid, 'SIGKILL'); for (;;); }"),
      puzzle("heap.mjs", "successors() { for (const all = []; ; ) all.push(new Array(1e5).fill(0.5)); }"),
      puzzle("buffers.mjs", "successors() { for (const all = []; ; ) all.push(Buffer.alloc(1e6, 1)); }"),
      puzzle("exits-on-load.mjs", "", "process.exit(3);"),
      write("syntax.ts", "export default {{"),
      classic,
    ],
  });
  expect(rows).toMatchObject([
    { status: "error", message: expect.stringMatching(/throws\.mjs:2: boom/) },
    { status: "error", message: expect.stringContaining("code 7") },
    { status: "error", message: expect.stringContaining("died") },
    { status: "stopped", reason: "memory" },
    { status: "stopped", reason: "memory" },
    { status: "error", message: expect.stringContaining("code 3") },
    { status: "error", message: expect.stringMatching(/syntax\.ts:1: SyntaxError/) },
    { status: "solved", cost: 11 },
  ]);
});

test("a loop in a puzzle's own code ends at the time limit, but building a table does not", async () => {
  vi.stubEnv("XDG_CACHE_HOME", folder);
  const slowTable = write(
    "table.mjs",
    `export default {
      problem: () => ({ initial: 0, isGoal: (n) => n === 0, successors: () => [] }),
      heuristics: {
        table(_, cache) {
          const table = cache("slow", () => {
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 11_500);
            return new Uint8Array(1);
          });
          return (n) => table[n];
        },
      },
    };`,
  );
  const notices = [];
  const { rows } = await compare({
    ...quick,
    algorithms: ["astar"],
    timeoutMs: 1000,
    puzzles: [slowTable, puzzle("hangs.mjs", "successors() { for (;;); }")],
    onNotice: (notice) => notices.push(notice),
  });
  expect(rows).toMatchObject([{ status: "solved" }, { status: "stopped", reason: "time" }]);
  expect(notices).toEqual([expect.stringContaining("Building the table slow")]);
  expect(existsSync(path("statespace/slow.table"))).toBe(true);
});

test("no run sees anything that an earlier one left", async () => {
  const file = puzzle(
    "global.mjs",
    "isGoal: (n) => n === loads",
    "const loads = (globalThis.loads = (globalThis.loads ?? 0) + 1);",
  );
  const { rows } = await compare({ ...quick, jobs: 1, puzzles: [file], algorithms: ["bfs", "dijkstra"] });
  expect(rows.map((row) => row.cost)).toEqual([1, 1]);
});

test("a signal ends a comparison in the middle of a run", async () => {
  const started = path("started");
  const file = puzzle(
    "waits.mjs",
    `successors() { writeFileSync(${JSON.stringify(started)}, ""); for (;;); }`,
    'import { writeFileSync } from "node:fs";',
  );
  const controller = new AbortController();
  const comparison = compare({ ...quick, puzzles: [file], timeoutMs: Infinity, signal: controller.signal });
  await vi.waitUntil(() => existsSync(started), 60_000);
  controller.abort(new Error("enough"));
  await expect(comparison).rejects.toThrow("enough");
});
