import type { AStar } from "../algorithms/a-star.ts";
import { addCosts, cheaper, overflowError } from "../costs.ts";
import { Run } from "../driver/run.ts";
import type { GaveUp, Task, TaskContext } from "../driver/task.ts";
import { ProblemError, UsageError } from "../errors.ts";
import type { Limits } from "../options.ts";
import type { Problem, StateSpace } from "../problem.ts";
import type { Solution, Stats, Stopped } from "../result.ts";
import { checkProblem } from "../space/open-space.ts";
import { retrace } from "../space/retrace.ts";
import { NumberColumn } from "../storage/columns.ts";
import { Frontier } from "../storage/frontier.ts";
import { Records } from "../storage/records.ts";
import { No } from "../storage/state-table.ts";
import { toPlain, wholeSpace } from "../transform.ts";
import { Arc, Arcs } from "./arcs.ts";
import { Sweep } from "./sweep.ts";

/** A table of cheapest costs, either from the start or to a goal. */
export interface Distances<State, Action> {
  status: "measured";
  /** How many states have a distance. */
  size: number;
  /** `Infinity` if the state has none. */
  get(state: State): number;
  /** A route of that cost: from a start to the state, or from the state to a goal. */
  path(state: State): Solution<State, Action> | undefined;
  /** Each state with its distance, the nearest first. */
  entries(): IterableIterator<[state: State, distance: number]>;
  stats: Stats;
}

type Measured<State, Action> = Omit<Distances<State, Action>, "stats"> | GaveUp;

/** Gives states their distances, the nearest first. */
abstract class Measurer<State, Action> implements Task<Measured<State, Action>> {
  protected abstract readonly sweep: Sweep<State, Action>;
  private readonly order = new Records(1);

  abstract advance(budget: number): Measured<State, Action> | undefined;
  protected abstract distanceOf(id: number): number;
  /** Only for a state that has a distance. It may be a mirror image of the one that is stored under the id. */
  protected abstract routeOf(id: number, state: State): Solution<State, Action>;

  get bytes(): number {
    return this.sweep.bytes + this.order.bytes;
  }

  protected get search(): AStar<State, Action> {
    return this.sweep.search;
  }

  protected settle(id: number, distance: number): void {
    if (distance === Number.MAX_VALUE) throw overflowError();
    this.order.set(this.order.add(), 0, id);
  }

  protected measured(): Measured<State, Action> {
    const { order } = this;
    const { space, table } = this.search;
    const distanceOf = (id: number): number => (id === No.State ? Infinity : this.distanceOf(id));
    const idOf = (state: State): number => {
      try {
        space.place(state);
      } catch (error) {
        // Rules refuse a state with a value that they never name. No move leads to it, so it has no distance.
        if (error instanceof ProblemError) return No.State;
        throw error;
      }
      return table.find();
    };
    return {
      status: "measured",
      size: order.size,
      get: (state) => distanceOf(idOf(state)),
      path: (state) => {
        const id = idOf(state);
        return distanceOf(id) === Infinity ? undefined : this.routeOf(id, state);
      },
      *entries() {
        for (let rank = 0; rank < order.size; rank++) {
          const id = order.get(rank, 0);
          yield [table.state(id), distanceOf(id)];
        }
      },
    };
  }
}

class FromStart<State, Action> extends Measurer<State, Action> {
  protected readonly sweep: Sweep<State, Action>;

  constructor(problem: Problem<State, Action>, context: TaskContext, bounds: { maxCost?: number; maxDepth?: number }) {
    super();
    const onState = (id: number): void => this.settle(id, this.search.table.cost(id));
    this.sweep = new Sweep(problem, context, { ...bounds, onState });
  }

  advance(budget: number): Measured<State, Action> | undefined {
    const outcome = this.sweep.advance(budget);
    return outcome?.status === "swept" ? this.measured() : outcome;
  }

  /** A state that is still open lies past `maxCost`. */
  protected distanceOf(id: number): number {
    const { table } = this.search;
    return table.isClosed(id) ? table.cost(id) : Infinity;
  }

