// `ties`, `goalTest` and `tree`, against the searches as a textbook writes them.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { algorithms, createSearch, solve } from "./index.ts";
import { replay } from "./replay.ts";
import {
  compactForm,
  distances,
  graphsWithStarts,
  inPlaceForm,
  line,
  plainForm,
  startingAnywhere,
  startNodes,
} from "./testing/graphs.ts";

const NAMES = "SFCHAEBD";
const MOST_STEPS = 25;
const stateText = ({ at }) => NAMES[at];
const byName = (a, b) => NAMES.charCodeAt(a.at) - NAMES.charCodeAt(b.at);

/** With whole costs and estimates, so that the oracle needs no allowance for rounding. */
const cases = fc.record({
  graph: graphsWithStarts.map((graph) => ({
    ...graph,
    edges: graph.edges.map(([from, to, cost]) => [from, to, Math.ceil(cost) % 7]),
    shares: graph.shares.map(Math.floor),
    others: startNodes(graph).slice(1),
  })),
  form: fc.constantFrom(plainForm, compactForm, inPlaceForm),
  ties: fc.constantFrom("alphabetical", "oldest", "newest"),
  goalTest: fc.constantFrom("generate", "expand"),
  tree: fc.boolean(),
});

const roots = (graph) => startNodes(graph).map((at) => ({ at, g: 0, depth: 0 }));
const children = (graph, { at, g, depth }) =>
  graph.edges.filter(([from]) => from === at).map(([, to, cost]) => ({ at: to, g: g + cost, depth: depth + 1 }));
const inOrder = (nodes, ties) =>
  ({ oldest: nodes, newest: nodes.toReversed(), alphabetical: nodes.toSorted(byName) })[ties];

// Each oracle yields the nodes that it expands, and returns the goal.

function* bestFirst({ graph, ties, goalTest, tree }, h, f, reopens = true) {
  const isGoal = ({ at }) => graph.goals.includes(at);
  const best = new Map();
  const closed = new Set();
  let frontier = [];
  for (let generated = roots(graph); ; ) {
    const goal = (ties === "alphabetical" ? generated.toSorted(byName) : generated).find(isGoal);
    if (goalTest === "generate" && goal) return goal;
    for (const node of generated.filter((node) => h(node) < Infinity)) {
      if (!tree && (best.get(node.at)?.g <= node.g || (closed.has(node.at) && !reopens))) continue;
      best.set(node.at, node);
      frontier.push(node);
    }
    const [first] = inOrder(frontier, ties).toSorted((a, b) => f(a) - f(b));
    if (!first) return undefined;
    const node = tree ? first : best.get(first.at);
    if (isGoal(node)) return node;
    frontier = frontier.filter((other) => (tree ? other !== node : other.at !== node.at));
    closed.add(node.at);
    yield node;
    generated = children(graph, node);
  }
}

function* breadthFirst({ graph, ties, goalTest, tree }) {
  const isGoal = ({ at }) => graph.goals.includes(at);
  const queue = [];
  for (let generated = roots(graph), next = 0; ; next++) {
    for (const node of inOrder(generated, ties)) {
      if (goalTest === "generate" && isGoal(node)) return node;
      if (tree || !queue.some(({ at }) => at === node.at)) queue.push(node);
    }
    if (next === queue.length || isGoal(queue[next])) return queue[next];
    yield queue[next];
    generated = children(graph, queue[next]);
  }
}

/** `skips` says that a node is passed over, and `isLeaf` that it is tested but not expanded. */
function* depthFirst(given, nodes, skips, isLeaf, path = []) {
  const { graph, ties, goalTest } = given;
  for (const node of inOrder(nodes, ties)) {
    if (skips(node, path)) continue;
    if (graph.goals.includes(node.at)) return node;
    if (isLeaf(node)) continue;
    yield node;
    const below = children(graph, node);
    const early = goalTest === "generate" && inOrder(below, ties).find(({ at }) => graph.goals.includes(at));
    const goal = early || (yield* depthFirst(given, below, skips, isLeaf, [...path, node.at]));
    if (goal) return goal;
  }
}

/** `measure` is what a pass bounds. Unless it is a tree search, a state on the path is passed over. */
function* deepening(given, bound, measure, boundsLeaves) {
  while (bound < Infinity) {
    let next = Infinity;
    const isCut = (value) => {
      if (value > bound) next = Math.min(next, value);
      return value > bound;
    };
    const skips = (node, path) => (!given.tree && path.includes(node.at)) || (!boundsLeaves && isCut(measure(node)));
    const goal = yield* depthFirst(given, roots(given.graph), skips, (node) => boundsLeaves && isCut(measure(node)));
    if (goal) return goal;
    bound = next;
  }
}

