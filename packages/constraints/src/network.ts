import { Agenda } from "./agenda.ts";
import type { Constraint, Variable } from "./constraint.ts";

/** What never changes during a search: the constraints, and which of them each variable wakes. */
export class Network {
  /** Each variable's domain is a bit set of `2 ** shift` words. */
  readonly shift: number;
  /** The constraints on variable `v` are `watchers[firstWatcher[v]]` up to `watchers[firstWatcher[v + 1]]`. */
  readonly firstWatcher: Int32Array;
  readonly watchers: Int32Array;
  readonly agenda: Agenda;

  constructor(
    readonly variableCount: number,
    readonly largestValue: number,
    readonly constraints: readonly Constraint[],
  ) {
    this.shift = 32 - Math.clz32(largestValue >> 5);
    const first = new Int32Array(variableCount + 1);
    for (const { variables } of constraints) for (let i = 0; i < variables.length; i++) first[variables[i]]++;
    for (let variable: Variable = 1; variable <= variableCount; variable++) first[variable] += first[variable - 1];
    this.watchers = new Int32Array(first[variableCount]);
    for (let index = constraints.length - 1; index >= 0; index--) {
      const { variables } = constraints[index];
      for (let i = 0; i < variables.length; i++) this.watchers[--first[variables[i]]] = index;
    }
    this.firstWatcher = first;
    this.agenda = new Agenda(constraints);
  }
}
