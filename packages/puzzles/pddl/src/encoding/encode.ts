// From ground actions to rules over variables.
import type { Assignment, Test } from "@statespace/rules/internal";
import { type Condition, isTrue, junction, requiredAtoms } from "../grounding/condition.ts";
import type { GroundAction, GroundEffect, GroundTask } from "../grounding/ground-task.ts";
import { literalText } from "../grounding/unreachable-goal.ts";
import { LIMITS } from "../limits.ts";
import { type Case, disjointCases, overlappingCases, splitOffLiterals, within } from "./cases.ts";
import { findInvariants } from "./invariants.ts";
import { type PddlState, Variables } from "./variables.ts";

/** At most one of a ground action's operators applies in any state. */
export interface Operator {
  action: GroundAction;
  when: readonly Test[];
  /** What else must hold, where that has too many cases to list. Heuristics do without it. */
  guard: Condition;
  set: readonly Assignment[];
  /** A later one wins. Each sets one variable. */
  effects: readonly { when: readonly Test[]; set: readonly Assignment[] }[];
}

export interface EncodedTask {
  ground: GroundTask;
  variables: Variables;
  initial: PddlState;
  operators: Operator[];
  goal: readonly Test[];
  goalGuard: Condition;
  /** Why the goal can't be reached, where that shows without a search. */
  impossible?: string;
}

const MOST_SPLITS = 24;

export function encode(ground: GroundTask, checkLimits: () => void = () => {}): EncodedTask {
  const variables = new Variables(ground, findInvariants(ground, checkLimits), checkLimits);
  const operators: Operator[] = [];
  let spare = LIMITS.groundActions - ground.actions.length;
  for (const action of ground.actions) {
    checkLimits();
    const split = splitOffLiterals(variables, action.precondition);
    if (!split || variables.exclusivePair(requiredAtoms(action.precondition))) continue;
    const { known, rest } = split;
    const cases = rest === true ? undefined : disjointCases(variables, known, rest, Math.min(MOST_SPLITS, spare));
    spare -= (cases?.length ?? 1) - 1;
    for (const when of cases ?? [known])
      operators.push({
        action,
        when: variables.testsFor(when),
        guard: cases ? true : rest,
        ...changesOf(variables, action, when, checkLimits),
      });
  }
  const goal = splitOffLiterals(variables, ground.goal);
  const clash = variables.exclusivePair(requiredAtoms(ground.goal))?.map((atom) => literalText(ground, isTrue(atom)));
  const contradiction = clash
    ? `The goal asks for both ${clash.join(" and ")}, which are never true together.`
    : "The goal contradicts itself.";
  return {
    ground,
    variables,
    initial: variables.stateOf(ground.initial),
    operators,
    goal: goal ? variables.testsFor(goal.known) : [],
    goalGuard: goal?.rest ?? false,
    impossible: ground.impossible ?? (clash || !goal ? contradiction : undefined),
  };
}

/** Every delete comes before any add, so that an atom which is both deleted and added ends up true. */
function changesOf(
  variables: Variables,
  action: GroundAction,
  known: Case,
  checkLimits: () => void,
): Pick<Operator, "set" | "effects"> {
  const { variableFor, valueFor } = variables;
  const set = new Map<number, Assignment>();
  const effects: Operator["effects"][number][] = [];
  const live = action.effects
    .map((effect): GroundEffect => ({ ...effect, condition: within(variables, known, effect.condition) }))
    .filter(({ condition }) => condition !== false);
  const sureAdds = live.flatMap(({ condition, adds }) => (condition === true ? adds : []));
  const overwritten = new Set(sureAdds.map((atom) => variableFor[atom]));
  const assign = (condition: Condition, variable: number, value: number): void => {
    checkLimits();
    const change = variables.assignments[variable][value];
    if (condition === true) set.set(variable, change);
    else
      for (const when of overlappingCases(variables, condition))
        effects.push({ when: variables.testsFor(when), set: [change] });
  };
  const required = requiredAtoms(action.precondition);
  for (const { condition, deletes } of live)
    for (const atom of deletes) {
      const variable = variableFor[atom];
      if (overwritten.has(variable) || required.some((other) => variables.areExclusive(atom, other))) continue;
      const ifTrue = variables.atoms[variable].length === 1 || within(variables, known, isTrue(atom));
      assign(junction(true, [condition, ifTrue]), variable, variables.none(variable));
    }
  for (const { condition, adds } of live)
    for (const atom of adds) {
      const variable = variableFor[atom];
      if (condition === true || !overwritten.has(variable)) assign(condition, variable, valueFor[atom]);
    }
  return { set: [...set.values()].sort((a, b) => a.variable - b.variable), effects };
}
