import { LIMITS, tooLarge } from "../limits.ts";
import type { Atom } from "../reader/lifted-task.ts";

/** An object for each variable's slot, or `UNBOUND`. */
export type Binding = number[];

export const UNBOUND = -1;

const NONE: readonly number[] = [];
const NO_BINDING: Binding = [];

export function objectOf(term: number, binding: Binding): number {
  return term >= 0 ? term : binding[~term];
}

/** Numbers the ground atoms, and indexes those that a join may use by each of their arguments. */
export class AtomTable {
  readonly atoms: Atom[] = [];
  private readonly numbers: Map<number | string, number>[];
  private readonly isIndexed: boolean[] = [];
  private readonly bySymbol: number[][];
  private readonly byArgument: Map<number, number[]>[];

  constructor(
    symbols: number,
    private readonly objects: number,
  ) {
    this.numbers = Array.from({ length: symbols }, () => new Map());
    this.bySymbol = Array.from({ length: symbols }, () => []);
    this.byArgument = Array.from({ length: symbols }, () => new Map());
  }

  find(atom: Atom, binding = NO_BINDING): number | undefined {
    return this.numbers[atom.symbol].get(this.keyOf(atom, binding));
  }

  intern(atom: Atom, binding = NO_BINDING): number {
    const known = this.find(atom, binding);
    if (known !== undefined) return known;
    if (this.atoms.length === LIMITS.groundAtoms) throw tooLarge(LIMITS.groundAtoms, "ground atoms");
    this.numbers[atom.symbol].set(this.keyOf(atom, binding), this.atoms.length);
    this.isIndexed.push(false);
    return this.atoms.push({ symbol: atom.symbol, terms: atom.terms.map((term) => objectOf(term, binding)) }) - 1;
  }

  index(atom: number): void {
    if (this.isIndexed[atom]) return;
    this.isIndexed[atom] = true;
    const { symbol, terms } = this.atoms[atom];
    this.bySymbol[symbol].push(atom);
    for (const [position, object] of terms.entries()) {
      const key = position * this.objects + object;
      const list = this.byArgument[symbol].get(key);
      if (list) list.push(atom);
      else this.byArgument[symbol].set(key, [atom]);
    }
  }

  /** A short list that holds every indexed atom that fits the pattern, and perhaps others. */
  candidates(pattern: Atom, binding: Binding): readonly number[] {
    const { symbol, terms } = pattern;
    let shortest: readonly number[] = this.bySymbol[symbol];
    let isBound = true;
    for (let position = 0; position < terms.length; position++) {
      const object = objectOf(terms[position], binding);
      if (object === UNBOUND) isBound = false;
      else {
        const list = this.byArgument[symbol].get(position * this.objects + object) ?? NONE;
        if (list.length < shortest.length) shortest = list;
      }
    }
    if (!isBound || shortest.length <= 1) return shortest;
    const atom = this.find(pattern, binding);
    return atom !== undefined && this.isIndexed[atom] ? [atom] : NONE;
  }

  private keyOf({ terms }: Atom, binding: Binding): number | string {
    let key = 0;
    for (const term of terms) key = key * this.objects + objectOf(term, binding);
    return key <= Number.MAX_SAFE_INTEGER ? key : terms.map((term) => objectOf(term, binding)).join();
  }
}
