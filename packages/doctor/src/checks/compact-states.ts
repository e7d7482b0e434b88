import { COMPACT_ADVICE, mayGainFromCompact } from "@statespace/puzzle-runner/compact-advice";
import { compactCopy, keyOf, whyNotData } from "@statespace/search/internal";
import { Fault, type Note } from "../findings.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Survey } from "../survey.ts";

/** Code that goes by identity nearly always does so at every state, so the goals and a few others are enough. */
const STATES_TRIED = 300;

/** Holds a problem to its `compact: true`, or suggests that where it would hold. */
export function* checkCompact(survey: Survey): Iterable<Note> {
  const { problem } = survey.instance;
  const isClaimed = "compact" in problem && problem.compact;
  if (!isClaimed && !mayGainFromCompact(problem)) return;
  const cause = whyNotCompact(survey);
  if (isClaimed && cause) throw new Fault("compact", `The problem says compact: true, but ${cause}`);
  if (!isClaimed && !cause) yield { suggestion: COMPACT_ADVICE };
}

function whyNotCompact(survey: Survey): string | undefined {
  const { plain, nodes } = survey;
  const stride = Math.ceil(nodes.length / STATES_TRIED);
  const questions: Record<string, (state: unknown) => unknown> = {
    isGoal: (state) => Boolean(plain.isGoal(state)),
    key: (state) => keyOf(plain, state),
    heuristic: (state) => plain.heuristic?.(state),
    successors: (state) => survey.movesFrom(state).map(({ state, cost = 1 }) => [keyOf(plain, state), cost]),
  };
  let goalsLeft = STATES_TRIED;
  for (const [id, { state }] of nodes.entries()) {
    if (id % stride !== 0 && !(plain.isGoal(state) && goalsLeft-- > 0)) continue;
    const notData = whyNotData(state);
    if (notData) return `at ${survey.name(id)}, ${notData}.`;
    const copy = compactCopy(state);
    const differing = Object.keys(questions).find((name) => !answersAlike(questions[name], state, copy));
    if (differing)
      return (
        `${differing} treats ${survey.name(id)} and a copy of it differently. ` +
        "It must go by what a state holds, not by which object it is, as === and a Map's keys do."
      );
  }
  return undefined;
}

function answersAlike(ask: (state: unknown) => unknown, state: unknown, copy: unknown): boolean {
  const expected = fingerprint(ask(state));
  try {
    return fingerprint(ask(copy)) === expected;
  } catch {
    return false;
  }
}
