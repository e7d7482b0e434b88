import type { PlainProblem } from "@statespace/search";
import { compile } from "./compiled.ts";
import type { RulesModel, RulesState, StateOf } from "./model/written.ts";
import { present } from "./present.ts";

/**
 * Makes a problem from variables and rules. The engine searches it as packed bits, and guides the search by a heuristic
 * that is derived from the rules and never overestimates. A faulty model throws a `ProblemError` that names the rule.
 */
export function fromRules<Initial extends RulesState, Action = number>(
  model: RulesModel<Initial, Action>,
): PlainProblem<StateOf<Initial>, Action> {
  return present(compile(model)) as PlainProblem<unknown, Action> as PlainProblem<StateOf<Initial>, Action>;
}
