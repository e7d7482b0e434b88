import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AlgorithmError, createSearch, defineAlgorithm, ProblemError, solve } from "../index.ts";
import { distances, graphs, inPlaceForm, line, plainForm, withoutTime } from "../testing/graphs.ts";

const bestFirst = (priority, members = {}) =>
  defineAlgorithm({
    id: "mine",
    guarantee: "cheapest",
    complete: true,
    ...members,
    *search(space) {
      const frontier = space.frontier(priority && ((node) => priority(node, space)));
      const best = new Map([[space.root.id, 0]]);
      frontier.push(space.root);
      while (frontier.size > 0) {
        const node = frontier.pop();
        if (node.g > best.get(node.id)) continue;
        if (space.isGoal(node)) return node;
        for (const child of yield* space.expand(node)) {
          if (child.g >= (best.get(child.id) ?? Infinity)) continue;
          best.set(child.id, child.g);
          frontier.push(child);
        }
      }
    },
  });
const aStar = bestFirst((node) => node.g + node.h);
const running = (search, members) => ({ algorithm: defineAlgorithm({ id: "mine", search, ...members }) });

function roads(text, estimates = {}) {
  const edges = text.split(" ");
  return {
    initial: "S",
    isGoal: (at) => at === "G",
    heuristic: (at) => estimates[at] ?? 0,
    successors: (at) =>
      edges.filter((edge) => edge[0] === at).map((edge) => ({ action: edge, state: edge[1], cost: Number(edge[2]) })),
  };
}

function expansions(problem, options) {
  const search = createSearch(problem, options);
  const rows = [];
  while (!search.result) {
    search.step();
    const waiting = search.frontier().map(({ state, f }) => state + f);
    if (search.stats.expanded > rows.length) rows.push([search.current.state, ...waiting].join(" "));
  }
  return rows;
}

function faultOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

const forms = {
  plain: plainForm,
  compact: (graph) => ({ ...plainForm(graph), compact: true }),
  "in-place": inPlaceForm,
  incremental: (graph) => inPlaceForm(graph, { incremental: true }),
};

describe.each(Object.entries(forms))("in the %s form", (_, form) => {
  test("it finds the cheapest route from any of the starts", () =>
    fc.assert(
      fc.property(graphs, fc.array(fc.nat(7), { maxLength: 2 }), (graph, picks) => {
        const others = picks.map((pick) => pick % graph.size);
        const least = Math.min(...[0, ...others].map((start) => distances(graph)[start]));
        const result = solve({ ...form(graph), otherStarts: others.map((at) => ({ at })) }, { algorithm: aStar });
        expect(result.status).toBe(least === Infinity ? "unsolvable" : "solved");
        if (least < Infinity) expect(result.cost).toBeCloseTo(least, 6);
      }),
    ));

  test("slicing changes nothing", () =>
    fc.assert(
      fc.property(graphs, fc.integer({ min: 1, max: 3 }), (graph, slice) => {
        const search = createSearch(form(graph), { algorithm: aStar });
        for (let steps = 1; !search.step(slice); steps++) {
          expect(search.stats.expanded).toBe(steps * slice);
          search.frontier();
        }
        expect(withoutTime(search.result)).toEqual(withoutTime(solve(form(graph), { algorithm: aStar })));
      }),
    ));
});

test("it has the counters and the trace of the built-in search that it copies", () => {
  const problem = roads("SA1 SB3 AB1 AS1 BG5", { A: 5 });
  expect(withoutTime(solve(problem, { algorithm: aStar }))).toEqual(withoutTime(solve(problem)));
  expect(solve(problem, { algorithm: aStar }).stats).toMatchObject({ expanded: 4, duplicates: 1, reopened: 1 });
  expect(expansions(problem, { algorithm: aStar })).toEqual(["S B3 A6", "B A6 G8", "A B2 G8", "B G7 G8"]);
});

