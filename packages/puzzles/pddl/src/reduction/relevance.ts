// What can't matter to the goal. A plan loses nothing by leaving out an action that brings about nothing that is wanted.
import type { Assignment } from "@statespace/rules/internal";
import type { EncodedTask, Operator } from "../encoding/encode.ts";
import { atomOf, conjunctsOf, isFalse, isTrue, type Literal, literalsIn } from "../grounding/condition.ts";
import type { GroundAction } from "../grounding/ground-task.ts";

/** The same variables, of which those that don't matter are never changed. Of operators that are alike, one is kept. */
export function relevantPart(task: EncodedTask, checkLimits: () => void): EncodedTask {
  const { actions, variables } = findRelevant(task, checkLimits);
  const cheapest = new Map<string, Operator>();
  for (const operator of task.operators) {
    checkLimits();
    const { action, when, guard } = operator;
    if (!actions.has(action)) continue;
    const isNeeded = ({ variable, value }: Assignment): boolean =>
      variables.has(variable) &&
      !when.some((test) => test.variable === variable && test.values.length === 1 && test.values[0] === value);
    const set = operator.set.filter(isNeeded);
    const effects = operator.effects.filter((effect) => variables.has(effect.set[0].variable));
    if (effects.length + set.length === 0) continue;
    const key = [{ when, set }, ...effects].map(spelt).join(";") + JSON.stringify(guard);
    const isWhole = set.length === operator.set.length && effects.length === operator.effects.length;
    if (action.cost < (cheapest.get(key)?.action.cost ?? Infinity))
      cheapest.set(key, isWhole ? operator : { ...operator, set, effects });
  }
  return { ...task, operators: [...cheapest.values()] };
}

function spelt({ when, set }: Pick<Operator, "when" | "set">): string {
  let text = "";
  for (const { variable, values } of when) text += `${variable}?${values.length === 1 ? values[0] : values} `;
  for (const { variable, value } of set) text += `${variable}=${value} `;
  return text;
}

function findRelevant(
  { ground, operators, variables: { variableFor } }: EncodedTask,
  checkLimits: () => void,
): { actions: Set<GroundAction>; variables: Set<number> } {
  const achievers = new Map<Literal, GroundAction[]>();
  for (const action of new Set(operators.map((operator) => operator.action))) {
    checkLimits();
    const needed = conjunctsOf(action.precondition);
    for (const { adds, deletes } of action.effects)
      for (const literal of [...adds.map(isTrue), ...deletes.map(isFalse)])
        if (!needed.includes(literal) && !achievers.get(literal)?.push(action)) achievers.set(literal, [action]);
  }
  const wanted = new Set(literalsIn(ground.goal));
  const actions = new Set<GroundAction>();
  const variables = new Set<number>();
  /** For each variable that doesn't matter yet: the conditions under which a relevant action changes it. */
  const latent = new Map<number, Literal[][]>();
  // An effect may be wanted or feared, so its condition matters both ways.
  const wantBothWays = (literals: Literal[]): void => {
    for (const literal of literals) wanted.add(literal).add(literal ^ 1);
  };
  for (const literal of wanted) {
    const variable = variableFor[atomOf(literal)];
    if (!variables.has(variable)) latent.get(variable)?.forEach(wantBothWays);
    variables.add(variable);
    for (const action of achievers.get(literal) ?? []) {
      if (actions.has(action)) continue;
      checkLimits();
      actions.add(action);
      for (const needed of literalsIn(action.precondition)) wanted.add(needed);
      for (const { condition, adds, deletes } of action.effects.slice(1))
        for (const atom of [...adds, ...deletes]) {
          const [changed, literals] = [variableFor[atom], literalsIn(condition)];
          if (variables.has(changed)) wantBothWays(literals);
          else if (!latent.get(changed)?.push(literals)) latent.set(changed, [literals]);
        }
    }
  }
  return { actions, variables };
}
