import { cheaper } from "../costs.ts";
import { describeBriefly } from "../describe.ts";
import { exhausted, type SearchOutcome, type Stepper, StepwiseTask, type TaskContext } from "../driver/task.ts";
import { ProblemError } from "../errors.ts";
import { BestFirstKernel } from "../kernels/best-first.ts";
import type { Limits } from "../options.ts";
import { isInPlace, type Problem } from "../problem.ts";
import type { SearchNode, Solution, Stats } from "../result.ts";
import { actionOf } from "../space/in-place-space.ts";
import { No } from "../storage/state-table.ts";
import { bothWays } from "../transform.ts";

type Side<State, Action> = BestFirstKernel<State, Action>;

/**
 * Dijkstra's search from both ends, always growing the smaller frontier. The first meeting need not be on a cheapest
 * path, so it goes on until the two frontiers' lowest costs add up to the best meeting.
 */
export class Bidirectional<State, Action>
  extends StepwiseTask<SearchOutcome<State, Action>>
  implements Stepper<State, Action>
{
  private readonly problem: Problem<State, Action>;
  private readonly forward: Side<State, Action>;
  private readonly backward: Side<State, Action>;
  private readonly stats: Stats;
  private readonly maxDepth: number;
  private side: Side<State, Action>;
  private lastSide: Side<State, Action>;
  private due: number = No.State;
  private bestCost = Infinity;
  private best: Solution<State, Action> | undefined;
  /** The cheapest meeting that had too many moves. */
  private tooDeep = Infinity;

  constructor(problem: Problem<State, Action>, limits: Limits, context: TaskContext) {
    super();
    const { forward, backward, goals } = bothWays(problem, "bidirectional");
    const byCost = { costWeight: 1, estimateWeight: 0 } as const;
    this.problem = forward;
    this.stats = context.stats;
    this.maxDepth = limits.maxDepth ?? Infinity;
    this.forward = this.side = this.lastSide = new BestFirstKernel(forward, context, byCost, this.maxDepth);
    this.backward = new BestFirstKernel(backward, context, byCost, this.maxDepth);
    for (const goal of goals) {
      if (!problem.isGoal(goal)) throw new ProblemError(`goals lists ${describeBriefly(goal)}, but isGoal denies it.`);
      this.backward.start(goal);
    }
    this.forward.start(problem.initial);
    this.meet(this.forward, 0);
    for (const side of [this.forward, this.backward])
      side.onMove = (_parent, child, move) => {
        const { rules, cursor } = side.space;
        rules.apply(cursor, move);
        this.meet(side, child);
        rules.undo(cursor, move);
      };
  }

  get bytes(): number {
    return this.forward.bytes + this.backward.bytes;
  }

  get heapBytesPerState(): number {
    return this.forward.space.heapBytesPerState;
  }

  *frontier(): Iterable<SearchNode<State>> {
    const sides = [this.forward, this.backward].sort((a, b) => a.open - b.open);
    for (const side of sides) for (const node of side.frontier()) yield this.label(side, node);
  }

  current(): SearchNode<State> | undefined {
    const node = this.lastSide.current();
    return node && this.label(this.lastSide, node);
  }

  protected prepare(): SearchOutcome<State, Action> | undefined {
    const { forward, backward } = this;
    do {
      const ahead = forward.next();
      const behind = backward.next();
      if (ahead === No.State || behind === No.State || forward.nextPriority + backward.nextPriority >= this.bestCost)
        return this.conclude();
      this.side = forward.open <= backward.open ? forward : backward;
      this.due = this.side === forward ? ahead : behind;
    } while (this.side.discardIfTooDeep(this.due));
    return undefined;
  }

  protected expand(): undefined {
    this.lastSide = this.side;
    this.side.expand(this.due);
    this.stats.maxFrontier = Math.max(this.stats.maxFrontier, this.forward.open + this.backward.open);
  }

  /** Looks on the other side for the state that this side's cursor is on. */
  private meet(side: Side<State, Action>, id: number): void {
    const other = side === this.forward ? this.backward : this.forward;
    other.space.place(side.space.borrow());
    const match = other.table.find();
    if (match === No.State) return;
    const cost = side.table.cost(id) + other.table.cost(match);
    if (cost >= this.bestCost) return;
    if (side.depth(id) + other.depth(match) > this.maxDepth) {
      this.tooDeep = Math.min(this.tooDeep, cost);
      return;
    }
    this.bestCost = cost;
    this.best = side === this.forward ? this.join(id, match) : this.join(match, id);
  }

  private conclude(): SearchOutcome<State, Action> {
    const cut = Math.min(this.tooDeep, this.forward.depthCut, this.backward.depthCut);
    if (this.best === undefined) return exhausted(cut < Infinity ? "depth" : undefined);
    return { status: "solved", ...this.best, guarantee: cheaper(cut, this.best.cost) ? "none" : "cheapest" };
  }

  private join(ahead: number, behind: number): Solution<State, Action> {
    const first = this.forward.table.pathTo(ahead);
    const second = this.backward.table.pathTo(behind);
    const states = second.states.reverse();
    const actions = second.actions.reverse();
    const { problem } = this;
    // An in-place problem went backwards by its own moves, and the way forward is their inverses.
    if (isInPlace(problem))
      for (let i = 0, id = behind; i < actions.length; i++, id = this.backward.table.parent(id))
        actions[i] = actionOf(problem, states[i], problem.inverse?.(this.backward.table.move(id)) ?? No.Move);
    return {
      actions: first.actions.concat(actions),
      states: first.states.concat(states.slice(1)),
      cost: first.cost + second.cost,
    };
  }

  private label(side: Side<State, Action>, node: SearchNode<State>): SearchNode<State> {
    return side === this.backward ? { ...node, backward: true } : node;
  }
}
