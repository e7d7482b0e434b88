import type { Constraint } from "./constraint.ts";

export const NONE = -1;
const ABSENT = -2;

/**
 * The constraints that are due to run, each at most once: first in, first out, but the deferred ones last. The two
 * queues are lists linked through `next`, whose last two places hold their heads.
 */
export class Agenda {
  private readonly next: number[] = [];
  private readonly queueOf: number[] = [];
  private readonly tails: number[];
  private readonly heads: number;

  constructor(constraints: readonly Constraint[]) {
    for (const { deferred } of constraints) {
      this.next.push(ABSENT);
      this.queueOf.push(deferred ? 1 : 0);
    }
    this.next.push(NONE, NONE);
    this.heads = constraints.length;
    this.tails = [this.heads, this.heads + 1];
  }

  add(index: number): void {
    const { next, tails } = this;
    if (next[index] !== ABSENT) return;
    const queue = this.queueOf[index];
    next[index] = NONE;
    next[tails[queue]] = index;
    tails[queue] = index;
  }

  take(): number {
    const { next, heads } = this;
    const queue = next[heads] === NONE ? 1 : 0;
    const index = next[heads + queue];
    if (index === NONE) return NONE;
    next[heads + queue] = next[index];
    if (next[index] === NONE) this.tails[queue] = heads + queue;
    next[index] = ABSENT;
    return index;
  }

  clear(): void {
    while (this.take() !== NONE);
  }
}
