// Pairs of facts that no reachable state has together, by the h² fixpoint (Haslum and Geffner, 2000).
import type { Steps, Work } from "../heuristic/work.ts";
import { factsOf } from "./facts.ts";
import type { Model, Rule } from "./model.ts";

const MOST_FACTS = 6000;
/** In words of bits. A fixpoint that is cut short proves nothing. */
const MOST_WORK = 60_000_000;
const MOST_KEPT_WORDS = 8_000_000;

export interface Mutexes {
  /** Of a fact with itself, this says whether it can be reached at all. */
  mayCoexist(fact: number, other: number): boolean;
  /** Whether the fact may hold in a state where this rule fires. For a rule that never fires, none may. */
  mayPrecede(fact: number, rule: number): boolean;
}

/** Nothing, for a model that copies or is too large. */
export function* findMutexes(model: Model, starts: readonly Int32Array[], meter: Work): Steps<Mutexes | undefined> {
  const { rules, sizes } = model;
  const { count, offsets, variableOf } = factsOf(model);
  const words = (count + 31) >> 5;
  if (rules.some((rule) => [rule, ...rule.also].some(({ copy }) => copy.length > 0))) return undefined;
  if (count > MOST_FACTS || rules.length * words > MOST_KEPT_WORDS) return undefined;
  // A row for each fact, and a last one of the facts that have been reached.
  const pairs = new Int32Array((count + 1) * words);
  const before = new Int32Array(rules.length * words);
  const row = new Int32Array(words);
  const has = (bits: Int32Array, at: number, fact: number): boolean =>
    (bits[at * words + (fact >> 5)] & (1 << fact)) !== 0;
  let hasGrown = true;
  let work = 0;

  function join(fact: number, other: number): void {
    if (has(pairs, fact, other)) return;
    pairs[fact * words + (other >> 5)] |= 1 << other;
    pairs[other * words + (fact >> 5)] |= 1 << fact;
    if (fact === other) pairs[count * words + (fact >> 5)] |= 1 << fact;
    hasGrown = true;
  }

  /** Leaves in `row` the facts that go with the rule's condition, and returns whether that can hold. */
  function mayFire({ when }: Rule): boolean {
    for (let word = 0; word < words; word++) row[word] = pairs[count * words + word];
    for (const { variable, values } of when) {
      work += words * values.length;
      for (let word = 0; word < words; word++) {
        let either = 0;
        for (const value of values) either |= pairs[(offsets[variable] + value) * words + word];
        row[word] &= either;
      }
    }
    return when.every(({ variable, values }) => values.some((value) => has(row, 0, offsets[variable] + value)));
  }

  function fire({ set, also }: Rule): void {
    for (const { variable } of set)
      for (let fact = offsets[variable]; fact < offsets[variable + 1]; fact++) row[fact >> 5] &= ~(1 << fact);
    const made = also.length > 0 ? [...set, ...also.flatMap((effect) => effect.set)] : set;
    for (const { variable, value } of made) {
      const fact = offsets[variable] + value;
      work += words + made.length + sizes[variable];
      for (const other of made)
        if (other.variable !== variable || other.value === value) join(fact, offsets[other.variable] + other.value);
      for (let word = 0; word < words; word++)
        for (let fresh = row[word] & ~pairs[fact * words + word]; fresh !== 0; fresh &= fresh - 1) {
          const other = word * 32 + 31 - Math.clz32(fresh & -fresh);
          if (variableOf[other] !== variable) join(fact, other);
        }
    }
  }

  for (const start of starts)
    for (let variable = 0; variable < start.length; variable++)
      for (let other = 0; other <= variable; other++)
        join(offsets[variable] + start[variable], offsets[other] + start[other]);
  while (hasGrown) {
    hasGrown = false;
    for (const [position, rule] of rules.entries()) {
      if (work > MOST_WORK) return undefined;
      const began = work;
      if (mayFire(rule)) {
        before.set(row, position * words);
        fire(rule);
      }
      if (meter.spend(10 + (work - began) / 4)) yield;
    }
  }
  return { mayCoexist: (fact, other) => has(pairs, fact, other), mayPrecede: (fact, rule) => has(before, rule, fact) };
}
