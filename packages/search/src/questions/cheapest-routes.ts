import { AStar } from "../algorithms/a-star.ts";
import { cheaper, sameCost } from "../costs.ts";
import { StepwiseTask, type TaskContext } from "../driver/task.ts";
import type { Problem } from "../problem.ts";
import { distinctStarts } from "../space/distinct-starts.ts";
import { strandedError } from "../space/retrace.ts";
import type { Space, Step } from "../space/space.ts";
import { NumberColumn } from "../storage/columns.ts";
import { Records } from "../storage/records.ts";
import { No } from "../storage/state-table.ts";

export interface RouteMove {
  move: number;
  to: number;
}

/**
 * The moves that lie on cheapest solutions, by the id of the state that they leave. From `No.State` a move leads to each start
 * that has such a solution.
 */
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
  readonly space: Space<State, Action>;
  private readonly search: AStar<State, Action>;
  /** In the order of their ids. */
  private readonly starts: readonly State[];
  private readonly arrivals = new Records(3);
  private readonly lastArrival = new NumberColumn(No.State);
  private readonly arrivalCost = new NumberColumn(Infinity);
  private readonly goals = new Set<number>();
  private cost = Infinity;
  private due: number = No.State;

  constructor(problem: Problem<State, Action>, maxDepth: number | undefined, context: TaskContext) {
    super();
    const onMove = (parent: number, child: number, move: number, cost: number): void =>
      this.note(parent, child, move, cost);
    this.search = new AStar(problem, context, { maxDepth, onMove });
    this.space = this.search.space;
    this.starts = distinctStarts(this.space);
    for (const start of this.starts.keys()) this.note(No.State, start, start, 0);
  }

  get bytes(): number {
    return this.search.bytes + this.arrivals.bytes + this.lastArrival.bytes + this.arrivalCost.bytes;
  }

  /** A step to each start that the map has. Such a step has no action. */
  firstSteps({ movesFrom }: RouteMap): (Step<State, Action> & { to: number })[] {
    return (movesFrom.get(No.State) ?? [])
      .map(({ to }) => ({ action: undefined as Action, state: this.starts[to], cost: 0, to }))
      .sort((a, b) => a.to - b.to);
  }

  /**
   * The map's moves out of a state, which has this id. They are listed afresh, because the map may have been made from
   * another state with the same key, whose moves have other names and come in another order.
   */
  stepsFrom({ movesFrom }: RouteMap, id: number, state: State): (Step<State, Action> & { to: number })[] {
    const { space, table } = this.search;
    const { rules, cursor } = space;
    const onward = new Set(movesFrom.get(id)?.map(({ to }) => to));
    space.place(state);
    if (onward.size === 0 && rules.isGoal(cursor)) return [];
    const steps = Array.from(rules.moves(cursor))
      .sort((a, b) => a - b)
      .flatMap((move) => {
        const cost = table.cost(id) + space.cost(move);
        if (cost === Infinity) return [];
        rules.apply(cursor, move);
        const to = table.find();
        rules.undo(cursor, move);
        return onward.has(to) && !cheaper(this.arrivalCost.get(to), cost)
          ? [{ ...space.stepFrom(state, 0, move), to }]
          : [];
      });
    if (steps.length === 0) throw strandedError(state, "can't go on from there as it did from another with its key");
    return steps;
  }

  protected prepare(): RouteMap | "too-deep" | undefined {
    const { search } = this;
    const { open, space, depthLimit } = search;
    for (this.due = open.first(); this.due !== No.State; this.due = open.first()) {
      if (cheaper(this.cost, open.firstPriority)) break;
      if (space.rules.isGoal(space.cursor)) {
        this.cost = Math.min(this.cost, search.table.cost(this.due));
        this.goals.add(this.due);
        open.closeFirst(this.due);
      } else if (!search.closeIfTooDeep(this.due, false)) return undefined;
    }
    return depthLimit.hasCut && !cheaper(this.cost, depthLimit.lowestCut) ? "too-deep" : this.traceBack();
  }

  protected expand(): undefined {
    this.search.expand(this.due);
  }

  private note(parent: number, child: number, move: number, cost: number): void {
    const best = this.arrivalCost.get(child);
    // A solution repeats no state, so it never returns to the only start or stays where it is.
    const returns = child === 0 && parent !== No.State && this.starts.length === 1;
    if (returns || child === parent || cheaper(best, cost)) return;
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
    for (const goal of this.goals) if (sameCost(this.search.table.cost(goal), this.cost)) movesFrom.set(goal, []);
    // A Map's iterator also visits what is added on the way, so this walks back to the starts.
    for (const to of movesFrom.keys())
      for (let at = to === No.State ? to : this.lastArrival.get(to); at !== No.State; at = arrivals.get(at, EARLIER)) {
        const from = arrivals.get(at, FROM);
        const move = arrivals.get(at, MOVE);
        const moves = movesFrom.get(from);
        if (moves === undefined) movesFrom.set(from, [{ move, to }]);
        else moves.push({ move, to });
      }
    // A reopened state makes its moves twice.
    for (const [from, moves] of movesFrom)
      if (moves.length > 1) movesFrom.set(from, [...new Map(moves.map((each) => [each.move, each])).values()]);
    return { movesFrom, cost: this.cost };
  }
}
