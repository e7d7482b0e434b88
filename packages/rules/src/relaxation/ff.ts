import type { Model } from "../model/model.ts";
import { FactQueue } from "./fact-queue.ts";
import { relax } from "./relaxed-task.ts";

/** Up to this size a person may be checking the estimates by hand, and any plateau is soon crossed. */
const MOST_RULES_FOR_PLAIN = 200;
/** In moves: the delay at which the fraction is a half. */
const MIDDLE_DELAY = 1000;

/**
 * The FF heuristic (Hoffmann and Nebel, 2001): the cost of a relaxed plan, traced back from the goal through each
 * fact's cheapest achiever, where needing several facts costs their sum (Keyder and Geffner, 2008). It can overestimate,
 * but `Infinity` proves a dead end.
 *
 * A lorry that drives to its load must then drive back, so the plan is no shorter, and a search wanders among such ties.
 * In a large model a fraction of a move is added to break them, which is less the sooner the plan's steps can be taken.
 */
export function relaxedPlanCost(model: Model): (values: Int32Array) => number {
  // Free moves would leave a greedy search with no sense of progress, so where costs differ each rule pays one more.
  const isUniform = model.rules.every(({ cost }) => cost > 0 && cost === model.rules[0].cost);
  const { facts, offsets, always, goal, costs, needs, adds, neededBy } = relax(model, isUniform ? 0 : 1);
  const move = isUniform ? (model.rules[0]?.cost ?? 1) : 1;
  const breaksTies = model.rules.length > MOST_RULES_FOR_PLAIN;
  const needCounts = Int32Array.from(costs, (_, operator) => needs.starts[operator + 1] - needs.starts[operator]);
  const queue = new FactQueue(facts);
  const unmet = new Int32Array(costs.length);
  const totals = new Float64Array(costs.length);
  const achievers = new Int32Array(facts);
  const isInPlan = new Uint8Array(costs.length);
  const plan = new Int32Array(costs.length);

  function reachesGoal(values: Int32Array): boolean {
    queue.reset();
    unmet.set(needCounts);
    totals.set(costs);
    achievers.fill(-1);
    queue.offer(always, 0);
    for (let variable = 0; variable < values.length; variable++) queue.offer(offsets[variable] + values[variable], 0);
    while (queue.size > 0) {
      const fact = queue.pop();
      if (fact === goal) return true;
      const cost = queue.costs[fact];
      for (let at = neededBy.starts[fact], end = neededBy.starts[fact + 1]; at < end; at++) {
        const operator = neededBy.items[at];
        totals[operator] += cost;
        if (--unmet[operator] > 0) continue;
        // A sum can double at each step, and must not become the mark of a dead end.
        const total = Math.min(totals[operator], Number.MAX_VALUE);
        for (let add = adds.starts[operator]; add < adds.starts[operator + 1]; add++)
          if (queue.offer(adds.items[add], total)) achievers[adds.items[add]] = operator;
      }
    }
    return false;
  }

  return (values) => {
    if (!reachesGoal(values)) return Infinity;
    let cost = 0;
    let delay = 0;
    let length = 0;
    plan[length++] = achievers[goal];
    for (let step = 0; step < length; step++) {
      const operator = plan[step];
      cost += costs[operator];
      delay += totals[operator];
      for (let at = needs.starts[operator]; at < needs.starts[operator + 1]; at++) {
        const achiever = achievers[needs.items[at]];
        if (achiever < 0 || isInPlan[achiever]) continue;
        isInPlan[achiever] = 1;
        plan[length++] = achiever;
      }
    }
    for (let step = 0; step < length; step++) isInPlan[plan[step]] = 0;
    return breaksTies && delay > 0 ? cost + move / (1 + (MIDDLE_DELAY * move) / delay) : cost;
  };
}
