import { expect, it, vi } from "vitest";
import { afresh } from "../generate.ts";
import { iddfs } from "../index.ts";

const HEIGHT = 18;
/** A full binary tree, numbered as a heap is, whose last leaf is the goal. */
const tree = {
  initial: 1,
  isGoal: (n) => n === 2 ** (HEIGHT + 1) - 1,
  successors: (n) => [0, 1].map((action) => ({ action, state: 2 * n + action })),
  duplicates: "none",
};

/** The results of some searches, and the code that was compiled for them. */
function watchingTheCompiler(search) {
  const compiled = [];
  const construct = (target, [source]) => {
    compiled.push(source);
    return new target(source);
  };
  vi.stubGlobal("Function", new Proxy(Function, { construct }));
  const results = search();
  vi.unstubAllGlobals();
  return { results, compiled };
}

it("compiles a loop for a later search that is long, and takes the same steps with it", () => {
  const { results, compiled } = watchingTheCompiler(() =>
    [Infinity, 3, Infinity].map((maxDepth) => iddfs(tree, { maxDepth })),
  );
  const [first, , later] = results;
  expect(compiled).toEqual([expect.stringContaining("function depthFirstLoop")]);
  // The pass to depth d expands 2^d - 1 states.
  for (const { actions, stats } of [first, later])
    expect([actions, stats.expanded]).toEqual([Array(HEIGHT).fill(1), 2 ** (HEIGHT + 1) - 2 - HEIGHT]);
});

it("after a very long search, compiles a loop for the next that isn't tiny, and for that one alone", () => {
  iddfs({ ...tree, isGoal: () => false }, { maxExpanded: 2 ** 21 });
  const copies = [100, 5000, 5000].map(
    (maxExpanded) => watchingTheCompiler(() => iddfs(tree, { maxExpanded })).compiled.length,
  );
  expect(copies).toEqual([0, 1, 0]);
});

it("calls the original of a function that a bundler has tied to its surroundings", () => {
  const surroundings = { step: 2 };
  expect(afresh((n) => n + surroundings.step, 1)).toBe(3);
});
