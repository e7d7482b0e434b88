import type { GraphScene, Scene } from "@statespace/puzzle-kit";
import type { Instance } from "@statespace/puzzle-runner/instance";
import type { Result } from "@statespace/puzzle-runner/search";
import { type Pass, Trace } from "@statespace/puzzle-runner/trace";
import { judge, type Verdict } from "@statespace/puzzle-runner/verdict";
import type { SearchNode, Stats } from "@statespace/search";
import type { AnySearchOptions } from "@statespace/search/internal";
import { Drawing, type Picture, StateNames } from "./drawing.ts";

const FRONTIER_ROWS = 40;
/** For any search that a puzzle makes as it reviews the result. */
const REVIEW_LIMITS = { timeoutMs: 8000 };

export interface ListedState extends Omit<SearchNode<unknown>, "state"> {
  id: number;
  label: string;
}

export interface Ending extends Verdict {
  solution?: { moves: number; cost: number };
  tables?: Result["tables"];
}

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
  /** Where the scene is a graph: the nodes of the solution. */
  route?: string[];
  heuristic?: string;
  /** Why the search can't succeed, where the puzzle knows that beforehand. */
  impossible?: string;
  warning?: string;
  note?: string;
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
    private readonly options: AnySearchOptions,
  ) {
    this.names = new StateNames(instance);
    this.recording = new Recording(instance, options, this.names);
  }

  frameAt(step: number, selected?: number): Frame {
    const { instance, names } = this;
    if (step < this.recording.step) this.recording = new Recording(instance, this.options, names);
    this.recording.advanceTo(step);
    const { trace, drawing, result, ending } = this.recording;
    const solution = result?.status === "solved" ? result : undefined;
    const list = ({ state, ...costs }: SearchNode<unknown>): ListedState => ({
      id: names.idOf(state),
      label: names.labelOf(state),
      ...costs,
    });
    const { current, stats, passes } = trace;
    const { waiting, isCut } = trace.frontier(FRONTIER_ROWS);
    const chosen = selected === undefined ? undefined : names.stateOf(selected);
    const shown = chosen ?? solution?.states.at(-1) ?? current?.state ?? instance.problem.initial;
    const scene = instance.scene(shown);
    return {
      ...drawing.picture(result !== undefined, solution),
      step: this.recording.step,
      stats,
      frontier: waiting.map(list),
      hasLongerFrontier: isCut,
      passes,
      ending,
      shown: { id: names.idOf(shown), scene },
      route:
        scene.kind === "graph"
          ? solution?.states.map((state) => (instance.scene(state) as GraphScene).current)
          : undefined,
      heuristic: instance.heuristic,
      impossible: instance.impossible,
      warning: instance.warning,
      note: instance.note,
    };
  }
}

/** One run forwards, with what was drawn on the way. */
class Recording {
  readonly trace: Trace;
  readonly drawing: Drawing;
  step = 0;
  /** Both are set by the step after the last expansion. */
  result: Result | undefined;
  ending: Ending | undefined;

  constructor(
    private readonly instance: Instance,
    private readonly options: AnySearchOptions,
    names: StateNames,
  ) {
    this.trace = new Trace(instance, options);
    this.drawing = new Drawing(instance, names, (most) => this.trace.frontier(most).waiting);
  }

  advanceTo(step: number): void {
    const { trace, drawing } = this;
    while (drawing.isFollowing && trace.stats.expanded < step && !trace.result) {
      const passesBefore = trace.passes.length;
      const expanded = trace.next();
      if (trace.passes.length > passesBefore) drawing.startPass();
      if (expanded) drawing.noteExpansion(expanded);
    }
    trace.skipTo(step);
    this.step = Math.min(step, trace.stats.expanded + 1);
    if (step > trace.stats.expanded && trace.result && !this.result) this.end(trace.result);
  }

  private end(result: Result): void {
    const { verdict } = judge(this.instance, result, { ...this.options, ...REVIEW_LIMITS });
    const solution = result.status === "solved" ? { moves: result.actions.length, cost: result.cost } : undefined;
    this.result = result;
    this.ending = { ...verdict, solution, tables: result.tables };
  }
}
