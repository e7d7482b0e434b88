import { AStar } from "../algorithms/a-star.ts";
import { cheaper } from "../costs.ts";
import { type GaveUp, solved, type Task, type TaskContext } from "../driver/task.ts";
import type { Problem } from "../problem.ts";
import type { Solution, Solved, Stats } from "../result.ts";
import { distinctStarts } from "../space/distinct-starts.ts";
import { strandedError } from "../space/retrace.ts";
import { NumberColumn } from "../storage/columns.ts";
import { No } from "../storage/state-table.ts";
import { Arc, Arcs } from "./arcs.ts";
import { End, type GrowingGraph, type Link, RouteRanking } from "./route-ranking.ts";

/** How much the search grows between two rounds of listing. Each round goes over all that was listed before. */
const GROWTH = 1.25;

export type Ranked<State, Action> = Omit<Solved<State, Action>, "stats"> | GaveUp | { status: "listed" };

/**
 * Every solution, cheapest first. One A* goes on past the goals and notes its moves. A solution that is cheaper than
 * every open state lies wholly among those moves, so now and then the search pauses, and those solutions are listed.
 */
export class RankedSolutions<State, Action> implements Task<Ranked<State, Action>>, GrowingGraph {
  private readonly search: AStar<State, Action>;
  private readonly stats: Stats;
  private readonly starts: readonly State[];
  private readonly goals = new Set<number>();
  private readonly arcs = new Arcs();
  /** The number of the expansion that noted a state's moves, as a reopened state makes them again. */
  private readonly notedAt = new NumberColumn(0);
  private readonly ranking = new RouteRanking(this);
  private round: Generator<Ranked<State, Action> | undefined, void> | undefined;
  private lastRoundAt = -1;
  private cheapest = Infinity;

  constructor(
    problem: Problem<State, Action>,
    private readonly maxDepth: number,
    context: TaskContext,
  ) {
    this.stats = context.stats;
    this.search = new AStar(problem, context, {
      maxDepth,
      onMove: (parent, child, move) => {
        if (child !== parent && this.notedAt.get(parent) === this.stats.expanded)
          this.arcs.add(parent, child, this.search.space.cost(move));
      },
    });
    this.starts = distinctStarts(this.search.space);
  }

  get bytes(): number {
    return this.search.bytes + this.arcs.bytes + this.notedAt.bytes + this.ranking.bytes;
  }

  get isPastExpanding(): boolean {
    return this.round !== undefined;
  }

  advance(budget: number): Ranked<State, Action> | undefined {
    if (this.round === undefined) return void this.grow(budget);
    for (let done = 0; done < budget && this.round !== undefined; done++) {
      const next: IteratorResult<Ranked<State, Action> | undefined, void> = this.round.next();
      if (next.done) this.round = undefined;
      else if (next.value !== undefined) return next.value;
    }
    return undefined;
  }

  /** A reopened state is left out until it is expanded again, as the costs beyond it are out of date. */
  linksInto(node: number): Link[] {
    const { arcs } = this;
    const links: Link[] = [];
    if (node === End.Sink) for (const goal of this.goals) links.push({ id: goal, from: goal, cost: 0 });
    else
      for (let arc = arcs.lastInto(node); arc !== Arc.None; arc = arcs.before(arc))
        links.push({ id: arc, from: arcs.from(arc), cost: arcs.cost(arc) });
    const closed = links.filter(({ from }) => this.search.table.isClosed(from));
    return node >= 0 && node < this.starts.length ? [...closed, { id: Arc.None, from: End.Source, cost: 0 }] : closed;
  }

  costTo(node: number): number {
    return node < 0 ? 0 : this.search.table.cost(node);
  }

  private grow(budget: number): void {
    const { search, stats } = this;
    for (let done = 0; ; done++) {
      const due = this.nextToExpand();
      const lowestOpen = due === No.State ? Infinity : search.open.firstPriority;
      const isLast = due === No.State || cheaper(search.depthLimit.lowestCut, lowestOpen);
      // With no budget left, this is the last chance to list what the search has found.
      const hasGrown = stats.expanded > this.lastRoundAt * (budget === 0 ? 1 : GROWTH);
      if (isLast || (hasGrown && this.goals.size > 0)) {
        this.lastRoundAt = stats.expanded;
        this.round = this.listWithin(Math.min(lowestOpen, search.depthLimit.lowestCut), isLast);
        return;
      }
      if (done === budget) return;
      if (this.notedAt.get(due) === 0) this.notedAt.set(due, stats.expanded + 1);
      search.expand(due);
    }
  }

  /** A solution ends at the first goal that it meets, so a goal is closed and never expanded. */
  private nextToExpand(): number {
    const { open, space } = this.search;
    for (let id = open.first(); id !== No.State; id = open.first()) {
      if (space.rules.isGoal(space.cursor)) {
        this.goals.add(id);
        open.closeFirst(id);
      } else if (!this.search.closeIfTooDeep(id, false)) return id;
    }
    return No.State;
  }

  /** The list never skips to a dearer solution, so one that has too many moves ends it, after any that tie with it. */
  private *listWithin(bound: number, isLast: boolean): Generator<Ranked<State, Action> | undefined, void> {
    let leftOut = Infinity;
    for (const route of this.ranking.round(bound)) {
      const solution = route && this.play(route);
      if (solution && cheaper(leftOut, solution.cost)) break;
      const isTooLong = solution !== undefined && solution.actions.length > this.maxDepth;
      if (isTooLong) leftOut = solution.cost;
      if (solution === undefined || isTooLong) yield;
      else {
        this.cheapest = Math.min(this.cheapest, solution.cost);
        yield solved(solution, cheaper(this.cheapest, solution.cost) ? "none" : "cheapest");
      }
    }
    if (leftOut < Infinity || (isLast && this.search.depthLimit.hasCut)) yield { status: "stopped", reason: "depth" };
    else if (isLast) yield { status: "listed" };
  }

  /**
   * Makes a route's moves from its start. The arcs may have come from other states with the same keys, whose moves have
   * other names and come in another order, so an arc goes by its rank in cost among those with the same two ends.
   */
  private play(route: Link[]): Solution<State, Action> {
    const { space, table } = this.search;
    const { rules, cursor } = space;
    let state = this.starts[route[1].from];
    const solution: Solution<State, Action> = { actions: [], states: [state], cost: 0 };
    for (let at = 1; at < route.length - 1; at++) {
      const [link, to] = [route[at], route[at + 1].from];
      const rank = this.linksInto(to).filter(
        ({ id, from, cost }) => from === link.from && (cost === link.cost ? id < link.id : cost < link.cost),
      ).length;
      space.place(state);
      const moves = Array.from(rules.moves(cursor)).filter((move) => {
        if (space.cost(move) === Infinity) return false;
        rules.apply(cursor, move);
        const isParallel = table.find() === to;
        rules.undo(cursor, move);
        return isParallel;
      });
      const move = moves.sort((a, b) => space.cost(a) - space.cost(b))[rank];
      if (move === undefined) throw strandedError(state, "can't go on from there as it did from another with its key");
      const step = space.stepFrom(state, 0, move);
      state = step.state;
      solution.actions.push(step.action);
      solution.states.push(state);
      solution.cost += step.cost;
    }
    space.place(state);
    if (!rules.isGoal(cursor)) throw strandedError(state, "it is no goal");
    return solution;
  }
}
