import type { Model } from "../model/model.ts";
import { FactQueue } from "./fact-queue.ts";
import { relax } from "./relaxed-task.ts";

enum Zone {
  Unseen,
  /** Reached from the state without passing through the goal's zone. */
  Start,
  /** Leads to the goal by operators that cost nothing. */
  Goal,
}

/**
 * LM-cut (Helmert and Domshlak, 2009). It finds a set of operators of which every relaxed plan uses one, charges the
 * cheapest of them to all, and repeats until the goal is free. No cost is charged twice, so it never overestimates.
 */
export function landmarkCut(model: Model): (values: Int32Array) => number {
  const { facts, offsets, always, goal, costs, needs, adds, neededBy, addedBy } = relax(model);
  const needCounts = Int32Array.from(costs, (_, operator) => needs.starts[operator + 1] - needs.starts[operator]);
  const queue = new FactQueue(facts);
  /** For each fact: the cost of reaching it, where needing several facts costs only the dearest. */
  const levels = queue.costs;
  const unpaid = new Float64Array(costs.length);
  const unmet = new Int32Array(costs.length);
  /** For each operator: the dearest fact that it needs, or -1 if it is out of reach. */
  const supporters = new Int32Array(costs.length);
  const zones = new Uint8Array(facts);
  const stack = new Int32Array(facts);
  const cut = new Int32Array(costs.length);

  function offerAdds(operator: number): void {
    const level = levels[supporters[operator]] + unpaid[operator];
    for (let at = adds.starts[operator]; at < adds.starts[operator + 1]; at++) queue.offer(adds.items[at], level);
  }

  function findLevels(values: Int32Array): void {
    queue.reset();
    unmet.set(needCounts);
    supporters.fill(-1);
    queue.offer(always, 0);
    for (let variable = 0; variable < values.length; variable++) queue.offer(offsets[variable] + values[variable], 0);
    while (queue.size > 0) {
      const fact = queue.pop();
      for (let at = neededBy.starts[fact], end = neededBy.starts[fact + 1]; at < end; at++) {
        const operator = neededBy.items[at];
        if (--unmet[operator] > 0) continue;
        supporters[operator] = fact;
        offerAdds(operator);
      }
    }
  }

  /** For an operator whose cost, or whose supporter's level, has fallen. */
  function revisit(operator: number): void {
    let dearest = supporters[operator];
    for (let at = needs.starts[operator]; at < needs.starts[operator + 1]; at++)
      if (levels[needs.items[at]] > levels[dearest]) dearest = needs.items[at];
    supporters[operator] = dearest;
    offerAdds(operator);
  }

  function lowerLevels(cutSize: number): void {
    for (let at = 0; at < cutSize; at++) revisit(cut[at]);
    while (queue.size > 0) {
      const fact = queue.pop();
      for (let at = neededBy.starts[fact], end = neededBy.starts[fact + 1]; at < end; at++)
        if (supporters[neededBy.items[at]] === fact) revisit(neededBy.items[at]);
    }
  }

  function markGoalZone(): void {
    zones.fill(Zone.Unseen);
    zones[goal] = Zone.Goal;
    stack[0] = goal;
    for (let size = 1; size > 0; ) {
      const fact = stack[--size];
      for (let at = addedBy.starts[fact], end = addedBy.starts[fact + 1]; at < end; at++) {
        const supporter = supporters[addedBy.items[at]];
        if (supporter < 0 || unpaid[addedBy.items[at]] > 0 || zones[supporter] === Zone.Goal) continue;
        zones[supporter] = Zone.Goal;
        stack[size++] = supporter;
      }
    }
  }

  /** Lists the operators that cross from the start's zone to the goal's, and returns how many there are. */
  function findCut(values: Int32Array): number {
    let size = 0;
    let cutSize = 0;
    stack[size++] = always;
    for (let variable = 0; variable < values.length; variable++) stack[size++] = offsets[variable] + values[variable];
    for (let at = 0; at < size; at++) zones[stack[at]] = Zone.Start;
    while (size > 0) {
      const fact = stack[--size];
      for (let at = neededBy.starts[fact], end = neededBy.starts[fact + 1]; at < end; at++) {
        const operator = neededBy.items[at];
        if (supporters[operator] !== fact) continue;
        const first = adds.starts[operator];
        const last = adds.starts[operator + 1];
        let add = first;
        while (add < last && zones[adds.items[add]] !== Zone.Goal) add++;
        if (add < last) cut[cutSize++] = operator;
        else
          for (add = first; add < last; add++) {
            if (zones[adds.items[add]] === Zone.Start) continue;
            zones[adds.items[add]] = Zone.Start;
            stack[size++] = adds.items[add];
          }
      }
    }
    return cutSize;
  }

  return (values) => {
    unpaid.set(costs);
    findLevels(values);
    if (levels[goal] === Infinity) return Infinity;
    let total = 0;
    while (levels[goal] > 0) {
      markGoalZone();
      const cutSize = findCut(values);
      let least = Infinity;
      for (let at = 0; at < cutSize; at++) least = Math.min(least, unpaid[cut[at]]);
      for (let at = 0; at < cutSize; at++) unpaid[cut[at]] -= least;
      total += least;
      lowerLevels(cutSize);
    }
    return total;
  };
}
