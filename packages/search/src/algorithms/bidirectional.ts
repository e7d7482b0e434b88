import { addCosts, cheaper, sameCost } from "../costs.ts";
import { describeBriefly } from "../describe.ts";
import {
  exhausted,
  type Lineage,
  type SearchOutcome,
  type Stepper,
  StepwiseTask,
  solved,
  type TaskContext,
} from "../driver/task.ts";
import { ProblemError } from "../errors.ts";
import type { SearchOptions } from "../options.ts";
import { isInPlace, type Problem } from "../problem.ts";
import type { SearchNode, Solution, Stats } from "../result.ts";
import { actionOf } from "../space/in-place-space.ts";
import { retrace } from "../space/retrace.ts";
import { No } from "../storage/state-table.ts";
import { bothWays, whyNotBackward } from "../transform.ts";
import { AStar } from "./a-star.ts";
import type { Descriptor } from "./descriptor.ts";

type Side<State, Action> = AStar<State, Action>;

/**
 * Dijkstra's search from both ends, always growing the smaller frontier. The first meeting need not be on a cheapest
 * path, so it goes on until the two frontiers' lowest costs add up to the best meeting.
 */
class Bidirectional<State, Action>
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

  constructor(problem: Problem<State, Action>, options: SearchOptions<State, Action>, context: TaskContext) {
    super();
    const { forward, backward, goals } = bothWays(problem);
    this.problem = forward;
    this.stats = context.stats;
    this.maxDepth = options.maxDepth ?? Infinity;
    const onMove = (_parent: number, child: number, move: number): void => {
      const { rules, cursor } = this.side.space;
      rules.apply(cursor, move);
      this.meet(this.side, child);
      rules.undo(cursor, move);
    };
    const settings = {
      estimateWeight: 0,
      maxDepth: this.maxDepth,
      ties: options.ties,
      stateText: options.stateText,
      onMove,
    };
    this.forward = this.side = this.lastSide = new AStar(forward, context, settings);
    for (const goal of goals)
      if (!problem.isGoal(goal))
        throw new ProblemError(`goals lists ${describeBriefly(goal)}, but isGoal denies it.`, { member: "goals" });
    this.backward = new AStar(backward, context, { ...settings, starts: goals });
    for (let start = 0; start < this.forward.table.size; start++) {
      this.forward.table.load(start);
      this.meet(this.forward, start);
    }
  }

  get bytes(): number {
    return this.forward.bytes + this.backward.bytes;
  }

  *frontier(): Iterable<SearchNode<State>> {
    const sides = [this.forward, this.backward].sort((a, b) => a.open.size - b.open.size);
    for (const side of sides) for (const node of side.frontier()) yield this.label(side, node);
  }

  current(): SearchNode<State> | undefined {
    const node = this.lastSide.current();
    return node && this.label(this.lastSide, node);
  }

  lineage(): Lineage {
    const { node, parent } = this.lastSide.lineage();
    const side = this.lastSide === this.forward ? "forward" : "backward";
    return { node: `${side} ${node}`, parent: parent === undefined ? undefined : `${side} ${parent}` };
  }

  closest(): Solution<State, Action> {
    return this.forward.closest();
  }

  protected prepare(): SearchOutcome<State, Action> | undefined {
    const { forward, backward } = this;
    do {
      const ahead = forward.open.first();
      const behind = backward.open.first();
      if (ahead === No.State || behind === No.State) return this.conclude();
      if (addCosts(forward.open.firstPriority, backward.open.firstPriority) >= this.bestCost) return this.conclude();
      this.side = forward.open.size <= backward.open.size ? forward : backward;
      this.due = this.side === forward ? ahead : behind;
    } while (this.side.closeIfTooDeep(this.due, false));
    return undefined;
  }

  protected expand(): undefined {
    this.lastSide = this.side;
    this.side.expand(this.due);
    this.stats.maxFrontier = Math.max(this.stats.maxFrontier, this.forward.open.size + this.backward.open.size);
  }

  /** Looks on the other side for the state that this side's cursor is on. */
  private meet(side: Side<State, Action>, id: number): void {
    const other = side === this.forward ? this.backward : this.forward;
    other.space.place(side.space.borrow());
    const match = other.table.find();
    if (match === No.State) return;
    const cost = addCosts(side.table.cost(id), other.table.cost(match));
    if (cost >= this.bestCost) return;
    if (side.depthLimit.depthOf(id) + other.depthLimit.depthOf(match) > this.maxDepth) {
      this.tooDeep = Math.min(this.tooDeep, cost);
      return;
    }
    this.bestCost = cost;
    this.best = side === this.forward ? this.join(id, match) : this.join(match, id);
  }

  private conclude(): SearchOutcome<State, Action> {
    const { problem, best, forward, backward } = this;
    const cut = Math.min(this.tooDeep, forward.depthLimit.lowestCut, backward.depthLimit.lowestCut);
    if (best === undefined) return exhausted(forward.space, cut < Infinity ? "depth" : undefined);
    // The halves may meet in two states that only share a key, and the moves back may not mirror `successors`.
    const trusted = problem.predecessors ? "predecessors" : "reversible";
    const path = isInPlace(problem) ? best : retrace(problem, best, trusted, true);
    return solved(path, cheaper(cut, path.cost) || !sameCost(path.cost, best.cost) ? "none" : "cheapest");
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

export const bidirectional: Descriptor = {
  name: "Bidirectional",
  summary: "from both ends",
  guarantee: "cheapest",
  usesHeuristic: false,
  options: ["ties"],
  refuses: whyNotBackward,
  start: (problem, options, context) => new Bidirectional(problem, options, context),
};
