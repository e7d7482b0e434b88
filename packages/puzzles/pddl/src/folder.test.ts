import { expect, test } from "vitest";
import { tasksIn } from "./folder.ts";

test.each([
  [["domain.pddl", "p1.pddl", "notes.txt"], { "p1.pddl": "domain.pddl" }],
  [["lift-domain.pddl", "ONE.PDDL"], { "ONE.PDDL": "lift-domain.pddl" }],
  [["domain.pddl", "domain_p2.pddl", "p1.pddl", "p2.pddl"], { "p1.pddl": "domain.pddl", "p2.pddl": "domain_p2.pddl" }],
  [["p1-domain.pddl", "p2-domain.pddl", "p2-big.pddl"], { "p2-big.pddl": "p2-domain.pddl" }],
  [
    ["a/domain.pddl", "a/easy/p.pddl", "b/domain.pddl", "b/p.pddl"],
    { "a/easy/p.pddl": "a/domain.pddl", "b/p.pddl": "b/domain.pddl" },
  ],
])("the problems of %j find their domains", (paths, expected) => {
  const pairs = Object.values(tasksIn(paths)).map(({ problem, domain }) => [problem, domain]);
  expect(Object.fromEntries(pairs)).toEqual(expected);
});

test("a problem with no domain is not passed over", () => {
  expect(() => tasksIn(["a/domain.pddl", "b/p.pddl"])).toThrow("b/p.pddl has no domain");
});
