import type { Scene } from "@statespace/puzzle-kit";
import type { Instance } from "@statespace/puzzle-runner/instance";
import {
  type AlgorithmId,
  createSearch,
  type Guarantee,
  type Search,
  type SearchNode,
  type SearchResult,
  type Stats,
  type StopReason,
} from "@statespace/search";
import { Drawing, type Picture, StateNames } from "./drawing.ts";

const FRONTIER_ROWS = 40;

export interface ListedState extends Omit<SearchNode<unknown>, "state"> {
  id: number;
  label: string;
}

/** One pass of a deepening search. */
export interface Pass {
  bound: number;
  expandedBefore: number;
}

export type Ending =
  | { status: "solved"; moves: number; cost: number; guarantee: Guarantee }
  | { status: "unsolvable" }
  | { status: "stopped"; reason: StopReason };

/** A search as it stands after some number of steps. */
export interface Frame extends Picture {
  step: number;
  stats: Stats;

  frontier: ListedState[];
  hasLongerFrontier: boolean;
  passes: Pass[];
  ending?: Ending;
  /** The selected state, or else the one that the search is at. */
  shown: { id: number; scene: Scene };
  heuristic?: string;
  /** Why the search can't succeed, where the puzzle knows that beforehand. */
  impossible?: string;
}

/**
 * A search that can be shown at any step. Each step is one expansion, and one more step shows how it ended. Going back
 * runs it again from the start, which gives the same counts.
 */
export class Playback {
  private readonly names: StateNames;
  private recording: Recording;

  constructor(
    private readonly instance: Instance,
    private readonly algorithm: AlgorithmId,
  ) {
    this.names = new StateNames(instance);
    this.recording = new Recording(instance, algorithm, this.names);
  }

  frameAt(step: number, selected?: number): Frame {
    const { instance, names } = this;
    if (step < this.recording.step) this.recording = new Recording(instance, this.algorithm, names);
    this.recording.advanceTo(step);
    const { search, drawing, passes, result } = this.recording;
    const solution = result?.status === "solved" ? result : undefined;
    const list = ({ state, ...costs }: SearchNode<unknown>): ListedState => ({
      id: names.idOf(state),
      label: names.labelOf(state),
      ...costs,
    });
    const { current } = search;
    const frontier = search.frontier(FRONTIER_ROWS + 1);
    const chosen = selected === undefined ? undefined : names.stateOf(selected);
    const shown = chosen ?? solution?.states.at(-1) ?? current?.state ?? instance.problem.initial;
    return {
      ...drawing.picture(result !== undefined, solution),
      step: this.recording.step,
      stats: search.stats,

      frontier: frontier.slice(0, FRONTIER_ROWS).map(list),
      hasLongerFrontier: frontier.length > FRONTIER_ROWS,
      passes,
      ending: result && endingOf(result),
      shown: { id: names.idOf(shown), scene: instance.scene(shown) },
      heuristic: instance.heuristic,
      impossible: instance.impossible,
    };
  }
}

function endingOf(result: SearchResult<unknown, unknown>): Ending {
  if (result.status !== "solved") return result;
  return { status: "solved", moves: result.actions.length, cost: result.cost, guarantee: result.guarantee };
}

/** One run forwards, with what was noted on the way. */
class Recording {
  readonly search: Search<unknown, unknown>;
  readonly drawing: Drawing;
  readonly passes: Pass[] = [];
  step = 0;
  result: SearchResult<unknown, unknown> | undefined;

  constructor(instance: Instance, algorithm: AlgorithmId, names: StateNames) {
    this.search = createSearch(instance.problem, { algorithm });
    this.drawing = new Drawing(instance, names, (limit) => this.search.frontier(limit));
    this.notePass(0);
  }

  advanceTo(step: number): void {
    const { search, drawing } = this;
    let { expanded } = search.stats;
    while (expanded < step && !search.result) {
      const before = expanded;
      search.step(drawing.isFollowing || search.bound !== undefined ? 1 : step - expanded);
      expanded = search.stats.expanded;
      this.notePass(before);
      const current = drawing.isFollowing && expanded > before ? search.current : undefined;
      if (current) drawing.noteExpansion(current);
    }
    this.step = Math.min(step, expanded + 1);
    this.result = step > expanded ? search.result : undefined;
  }

  private notePass(expandedBefore: number): void {
    const { bound } = this.search;
    if (bound === undefined || bound === this.passes.at(-1)?.bound) return;
    this.passes.push({ bound, expandedBefore });
    this.drawing.startPass();
  }
}
