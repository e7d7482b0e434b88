import type { Layout } from "../machine/layout.ts";
import type { Facts } from "../model/facts.ts";
import type { Permutation } from "./automorphisms.ts";

/** A symmetry as it acts on states: each of `targets`, in rising order, gets its value from the same place's source. */
interface Renaming {
  image: Permutation;
  targets: Int32Array;
  sources: Int32Array;
  /** The renamings that share a variable with it. */
  overlaps: number;
}

/**
 * Renames a packed state for as long as some symmetry puts it earlier in alphabetical order. Finding the very first of an
 * orbit is NP-hard, so a few states may stand for one. In that order the start's own values come first, which keeps the
 * representatives near the states that the tables were chosen for.
 *
 * A set of renamings is a mask, in which a bit stands for every 32nd.
 */
export class Representatives {
  private readonly renamings: Renaming[];
  /** For each variable, the renamings that change it. */
  private readonly changing: Int32Array;
  private readonly renamed: Int32Array;

  constructor(
    symmetries: readonly Permutation[],
    private readonly facts: Facts,
    private readonly layout: Layout,
    private readonly start: Int32Array,
  ) {
    const { offsets, variableOf } = facts;
    const targetOf = (variable: number, image: Permutation): number => variableOf[image[offsets[variable]]];
    this.changing = new Int32Array(start.length);
    this.renamed = new Int32Array(start.length);
    this.renamings = symmetries.map((image, number) => {
      const moved = new Set(variableOf.filter((_, fact) => image[fact] !== fact));
      for (const variable of moved) this.changing[variable] |= 1 << number;
      const sources = Int32Array.from(moved).sort((a, b) => targetOf(a, image) - targetOf(b, image));
      return { image, sources, targets: sources.map((variable) => targetOf(variable, image)), overlaps: 0 };
    });
    for (const renaming of this.renamings) renaming.overlaps = this.affectedBy(renaming.targets);
  }

  /** The only renamings that could help a representative once these variables have changed. */
  affectedBy(variables: Iterable<number>): number {
    let mask = 0;
    for (const variable of variables) mask |= this.changing[variable];
    return mask;
  }

  /** `used` is told of each symmetry that is applied. */
  descend(states: Int32Array, at: number, candidates: number, used?: Permutation[]): void {
    const { renamings } = this;
    for (let pending = candidates; pending !== 0; ) {
      const bit = 31 - Math.clz32(pending & -pending);
      pending &= pending - 1;
      for (let number = bit; number < renamings.length; number += 32) {
        if (!this.lowers(renamings[number], states, at)) continue;
        pending |= renamings[number].overlaps;
        used?.push(renamings[number].image);
      }
    }
  }

  private lowers({ image, targets, sources }: Renaming, states: Int32Array, at: number): boolean {
    const { word, shift, mask } = this.layout;
    const { offsets } = this.facts;
    const { renamed, start } = this;
    let first = -1;
    for (let place = 0; place < targets.length; place++) {
      const source = sources[place];
      const target = targets[place];
      const value =
        image[offsets[source] + ((states[at + word[source]] >>> shift[source]) & mask[source])] - offsets[target];
      renamed[place] = value;
      if (first >= 0) continue;
      const old = (states[at + word[target]] >>> shift[target]) & mask[target];
      if (value === old) continue;
      if (old === start[target] || (value > old && value !== start[target])) return false;
      first = place;
    }
    if (first < 0) return false;
    for (let place = first; place < targets.length; place++) {
      const target = targets[place];
      const others = states[at + word[target]] & ~(mask[target] << shift[target]);
      states[at + word[target]] = others | (renamed[place] << shift[target]);
    }
    return true;
  }
}
