import type { Charging } from "./reverse-moves.ts";
import type { TokenModel, TokenRule } from "./token-model.ts";

/**
 * The ways of sharing out the costs that are worth a trial. Which is best depends on the puzzle: where a move carries
 * few tokens, tables add up well, and where it carries many, it is better to take the largest.
 */
export function chargingsFor(model: TokenModel, costs: Int32Array): Charging[] {
  const tested = testedKinds(model);
  const traffic = new Int32Array(model.places.length);
  for (const { moves } of model.rules) for (const { from } of moves) traffic[from]++;
  const witnessesBy = (sign: number): Map<TokenRule, number> =>
    new Map(
      model.rules.map((rule) => {
        const holdsTested = (place: number): boolean =>
          rule.when.some((test) => test.place === place && test.kinds.every((kind) => tested.includes(kind)));
        const places = rule.moves.map(({ from }) => from);
        places.sort(
          (a, b) => Number(holdsTested(a)) - Number(holdsTested(b)) || sign * (traffic[a] - traffic[b]) || a - b,
        );
        return [rule, places[0]];
      }),
    );
  const [quietest, busiest] = [witnessesBy(1), witnessesBy(-1)];
  const differ = model.rules.some((rule) => quietest.get(rule) !== busiest.get(rule));
  const witnesses = (differ ? [quietest, busiest] : [quietest]).map(
    (places) => (rule: TokenRule) => places.get(rule) as number,
  );
  const contexts = tested.length > 0 ? [[], tested] : [[]];
  return [...witnesses, undefined].flatMap((witnessOf) => contexts.map((context) => ({ costs, witnessOf, context })));
}

/** The kinds that most rules need at some place. */
function testedKinds({ kinds, rules }: TokenModel): number[] {
  const needs = new Int32Array(kinds.length);
  for (const { when } of rules)
    for (const kind of new Set(when.flatMap((test) => (test.kinds.length === 1 ? test.kinds : [])))) needs[kind]++;
  return [...kinds.keys()].filter((kind) => 2 * needs[kind] > rules.length);
}
