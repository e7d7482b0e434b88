import { cheaper, sameCost } from "../costs.ts";
import { StepwiseTask, type TaskContext } from "../driver/task.ts";
import { BestFirstKernel } from "../kernels/best-first.ts";
import type { Problem } from "../problem.ts";
import type { Step } from "../space/space.ts";
import { NumberColumn } from "../storage/columns.ts";
import { Records } from "../storage/records.ts";
import { No } from "../storage/state-table.ts";

export interface RouteMove {
  move: number;
  to: number;
}

/** The moves that lie on cheapest solutions, by the id of the state that they leave. The initial state's id is 0. */
export interface RouteMap {
  /** A goal has no moves, as a solution ends at the first goal that it meets. Empty if there is no solution. */
  movesFrom: Map<number, RouteMove[]>;
  cost: number;
}

// An arrival is a move into a state that was, when it was made, as cheap as any. A state's arrivals form a linked list.
const FROM = 0;
const MOVE = 1;
const EARLIER = 2;

/** A* that goes on until nothing as cheap as the first solution is left, noting every tie on the way. */
export class CheapestRoutes<State, Action> extends StepwiseTask<RouteMap | "too-deep"> {
  private readonly kernel: BestFirstKernel<State, Action>;
  private readonly arrivals = new Records(3);
  private readonly lastArrival = new NumberColumn(No.State);
  private readonly arrivalCost = new NumberColumn(Infinity);
  private readonly goals = new Set<number>();
  private cost = Infinity;
  private due: number = No.State;

  constructor(problem: Problem<State, Action>, maxDepth: number | undefined, context: TaskContext) {
    super();
    this.kernel = new BestFirstKernel(problem, context, { costWeight: 1, estimateWeight: 1 }, maxDepth);
    this.kernel.start(problem.initial);
    this.kernel.onMove = (parent, child, move, cost) => this.note(parent, child, move, cost);
  }

  get bytes(): number {
    return this.kernel.bytes + this.arrivals.bytes + this.lastArrival.bytes + this.arrivalCost.bytes;
  }

  get heapBytesPerState(): number {
    return this.kernel.space.heapBytesPerState;
  }

  /** The action, cost and resulting state of a move in the map. */
  step(from: number, move: number): Step<State, Action> {
    const { table, space } = this.kernel;
    table.load(from);
    space.rules.moves(space.cursor);
    return space.stepFrom(space.snapshot(), 0, move);
  }

  protected prepare(): RouteMap | "too-deep" | undefined {
    const { kernel } = this;
    for (this.due = kernel.next(); this.due !== No.State; this.due = kernel.next()) {
      if (cheaper(this.cost, kernel.nextPriority)) break;
      if (kernel.space.rules.isGoal(kernel.space.cursor)) {
        this.cost = Math.min(this.cost, kernel.table.cost(this.due));
        this.goals.add(this.due);
        kernel.discard(this.due);
      } else if (!kernel.discardIfTooDeep(this.due)) return undefined;
    }
    return kernel.depthCut < Infinity && !cheaper(this.cost, kernel.depthCut) ? "too-deep" : this.traceBack();
  }

  protected expand(): undefined {
    this.kernel.expand(this.due);
  }

  private note(parent: number, child: number, move: number, cost: number): void {
    const best = this.arrivalCost.get(child);
    // A solution repeats no state, so it never returns to the start or stays where it is.
    if (child === 0 || child === parent || cheaper(best, cost)) return;
    const isTie = sameCost(best, cost);
    const arrival = this.arrivals.add();
    this.arrivals.set(arrival, FROM, parent);
    this.arrivals.set(arrival, MOVE, move);
    this.arrivals.set(arrival, EARLIER, isTie ? this.lastArrival.get(child) : No.State);
    this.lastArrival.set(child, arrival);
    if (!isTie) this.arrivalCost.set(child, cost);
  }

  private traceBack(): RouteMap {
    const { arrivals } = this;
    const movesFrom = new Map<number, RouteMove[]>();
    for (const goal of this.goals) if (sameCost(this.kernel.table.cost(goal), this.cost)) movesFrom.set(goal, []);
    // A Map's iterator also visits what is added on the way, so this walks back to the start.
    for (const to of movesFrom.keys())
      for (let at = this.lastArrival.get(to); at !== No.State; at = arrivals.get(at, EARLIER)) {
        const from = arrivals.get(at, FROM);
        const move = arrivals.get(at, MOVE);
        const moves = movesFrom.get(from);
        if (moves === undefined) movesFrom.set(from, [{ move, to }]);
        // A reopened state makes its moves twice.
        else if (!moves.some((known) => known.move === move)) moves.push({ move, to });
      }
    for (const moves of movesFrom.values()) moves.sort((a, b) => a.move - b.move);
    return { movesFrom, cost: this.cost };
  }
}
