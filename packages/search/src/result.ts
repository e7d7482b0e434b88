export interface Stats {
  /** States whose successors were listed. */
  expanded: number;
  /** The initial state, and each successor but one that `parent` pruning skips. */
  generated: number;
  /** Successors dropped because the state had been reached as cheaply before. */
  duplicates: number;
  /** Expanded states that went back on the frontier because a cheaper route turned up. */
  reopened: number;
  /** The most states that waited to be expanded at one time. */
  maxFrontier: number;
  /** The most states that were held in memory at one time. */
  stored: number;
  /** Passes from the initial state: more than 1 if the search deepens, or starts again with larger tables. */
  iterations: number;
  /** Time spent searching. Pauses between slices don't count. */
  elapsedMs: number;
  /** Only in a report of progress, while a derived heuristic's tables are being built: the share that is done. */
  building?: number;
}

/** The tables of a derived heuristic, as the search last had them. */
export interface Tables {
  count: number;
  entries: number;
  bytes: number;
  /** How many times tables were chosen, each time with more effort, and how many of those came from the cache. */
  rounds: number;
  cachedRounds: number;
  /** The part of the search's time that went on building and loading them. */
  elapsedMs: number;
}

/** What a solution is known to be. With a heuristic, it holds provided that the heuristic never overestimates. */
export type Guarantee = "cheapest" | "fewest-moves" | "within-weight" | "none";

export type StopReason = "expanded" | "depth" | "time" | "memory" | "aborted" | "pruned";

export interface Solution<State, Action> {
  actions: Action[];
  /** One more than `actions`: the initial state comes first. */
  states: State[];
  cost: number;
}

export interface Solved<State, Action> extends Solution<State, Action> {
  status: "solved";
  guarantee: Guarantee;
  /** With `within-weight`: the cost is at most this many times the cheapest. */
  bound?: number;
  /** The limit that ended an anytime search before it had proved this solution the cheapest. */
  stoppedBy?: StopReason;
  stats: Stats;
  tables?: Tables;
}

/** The search proved that no solution exists. */
export interface Unsolvable {
  status: "unsolvable";
  /** Set if the heuristic called some states dead ends, so that the proof holds only if it was right. */
  restsOnHeuristic?: true;
  stats: Stats;
  tables?: Tables;
}

/** The search gave up. A solution may exist. */
export interface Stopped {
  status: "stopped";
  reason: StopReason;
  stats: Stats;
  tables?: Tables;
}

export type SearchResult<State, Action> = Solved<State, Action> | Unsolvable | Stopped;

/** A state as a running search sees it. */
export interface SearchNode<State> {
  state: State;
  /** The cost so far. */
  g: number;
  /** The estimate of the cost to come: 0 for an algorithm that uses none. */
  h: number;
  /** What the algorithm orders or bounds the state by. */
  f: number;
  /** Set on the states that a bidirectional search reached from a goal. */
  backward?: true;
}

export function emptyStats(): Stats {
  return {
    expanded: 0,
    generated: 0,
    duplicates: 0,
    reopened: 0,
    maxFrontier: 0,
    stored: 0,
    iterations: 1,
    elapsedMs: 0,
  };
}

/** The counts of a search together with those of the searches that it replaced. Its clock already covers them. */
export function totalStats(earlier: Stats | undefined, latest: Stats): Stats {
  if (earlier === undefined) return { ...latest };
  return {
    expanded: earlier.expanded + latest.expanded,
    generated: earlier.generated + latest.generated,
    duplicates: earlier.duplicates + latest.duplicates,
    reopened: earlier.reopened + latest.reopened,
    maxFrontier: Math.max(earlier.maxFrontier, latest.maxFrontier),
    stored: Math.max(earlier.stored, latest.stored),
    iterations: earlier.iterations + latest.iterations,
    elapsedMs: latest.elapsedMs,
  };
}
