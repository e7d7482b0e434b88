import { figure } from "@statespace/puzzle-kit/words";
import type { Successor } from "@statespace/search";
import { describe, sameCost } from "@statespace/search/internal";
import type { Finding } from "../diagnosis.ts";
import { error, gap, type Note } from "../findings.ts";
import type { Survey } from "../survey.ts";

type Move = Successor<unknown, unknown>;

/** `goals` must be the goals, `predecessors` must mirror `successors` both ways round, and `reversible` must be true. */
export function checkBackward(survey: Survey): Note[] {
  return [checkGoals(survey), checkPredecessors(survey), checkReversible(survey)].filter((note) => note !== undefined);
}

function checkGoals(survey: Survey): Finding | undefined {
  const { plain, nodes } = survey;
  if (!plain.goals) return undefined;
  const denied = plain.goals.findIndex((goal) => !plain.isGoal(goal));
  if (denied >= 0) return error("goals", `goals lists ${survey.nameState(plain.goals[denied])}, but isGoal denies it.`);
  const listed = new Set(plain.goals.map((goal) => survey.find(goal)));
  const missed = nodes.findIndex(({ state }, id) => !listed.has(id) && plain.isGoal(state));
  return missed < 0 ? undefined : error("goals", `${survey.name(missed)} is a goal, but goals doesn't list it.`);
}

function checkReversible(survey: Survey): Note | undefined {
  if (!survey.plain.reversible) return undefined;
  for (const [id, { state, edges = [] }] of survey.nodes.entries()) {
    if (survey.isOutOfTime) return gap("reversible", "Whether some moves can be undone: the time ran out.");
    for (const { to, action, cost } of edges) {
      const next = survey.nodes[to].state;
      const costsBack = survey
        .movesFrom(next)
        .filter((move) => survey.haveOneKey(move.state, state))
        .map((move) => move.cost ?? 1);
      if (costsBack.some((back) => sameCost(back, cost))) continue;
      const fault = costsBack.length === 0 ? "no move leads back" : `the move back costs ${figure(costsBack[0])}`;
      return error(
        "reversible",
        `The move ${survey.nameMove(action)} leads from ${survey.name(id)} to ${survey.nameState(next)} at a cost of ` +
          `${figure(cost)}, but ${fault}. A backward search may give a wrong answer. Give predecessors in place of reversible.`,
      );
    }
  }
  return undefined;
}

function checkPredecessors(survey: Survey): Note | undefined {
  const { plain, nodes } = survey;
  if (!survey.instance.problem.predecessors) return undefined;
  const into = (state: unknown): Move[] =>
    [...(plain.predecessors?.(state) ?? [])].filter(({ cost }) => cost !== Infinity);
  const includes = (moves: Move[], { action, state, cost = 1 }: Move): boolean =>
    moves.some(
      (move) =>
        survey.haveOneKey(move.state, state) &&
        sameCost(move.cost ?? 1, cost) &&
        describe(move.action) === describe(action),
    );
  for (const [id, { state, edges }] of nodes.entries()) {
    if (!edges) continue;
    if (survey.isOutOfTime) return gap("predecessors", "The predecessors of some states: the time ran out.");
    // An edge won't do, as it may end at a mirror image of the state reached, where the move has another name.
    for (const { state: next, action, cost = 1 } of survey.movesFrom(state))
      if (!includes(into(next), { action, state, cost }))
        return error(
          "predecessors",
          `The move ${survey.nameMove(action)} leads from ${survey.name(id)} to ${survey.nameState(next)} at a cost of ${cost}, ` +
            "but the predecessors of that state have no entry with this state, action and cost.",
        );
    for (const move of into(state))
      if (!includes(survey.movesFrom(move.state), { ...move, state }))
        return error(
          "predecessors",
          `The predecessors of ${survey.name(id)} include ${survey.nameState(move.state)}, by the move ${survey.nameMove(move.action)} ` +
            `at a cost of ${move.cost ?? 1}, but that state's successors have no such move.`,
        );
  }
  return undefined;
}
