import type { Estimator, Scope } from "./family.ts";
import type { Random } from "./random.ts";
import type { Steps, Work } from "./work.ts";

const MOVES_BETWEEN_SAMPLES = 30;
const LONGEST_WALK = 200;

export interface Sampling extends Pick<Scope, "machine" | "isFromGoal"> {
  from: readonly Int32Array[];
  /** The estimate that the search has had until now, in typical moves, and the work of it. */
  estimate: Estimator;
  workToRead: number;
}

export interface Sampled {
  samples: Int32Array[];
  /** The mean number of moves from a state. */
  branching: number;
}

/**
 * Up to `count` states from random walks, for at most `budget` work. From the goal it takes one long walk, as any state
 * may be some search's start. From a start, walks are about as long as a solution (Haslum and others, 2007).
 */
export function* drawSamples(
  { machine, isFromGoal, from, estimate, workToRead }: Sampling,
  count: number,
  budget: number,
  work: Work,
  random: Random,
): Steps<Sampled> {
  const { layout, conditions, effects } = machine;
  const { words } = layout;
  const states = new Int32Array(2 * words);
  const samples = isFromGoal ? [] : [from[0]];
  const longest = Math.min(LONGEST_WALK, 4 + 3 * Math.ceil(estimate(from[0])));
  const end = work.spent + budget;
  let [moves, listed] = [0, 0];
  let last = from[0];
  const next = new Int32Array(last.length);
  while (samples.length < count && (work.spent < end || samples.length === 0)) {
    if (!isFromGoal) last = from[random(from.length)];
    layout.pack(last, states, 0);
    for (let left = isFromGoal ? MOVES_BETWEEN_SAMPLES + random(2) : 1 + random(longest); left > 0; left--) {
      const choices = conditions.match(states, 0);
      moves += choices;
      listed++;
      if (choices > 0) effects.apply(conditions.matches[random(choices)], states, 0, words);
      if (work.spend(12 + choices + (isFromGoal ? 0 : workToRead + next.length / 4))) yield;
      if (choices === 0) break;
      if (!isFromGoal) {
        layout.unpack(states, words, next);
        if (estimate(next) === Infinity) continue;
      }
      states.copyWithin(0, words);
    }
    last = new Int32Array(last.length);
    layout.unpack(states, 0, last);
    samples.push(last);
  }
  return { samples, branching: Math.max(1, moves / Math.max(1, listed)) };
}
