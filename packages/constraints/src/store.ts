import { NONE } from "./agenda.ts";
import type { Narrowing, Variable } from "./constraint.ts";
import type { Network } from "./network.ts";

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The domains of a model's variables, with a trail of their changes so that they can be taken back. */
export class Store implements Narrowing {
  readonly #network: Network;
  readonly #shift: number;
  /** Pairs: the index of a word that changed, and what it held before. */
  readonly #trail: number[] = [];
  #trailEnd = 0;
  /** The changes before this point have woken their constraints. */
  #propagatedTo = 0;
  #culprit = NONE;

  constructor(
    network: Network,
    readonly words: Int32Array,
  ) {
    this.#network = network;
    this.#shift = network.shift;
  }

  bits(variable: Variable): number {
    return this.words[variable << this.#shift];
  }

  has(variable: Variable, value: number): boolean {
    if (value >>> 0 !== value || value >>> 5 >= 1 << this.#shift) return false;
    return (this.words[(variable << this.#shift) + (value >> 5)] & (1 << value)) !== 0;
  }

  size(variable: Variable): number {
    let size = 0;
    for (let at = variable << this.#shift; at < (variable + 1) << this.#shift; at++)
      for (let bits = this.words[at]; bits !== 0; bits &= bits - 1) size++;
    return size;
  }

  min(variable: Variable): number {
    const start = variable << this.#shift;
    let at = start;
    while (this.words[at] === 0) at++;
    return 32 * (at - start) + lowestBit(this.words[at]);
  }

  max(variable: Variable): number {
    const start = variable << this.#shift;
    let at = start + (1 << this.#shift) - 1;
    while (this.words[at] === 0) at--;
    return 32 * (at - start) + 31 - Math.clz32(this.words[at]);
  }

  value(variable: Variable): number | undefined {
    const least = this.min(variable);
    return least === this.max(variable) ? least : undefined;
  }

  values(variable: Variable): number[] {
    const values: number[] = [];
    for (let word = 0; word < 1 << this.#shift; word++)
      for (let bits = this.words[(variable << this.#shift) + word]; bits !== 0; bits &= bits - 1)
        values.push(32 * word + lowestBit(bits));
    return values;
  }

  fix(variable: Variable, value: number): boolean {
    if (!this.has(variable, value)) return false;
    if (this.#shift === 0) this.#write(variable, 1 << value);
    else
      for (let word = 0; word < 1 << this.#shift; word++)
        this.#write((variable << this.#shift) + word, word === value >> 5 ? 1 << value : 0);
    return true;
  }

  remove(variable: Variable, value: number): boolean {
    if (!this.has(variable, value)) return true;
    if (this.value(variable) !== undefined) return false;
    const at = (variable << this.#shift) + (value >> 5);
    this.#write(at, this.words[at] & ~(1 << value));
    return true;
  }

  /** The number of changes so far: a point that `undoTo` can go back to. Take it at a fixed point. */
  get changes(): number {
    return this.#trailEnd >> 1;
  }

  /** The variable that a change narrowed. */
  changed(change: number): Variable {
    return this.#trail[2 * change] >> this.#shift;
  }

  undoTo(changes: number): void {
    const trail = this.#trail;
    const end = 2 * changes;
    for (let at = this.#trailEnd - 2; at >= end; at -= 2) this.words[trail[at]] = trail[at + 1];
    this.#trailEnd = this.#propagatedTo = end;
  }

  /** For when the words have been overwritten. */
  protected forgetChanges(): void {
    this.#trailEnd = this.#propagatedTo = 0;
  }

  /** The index of the constraint that failed last. */
  get culprit(): number {
    return this.#culprit;
  }

  /** Runs every constraint, and goes on to a fixed point. False means that there is no solution. */
  propagateAll(): boolean {
    const { agenda, constraints } = this.#network;
    agenda.clear();
    for (let index = 0; index < constraints.length; index++) agenda.add(index);
    this.#propagatedTo = this.#trailEnd;
    return this.#runAgenda();
  }

  /** As `propagateAll`, but begins with only the constraints that the latest changes concern. */
  propagate(): boolean {
    this.#network.agenda.clear();
    this.#wake(NONE);
    return this.#runAgenda();
  }

  #runAgenda(): boolean {
    const { agenda, constraints } = this.#network;
    for (let index = agenda.take(); index !== NONE; index = agenda.take()) {
      const constraint = constraints[index];
      if (!constraint.propagate(this)) {
        this.#culprit = index;
        return false;
      }
      if (this.#propagatedTo < this.#trailEnd) this.#wake(constraint.idempotent ? index : NONE);
    }
    return true;
  }

  #wake(except: number): void {
    const { agenda, firstWatcher, watchers } = this.#network;
    for (let change = this.#propagatedTo; change < this.#trailEnd; change += 2) {
      const variable = this.#trail[change] >> this.#shift;
      for (let at = firstWatcher[variable]; at < firstWatcher[variable + 1]; at++)
        if (watchers[at] !== except) agenda.add(watchers[at]);
    }
    this.#propagatedTo = this.#trailEnd;
  }

  #write(at: number, bits: number): void {
    if (this.words[at] === bits) return;
    this.#trail[this.#trailEnd++] = at;
    this.#trail[this.#trailEnd++] = this.words[at];
    this.words[at] = bits;
  }
}
