import { cheaper, sameCost } from "../costs.ts";
import type { TaskContext } from "../driver/task.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee, SearchNode } from "../result.ts";
import { NumberColumn } from "../storage/columns.ts";
import { Frontier } from "../storage/frontier.ts";
import { No } from "../storage/state-table.ts";
import { GraphKernel } from "./graph-kernel.ts";

/** A state's priority is `costWeight * g + estimateWeight * h`. */
export interface Ordering {
  costWeight: 0 | 1;
  estimateWeight: number;
}

/**
 * Expands the open state of lowest priority. A state that gets cheaper is queued again, and its old entry is skipped
 * when it comes up, because by then the state is closed.
 */
export class BestFirstKernel<State, Action> extends GraphKernel<State, Action> {
  /** States that wait to be expanded. */
  open = 0;
  /** The lowest `g + h` among the states that `maxDepth` kept from being expanded. */
  depthCut = Infinity;
  private readonly queue = new Frontier();
  private readonly depths = new NumberColumn(0);
  private readonly costWeight: number;
  private readonly estimateWeight: number;
  private readonly limitsDepth: boolean;
  private readonly informed: boolean;
  /** Whether estimates come from `heuristicAfter`, and the one that it starts from. */
  private readonly incremental: boolean;
  private parentEstimate = 0;

  constructor(
    private readonly problem: Problem<State, Action>,
    context: TaskContext,
    ordering: Ordering,
    private readonly maxDepth = Infinity,
  ) {
    super(problem, context);
    this.costWeight = ordering.costWeight;
    this.estimateWeight = ordering.estimateWeight;
    this.limitsDepth = maxDepth < Infinity;
    this.informed = ordering.estimateWeight > 0 && problem.heuristic !== undefined;
    this.incremental = this.informed && this.space.rules.heuristicAfter !== undefined;
  }

  get bytes(): number {
    return this.table.bytes + this.queue.bytes + this.depths.bytes;
  }

  /** The priority of the state that `next` returned. */
  get nextPriority(): number {
    return this.queue.firstPriority;
  }

  /** The best open state, with the cursor on it, or `No.State`. */
  next(): number {
    const { queue, table } = this;
    for (let id = queue.peek(); id !== No.State; id = queue.peek()) {
      if (!table.isClosed(id)) {
        table.load(id);
        return id;
      }
      queue.pop();
    }
    return No.State;
  }

  /** Closes the state that `next` returned, without expanding it. */
  discard(id: number): void {
    this.queue.pop();
    this.table.close(id);
    this.open--;
  }

  /** Discards the state that `next` returned if it is as deep as `maxDepth`, and says whether it did. */
  discardIfTooDeep(id: number): boolean {
    if (!this.limitsDepth || this.depth(id) + 1 <= this.maxDepth) return false;
    this.depthCut = Math.min(this.depthCut, this.lowestCostThrough(id));
    this.discard(id);
    return true;
  }

  /** Expands the state that `next` returned. */
  expand(id: number): void {
    if (this.incremental) this.parentEstimate = this.estimateOfNext(id);
    this.discard(id);
    const following = this.queue.peek();
    this.expandState(id, following === No.State ? id : following);
  }

  /** Known only under a `maxDepth`, and otherwise 0. */
  depth(id: number): number {
    return this.depths.get(id);
  }

  /** `g + h`, with the cursor on the state. */
  lowestCostThrough(id: number): number {
    return this.table.cost(id) + (this.estimateWeight > 0 ? Math.max(0, this.space.estimate(No.Move)) : 0);
  }

  /** A promise about cost is void if a cheaper solution may lie beyond `maxDepth`. */
  guaranteeFor(cost: number, promised: Guarantee): Guarantee {
    return cheaper(this.depthCut, cost) ? "none" : promised;
  }

  /** The lowest `g + h` among the open states, worked back from their priorities. */
  lowestOpenCost(): number {
    let lowest = Infinity;
    for (const { id, priority, cost } of this.queue.unorderedEntries()) {
      const total = cost + (priority - cost) / this.estimateWeight;
      if (total < lowest && !this.table.isClosed(id)) lowest = total;
    }
    return lowest;
  }

  *frontier(): Iterable<SearchNode<State>> {
    const shown = new Set<number>();
    for (const { id } of this.queue.entries()) {
      if (!shown.has(id) && !this.table.isClosed(id)) yield this.view(id);
      shown.add(id);
    }
  }

  view(id: number): SearchNode<State> {
    const state = this.table.state(id);
    const g = this.table.cost(id);
    const h = this.estimateWeight > 0 ? (this.problem.heuristic?.(state) ?? 0) : 0;
    return { state, g, h, f: this.priority(g, h) };
  }

  protected reach(id: number, isNew: boolean, parent: number, move: number, cost: number): void {
    const { table, stats } = this;
    const wasClosed = !isNew && table.isClosed(id);
    if (!isNew && (cost >= table.cost(id) || (wasClosed && !this.reopens(id, cost)))) {
      stats.duplicates++;
      return;
    }
    table.link(id, parent, move, cost);
    if (this.limitsDepth && parent !== No.State) this.depths.set(id, this.depth(parent) + 1);
    const estimate = this.informed ? this.estimateOf(move) : 0;
    if (estimate === Infinity) {
      table.close(id);
      return;
    }
    this.queue.push(id, this.priority(cost, estimate), cost);
    if (wasClosed) stats.reopened++;
    if ((isNew || wasClosed) && ++this.open > stats.maxFrontier) stats.maxFrontier = this.open;
  }

  /** In A* with whole numbers, the priority gives the estimate back exactly. */
  private estimateOfNext(id: number): number {
    const isExact = this.costWeight === 1 && this.estimateWeight === 1 && this.queue.holdsWholeNumbers;
    const estimate = isExact ? this.queue.firstPriority - this.table.cost(id) : 0;
    return estimate > 0 ? estimate : this.space.estimate(No.Move);
  }

  private estimateOf(move: number): number {
    const { space } = this;
    if (move === No.Move) return space.estimate(move);
    if (this.incremental) return space.estimateAfter(move, this.parentEstimate);
    space.rules.apply(space.cursor, move);
    const estimate = space.estimate(move);
    space.rules.undo(space.cursor, move);
    return estimate;
  }

  /** Greedy search promises nothing about cost, and a gain that is only rounding would set off needless work. */
  private reopens(id: number, cost: number): boolean {
    return this.costWeight > 0 && !sameCost(cost, this.table.cost(id));
  }

  /** A negative estimate at a goal would let that goal jump the queue, so it counts as 0 wherever cost matters. */
  private priority(cost: number, estimate: number): number {
    if (this.costWeight === 0) return estimate;
    return estimate > 0 ? cost + this.estimateWeight * estimate : cost;
  }
}