  protected routeOf(id: number): Solution<State, Action> {
    return this.search.table.pathTo(id);
  }
}

/** Sweeps the space, noting each move, and then spreads back from the goals along those moves, the nearest first. */
class ToGoal<State, Action> extends Measurer<State, Action> {
  isPastExpanding = false;
  protected readonly sweep: Sweep<State, Action>;
  private readonly arcs = new Arcs();
  private readonly queue = new Frontier();
  private readonly distances = new NumberColumn(Infinity);
  /** The state that a cheapest move leads to. A goal has none. */
  private readonly onward = new NumberColumn(No.State);

  constructor(
    private readonly problem: Problem<State, Action>,
    context: TaskContext,
    maxDepth: number | undefined,
  ) {
    super();
    this.sweep = new Sweep(problem, context, {
      maxDepth,
      onState: (id) => {
        const { rules, cursor } = this.search.space;
        if (rules.isGoal(cursor)) this.reach(id, No.State, 0);
      },
      onMove: (parent, child, move) => this.arcs.add(parent, child, this.search.space.cost(move)),
    });
  }

  override get bytes(): number {
    return super.bytes + this.arcs.bytes + this.queue.bytes + this.distances.bytes + this.onward.bytes;
  }

  advance(budget: number): Measured<State, Action> | undefined {
    if (this.isPastExpanding) return this.spreadBack(budget);
    const outcome = this.sweep.advance(budget);
    if (outcome?.status !== "swept") return outcome;
    this.isPastExpanding = true;
    return undefined;
  }

  protected distanceOf(id: number): number {
    return this.distances.get(id);
  }

  protected routeOf(id: number, state: State): Solution<State, Action> {
    const states = [state];
    for (let at = this.onward.get(id); at !== No.State; at = this.onward.get(at))
      states.push(this.search.table.state(at));
    // Only the states were kept, and playing through them finds the moves.
    return retrace(toPlain(this.problem), { states, actions: new Array(states.length - 1), cost: 0 });
  }

  private spreadBack(budget: number): Measured<State, Action> | undefined {
    const { arcs, queue, distances } = this;
    for (let done = 0; done < budget; done++) {
      const id = queue.peek();
      if (id === No.State) return this.measured();
      const distance = queue.firstPriority;
      queue.pop();
      if (distance !== distances.get(id)) continue;
      this.settle(id, distance);
      for (let arc = arcs.lastInto(id); arc !== Arc.None; arc = arcs.before(arc)) {
        const through = addCosts(distance, arcs.cost(arc));
        if (cheaper(through, distances.get(arcs.from(arc)))) this.reach(arcs.from(arc), id, through);
      }
    }
    return undefined;
  }

  private reach(id: number, onward: number, distance: number): void {
    this.distances.set(id, distance);
    this.onward.set(id, onward);
    this.queue.push(id, distance, 0);
  }
}

/** The cost from the start to every state, past goals too, up to and including `maxCost`. */
export function distancesFrom<State, Action = number>(
  problem: StateSpace<State, Action>,
  { maxCost, ...limits }: Limits & { maxCost?: number } = {},
): Distances<State, Action> | Stopped {
  if (maxCost !== undefined && !(typeof maxCost === "number" && maxCost >= 0))
    throw new UsageError(`maxCost must be a number, 0 or more, not ${String(maxCost)}.`, { parameter: "maxCost" });
  return new Run<Measured<State, Action>>(
    limits,
    (context) => new FromStart(wholeSpace(problem), context, { maxCost, maxDepth: limits.maxDepth }),
  ).finish();
}

/** The cost to the nearest goal from every state that the start leads to. It needs no `predecessors`. */
export function distancesToGoal<State, Action = number>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Distances<State, Action> | Stopped {
  checkProblem(problem);
  return new Run<Measured<State, Action>>(
    limits,
    (context) => new ToGoal(wholeSpace(problem), context, limits.maxDepth),
  ).finish();
}