test.each([
  [undefined, "SBCA"],
  ["oldest", "SBCA"],
  ["newest", "SACB"],
  ["alphabetical", "SABC"],
])("with ties %s, a frontier of either kind goes %s", (ties, order) => {
  for (const algorithm of [aStar, bestFirst(undefined)]) {
    const rows = expansions(roads("SB1 SC1 SA1 AG5 BG5 CG5"), { algorithm, ties });
    expect(rows.map((row) => row[0]).join("")).toBe(order);
    expect(rows[0].replace(/[^A-Z]/g, "")).toBe(order);
  }
});

test("a frontier pops by priority, and then by age, however pushes and pops are mixed", () =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(0, 1, 1, 2, 2, 5, "pop", "pop", "pop", "pop", 0.5, -1, 2000, Infinity), {
        maxLength: 40,
        size: "max",
      }),
      (steps) => {
        const fan = { initial: -1, isGoal: () => false, successors: () => steps.map((_, state) => ({ state })) };
        const [popped, expected, waiting] = [[], [], []];
        const mix = function* (space) {
          const frontier = space.frontier((node) => steps[node.state]);
          for (const child of yield* space.expand(space.root))
            if (steps[child.state] !== "pop") {
              frontier.push(child);
              waiting.push(child.state);
            } else if (frontier.size > 0) {
              popped.push(frontier.pop().state);
              expected.push(waiting.sort((a, b) => steps[a] - steps[b] || a - b).shift());
            }
          while (frontier.size > 0) popped.push(frontier.pop().state);
        };
        solve(fan, running(mix));
        expect(popped).toEqual([...expected, ...waiting.sort((a, b) => steps[a] - steps[b] || a - b)]);
      },
    ),
  ));

test("a state is stored only when its id is read", () => {
  const binary = { initial: 1, isGoal: () => false, successors: (n) => [{ state: 2 * n }, { state: 2 * n + 1 }] };
  function* visit(space, node) {
    if (node.depth < 10) for (const child of yield* space.expand(node)) yield* visit(space, child);
  }
  const { stats } = solve(
    binary,
    running((space) => visit(space, space.root)),
  );
  expect(stats).toMatchObject({ expanded: 1023, stored: 12 });
});

test("closest is the route to the lowest estimate so far", () => {
  const search = createSearch(roads("SA1 SB1 AG9", { S: 3, A: 2, B: 1 }), { algorithm: aStar });
  search.step();
  expect(search.closest()).toEqual({ actions: ["SB1"], states: ["S", "B"], cost: 1 });
});

describe("what it may claim", () => {
  test("returning nothing is a proof only if it is complete", () => {
    const algorithm = bestFirst((node) => node.g, { complete: undefined });
    expect(solve(roads("SA1"), { algorithm })).toMatchObject({ status: "stopped", reason: "pruned" });
    expect(solve(roads("SA1"), { algorithm: aStar }).status).toBe("unsolvable");
    expect(solve(roads("SA1", { A: Infinity }), { algorithm: aStar }).restsOnHeuristic).toBe(true);
  });

  test("a depth limit takes away the proof, and the promise if it may have hidden a cheaper route", () => {
    expect(solve(line(5), { algorithm: aStar, maxDepth: 4 })).toMatchObject({ status: "stopped", reason: "depth" });
    expect(solve(line(5), { algorithm: aStar, maxDepth: 5 }).guarantee).toBe("cheapest");
    expect(solve(roads("SA1 AG1 SG5"), { algorithm: aStar, maxDepth: 1 })).toMatchObject({
      cost: 5,
      guarantee: "none",
    });
  });

  test("a weighted promise has the weight as its bound", () => {
    const algorithm = bestFirst((node, { weight }) => node.g + weight * node.h, { guarantee: "within-weight" });
    const problem = roads("SA1 AG2 SG4", { A: 2 });
    expect(solve(problem, { algorithm, weight: 3 })).toMatchObject({ cost: 4, bound: 3 });
    expect(solve(problem, { algorithm, weight: 1 })).toMatchObject({ cost: 3, bound: 1 });
  });

  test("a negative estimate can't let a goal jump the queue", () =>
    expect(solve(roads("SA1 AG1 SG5", { G: -9 }), { algorithm: aStar }).cost).toBe(2));
});

