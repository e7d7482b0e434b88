// A heuristic that is built in rounds, each with larger tables, for as long as a search is proving hard.
import type { Tables } from "./result.ts";
import type { TableCache } from "./table-cache.ts";

export type TableSize = Pick<Tables, "count" | "entries" | "bytes">;

export interface Round<State> {
  heuristic(state: State): number;
  size(): TableSize;
  /** Nothing, if there is no more to gain. */
  next(): NextRound<State> | undefined;
}

export interface NextRound<State> {
  /** The expansions to try first. They are counted and not timed, so that a search repeats exactly. */
  patience: number;
  /** Roughly the most memory that building takes. */
  bytes: number;
  /** It stands for all that the tables depend on. */
  name(): string;
  /** Whether it takes so little time to build that it is kept only in memory. */
  isQuick: boolean;
  /** Yields often, with the share that is done. */
  build(): Iterator<number, Uint8Array>;
  /** Unless it is better by enough to be worth starting the search again, the round has the same tables as before. */
  load(tables: Uint8Array): { round: Round<State>; isBetter: boolean };
}

export interface Growth<State> {
  /** Whether these are the goals that it estimates the way to. */
  isFor(isGoal: (state: State) => boolean): boolean;
  /** It must build nothing until it is asked for an estimate, as the search may want none. It then calls `onUse`. */
  firstRound(starts: readonly State[], onUse: () => void): Round<State>;
  /** For a search that is given no cache. */
  cache?: TableCache;
}

type Estimate<State> = (state: State) => number;

const GROWTH = /* @__PURE__ */ Symbol.for("statespace.growth");

/** Marks a heuristic as the first of a series, and returns it. */
export function withGrowth<State>(heuristic: Estimate<State>, growth: Growth<State>): Estimate<State> {
  return Object.assign(heuristic, { [GROWTH]: growth });
}

export function growthOf<State>(heuristic: Estimate<State> | undefined): Growth<State> | undefined {
  return heuristic && Reflect.get(heuristic, GROWTH);
}

/** A copy of a growing heuristic that keeps its tables in this cache. */
export function cachedIn<State>(cache: TableCache, heuristic: Estimate<State>): Estimate<State> {
  const copy = Object.assign((state: State) => heuristic(state), heuristic);
  return withGrowth(copy, { ...(growthOf(heuristic) as Growth<State>), cache });
}
