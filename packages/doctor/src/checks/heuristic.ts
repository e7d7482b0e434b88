import { figure } from "@statespace/puzzle-kit/words";
import { dijkstra, type Problem, patternDatabase, type Successor } from "@statespace/search";
import { amend, describeBriefly, isInPlace } from "@statespace/search/internal";
import type { Finding } from "../diagnosis.ts";
import { error, type Gap, gap, type Note, warning } from "../findings.ts";
import type { Reached, Survey } from "../survey.ts";

/** Heuristics take square roots and the like, so they are allowed more rounding than sums of costs are. */
const ROUNDING = 1e-9;
const MOST_EXPANDED_FOR_A_DISTANCE = 50_000;

export function exceeds(a: number, b: number): boolean {
  return a > b + ROUNDING * Math.min(1e6, Math.max(1, Math.abs(b)));
}

/** The cost from each surveyed state to a goal by the moves that were seen. In a sample, the truth may be lower. */
export function distancesIn({ nodes, plain }: Survey): number[] {
  const into = nodes.map((): Successor<number, undefined>[] => []);
  for (const [from, { edges = [] }] of nodes.entries())
    for (const { to, cost } of edges) into[to].push({ action: undefined, state: from, cost });
  const goals = [...nodes.keys()].filter((id) => plain.isGoal(nodes[id].state));
  const problem = {
    initial: 0,
    isGoal: () => false,
    successors: () => [],
    predecessors: (id: number) => into[id],
    goals,
  };
  const distance = patternDatabase({ problem, abstract: (id: number) => id });
  return nodes.map((_, id) => distance(id));
}

/** `problem` is the surveyed one, with the heuristic to examine. */
export function checkHeuristic(
  survey: Survey,
  distances: number[],
  problem: Problem<unknown, unknown>,
  name: string | undefined,
): Finding[] {
  const subject = name === undefined ? "The heuristic" : `The heuristic ${name}`;
  // A search may meet either of two merged states first, so the estimate must hold for both.
  const states = [...survey.nodes, ...survey.twins];
  const truths = [...distances, ...survey.twins.map(({ of }) => distances[of])];
  const estimates = states.map(({ state }) => problem.heuristic?.(state) as number);
  const bad = estimates.findIndex((estimate) => typeof estimate !== "number" || Number.isNaN(estimate));
  if (bad >= 0)
    return [
      error(
        "heuristic",
        `${subject} gives ${describeBriefly(estimates[bad])} for ${survey.nameReached(states[bad])}. It must give a number.`,
      ),
    ];
  const high = estimates.findIndex((estimate, at) => exceeds(estimate, truths[at]));
  return [
    high < 0
      ? inconsistency(survey, subject, estimates)
      : overestimate(survey, subject, states[high], estimates[high], truths[high]),
    wrongUpdate(survey, subject, estimates, problem),
  ].filter((finding) => finding !== undefined);
}

function overestimate(survey: Survey, subject: string, reached: Reached, estimate: number, distance: number): Finding {
  let truth = figure(distance);
  if (!survey.isComplete) {
    const fromThere = amend(survey.instance.problem, { initial: reached.state, otherStarts: undefined });
    const exact = dijkstra(fromThere, { maxExpanded: MOST_EXPANDED_FOR_A_DISTANCE });
    truth = exact.status === "solved" ? figure(exact.cost) : `at most ${truth}`;
  }
  return error(
    "admissible",
    `${subject} overestimates: it gives ${figure(estimate)} for ${survey.nameReached(reached)}, but the true ` +
      `distance is ${truth}. A* and IDA* may miss the cheapest solution.`,
  );
}

/** An estimate can be seen to be too high only at a state from which a way to a goal is known. */
export function checkHeuristicCoverage(survey: Survey, distances: number[]): Note[] {
  const { isComplete, instance } = survey;
  if (survey.leastOfStarts(distances) < Infinity) return [];
  const untested = (cause: string): Gap => gap("admissible", `Whether the heuristic overestimates: ${cause}.`);
  if (isComplete || instance.impossible !== undefined)
    return [{ ...untested("there is no solution to measure it by"), isForWantOfSolution: true }];
  if (distances.some((distance) => distance > 0 && distance < Infinity))
    return [
      gap("admissible", "Whether the heuristic overestimates, except near a goal: no whole solution was examined."),
    ];
  return [
    warning(
      "admissible",
      "No goal was reached within the limits, so the heuristic could not be compared with the true distances, and it " +
        "may overestimate. Examine a smaller instance, or allow more states and time.",
    ),
    untested("no goal was reached"),
  ];
}

function inconsistency(survey: Survey, subject: string, estimates: number[]): Finding | undefined {
  for (const [id, { edges = [] }] of survey.nodes.entries()) {
    // A state that is known to be a dead end is never expanded, so what follows it doesn't matter.
    const edge = estimates[id] < Infinity && edges.find(({ to, cost }) => exceeds(estimates[id], cost + estimates[to]));
    if (edge)
      return warning(
        "consistent",
        `${subject} is inconsistent: from ${survey.name(id)}, the move ${survey.nameMove(edge.action)} costs ${figure(edge.cost)} ` +
          `but the estimate falls from ${figure(estimates[id])} to ${figure(estimates[edge.to])}. A* may have to expand states again.`,
      );
  }
  return undefined;
}

function wrongUpdate(
  survey: Survey,
  subject: string,
  estimates: number[],
  problem: Problem<unknown, unknown>,
): Finding | undefined {
  if (!isInPlace(problem) || !problem.heuristicAfter) return undefined;
  for (const [id, { state, edges }] of survey.nodes.entries()) {
    if (!edges || estimates[id] === Infinity) continue;
    const moves = Array.from(problem.moves(state)).filter((move) => problem.cost?.(state, move) !== Infinity);
    for (const [index, { to, action }] of edges.entries()) {
      const foreseen = problem.heuristicAfter(state, moves[index], estimates[id]);
      if (Number.isNaN(Number(foreseen)) || exceeds(foreseen, estimates[to]) || exceeds(estimates[to], foreseen))
        return error(
          "heuristic",
          `${subject} disagrees with itself: heuristicAfter gives ${foreseen} for the move ${survey.nameMove(action)} ` +
            `from ${survey.name(id)}, but once the move is made heuristic gives ${estimates[to]}.`,
        );
    }
  }
  return undefined;
}