describe("limits", () => {
  test("it stops at exactly maxExpanded, unless the answer needs no more", () => {
    expect(solve(line(5), { algorithm: aStar, maxExpanded: 4 })).toMatchObject({
      reason: "expanded",
      stats: { expanded: 4 },
    });
    expect(solve(line(5), { algorithm: aStar, maxExpanded: 5 }).status).toBe("solved");
    expect(solve(line(0), { algorithm: aStar, maxExpanded: 0 }).status).toBe("solved");
  });

  test("time stops one whose requests expand nothing", () => {
    const stubborn = running(function* (space) {
      for (;;) yield* space.expand(space.root);
    });
    expect(solve(line(5), { ...stubborn, maxDepth: 0, timeoutMs: 20 }).reason).toBe("time");
  });

  test("memory counts its nodes, though the problem keeps nothing on the heap", () => {
    const hoarder = running(function* (space) {
      for (let node = space.root; ; ) [node] = yield* space.expand(node);
    });
    const loop = { size: 1, edges: [[0, 0, 1]], goals: [], shares: [0] };
    expect(solve(inPlaceForm(loop), { ...hoarder, maxMemoryMb: 5 }).reason).toBe("memory");
  });
});

describe("faults", () => {
  const generator = (body) =>
    function* (space) {
      const [child] = yield* space.expand(space.root);
      return body(space, child);
    };

  test.each([
    ["a node that is no goal", generator((space) => space.root), "wrong-answer", /not a goal: 0/],
    ["a path for a node", generator(() => [0, 1]), "wrong-answer", /returned \[0, 1\]/],
    ["a copy of a node", generator((_, child) => ({ ...child })), "wrong-answer", /must return a goal node/],
    ["a lowered cost", generator((_, child) => Object.assign(child, { g: 0 })), "wrong-answer", /cost 1, not 0/],
    ["a loop of parents", generator((_, child) => Object.assign(child, { parent: child })), "wrong-answer", /replay/],
    ["a throw", generator((_, child) => child.nothing.here), "threw", /mine threw TypeError/],
    ["a pop too many", generator((space) => space.frontier().pop()), "invalid", /empty/],
    ["a priority of NaN", generator((space, child) => space.frontier((n) => n.f + 1).push(child)), "invalid", /NaN/],
    ["a state for a node", generator((space, child) => space.isGoal(child.state)), "invalid", /isGoal takes/],
    ["no yield*", generator((space, child) => [...space.expand(child)]), "invalid", /Write yield\*/],
    ["no generator", (space) => space.root, "invalid", /must be a generator/],
    [
      "yield with no star",
      function* (space) {
        yield space.expand(space.root);
      },
      "invalid",
      /missing \*/,
    ],
  ])("%s is the algorithm's", (_, search, code, message) => {
    const fault = faultOf(() => solve(line(1), running(search)));
    expect(fault).toBeInstanceOf(AlgorithmError);
    expect(fault).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test("the problem's are its own, even where the algorithm makes the call and catches them", () => {
    const boom = new Error("boom");
    const isGoal = () => {
      throw boom;
    };
    const swallower = running(generator((space, child) => void faultOf(() => space.isGoal(child))));
    for (const options of [{ algorithm: aStar }, swallower])
      expect(faultOf(() => solve({ ...line(1), isGoal }, options))).toBe(boom);
    expect(faultOf(() => solve({ ...line(1), key() {} }, { algorithm: aStar }))).toBeInstanceOf(ProblemError);
  });

  test.each([
    [{ id: "astar" }, /built-in/],
    [{ id: "BFS" }, /built-in/],
    [{ id: "A*" }, /built-in/],
    [{ id: undefined }, /needs an id/],
    [{ search: undefined }, /needs a generator/],
    [{ guarantee: "optimal" }, /one of cheapest/],
    [{ garantee: "cheapest" }, /no member "garantee"/],
    [{ complete: "yes" }, /true or false/],
    [{ options: ["depth"] }, /options must/],
  ])("the definition %j is refused", (members, message) =>
    expect(() => defineAlgorithm({ ...aStar, ...members })).toThrow(message),
  );
});
