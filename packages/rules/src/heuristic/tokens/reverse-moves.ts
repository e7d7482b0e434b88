import type { PlaceTest, TokenModel, TokenRule } from "./token-model.ts";

/**
 * Which tables pay for a rule. With a witness, the rule is split by the token that it moves from that place, and only
 * that token's table pays, so tables of different tokens can be added (Yang and others, 2008). With none, all pay.
 */
export interface Charging {
  costs: Int32Array;
  witnessOf: ((rule: TokenRule) => number) | undefined;
  /** Kinds that are in every pattern because rules test for them, such as a blank. They never pay. */
  context: readonly number[];
}

/** The labels that a test allows, as bits. */
export function labelBits({ place, kinds }: PlaceTest, pattern: readonly number[], model: TokenModel): number {
  return (
    kinds.reduce((bits, kind) => bits | (1 << (pattern.indexOf(kind) + 1)), 0) & possibleBits(place, pattern, model)
  );
}

function possibleBits(place: number, pattern: readonly number[], { places, kinds }: TokenModel): number {
  return pattern.reduce((bits, kind, at) => (kinds[kind].orbit === places[place].orbit ? bits | (2 << at) : bits), 1);
}

export enum Field {
  Cost,
  /** The labels that pay if they are at the witness's place, as bits. */
  Payers,
  Witness,
  /** The first place that the move changes, and how many places it spans. */
  First,
  Span,
  Tests,
  /** Each test's place and allowed labels; then for each place of the span, where its token comes from. */
  Rest,
}

/** The rules run backwards on a pattern's labels, filed under a place and a label that they need. */
export class ReverseMoves {
  readonly code: Int32Array;
  /** The moves that need a label at a place are listed from `firstFiled[place * labels + label]` to the next one. */
  readonly firstFiled: Int32Array;
  readonly filed: Int32Array;
  /** Whether any move is filed under a token from outside the pattern. */
  readonly filesOthers: boolean;

  constructor(pattern: readonly number[], model: TokenModel, { costs, witnessOf, context }: Charging) {
    const labels = pattern.length + 1;
    const files = Array.from({ length: model.places.length * labels }, (): number[] => []);
    const code: number[] = [];
    const known = new Set<string>();
    const payers = pattern.reduce((bits, kind, at) => (context.includes(kind) ? bits : bits | (2 << at)), 0);
    for (const rule of model.rules) {
      const destinations = new Map(rule.moves.map(({ from, to }) => [from, to]));
      const after = (place: number): number => destinations.get(place) ?? place;
      const tests = testsAfter(rule, after, pattern, model);
      if (tests === undefined) continue;
      const first = rule.moves.reduce((least, { from }) => Math.min(least, from), Infinity);
      const span = rule.moves.reduce((most, { from }) => Math.max(most, from), 0) - first + 1;
      const [[place, bits] = [0, -1], ...others] = tests;
      const move = [
        costs[rule.number],
        witnessOf ? payers : -1,
        after(witnessOf?.(rule) ?? 0),
        first,
        span,
        others.length,
      ];
      for (const test of others) move.push(...test);
      for (let at = 0; at < span; at++) move.push(after(first + at));
      const signature = `${place} ${bits} ${move}`;
      if (known.has(signature)) continue;
      known.add(signature);
      for (let label = 0; label < labels; label++)
        if ((bits >> label) & 1) files[place * labels + label].push(code.length);
      for (const item of move) code.push(item);
    }
    this.code = new Int32Array(code);
    this.filesOthers = files.some((file, at) => at % labels === 0 && file.length > 0);
    this.filed = new Int32Array(files.flat());
    this.firstFiled = new Int32Array(files.length + 1);
    for (const [at, { length }] of files.entries()) this.firstFiled[at + 1] = this.firstFiled[at] + length;
  }
}

/** The labels that places must have after the move, the rarest first. Nothing, if it can't move a token of the pattern. */
function testsAfter(
  rule: TokenRule,
  after: (place: number) => number,
  pattern: readonly number[],
  model: TokenModel,
): [place: number, bits: number][] | undefined {
  const allowed = new Map<number, number>();
  for (const test of rule.when) {
    const bits = labelBits(test, pattern, model);
    if (bits === 0) return undefined;
    if (bits !== possibleBits(test.place, pattern, model)) allowed.set(after(test.place), bits);
  }
  const bitsAt = (place: number): number => allowed.get(place) ?? possibleBits(place, pattern, model);
  const carriers = rule.moves.filter(({ to }) => bitsAt(to) > 1);
  if (carriers.length === 0) return undefined;
  if (carriers.length === 1) allowed.set(carriers[0].to, bitsAt(carriers[0].to) & ~1);
  // Most places hold a token from outside the pattern.
  return [...allowed].sort(([, a], [, b]) => (a & 1) - (b & 1) || a - b);
}
