import type { Machine } from "../machine/machine.ts";
import type { Estimator, Scope } from "./family.ts";
import type { Random } from "./random.ts";
import type { Steps, Work } from "./work.ts";

const MOVES_BETWEEN_SAMPLES = 30;
const LONGEST_WALK = 200;
const SAMPLES_PER_WALK = 4;
/** A move that raises the sum by a typical cost is taken e to this power times less often. */
const FUSSINESS = 6;
/** A walk grows less fussy with each move that it turns down, and after this many in a row takes any but a dead end. */
const MOST_REFUSALS = 30;
/** Known dead ends are sampled too, so that new tables get no credit for forgetting them. */
const DEAD_END_SHARE = 0.2;

export interface Sampling extends Pick<Scope, "machine" | "isFromGoal"> {
  from: readonly Int32Array[];
  /** The estimate that the search has had until now, and the work of it. */
  estimate: Estimator;
  workToRead: number;
  typicalCost: number;
}

export interface Sampled {
  samples: Int32Array[];
  /** The mean number of moves from a state. */
  branching: number;
}

/** Up to `count` states from random walks, for at most `budget` work. */
export function* drawSamples(
  sampling: Sampling,
  count: number,
  budget: number,
  work: Work,
  random: Random,
): Steps<Sampled> {
  const walker = new Walker(sampling.machine, work, random);
  const end = work.spent + budget;
  const wantsMore = ({ length }: Int32Array[]): boolean => length === 0 || (length < count && work.spent < end);
  const samples = yield* (sampling.isFromGoal ? anywhere : nearSolutions)(walker, sampling, wantsMore);
  return { samples, branching: walker.branching };
}

type WantsMore = (samples: Int32Array[]) => boolean;

/** One long walk from the goal, as any state may be some search's start. */
function* anywhere(walker: Walker, { from }: Sampling, wantsMore: WantsMore): Steps<Int32Array[]> {
  const samples: Int32Array[] = [];
  walker.goTo(from[0]);
  while (wantsMore(samples)) {
    for (let left = MOVES_BETWEEN_SAMPLES + walker.random(2); left > 0 && walker.propose() !== undefined; left--)
      walker.accept();
    samples.push(walker.values());
    if (walker.work.spend(0)) yield;
  }
  return samples;
}

/**
 * Walks from a start, about as long as a solution (Haslum and others, 2007). A search meets only states whose cost so
 * far and estimate add up to little, so the more a move raises that sum, the likelier a walk is to turn it down.
 */
function* nearSolutions(walker: Walker, sampling: Sampling, wantsMore: WantsMore): Steps<Int32Array[]> {
  const { machine, from, estimate, workToRead, typicalCost } = sampling;
  const { work, random } = walker;
  const samples = [from[0]];
  const deadEnds: Int32Array[] = [];
  const longest = Math.min(LONGEST_WALK, 4 + Math.ceil((1.5 * estimate(from[0])) / typicalCost));
  const next = new Int32Array(from[0].length);
  while (wantsMore(samples)) {
    const start = from[random(from.length)];
    // Some walks go anywhere, as the estimates so far may be a poor guide.
    const fussiness = random(4) > 0 ? FUSSINESS : 0;
    let here = estimate(start);
    walker.goTo(start);
    for (let steps = 0, refusals = 0; steps < longest && refusals < 2 * MOST_REFUSALS; ) {
      const move = walker.propose(next);
      if (work.spend(workToRead + next.length / 4)) yield;
      if (move === undefined) break;
      const there = estimate(next);
      if (there === Infinity && deadEnds.length < samples.length * DEAD_END_SHARE) deadEnds.push(next.slice());
      const rise = (machine.model.rules[move].cost + there - here) / typicalCost;
      const chance = there === Infinity ? 0 : Math.exp(-fussiness * rise * (1 - refusals / MOST_REFUSALS));
      if (random(1000) >= 1000 * chance) {
        refusals++;
        continue;
      }
      walker.accept();
      [here, refusals] = [there, 0];
      steps++;
      if (random(longest) < SAMPLES_PER_WALK) samples.push(next.slice());
    }
    samples.push(walker.values());
  }
  return [...samples, ...deadEnds];
}

class Walker {
  /** The state that it is at, then the one that it has proposed. */
  private readonly states: Int32Array;
  private moves = 0;
  private listed = 0;

  constructor(
    private readonly machine: Machine,
    readonly work: Work,
    readonly random: Random,
  ) {
    this.states = new Int32Array(2 * machine.layout.words);
  }

  get branching(): number {
    return Math.max(1, this.moves / Math.max(1, this.listed));
  }

  goTo(values: Int32Array): void {
    this.machine.layout.pack(values, this.states, 0);
  }

  /** Picks a move, if there is one, and puts the state that it leads to in `values`. */
  propose(values?: Int32Array): number | undefined {
    const { conditions, effects, layout } = this.machine;
    const choices = conditions.match(this.states, 0);
    this.moves += choices;
    this.listed++;
    this.work.spent += 12 + choices;
    if (choices === 0) return undefined;
    const move = conditions.matches[this.random(choices)];
    effects.apply(move, this.states, 0, layout.words);
    if (values) layout.unpack(this.states, layout.words, values);
    return move;
  }

  accept(): void {
    this.states.copyWithin(0, this.machine.layout.words);
  }

  values(): Int32Array {
    const values = new Int32Array(this.machine.model.sizes.length);
    this.machine.layout.unpack(this.states, 0, values);
    return values;
  }
}
