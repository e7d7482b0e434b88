import type { Successor } from "@statespace/search";
import { describeBriefly, isInPlace, keyOf, sameCost } from "@statespace/search/internal";
import type { Finding } from "../diagnosis.ts";
import { error, gap, type Note, warning } from "../findings.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Reached, Survey } from "../survey.ts";
import { type AreAlike, bisimilarity } from "./bisimilarity.ts";

type Move = Successor<unknown, unknown>;

/**
 * A key may merge states that differ, such as mirror images, if they have the same future: both are goals or neither
 * is, and their moves lead to the same keys at the same costs. The moves' names may differ. A search never goes on
 * from the second of such a pair, so this does, to find the pairs that lie behind it.
 */
export function* checkMergedStates(survey: Survey): Iterable<Note> {
  const { plain, nodes, twins } = survey;
  const check = isInPlace(survey.instance.problem) ? "pack" : "key";
  const merges = check === "pack" ? "pack merges" : "The key merges";
  const pair = (first: Reached, second: Reached): string =>
    `${survey.nameReached(first)} and ${survey.nameReached(second)} both have the ` +
    `${check === "pack" ? "words" : "key"} ${describeBriefly(keyOf(plain, first.state))}`;
  let areAlike: AreAlike | undefined;
  let uneven: Finding | undefined;
  let compared = 0;
  for (const twin of twins) {
    if (survey.isOutOfTime) break;
    const node = nodes[twin.of];
    if (!plain.isGoal(node.state) !== !plain.isGoal(twin.state))
      return yield error(check, `${merges} different states: ${pair(node, twin)}, but only one is a goal.`);
    const [known, own] = [node, twin].map(({ state }) => survey.movesFrom(state));
    const unmatched = moveWithoutMatch(survey, known, own) ?? moveWithoutMatch(survey, own, known);
    if (unmatched) {
      areAlike ??= bisimilarity(survey);
      const fact =
        `${pair(node, twin)}, but only the ${known.includes(unmatched) ? "first" : "second"} has a move like ` +
        `${survey.nameMove(unmatched.action)}, to ${survey.nameState(unmatched.state)} at a cost of ${unmatched.cost ?? 1}.`;
      if (!areAlike(node.state, twin.state)) return yield error(check, `${merges} different states: ${fact}`);
      uneven ??= warning(
        check,
        `${merges} some symmetric states and not others: ${fact} The other has a move that is as good, to a state ` +
          "that is kept apart. Searching backwards and listing every solution need all of them merged.",
      );
    }
    for (const { action, state } of own) {
      const of = survey.find(state);
      if (of !== undefined) survey.noteTwin({ of, state, arrival: { from: twin, action } });
    }
    compared++;
  }
  if (uneven) yield uneven;
  if (compared < twins.length || survey.isFullOfTwins)
    yield gap(check, `Some of the states that ${check === "pack" ? "pack" : "the key"} merges: they were too many.`);
}

function moveWithoutMatch(survey: Survey, moves: Move[], others: Move[]): Move | undefined {
  const keyText = ({ state }: Move): string => fingerprint(keyOf(survey.plain, state));
  const costs = new Map<string, number[]>();
  for (const other of others) {
    const key = keyText(other);
    costs.set(key, [...(costs.get(key) ?? []), other.cost ?? 1]);
  }
  return moves.find((move) => !costs.get(keyText(move))?.some((cost) => sameCost(cost, move.cost ?? 1)));
}
