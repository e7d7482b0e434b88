import { Ranking } from "./ranking.ts";
import type { TokenModel } from "./token-model.ts";

enum Use {
  Pattern,
  /** Where the label's offsets begin, and how far they move on with each place. */
  Offsets,
  Stride,
  Step,
  Size,
}

/** Ranks a state in several patterns, with one pass over the places: each token goes to the patterns that have it. */
export class Ranker {
  private readonly variables: Int32Array;
  /** For each place, where its values begin in `useRanges`. */
  private readonly firstValue: Int32Array;
  /** For each value of each place, where its kind's uses begin and end. */
  private readonly useRanges: Int32Array;
  private readonly uses: Int32Array;
  private readonly offsets: Int32Array;
  private readonly starts: Int32Array;
  private readonly left: Int32Array;

  constructor(patterns: readonly (readonly number[])[], model: TokenModel) {
    const rankings = patterns.map((pattern) => new Ranking(pattern, model));
    this.offsets = new Int32Array(rankings.reduce((length, { offsets }) => length + offsets.length, 0));
    const usesOfKind = model.kinds.map((): number[] => []);
    let first = 0;
    for (const [number, { pattern, offsets, stride, steps }] of rankings.entries()) {
      this.offsets.set(offsets, first);
      for (const [at, kind] of pattern.entries()) usesOfKind[kind].push(number, first + at + 1, stride, steps[at + 1]);
      first += offsets.length;
    }
    this.uses = new Int32Array(usesOfKind.flat());
    const firstUse = [0];
    for (const { length } of usesOfKind) firstUse.push(firstUse[firstUse.length - 1] + length);
    const ranges: number[] = [];
    this.firstValue = Int32Array.from(model.places, ({ kinds }) => {
      for (const kind of kinds) ranges.push(firstUse[kind] ?? 0, firstUse[kind + 1]);
      return ranges.length - 2 * kinds.length;
    });
    this.useRanges = new Int32Array(ranges);
    this.variables = Int32Array.from(model.places, ({ variable }) => variable);
    this.starts = Int32Array.from(rankings, ({ start }) => start);
    this.left = new Int32Array(rankings.length);
  }

  /** The state must have the model's tokens. */
  rank(values: Int32Array, ranks: Int32Array): void {
    const { variables, firstValue, useRanges, uses, offsets, starts, left } = this;
    for (let pattern = 0; pattern < starts.length; pattern++) {
      left[pattern] = starts[pattern];
      ranks[pattern] = 0;
    }
    for (let place = 0; place < variables.length; place++) {
      const range = firstValue[place] + 2 * values[variables[place]];
      for (let use = useRanges[range], end = useRanges[range + 1]; use < end; use += Use.Size) {
        const pattern = uses[use + Use.Pattern];
        ranks[pattern] += offsets[uses[use + Use.Offsets] + Math.imul(place, uses[use + Use.Stride]) + left[pattern]];
        left[pattern] -= uses[use + Use.Step];
      }
    }
  }
}
