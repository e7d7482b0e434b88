import { solvePuzzle } from "@statespace/puzzle-runner";
import { expect, test } from "vitest";
import { doctor } from "./index.ts";

const heuristic = (at) => 10 * (3 - at);
const line = {
  id: "line",
  problem: () => ({
    initial: 0,
    isGoal: (at) => at === 3,
    successors: (at) => (at < 3 ? [{ action: "on", state: at + 1 }] : []),
  }),
  heuristics: { declared: () => ({ heuristic, canOverestimate: true }), silent: () => ({ heuristic }) },
};

test.each([
  ["declared", "none", false],
  ["silent", "cheapest", true],
])("a named heuristic that overestimates, %s", (name, guarantee, isFaulted) => {
  expect(solvePuzzle(line, {}, { heuristic: name }).guarantee).toBe(guarantee);
  expect(doctor(line, { heuristic: name }).findings.some(({ severity }) => severity === "error")).toBe(isFaulted);
});
