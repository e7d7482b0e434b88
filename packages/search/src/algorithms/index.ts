import type { Stepper, TaskContext } from "../driver/task.ts";
import { UsageError } from "../errors.ts";
import type { AlgorithmChoice, AlgorithmId, AnySearchOptions } from "../options.ts";
import { checkAlgorithm, type OwnAlgorithm } from "../own/definition.ts";
import { ownDescriptor } from "../own/descriptor.ts";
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

/**
 * An algorithm of your own, which `solve` takes as its `algorithm`. Its `search` is a generator that asks for each
 * expansion with `yield* space.expand(node)`, so that the engine can count, step and stop it.
 */
export function defineAlgorithm<State = unknown, Action = unknown>(
  algorithm: OwnAlgorithm<State, Action>,
): OwnAlgorithm<State, Action> {
  checkAlgorithm(
    algorithm,
    Object.entries(descriptors).flatMap(([id, { name }]) => [id, name]),
  );
  return algorithm;
}

/** The one way to an algorithm, whether it is built in or the user's own. */
export function descriptorOf(algorithm: AlgorithmChoice): Descriptor {
  if (typeof algorithm === "object") return ownDescriptor(defineAlgorithm(algorithm));
  if (Object.hasOwn(descriptors, algorithm)) return descriptors[algorithm];
  const choices = Object.keys(descriptors).join(", ");
  throw new UsageError(`There is no algorithm "${algorithm}". Choose from ${choices}.`, {
    code: "unknown",
    parameter: "algorithm",
  });
}

/** What results call an algorithm. */
export function idOf(algorithm: AlgorithmChoice): string {
  return typeof algorithm === "string" ? algorithm : algorithm.id;
}

/** Why an algorithm can't search a problem, if it can't. */
export function whyRefused<State>(algorithm: AlgorithmChoice, problem: Problem<State, unknown>): string | undefined {
  const reason = descriptorOf(algorithm).refuses?.(problem);
  return reason && `${idOf(algorithm)} ${reason}.`;
}

export function createStepper<State, Action>(
  problem: Problem<State, Action>,
  options: AnySearchOptions<State, Action>,
  context: TaskContext,
): Stepper<State, Action> {
  const algorithm = options.algorithm ?? "astar";
  const refusal = whyRefused(algorithm, problem);
  if (refusal) throw new UsageError(refusal, { code: "unsupported", parameter: "algorithm" });
  return descriptorOf(algorithm).start(problem, options, context);
}
