// A model in which a variable keeps every value that it has ever had. What is left of a rule needs facts and adds facts.
import type { Effect, Model, Test } from "../model/model.ts";

/** Many lists of numbers in one array. List `i` runs from `starts[i]` up to `starts[i + 1]`. */
export interface Lists {
  starts: Int32Array;
  items: Int32Array;
}

export interface RelaxedTask {
  facts: number;
  /** A variable's value is the fact at this offset plus the value. */
  offsets: Int32Array;
  /** Holds in every state, so that every operator needs at least one fact. */
  always: number;
  goal: number;
  costs: Float64Array;
  /** For each operator. */
  needs: Lists;
  adds: Lists;
  /** For each fact. */
  neededBy: Lists;
  addedBy: Lists;
}

/**
 * A list of values, a copy and a rule's conditional effects each get a fact of their own, with free operators to or
 * from it. Any solution of the model is then a solution of the result, at no greater cost but for the
 * `surcharge` on each rule.
 */
export function relax({ sizes, goal, rules }: Model, surcharge = 0): RelaxedTask {
  const offsets = new Int32Array(sizes.length);
  let facts = 0;
  for (const [variable, size] of sizes.entries()) {
    offsets[variable] = facts;
    facts += size;
  }
  const [always, goalFact] = [facts++, facts++];
  const costs: number[] = [];
  const needs: number[][] = [];
  const adds: number[][] = [];
  const addOperator = (cost: number, needed: number[], added: number[]): void => {
    costs.push(cost);
    needs.push(needed.length > 0 ? needed : [always]);
    adds.push(added);
  };
  const shared = new Map<string, number>();
  const sharedFact = (key: string, connect: (fact: number) => void): number => {
    if (!shared.has(key)) {
      shared.set(key, facts);
      connect(facts++);
    }
    return shared.get(key) as number;
  };
  const factFor = ({ variable, values }: Test): number =>
    values.length === 1
      ? offsets[variable] + values[0]
      : sharedFact(`${variable} in ${values}`, (fact) => {
          for (const value of values) addOperator(0, [offsets[variable] + value], [fact]);
        });
  const addedBy = ({ set, copy }: Effect): number[] => [
    ...set.map(({ variable, value }) => offsets[variable] + value),
    ...copy.map(({ variable, source }) =>
      sharedFact(`${variable} from ${source}`, (fact) => {
        for (let value = 0; value < sizes[source]; value++)
          addOperator(0, [fact, offsets[source] + value], [offsets[variable] + value]);
      }),
    ),
  ];
  for (const rule of rules) {
    const fired = rule.also.length > 0 ? [facts++] : [];
    addOperator(rule.cost + surcharge, rule.when.map(factFor), [...addedBy(rule), ...fired]);
    for (const effect of rule.also) addOperator(0, [...fired, ...effect.when.map(factFor)], addedBy(effect));
  }
  addOperator(0, goal.map(factFor), [goalFact]);
  return {
    facts,
    offsets,
    always,
    goal: goalFact,
    costs: Float64Array.from(costs),
    needs: flattened(needs),
    adds: flattened(adds),
    neededBy: flattened(transposed(needs, facts)),
    addedBy: flattened(transposed(adds, facts)),
  };
}

function flattened(lists: readonly number[][]): Lists {
  const starts = new Int32Array(lists.length + 1);
  for (const [at, { length }] of lists.entries()) starts[at + 1] = starts[at] + length;
  const items = new Int32Array(starts[lists.length]);
  for (const [at, list] of lists.entries()) items.set(list, starts[at]);
  return { starts, items };
}

function transposed(lists: readonly number[][], facts: number): number[][] {
  const result = Array.from({ length: facts }, (): number[] => []);
  for (const [operator, list] of lists.entries()) for (const fact of list) result[fact].push(operator);
  return result;
}
