import { countOf } from "@statespace/puzzle-kit/words";
import { describeBriefly, isInPlace, keyOf } from "@statespace/search/internal";
import { error, type Finding } from "./findings.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Survey } from "./survey.ts";

interface Pair {
  states: [unknown, unknown];
  /** The merge that this pair was reached from, and by how many moves. */
  origin: Survey["merges"][number];
  moves: number;
}

/**
 * A key may merge states that differ, such as mirror images, if they have the same future. So each merged pair is
 * played forward side by side, until one can do something that the other can't.
 */
export function checkMerges(survey: Survey, mostPairs: number): Finding[] {
  const { plain, nodes } = survey;
  if (!plain.key) return [];
  const queue: Pair[] = survey.merges.map((origin) => ({
    states: [nodes[origin.id].state, origin.state],
    origin,
    moves: 0,
  }));
  const seen = new Set<string>();
  for (const { states, origin, moves } of queue) {
    if (seen.size >= mostPairs || survey.isOutOfTime) break;
    const prints = states.map((state) => fingerprint(state));
    const pair = prints.join(" ");
    if (states[0] === states[1] || (prints[0] === prints[1] && prints[0] !== "{}") || seen.has(pair)) continue;
    if (prints[0] !== prints[1]) seen.add(pair);
    const [first, second] = states.map((state) => futures(survey, state));
    const onlyOne = [...first.keys(), ...second.keys()].find((future) => first.has(future) !== second.has(future));
    const goalsDiffer = !plain.isGoal(states[0]) !== !plain.isGoal(states[1]);
    if (goalsDiffer || onlyOne !== undefined) {
      const move = first.get(onlyOne ?? "") ?? second.get(onlyOne ?? "");
      const cause = goalsDiffer ? "only one is a goal" : `only one has a move like ${survey.nameMove(move?.action)}`;
      const later = `${countOf(moves, "move")} later they are ${states.map((state) => survey.nameState(state)).join(" and ")}, and `;
      return [describeMerge(survey, origin, `${moves === 0 ? "" : later}${cause}`)];
    }
    if (prints[0] === prints[1]) continue;
    for (const [future, next] of first)
      queue.push({ states: [next.state, second.get(future)?.state], origin, moves: moves + 1 });
  }
  return [];
}

/** A state's moves, by all that a search knows of them: the cost, and the key of the result. */
function futures(survey: Survey, state: unknown): Map<string, { action: unknown; state: unknown }> {
  return new Map(
    survey.movesFrom(state).map((next) => [fingerprint([next.cost ?? 1, keyOf(survey.plain, next.state)]), next]),
  );
}

function describeMerge(survey: Survey, { id, state }: Pair["origin"], cause: string): Finding {
  const inPlace = isInPlace(survey.instance.problem);
  const key = describeBriefly(keyOf(survey.plain, state));
  return error(
    inPlace ? "pack" : "key",
    `${inPlace ? "pack" : "The key"} merges different states: ${survey.name(id)} and ${survey.nameState(state)} both ` +
      `have the ${inPlace ? "words" : "key"} ${key}, but ${cause}.`,
  );
}
