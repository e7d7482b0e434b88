import type { Random } from "../random.ts";
import type { Steps, Work } from "../work.ts";
import { Cost, distancesIn, saturatedCosts } from "./distances.ts";
import { indexIn, type Projection, workToSolve } from "./projection.ts";

/** What counts against a projection: the cost that it takes and others want too, or its size. No one suits all models. */
export const PRICES = ["contested", "nothing", "variables"] as const;
type Price = (typeof PRICES)[number];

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
  /** What it takes to solve every member once. */
  work = 0;

  constructor(
    private readonly costs: Int32Array,
    private readonly meter: Work,
  ) {
    this.demand = new Float64Array(costs.length);
  }

  get(pattern: readonly number[]): Projection | undefined {
    return this.members.get(pattern.join())?.projection;
  }

  projections(): Projection[] {
    return Array.from(this.members.values(), ({ projection }) => projection);
  }

  *add(projection: Projection): Steps<void> {
    if (this.get(projection.pattern)) return;
    const solved = yield* distancesIn(projection, this.costs, this.meter);
    const saturated = yield* saturatedCosts(solved, this.meter);
    this.work += workToSolve(projection);
    this.members.set(projection.pattern.join(), { projection, distances: solved.distances, saturated });
    for (const [label, rules] of projection.rulesOfLabel.entries())
      if (saturated[label] > 0) for (const rule of rules) this.demand[rule] += saturated[label];
  }

  /** First those that give the state a high estimate for their price (Seipp and others, 2020). Ties go at random. */
  *orderFor(values: Int32Array, price: Price, random: Random): Steps<Projection[]> {
    const members = [...this.members.values()];
    if (this.contested.length !== members.length) {
      this.contested = [];
      for (const member of members) {
        this.contested.push(this.contestedBy(member));
        if (this.meter.spend(member.projection.rules)) yield;
      }
    }
    if (this.meter.spend(20 * members.length)) yield;
    return members
      .map(({ projection, distances }, at) => {
        const estimate = distances[projection.stateAt[indexIn(projection, values)]] ?? Cost.Never;
        const prices = { contested: Math.max(1, this.contested[at]), variables: projection.pattern.length, nothing: 1 };
        return { projection, score: (estimate / prices[price]) * (1 + random(1000) / 100_000) };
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