const oracles = {
  dijkstra: (given) =>
    bestFirst(
      given,
      () => 0,
      ({ g }) => g,
    ),
  astar: (given, h) => bestFirst(given, h, (node) => node.g + h(node)),
  "weighted-astar": (given, h) => bestFirst(given, h, (node) => node.g + 2 * h(node)),
  greedy: (given, h) => bestFirst(given, h, h, false),
  bfs: breadthFirst,
  dfs(given) {
    const seen = new Set();
    return depthFirst(
      given,
      roots(given.graph),
      ({ at }) => !given.tree && seen.size === seen.add(at).size,
      () => false,
    );
  },
  iddfs: (given) => deepening(given, 0, ({ depth }) => depth + 1, true),
  idastar: (given, h) => deepening(given, Math.min(...roots(given.graph).map(h)), (node) => node.g + h(node), false),
};

it.each(Object.keys(oracles))("%s expands what the textbook's does, in its order", (algorithm) =>
  fc.assert(
    fc.property(cases, (given) => {
      const { graph, form, ...conventions } = given;
      const problem = startingAnywhere(form, graph);
      const duplicates = algorithm.startsWith("id") && !given.tree ? "path" : undefined;
      const search = createSearch(problem, { algorithm, stateText, duplicates, ...conventions });
      const oracle = oracles[algorithm](given, problem.heuristic);
      for (let step = 0; step < MOST_STEPS; step++) {
        const { done, value } = oracle.next();
        const result = search.step();
        if (done) return void expect([result.states?.at(-1).at, result.cost]).toEqual([value?.at, value?.g]);
        expect([result, search.current.state.at, search.current.g]).toEqual([undefined, value.at, value.g]);
      }
    }),
    { numRuns: 400 },
  ),
);

it.each(Object.keys(algorithms))("%s claims only what is true under any conventions", (algorithm) =>
  fc.assert(
    fc.property(cases, fc.constantFrom(undefined, undefined, 1, 2), ({ graph, form, ...conventions }, maxDepth) => {
      const problem = startingAnywhere(form, graph);
      const least = (costOf?) => Math.min(...startNodes(graph).map((at) => distances(graph, costOf)[at]));
      const claims = [];
      const onSolution = (solution) => claims.push(solution);
      claims.push(solve(problem, { algorithm, maxDepth, maxExpanded: 60, onSolution, ...conventions }));
      for (const result of claims) {
        if (result.status === "unsolvable") expect(least()).toBe(Infinity);
        if (result.status !== "solved") continue;
        expect(replay(problem, result)).toBeUndefined();
        expect(result.actions.length).toBeLessThanOrEqual(maxDepth ?? Infinity);
        if (result.guarantee === "fewest-moves") expect(result.actions.length).toBe(least(() => 1));
        else if (result.guarantee !== "none") expect(result.cost).toBeLessThan(least() * (result.bound ?? 1) + 1e-9);
      }
    }),
    { numRuns: 200 },
  ),
);

describe("alphabetical ties", () => {
  const star = {
    initial: "",
    isGoal: () => false,
    successors: (at) => (at ? [] : ["n10", "b", "C", "n2", "É", "A"].map((state) => ({ action: state, state }))),
  };

  it.each(["bfs", "dfs", "dijkstra"])(
    "order the frontier of %s as a dictionary would, with numbers by value",
    (algorithm) => {
      const search = createSearch(star, { algorithm, ties: "alphabetical" });
      search.step();
      expect(search.frontier().map(({ state }) => state)).toEqual(["A", "b", "C", "É", "n2", "n10"]);
    },
  );
});

it("finds a goal at the last depth with a late test, behind other states", () => {
  const fork = plainForm({
    size: 3,
    edges: [
      [0, 1, 1],
      [0, 2, 1],
    ],
    goals: [2],
    shares: [0, 0, 0],
  });
  expect(solve(fork, { algorithm: "bfs", goalTest: "expand", maxDepth: 1 }).status).toBe("solved");
});

it.each([
  [{ ties: "first" }, "ties"],
  [{ goalTest: "late" }, "goalTest"],
  [{ tree: "yes" }, "tree"],
  [{ tree: true, duplicates: "path" }, "tree"],
])("refuses %o", (options, parameter) => {
  expect(() => solve(line(1), options)).toThrow(expect.objectContaining({ name: "UsageError", parameter }));
});
