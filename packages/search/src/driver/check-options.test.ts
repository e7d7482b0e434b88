import { afterEach, expect, it, vi } from "vitest";
import { countSolutions, solve } from "../index.ts";
import { line } from "../testing/graphs.ts";

const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
afterEach(() => warn.mockClear());

it.each([
  ["timeout", "mean timeoutMs?"],
  ["time_limit", "The options are"],
  ["maxdepth", "mean maxDepth?"],
  ["depth", "mean maxDepth?"],
  ["maxExpansions", "mean maxExpanded?"],
  ["maxMemory", "mean maxMemoryMb?"],
  ["algoritm", "mean algorithm?"],
  ["width", "mean beamWidth?"],
  ["wieght", "mean weight?"],
  ["heuristic", "belongs on the problem"],
  ["constructor", "The options are"],
])("warns once of the option %s, and goes on", (name, advice) => {
  expect(solve(line(1), { [name]: 5 }).status).toBe("solved");
  expect(countSolutions(line(1), { [name]: 5 }).count).toBe(1n);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(advice)]]);
});

it("says nothing of an option that is known, or is not given", () => {
  countSolutions(line(1), { algorithm: "bfs", weight: 2, colour: undefined });
  expect(warn).not.toHaveBeenCalled();
});

it.each([
  [{ maxExpanded: -1 }, "invalid", /maxExpanded/],
  [{ timeoutMs: Number.NaN }, "invalid", /timeoutMs/],
  [{ weight: 0.5 }, "invalid", /weight/],
  [{ duplicates: "all" }, "unknown", /table, path/],
  [{ algorithm: "astr" }, "unknown", /astar/],
  [{ algorithm: "toString" }, "unknown", /astar/],
  [{ algorithm: "bidirectional" }, "unsupported", /needs `predecessors` and `goals`/],
])("refuses the option %o", (options, code, message) => {
  const [parameter] = Object.keys(options);
  expect(() => solve(line(1), options)).toThrow(
    expect.objectContaining({ name: "UsageError", code, parameter, message: expect.stringMatching(message) }),
  );
});
