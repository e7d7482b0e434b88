import { catalog } from "@statespace/catalog";
import { solvePuzzle } from "@statespace/puzzle-runner";
import { algorithms } from "@statespace/search";
import { describe, expect, test } from "vitest";
import { contenders } from "./contenders.ts";
import { measure } from "./measure.ts";
import { timeRepeats } from "./timing.ts";

const up = (n) => [{ action: "up", state: n + 1 }];

function measureToy(members, { algorithm = "bfs", ...options } = {}) {
  const puzzle = { id: "toy", problem: () => ({ initial: 0, isGoal: (n) => n >= 2, successors: up, ...members }) };
  return measure(puzzle, { puzzle: "toy", id: "a", params: {}, algorithm }, options);
}

test.each(Object.keys(algorithms))("the row of %s is what solve reports", async (algorithm) => {
  const puzzle = await catalog["wolves-chickens"]();
  const params = { wolves: 6, chickens: 7 };
  const report = solvePuzzle(puzzle, params, { algorithm });
  const row = measure(puzzle, { puzzle: puzzle.id, id: "a", params, algorithm }, { once: true });
  expect(row).toMatchObject({ ...report, stats: { ...report.stats, elapsedMs: expect.any(Number) } });
});

test("a short search is repeated, and keeps the counts of one", () => {
  const { timing, stats } = measureToy({});
  expect(timing.repeats).toBeGreaterThanOrEqual(3);
  expect(stats).toMatchObject({ generated: 3, elapsedMs: timing.medianMs });
});

test("a solution that can't be replayed does not count", () => {
  let calls = 0;
  const row = measureToy({ successors: (n) => (calls++ < 2 ? up(n) : []) }, { once: true });
  expect(row).toMatchObject({ status: "error", message: expect.stringContaining("replay") });
});

test("a search that goes differently when repeated keeps its first time", () => {
  let calls = 0;
  const row = measureToy({ successors: (n) => (calls++ < 2 ? up(n) : [{ action: "stay", state: n }, ...up(n)]) });
  expect(row).toMatchObject({ status: "solved", timing: { repeats: 1 }, warning: expect.stringContaining("repeat") });
});

test("a pairing that can't run says what is missing", () => {
  expect(measureToy({}, { algorithm: "bidirectional" }).message).toContain("predecessors");
});

test("an algorithm with no heuristic is not repeated for each", () => {
  expect(contenders(["bfs", "astar", "bfs"], ["near", "far"])).toEqual([
    { algorithm: "bfs" },
    { algorithm: "astar", heuristic: "near" },
    { algorithm: "astar", heuristic: "far" },
  ]);
});

describe("timing, on a simulated clock", () => {
  function time(costOf, tick = 0.0001) {
    let [clock, calls] = [0, 0];
    const now = () => {
      clock += 0.0001;
      return Math.floor(clock / tick) * tick;
    };
    const prepare = () => {
      let searches = 0;
      clock += 0.05;
      return () => {
        clock += costOf(clock, calls++, searches++);
      };
    };
    return timeRepeats(prepare, 0, { now });
  }

  test("leaves out the slow start", () => {
    expect(time((clock) => (clock < 200 ? 1 : 0.1)).medianMs).toBeCloseTo(0.1, 2);
  });

  test("goes on while the search is still getting quicker", () => {
    expect(time((clock) => Math.max(0.1, 2 ** ((300 - clock) / 25))).medianMs).toBeCloseTo(0.1, 2);
  });

  test("gives no credit for what a problem remembers from an earlier search", () => {
    expect(time((_clock, _call, earlier) => (earlier === 0 ? 0.3 : 0.01)).medianMs).toBeCloseTo(0.3, 2);
  });

  test("ends for a search that only waits", () => {
    let clock = 0;
    const wait = () => {
      clock += 100;
    };
    timeRepeats(() => wait, 0, { now: () => (clock += 0.001), used: () => 0 });
    expect(clock).toBeLessThan(3000);
  });

  test("is not moved by an occasional pause", () => {
    const { medianMs, spreadMs } = time((_, call) => (call % 20 === 0 ? 5 : 0.2));
    expect([medianMs, spreadMs]).toEqual([expect.closeTo(0.2, 2), expect.closeTo(0, 2)]);
  });

  test("resolves a search that is far shorter than the clock's tick", () => {
    expect(time(() => 0.01, 1).medianMs).toBeCloseTo(0.01, 3);
  });
});
