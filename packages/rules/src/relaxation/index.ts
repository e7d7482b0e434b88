import type { Problem } from "@statespace/search";
import { withStanding } from "@statespace/search/internal";
import type { Model } from "../model/model.ts";
import { heuristicFrom } from "../present.ts";
import { relaxedPlanCost } from "./ff.ts";
import { landmarkCut } from "./lm-cut.ts";

type Estimate = (values: Int32Array) => number;

/** A puzzle makes the heuristic of its whole problem even when it searches a reduced one. */
function onFirstUse(make: (model: Model) => Estimate): (model: Model) => Estimate {
  return (model) => {
    let estimate: Estimate | undefined;
    return (values) => {
      estimate ??= make(model);
      return estimate(values);
    };
  };
}

/** For a problem that `fromRules` made: the FF heuristic. It can overestimate, and suits greedy search on large models. */
export function ffHeuristic<State>(problem: Problem<State, unknown>): (state: State) => number {
  return withStanding("overestimates", heuristicFrom(problem, onFirstUse(relaxedPlanCost)));
}

/** For a problem that `fromRules` made: LM-cut. It never overestimates and needs no tables, but is slow to work out. */
export function lmCutHeuristic<State>(problem: Problem<State, unknown>): (state: State) => number {
  return withStanding("admissible", heuristicFrom(problem, onFirstUse(landmarkCut)));
}
