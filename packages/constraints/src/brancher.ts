import type { Domains, Variable } from "./constraint.ts";
import { type Decision, decide, equals, opposite } from "./decision.ts";
import { type Network, NONE } from "./network.ts";
import type { Store } from "./store.ts";

export type FirstValue = (domains: Domains, variable: Variable) => number;

export interface Branching {
  decision: Decision;
  /** The opposite was tried and failed at once, so there is no second branch. */
  forced: boolean;
}

const GROWTH = 1.05;
const MOST_PROBES = 32;

export class Brancher {
  private readonly blame: Float64Array;
  private increment = 1;
  private failures = 0;

  constructor(
    private readonly network: Network,
    private readonly firstValue: FirstValue,
  ) {
    this.blame = new Float64Array(network.variableCount).fill(1);
  }

  noteFailure(store: Store): void {
    const { blame } = this;
    for (const variable of this.network.constraints[store.culprit].variables) blame[variable] += this.increment;
    this.failures++;
    this.increment *= GROWTH;
    if (this.increment < 1e100) return;
    for (let variable = 0; variable < blame.length; variable++) blame[variable] = blame[variable] / 1e100 + 1e-100;
    this.increment /= 1e100;
  }

  /** Leaves no trace, so the same domains give the same branching until the next failure is noted. */
  glance(store: Store): Branching {
    return { decision: this.decisionOn(store, this.mostBlamed(store, 1)[0]), forced: false };
  }

  probe(store: Store): Branching {
    const count = Math.min(MOST_PROBES, this.failures >> 2);
    if (count < 2) return this.glance(store);
    let best = NONE;
    let bestScore = -1;
    for (const variable of this.mostBlamed(store, count)) {
      const decision = this.decisionOn(store, variable);
      const ifSo = this.effectOf(store, decision);
      if (ifSo === NONE) return { decision: opposite(decision), forced: true };
      const ifNot = this.effectOf(store, opposite(decision));
      if (ifNot === NONE) return { decision, forced: true };
      if (ifSo * ifNot > bestScore) [best, bestScore] = [decision, ifSo * ifNot];
    }
    return { decision: best, forced: false };
  }

  private effectOf(store: Store, decision: Decision): number {
    const before = store.changes;
    const holds = decide(store, decision);
    const effect = store.changes - before;
    if (!holds) this.noteFailure(store);
    store.undoTo(before);
    return holds ? effect : NONE;
  }

  private decisionOn(store: Store, variable: Variable): Decision {
    const value = this.firstValue(store, variable);
    return equals(variable, store.has(variable, value) ? value : store.min(variable));
  }

  private mostBlamed(store: Store, count: number): Variable[] {
    const best: Variable[] = [];
    const scores: number[] = [];
    for (let variable = 0; variable < this.blame.length; variable++) {
      const size = store.size(variable);
      if (size === 1) continue;
      const score = this.blame[variable] / size;
      if (best.length === count && score <= scores[count - 1]) continue;
      let at = Math.min(best.length, count - 1);
      for (; at > 0 && scores[at - 1] < score; at--) {
        best[at] = best[at - 1];
        scores[at] = scores[at - 1];
      }
      best[at] = variable;
      scores[at] = score;
    }
    return best;
  }
}
