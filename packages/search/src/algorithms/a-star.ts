import { cheaper, sameCost } from "../costs.ts";
import { exhausted, type Lineage, type SearchOutcome, type Stepper, solved, type TaskContext } from "../driver/task.ts";
import { BlindBatch } from "../kernels/blind-batch.ts";
import { DepthLimit } from "../kernels/depth-limit.ts";
import { OpenList } from "../kernels/open-list.ts";
import { Reached } from "../kernels/reached.ts";
import type { Problem } from "../problem.ts";
import type { SearchNode, Solution, Stats } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import type { Space } from "../space/space.ts";
import { No, type StateTable } from "../storage/state-table.ts";
import type { TieOptions } from "../ties.ts";

export const DEFAULT_WEIGHT = 2;

export interface AStarSettings<State> extends TieOptions<State> {
  /** A state's priority is `costWeight * g + estimateWeight * h`. Both default to 1. */
  costWeight?: 0 | 1;
  estimateWeight?: number;
  maxDepth?: number;
  /** Whether each route to a state is a node of its own. */
  tree?: boolean;
  /** In place of the problem's own. */
  starts?: readonly State[];
  /** Told of every move out of an expanded state, once it is relaxed. The cursor is on the parent. */
  onMove?(parent: number, child: number, move: number, cost: number): void;
}

/**
 * A* (Hart, Nilsson and Raphael, 1968): always expand the open state of lowest `g + h`. With other weights on `g` and
 * `h` it is Dijkstra's search, greedy search or weighted A*.
 *
 * Preconditions: no move costs less than 0, and the heuristic never overestimates. It need not be consistent, because
 * a closed state is reopened when a cheaper route to it turns up.
 *
 * Guarantee: the first goal to come off the open list is a cheapest one, since until then some state of a cheapest
 * route is open with `g + h` no higher than that route's cost. With `h` weighted by w, the cost is at most w times the
 * cheapest. An empty open list proves that there is no solution.
 *
 * States are ids in `table`, and the space's cursor is on the one being looked at. The hot methods are closures,
 * because V8 then compiles them for this very search, with its parts as constants.
 */
export class AStar<State, Action> implements Stepper<State, Action> {
  readonly space: Space<State, Action>;
  readonly table: StateTable<State, Action>;
  readonly open: OpenList;
  readonly depthLimit: DepthLimit;
  private readonly reached: Reached<State, Action>;
  private readonly batch: BlindBatch<State, Action> | undefined;
  private readonly stats: Stats;
  private readonly costWeight: number;
  private readonly estimateWeight: number;
  private readonly informed: boolean;
  private readonly onMove: AStarSettings<State>["onMove"];

  constructor(problem: Problem<State, Action>, context: TaskContext, settings: AStarSettings<State>) {
    this.space = context.open(problem);
    this.stats = context.stats;
    this.onMove = settings.onMove;
    this.reached = new Reached(this.space, this.stats, this.onMove === undefined, settings.tree);
    this.table = this.reached.table;
    this.open = new OpenList(this.table, this.stats, settings);
    this.depthLimit = new DepthLimit(settings.maxDepth);
    this.costWeight = settings.costWeight ?? 1;
    this.estimateWeight = settings.estimateWeight ?? 1;
    this.informed = this.estimateWeight > 0 && this.space.hasHeuristic;
    const isByCostAlone = !this.informed && this.costWeight === 1 && this.depthLimit.maxDepth === Infinity;
    const mayBatch = isByCostAlone && this.onMove === undefined && !this.table.linksByCursor;
    this.batch = mayBatch ? new BlindBatch(this.space, this.reached, this.open, this.relax) : undefined;
    for (const start of settings.starts ?? this.space.starts) {
      this.reached.generateStart(start);
      this.relax(0, No.State, 0);
    }
  }

  readonly advance = shortLived((budget: number): SearchOutcome<State, Action> | undefined => {
    const { open, space, batch } = this;
    let expanded = 0;
    for (let id = open.first(); id !== No.State; id = open.first()) {
      const isGoal = space.rules.isGoal(space.cursor);
      if (this.closeIfTooDeep(id, isGoal)) continue;
      if (isGoal) return this.solvedAt(id);
      if (budget <= 0) return undefined;
      if (batch?.isWorthwhile) expanded += batch.expand(id, budget - expanded);
      else {
        this.expand(id);
        expanded++;
      }
      if (expanded >= budget) return undefined;
    }
    return exhausted(space, this.depthLimit.hasCut ? "depth" : undefined);
  });

