// Random graphs as problems in both forms, and oracles that share no code with the engine.
import fc from "fast-check";

const costKinds = [[1], [0, 1, 2, 3], [0, 0.1, 0.2, 0.3, 0.7, 1.5], [1, 600, 2_000_000]];

/** `shares` scale the true distances into a heuristic that never overestimates, and is seldom consistent. */
export const graphs = fc
  .record({ size: fc.integer({ min: 1, max: 8 }), costs: fc.constantFrom(...costKinds) })
  .chain(({ size, costs }) => {
    const node = fc.nat(size - 1);
    return fc.record({
      size: fc.constant(size),
      edges: fc.array(fc.tuple(node, node, fc.constantFrom(...costs)), { maxLength: 3 * size, size: "max" }),
      goals: fc.uniqueArray(node, { maxLength: 2 }),
      shares: fc.array(fc.constantFrom(0, 0.5, 1, 1), { minLength: size, maxLength: size }),
    });
  });

/** Bellman and Ford's distances to a goal. */
export function distances({ size, edges, goals }, costOf = (edge) => edge[2]) {
  const best = Array.from({ length: size }, (_, node) => (goals.includes(node) ? 0 : Infinity));
  for (let round = 0; round < size; round++)
    for (const edge of edges) best[edge[0]] = Math.min(best[edge[0]], costOf(edge) + best[edge[1]]);
  return best;
}

/** Every route that repeats no node and ends at the first goal that it meets, as indexes of edges. */
export function routes(graph, at = 0, seen = [0]) {
  if (graph.goals.includes(at)) return [[]];
  return graph.edges.flatMap(([from, to], edge) =>
    from === at && !seen.includes(to) ? routes(graph, to, [...seen, to]).map((rest) => [edge, ...rest]) : [],
  );
}

export const costOf = (graph, route) => route.reduce((sum, edge) => sum + graph.edges[edge][2], 0);

function shared(graph) {
  const truth = distances(graph);
  const steps = (at, here, there) =>
    graph.edges.flatMap((edge, action) =>
      edge[here] === at ? [{ action, cost: edge[2], state: { at: edge[there] } }] : [],
    );
  return {
    steps,
    problem: {
      initial: { at: 0 },
      goals: graph.goals.map((at) => ({ at })),
      isGoal: ({ at }) => graph.goals.includes(at),
      heuristic: ({ at }) => (graph.shares[at] === 0 ? 0 : graph.shares[at] * truth[at]),
      predecessors: ({ at }) => steps(at, 1, 0),
    },
  };
}

export function plainForm(graph) {
  const { steps, problem } = shared(graph);
  return { ...problem, successors: ({ at }) => steps(at, 0, 1) };
}

/** Its moves are spread out, so that some are too large for a record's move field. */
export function inPlaceForm(graph, { incremental = false } = {}) {
  const { steps, problem } = shared(graph);
  const edgeOf = (move) => graph.edges[move / 341];
  const reused = [];
  return {
    ...problem,
    words: 2,
    copy: ({ at }) => ({ at }),
    moves({ at }) {
      reused.splice(0, Infinity, ...steps(at, 0, 1).map(({ action }) => action * 341));
      return reused;
    },
    action: (_, move) => move / 341,
    cost: (_, move) => edgeOf(move)[2],
    apply(state, move) {
      state.at = edgeOf(move)[1];
    },
    undo(state, move) {
      state.at = edgeOf(move)[0];
    },
    pack: ({ at }, words) => words.set([at & 1, -(at >> 1)]),
    unpack(state, words) {
      state.at = words[0] - 2 * words[1];
    },
    ...(incremental && { heuristicAfter: (_, move) => problem.heuristic({ at: edgeOf(move)[1] }) }),
  };
}

export const withoutTime = (result) => ({ ...result, stats: { ...result.stats, elapsedMs: 0 } });

/** 0, 1, 2... with a goal at `length`. */
export const line = (length, cost = 1) => ({
  initial: 0,
  isGoal: (n) => n === length,
  successors: (n) => [{ state: n + 1, action: "next", cost }],
});

/**
 * Each node in three mirror images, which the key merges. The images name their moves differently, and list them in
 * another order, so a path that is pieced together from several can't be played.
 */
export function mirroredForm(graph) {
  const plain = plainForm(graph);
  const rotated = (list, by) => list.map((_, index) => list[(index + by) % list.length]);
  return {
    ...plain,
    initial: { at: 0, image: 0 },
    goals: graph.goals.map((at) => ({ at, image: 0 })),
    key: ({ at }) => at,
    successors: ({ at, image }) =>
      rotated(plain.successors({ at }), image).map(({ action, cost, state }) => ({
        action: `${action} in ${image}`,
        cost,
        state: { ...state, image: (image + 1 + (action % 2)) % 3 },
      })),
    predecessors: ({ at, image }) =>
      plain.predecessors({ at }).map(({ action, cost, state }) => {
        const before = (image + 2 - (action % 2)) % 3;
        return { action: `${action} in ${before}`, cost, state: { ...state, image: before } };
      }),
  };
}

/**
 * A chain in which each link has a direct edge and a cheaper detour, which the heuristic hides. A best-first search
 * takes the direct edges first, and then has to reopen states.
 */
export const detours = fc
  .array(fc.tuple(fc.integer({ min: 3, max: 9 }), fc.constantFrom(0, 0.3, 0.6, 1), fc.boolean()), {
    minLength: 1,
    maxLength: 4,
  })
  .map((links) => ({
    size: 2 * links.length + 1,
    edges: links.flatMap(([direct, , hasDetour], link) => [
      [2 * link, 2 * link + 2, direct],
      [2 * link, 2 * link + 1, 1],
      [2 * link + 1, 2 * link + 2, hasDetour ? 1 : direct],
    ]),
    goals: [2 * links.length],
    shares: [...links.flatMap(([, share], link) => [link % 2 === 0 ? 0 : share, link === 0 ? share : 1 - share]), 0],
  }));

/** Graphs with up to three more starts, which may repeat. */
export const graphsWithStarts = graphs.chain((graph) =>
  fc.array(fc.nat(graph.size - 1), { maxLength: 3 }).map((others) => ({ ...graph, others })),
);

/** The same graph, with each route a state of its own. */
export const treeForm = (graph) => ({
  initial: { at: 0, before: [] },
  duplicates: "none",
  isGoal: ({ at }) => graph.goals.includes(at),
  heuristic: plainForm(graph).heuristic,
  successors: ({ at, before }) =>
    plainForm(graph)
      .successors({ at })
      .filter(({ state }) => state.at !== at && !before.includes(state.at))
      .map((step) => ({ ...step, state: { at: step.state.at, before: [...before, at] } })),
});

export const compactForm = (graph) => ({ ...plainForm(graph), compact: true });

/** The graph in one of the forms, with its other starts. */
export function startingAnywhere(form, graph) {
  const problem = form(graph);
  return { ...problem, otherStarts: graph.others.map((at) => ({ ...problem.initial, at })) };
}

export const startNodes = (graph) => [...new Set([0, ...graph.others])];
