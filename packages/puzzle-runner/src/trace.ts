// A search taken one expansion at a time, for a table or a picture of it.
import type { SearchNode, Stats } from "@statespace/search";
import {
  type AnySearchOptions,
  createTracedSearch,
  type Lineage,
  type TracedSearch,
} from "@statespace/search/internal";
import type { Instance } from "./instance.ts";
import { type Result, withAlgorithm } from "./search.ts";

/** One pass of a deepening search. */
export interface Pass {
  bound: number;
  expandedBefore: number;
}

/** One expansion as plain data, with each state as its text. */
export interface TraceRow extends SearchNode<string> {
  step: number;
  /** The bound of a deepening search's pass. */
  bound?: number;
  /** The states that wait after it, the next first. */
  frontier: SearchNode<string>[];
  /** More states were waiting than are listed. */
  frontierCut?: true;
}

export class Trace {
  /** Those that have begun. A search that doesn't deepen has none. */
  readonly passes: Pass[] = [];
  private readonly search: TracedSearch<unknown, unknown>;

  constructor(
    private readonly instance: Instance,
    options: AnySearchOptions,
  ) {
    this.search = createTracedSearch(instance.problem, withAlgorithm(instance, options));
    this.notePass(0);
  }

  get stats(): Stats {
    return this.search.stats;
  }

  /** The state that was expanded last. */
  get current(): SearchNode<unknown> | undefined {
    return this.search.current;
  }

  /** Where that state hangs in the search tree. */
  get lineage(): Lineage {
    return this.search.lineage();
  }

  /** How the search ended, once it has. */
  get result(): Result | undefined {
    return this.search.result;
  }

  /** The first of the waiting states, the next first. */
  frontier(most: number): { waiting: SearchNode<unknown>[]; isCut: boolean } {
    const waiting = this.search.frontier(most + 1);
    return { waiting: waiting.slice(0, most), isCut: waiting.length > most };
  }

  /** Expands one state, and returns it. Nothing, if the search ends with no further expansion. */
  next(): SearchNode<unknown> | undefined {
    return this.step(1) ? this.current : undefined;
  }

  /** Goes on until this many states have been expanded in all, or to the end. */
  skipTo(expanded: number): void {
    // A pass may begin at any expansion.
    const deepens = this.passes.length > 0;
    while (!this.result && this.stats.expanded < expanded) this.step(deepens ? 1 : expanded - this.stats.expanded);
  }

  /** Runs to the end at full speed, and so notes no more passes. */
  finish(): Result {
    return this.search.step(Infinity) as Result;
  }

  /** Expands a state for each row that is read. */
  *rows(mostRows: number, mostWaiting: number): Generator<TraceRow> {
    const inText = (node: SearchNode<unknown>): SearchNode<string> => ({
      ...node,
      state: this.instance.stateText(node.state),
    });
    for (let step = this.stats.expanded + 1; step <= mostRows; step++) {
      const expanded = this.next();
      if (!expanded) return;
      const { waiting, isCut } = this.frontier(mostWaiting);
      const { bound } = this.search;
      yield { step, ...inText(expanded), bound, frontier: waiting.map(inText), ...(isCut && { frontierCut: true }) };
    }
  }

  /** Returns whether anything was expanded. */
  private step(count: number): boolean {
    const before = this.stats.expanded;
    if (!this.result) this.search.step(count);
    this.notePass(before);
    return this.stats.expanded > before;
  }

  private notePass(expandedBefore: number): void {
    const { bound } = this.search;
    if (bound !== undefined && bound !== this.passes.at(-1)?.bound) this.passes.push({ bound, expandedBefore });
  }
}
