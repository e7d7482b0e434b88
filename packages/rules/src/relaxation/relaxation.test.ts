import { solve } from "@statespace/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fromRules } from "../from-rules.ts";
import { models, survey } from "../testing/models.ts";
import { ffHeuristic, lmCutHeuristic } from "./index.ts";

test("LM-cut never overestimates, and FF calls only true dead ends dead", () => {
  fc.assert(
    fc.property(models, (model) => {
      const problem = fromRules(model);
      const [lmCut, ff] = [lmCutHeuristic(problem), ffHeuristic(problem)];
      for (const { state, distance } of survey(model)) {
        expect(lmCut(state)).toBeLessThanOrEqual(distance + 1e-9);
        expect(ff(state)).toBeGreaterThanOrEqual(lmCut(state) - 1e-9);
        if (distance < Infinity) expect(ff(state)).toBeLessThan(Infinity);
        if (problem.isGoal(state)) expect(ff(state)).toBe(0);
      }
    }),
    { numRuns: 200 },
  );
});

// Three doors share one key. The dearest single goal costs 2, and the goals' own costs add up to 6.
const doors = {
  initial: { key: false, a: "shut", b: "shut", c: "shut" },
  goal: { a: "open", b: "open", c: "open" },
  rules: [{ set: { key: true } }, ...[..."abc"].map((door) => ({ when: { key: true }, set: { [door]: "open" } }))],
};

test.each([lmCutHeuristic, ffHeuristic])("%o counts a shared step once", (make) => {
  const problem = fromRules(doors);
  expect(make(problem)(doors.initial)).toBe(4);
  expect(solve({ ...problem, heuristic: make(problem) })).toMatchObject({ cost: 4, stats: { expanded: 4 } });
});

test("a problem that is not made of rules is refused", () => {
  expect(() => ffHeuristic({ initial: 0, isGoal: () => true, successors: () => [] })).toThrow(/fromRules/);
});
