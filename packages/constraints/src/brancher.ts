import { NONE } from "./agenda.ts";
import type { Domains, Variable } from "./constraint.ts";
import { type Decision, decide, equals, opposite, variableOf } from "./decision.ts";
import type { Network } from "./network.ts";
import type { Store } from "./store.ts";

export interface Preferences {
  /** All the variables, in the order to take them when nothing else tells them apart. The default is as declared. */
  order?: readonly Variable[];
  /** The value to try first. The default is the smallest. It must depend on its arguments alone. */
  firstValue?(domains: Domains, variable: Variable): number;
}

export interface Branching {
  decision: Decision;
  /** The opposite was tried and failed at once, so there is no second branch. */
  forced: boolean;
}

/** Each failure counts this much more than the one before it, so the search follows where the trouble now is. */
const RECENCY = 1.15;
/** The variable that was decided takes this much more blame than those that it swept along. */
const DECIDER_BLAME = 3;
const RESCALE_AT = 1e100;
/** Learning begins after this many failures, so an easy problem has one tree, whichever algorithm searches it. */
const FAILURES_IGNORED = 200;
// Probing pays only on a hard problem, so it is earned by failures. The cap keeps one step short.
const FAILURES_PER_PROBE = 4;
const MOST_PROBES = 64;

/**
 * Chooses what to decide next. It favours the variables with few values that took part in recent failures, and probes
 * the best of them: tries both branches, and keeps the pair that settles most.
 */
export class Brancher {
  /** Made when it is first wanted, as many problems need no decision. */
  private blameSoFar: Float64Array | undefined = undefined;
  private increment = 1;
  private failures = -FAILURES_IGNORED;

  constructor(
    private readonly network: Network,
    private readonly preferences: Preferences,
  ) {}

  private get blame(): Float64Array {
    this.blameSoFar ??= new Float64Array(this.network.variableCount).fill(1);
    return this.blameSoFar;
  }

  /** The store is as the failure left it. `since` is its count of changes before the decision. */
  noteFailure(store: Store, decision: Decision, since: number): void {
    if (++this.failures <= 0) return;
    const { blame, increment } = this;
    for (const variable of this.network.constraints[store.culprit].variables) blame[variable] += increment;
    for (let change = since; change < store.changes; change++) blame[store.changed(change)] += increment;
    blame[variableOf(decision)] += DECIDER_BLAME * increment;
    this.increment *= RECENCY;
    if (this.increment < RESCALE_AT) return;
    for (let variable = 0; variable < blame.length; variable++) blame[variable] = (blame[variable] + 1) / RESCALE_AT;
    this.increment /= RESCALE_AT;
  }

  /** Learns nothing, so the same domains give the same branching until the next failure is noted. */
  glance(store: Store): Branching {
    return { decision: this.decisionOn(store, this.mostBlamed(store, 1)[0]), forced: false };
  }

  probe(store: Store): Branching {
    const count = Math.min(MOST_PROBES, Math.floor(this.failures / FAILURES_PER_PROBE));
    if (count < 2) return this.glance(store);
    let best = NONE;
    let bestScore = 0;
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

  /** How many changes the decision leads to, or `NONE` if it fails. */
  private effectOf(store: Store, decision: Decision): number {
    const before = store.changes;
    const holds = decide(store, decision);
    const effect = store.changes - before;
    if (!holds) this.noteFailure(store, decision, before);
    store.undoTo(before);
    return holds ? effect : NONE;
  }

  private decisionOn(store: Store, variable: Variable): Decision {
    const value = this.preferences.firstValue?.(store, variable) ?? NONE;
    return equals(variable, store.has(variable, value) ? value : store.min(variable));
  }

  /** Up to `count` open variables, by their blame for each value that they have left. */
  private mostBlamed(store: Store, count: number): Variable[] {
    const { blame } = this;
    const { order } = this.preferences;
    const best: Variable[] = [];
    const scores: number[] = [];
    let toBeat = 0;
    for (let place = 0; place < blame.length; place++) {
      const variable = order ? order[place] : place;
      if (blame[variable] / 2 <= toBeat) continue;
      const size = store.size(variable);
      const score = blame[variable] / size;
      if (size === 1 || score <= toBeat) continue;
      let at = Math.min(best.length, count - 1);
      for (; at > 0 && scores[at - 1] < score; at--) {
        best[at] = best[at - 1];
        scores[at] = scores[at - 1];
      }
      best[at] = variable;
      scores[at] = score;
      if (best.length === count) toBeat = scores[count - 1];
    }
    return best;
  }
}
