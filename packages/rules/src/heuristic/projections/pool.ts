import type { Steps, Work } from "../work.ts";
import { Cost, distancesIn, saturatedCosts } from "./distances.ts";
import { indexIn, type Projection } from "./projection.ts";

interface Member {
  projection: Projection;
  /** Under the full costs. */
  distances: Uint16Array;
  saturated: Int32Array;
}

/** Small projections, each of which is cheap to solve again under whatever costs the others leave it. */
export class Pool {
  private readonly members = new Map<string, Member>();
  /** For each rule, the cost that all the members together would like to take. */
  private readonly demand: Float64Array;
  private contested: number[] = [];

  constructor(
    private readonly costs: Int32Array,
    private readonly work: Work,
  ) {
    this.demand = new Float64Array(costs.length);
  }

  get(pattern: readonly number[]): Projection | undefined {
    return this.members.get(pattern.join())?.projection;
  }

  *add(projection: Projection): Steps<void> {
    if (this.get(projection.pattern)) return;
    const solved = yield* distancesIn(projection, this.costs, this.work);
    const saturated = yield* saturatedCosts(solved, this.work);
    this.members.set(projection.pattern.join(), { projection, distances: solved.distances, saturated });
    for (const [label, rules] of projection.rulesOfLabel.entries())
      if (saturated[label] > 0) for (const rule of rules) this.demand[rule] += saturated[label];
  }

  /** First those that give the state a high estimate, and take little that others want (Seipp and others, 2020). */
  *orderFor(values: Int32Array): Steps<Projection[]> {
    const members = [...this.members.values()];
    if (this.contested.length !== members.length) {
      this.contested = [];
      for (const member of members) {
        this.contested.push(this.contestedBy(member));
        if (this.work.spend(member.projection.rules)) yield;
      }
    }
    if (this.work.spend(20 * members.length)) yield;
    return members
      .map(({ projection, distances }, at) => {
        const estimate = distances[projection.stateAt[indexIn(projection, values)]] ?? Cost.Never;
        return { projection, score: estimate / Math.max(1, this.contested[at]) };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ projection }) => projection);
  }

  private contestedBy({ projection, saturated }: Member): number {
    const { demand, costs } = this;
    let contested = 0;
    for (const [label, rules] of projection.rulesOfLabel.entries())
      if (saturated[label] > 0)
        for (const rule of rules) contested += Math.max(0, Math.min(saturated[label], demand[rule] - costs[rule]));
    return contested;
  }
}
