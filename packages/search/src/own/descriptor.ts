import type { Descriptor } from "../algorithms/descriptor.ts";
import type { OwnAlgorithm } from "./definition.ts";
import { OwnStepper } from "./stepper.ts";

/** An own algorithm as the registry holds a built-in one. */
export function ownDescriptor(algorithm: OwnAlgorithm): Descriptor {
  const { id, guarantee = "none", usesHeuristic = true, options = [] } = algorithm;
  return {
    name: id,
    summary: "your own",
    guarantee,
    usesHeuristic,
    options: [
      ...new Set([...options, "ties" as const, ...(guarantee === "within-weight" ? (["weight"] as const) : [])]),
    ],
    // Its state and action types were checked against the problem's where it was passed.
    start: (problem, options, context) => new OwnStepper(algorithm as never, problem, options, context),
  };
}
