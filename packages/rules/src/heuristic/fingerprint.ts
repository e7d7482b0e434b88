import type { Effect, Model, Test } from "../model/model.ts";
import { scramble } from "./random.ts";

/** 128 bits that stand for a model and some further lists of numbers. Actions and names play no part. */
export function fingerprint({ sizes, goal, rules }: Model, lists: readonly ArrayLike<number>[]): string {
  const lanes = Int32Array.of(1, 2, 3, 4);
  const add = (word: number): void => {
    lanes[0] = scramble(lanes[0] ^ word) + lanes[3];
    lanes[1] = scramble(lanes[1] + word) ^ lanes[0];
    lanes[2] = scramble(lanes[2] - word) + lanes[1];
    lanes[3] = scramble(lanes[3] ^ ~word) ^ lanes[2];
  };
  const addAll = (numbers: ArrayLike<number>): void => {
    add(numbers.length);
    for (let at = 0; at < numbers.length; at++) add(numbers[at]);
  };
  const addTests = (tests: readonly Test[]): void => {
    add(tests.length);
    for (const { variable, values } of tests) {
      add(variable);
      addAll(values);
    }
  };
  const addEffect = ({ when, set, copy }: Effect): void => {
    addTests(when);
    for (const { variable, value } of set) addAll([variable, value]);
    add(-1);
    for (const { variable, source } of copy) addAll([variable, source]);
    add(-1);
  };
  const cost = new Float64Array(1);
  const costWords = new Int32Array(cost.buffer);
  addAll(sizes);
  addTests(goal);
  add(rules.length);
  for (const rule of rules) {
    cost[0] = rule.cost;
    addAll(costWords);
    add(rule.also.length);
    for (const effect of [rule, ...rule.also]) addEffect(effect);
  }
  for (const list of lists) addAll(list);
  return Array.from(lanes, (lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
}
