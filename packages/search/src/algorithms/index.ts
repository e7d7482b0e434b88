import type { Stepper, TaskContext } from "../driver/task.ts";
import { UsageError } from "../errors.ts";
import type { AlgorithmId, SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import { anytimeAStar } from "./anytime.ts";
import { beam } from "./beam.ts";
import { aStar, dijkstra, greedy, weightedAStar } from "./best-first.ts";
import { bidirectional } from "./bidirectional.ts";
import { breadthFirst } from "./breadth-first.ts";
import { depthFirst, idaStar, iterativeDeepening } from "./depth-first.ts";
import type { AlgorithmInfo, Descriptor } from "./descriptor.ts";

export const descriptors: Readonly<Record<AlgorithmId, Descriptor>> = {
  bfs: breadthFirst,
  dfs: depthFirst,
  iddfs: iterativeDeepening,
  dijkstra,
  greedy,
  astar: aStar,
  "weighted-astar": weightedAStar,
  idastar: idaStar,
  bidirectional,
  beam,
  "anytime-astar": anytimeAStar,
};

/** The part of each descriptor that is published. */
export const algorithms = Object.fromEntries(
  Object.entries(descriptors).map(([id, { name, guarantee, usesHeuristic, summary }]) => [
    id,
    { name, guarantee, usesHeuristic, summary },
  ]),
) as Readonly<Record<AlgorithmId, AlgorithmInfo>>;

/** Why an algorithm can't search a problem, if it can't. */
export function whyRefused<State>(algorithm: AlgorithmId, problem: Problem<State, unknown>): string | undefined {
  const reason = descriptors[algorithm].refuses?.(problem);
  return reason && `${algorithm} ${reason}.`;
}

export function createStepper<State, Action>(
  problem: Problem<State, Action>,
  options: SearchOptions<State, Action>,
  context: TaskContext,
): Stepper<State, Action> {
  const algorithm = options.algorithm ?? "astar";
  if (!Object.hasOwn(descriptors, algorithm)) {
    const choices = Object.keys(descriptors).join(", ");
    throw new UsageError(`There is no algorithm "${algorithm}". Choose from ${choices}.`, {
      code: "unknown",
      parameter: "algorithm",
    });
  }
  const refusal = whyRefused(algorithm, problem);
  if (refusal) throw new UsageError(refusal, { code: "unsupported", parameter: "algorithm" });
  return descriptors[algorithm].start(problem, options, context);
}