  /** Closes the first open state, and relaxes each move out of it. */
  readonly expand = shortLived((id: number): void => {
    const { open, reached, onMove } = this;
    const estimate = this.informed && this.space.isIncremental ? this.estimateOfFirst(id) : 0;
    open.closeFirst(id);
    const count = reached.generate(id, 0);
    // With estimates the next state is mostly a recent one, which is still in the cache.
    if (!this.informed) open.prefetch(1);
    this.table.prefetch(count);
    for (let place = 0; place < count; place++) {
      const child = this.relax(place, id, estimate);
      if (onMove !== undefined) onMove(id, child, reached.moves[place], reached.costs[place]);
    }
  });

  /** Opens the successor at this place among those just generated, unless it was reached as cheaply before. */
  private readonly relax = shortLived((place: number, parent: number, parentEstimate: number): number => {
    const { reached, table, stats } = this;
    const move = reached.moves[place];
    const cost = reached.costs[place];
    const known = table.size;
    const id = reached.intern(place);
    const isCheaper = id === known || cost < table.cost(id);
    const wasClosed = isCheaper && id < known && table.isClosed(id);
    if (!isCheaper || (wasClosed && !this.isWorthReopening(id, cost))) {
      stats.duplicates++;
      return id;
    }
    table.link(id, parent, move, cost);
    this.depthLimit.link(id, parent);
    const estimate = this.informed ? this.space.estimateOfSuccessor(move, parentEstimate) : 0;
    if (estimate === Infinity) table.close(id);
    else {
      this.open.add(id, this.priority(cost, estimate), cost, id === known || wasClosed);
      if (wasClosed) stats.reopened++;
    }
    return id;
  });

  /** Closes the first open state if `maxDepth` rules it out, and says whether it did. */
  closeIfTooDeep(id: number, isGoal: boolean): boolean {
    const { depthLimit } = this;
    if (isGoal ? depthLimit.allowsPathTo(id, this.table) : depthLimit.allowsExpanding(id)) return false;
    depthLimit.cut(isGoal ? this.table.pathTo(id).cost : this.lowestCostThrough(id));
    this.open.closeFirst(id);
    return true;
  }

  /** Whether a listed move from the cursor's state leads to a goal. */
  leadsToGoal(move: number): boolean {
    const { rules, cursor } = this.space;
    rules.apply(cursor, move);
    const isGoal = rules.isGoal(cursor);
    rules.undo(cursor, move);
    return isGoal;
  }

  /** `g + h`, with the cursor on the state. */
  lowestCostThrough(id: number): number {
    return this.table.cost(id) + (this.informed ? Math.max(0, this.space.estimate(No.Move)) : 0);
  }

  get bytes(): number {
    return this.table.bytes + this.open.bytes + this.depthLimit.bytes;
  }

  *frontier(): Iterable<SearchNode<State>> {
    for (const id of this.open.ids()) yield this.view(id);
  }

  current(): SearchNode<State> | undefined {
    return this.reached.lastExpanded === No.State ? undefined : this.view(this.reached.lastExpanded);
  }

  lineage(): Lineage {
    return this.reached.lineage();
  }

  closest(): Solution<State, Action> {
    return this.reached.closest();
  }

  private solvedAt(goal: number): SearchOutcome<State, Action> {
    const path = this.table.pathTo(goal);
    if (this.costWeight === 0 || cheaper(this.depthLimit.lowestCut, path.cost)) return solved(path, "none");
    return this.estimateWeight > 1 ? solved(path, "within-weight", this.estimateWeight) : solved(path, "cheapest");
  }

  /** Greedy search promises nothing about cost, and a gain that is only rounding would set off needless work. */
  private isWorthReopening(id: number, cost: number): boolean {
    return this.costWeight > 0 && !sameCost(cost, this.table.cost(id));
  }

  /** A negative estimate at a goal would let that goal jump the queue, so it counts as 0 wherever cost matters. */
  private priority(cost: number, estimate: number): number {
    if (this.costWeight === 0) return estimate;
    return estimate > 0 ? cost + this.estimateWeight * estimate : cost;
  }

  /** In A* with whole numbers, the priority gives the estimate back exactly. */
  private estimateOfFirst(id: number): number {
    const isExact = this.costWeight === 1 && this.estimateWeight === 1 && this.open.holdsWholeNumbers;
    const estimate = isExact ? this.open.firstPriority - this.table.cost(id) : 0;
    return estimate > 0 ? estimate : this.space.estimate(No.Move);
  }

  private view(id: number): SearchNode<State> {
    const state = this.table.state(id);
    const g = this.table.cost(id);
    const h = this.informed ? this.space.estimateOf(state) : 0;
    return { state, g, h, f: this.priority(g, h) };
  }
}
