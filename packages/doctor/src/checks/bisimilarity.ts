import { figure } from "@statespace/puzzle-kit/words";
import { startsOf } from "@statespace/search/internal";
import { fingerprint, OPAQUE } from "../fingerprint.ts";
import type { Survey } from "../survey.ts";

/** Whether two states are proved to have the same future. */
export type AreAlike = (first: unknown, second: unknown) => boolean;

interface Vertex {
  isGoal: boolean;
  moves: { cost: string; to: number }[];
}

const nothingProved: AreAlike = () => false;

/**
 * Sorts the whole space, with no states merged, into classes that no sequence of moves can tell apart. It begins with
 * the goals and the rest, and splits each class by where its moves lead, until none splits.
 */
export function bisimilarity(survey: Survey): AreAlike {
  const ids = new Map<string, number>();
  const graph = unmergedGraph(survey, ids);
  if (!graph) return nothingProved;
  let classes = graph.map(({ isGoal }) => Number(isGoal));
  for (let count = 0; !survey.isOutOfTime; ) {
    const numbers = new Map<string, number>();
    const before = classes;
    classes = graph.map(({ moves }, id) => {
      const exits = new Set(moves.map(({ cost, to }) => `${cost} ${before[to]}`));
      return numberFor(`${before[id]}:${[...exits].sort()}`, numbers);
    });
    if (numbers.size === count) {
      const classOf = (state: unknown): number => classes[ids.get(fingerprint(state)) ?? -1] ?? Number.NaN;
      return (first, second) => fingerprint(first) !== fingerprint(second) && classOf(first) === classOf(second);
    }
    count = numbers.size;
  }
  return nothingProved;
}

/** Fills `ids` with each state's number, by its fingerprint. A space that is too large gives nothing. */
function unmergedGraph(survey: Survey, ids: Map<string, number>): Vertex[] | undefined {
  const states: unknown[] = [];
  const idOf = (state: unknown): number => {
    const id = numberFor(fingerprint(state), ids);
    states[id] ??= state;
    return id;
  };
  for (const start of startsOf(survey.plain)) idOf(start);
  const graph: Vertex[] = [];
  for (const state of states) {
    if (states.length > survey.maxStates || survey.isOutOfTime || ids.has(OPAQUE)) return undefined;
    const moves = survey.movesFrom(state).map((move) => ({ cost: figure(move.cost ?? 1), to: idOf(move.state) }));
    graph.push({ isGoal: Boolean(survey.plain.isGoal(state)), moves });
  }
  return graph;
}

function numberFor(text: string, numbers: Map<string, number>): number {
  const number = numbers.get(text) ?? numbers.size;
  numbers.set(text, number);
  return number;
}
