// The searches that are A* with other weights, or with another goal test.
import { type SearchOutcome, type Stepper, solved, type TaskContext } from "../driver/task.ts";
import { CONVENTIONS, type SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Solution } from "../result.ts";
import { inTieOrder } from "../ties.ts";
import { AStar, type AStarSettings, DEFAULT_WEIGHT } from "./a-star.ts";
import type { Descriptor } from "./descriptor.ts";

type Weights = Pick<AStarSettings<unknown>, "costWeight" | "estimateWeight">;

function bestFirst<State, Action>(
  problem: Problem<State, Action>,
  { maxDepth, ties, stateText, tree, goalTest }: SearchOptions<State, Action>,
  context: TaskContext,
  weights: Weights,
): Stepper<State, Action> {
  const settings = { maxDepth, ties, stateText, tree, ...weights };
  if (goalTest !== "generate") return new AStar(problem, context, settings);
  // Two goals that are generated together are a tie too.
  return withEarlyGoalTest(ties === "alphabetical" ? inTieOrder(problem, settings) : problem, context, settings);
}

/** Ends at the first goal that is generated. A cheaper route may still be on the frontier, so it promises nothing. */
function withEarlyGoalTest<State, Action>(
  problem: Problem<State, Action>,
  context: TaskContext,
  settings: AStarSettings<State>,
): Stepper<State, Action> {
  let found: Solution<State, Action> | undefined;
  const search: AStar<State, Action> = new AStar(problem, context, {
    ...settings,
    onMove(_parent, child, move) {
      if (found === undefined && search.leadsToGoal(move) && search.depthLimit.allowsPathTo(child, search.table))
        found = search.table.pathTo(child);
    },
  });
  const { table, space } = search;
  for (let start = 0; start < table.size && found === undefined; start++) {
    table.load(start);
    if (space.rules.isGoal(space.cursor)) found = table.pathTo(start);
  }
  return {
    advance(budget): SearchOutcome<State, Action> | undefined {
      for (let done = 0; found === undefined; done++) {
        const outcome = search.advance(Math.min(budget, 1));
        if (outcome !== undefined || done + 1 >= budget) return outcome;
      }
      return solved(found, "none");
    },
    get bytes() {
      return search.bytes;
    },
    frontier: () => search.frontier(),
    current: () => search.current(),
    lineage: () => search.lineage(),
    closest: () => search.closest(),
  };
}

export const aStar: Descriptor = {
  name: "A*",
  summary: "lowest cost plus estimate first",
  guarantee: "cheapest",
  usesHeuristic: true,
  options: CONVENTIONS,
  start: (problem, options, context) => bestFirst(problem, options, context, {}),
};

export const dijkstra: Descriptor = {
  name: "Dijkstra",
  summary: "cheapest so far first",
  guarantee: "cheapest",
  usesHeuristic: false,
  options: CONVENTIONS,
  start: (problem, options, context) => bestFirst(problem, options, context, { estimateWeight: 0 }),
};

export const greedy: Descriptor = {
  name: "Greedy",
  summary: "lowest estimate first",
  guarantee: "none",
  usesHeuristic: true,
  options: CONVENTIONS,
  start: (problem, options, context) => bestFirst(problem, options, context, { costWeight: 0 }),
};

export const weightedAStar: Descriptor = {
  name: "Weighted A*",
  summary: "A* that trusts the estimate more",
  guarantee: "within-weight",
  usesHeuristic: true,
  options: ["weight", ...CONVENTIONS],
  start: (problem, options, context) =>
    bestFirst(problem, options, context, { estimateWeight: options.weight ?? DEFAULT_WEIGHT }),
};
