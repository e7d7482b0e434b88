// Yen's k shortest loopless paths (1971), with Lawler's partition (1972), on a graph that grows between rounds.
import { AStar } from "../algorithms/a-star.ts";
import { addCosts, cheaper } from "../costs.ts";
import { asideContext } from "../driver/task.ts";
import type { Solution } from "../result.ts";
import { Frontier } from "../storage/frontier.ts";
import { No } from "../storage/state-table.ts";

/** Two more nodes, so that every route has the same ends: one leads to each start, and each goal leads to the other. */
export const enum End {
  Source = -1,
  Sink = -2,
}

export interface Link {
  /** Tells it from the other links into its node, for good. */
  id: number;
  from: number;
  cost: number;
}

export interface GrowingGraph {
  linksInto(node: number): Link[];
  /** The least that a route from the source to this node costs. */
  costTo(node: number): number;
}

/** The last part of some routes that were listed. It stands for all the routes that end so and were not. */
interface Tail {
  node: number;
  cost: number;
  /** The link out of `node`, and the tail after it. The sink has neither. */
  link?: Link;
  rest?: Tail;
  /** The ids of the links into `node` that listed routes took. Nearly every tail has just one, and needs no set. */
  taken?: number | Set<number>;
}

const BYTES_PER_TAIL = 150;

/**
 * Lists the routes that repeat no node, cheapest first. The best route of a tail is found by A* from that tail back to
 * the source. The forward search's costs guide it, so it goes straight there unless the tail is in its way.
 */
export class RouteRanking {
  private readonly tails: Tail[] = [{ node: End.Sink, cost: 0 }];

  constructor(private readonly graph: GrowingGraph) {}

  get bytes(): number {
    return this.tails.length * BYTES_PER_TAIL;
  }

  /**
   * The routes that cost no more than `bound` and were not listed before, each as its links in order. The graph must
   * not change during a round. It yields `undefined` now and then, which gives the driver its chance to stop it.
   */
  *round(bound: number): Generator<Link[] | undefined, void> {
    const { tails } = this;
    // A tail waits at the least that it could cost. If its best route turns out dearer, it waits again with that.
    const queue = new Frontier();
    const heads = new Map<number, Solution<number, Link>>();
    const enqueue = (index: number): void => {
      const least = this.leastCost(tails[index]);
      if (least < Infinity && !cheaper(bound, least)) queue.push(index, least, tails[index].cost);
    };
    for (const index of tails.keys()) yield void enqueue(index);
    for (let index = queue.peek(); index !== No.State; index = queue.peek()) {
      const tail = tails[index];
      const least = queue.firstPriority;
      queue.pop();
      const head = heads.get(index) ?? (yield* this.cheapestHead(tail, bound));
      if (head === undefined) continue;
      const cost = addCosts(head.cost, tail.cost);
      if (cheaper(least, cost)) {
        heads.set(index, head);
        queue.push(index, cost, tail.cost);
        continue;
      }
      heads.delete(index);
      const known = tails.length;
      const route = this.list(head.actions, tail);
      enqueue(index);
      for (let added = known; added < tails.length; added++) enqueue(added);
      yield route;
    }
  }

  private untakenLinks({ node, taken }: Tail): Link[] {
    return this.graph.linksInto(node).filter(({ id }) => (taken instanceof Set ? !taken.has(id) : id !== taken));
  }

  private leastCost(tail: Tail): number {
    let least = Infinity;
    for (const { from, cost } of this.untakenLinks(tail))
      if (from !== tail.rest?.node) least = Math.min(least, addCosts(this.graph.costTo(from), cost));
    return addCosts(tail.cost, least);
  }

  /** The cheapest way back from a tail to the source that keeps off the tail, if the whole is within the bound. */
  private *cheapestHead(tail: Tail, bound: number): Generator<undefined, Solution<number, Link> | undefined> {
    const { graph } = this;
    const onTail = new Set<number>();
    for (let at: Tail | undefined = tail; at !== undefined; at = at.rest) onTail.add(at.node);
    const search = new AStar<number, Link>(
      {
        initial: tail.node,
        isGoal: (node) => node === End.Source,
        heuristic: (node) => graph.costTo(node),
        successors: (node) =>
          (node === tail.node ? this.untakenLinks(tail) : graph.linksInto(node))
            .filter(({ from }) => !onTail.has(from))
            .map((link) => ({ action: link, state: link.from, cost: link.cost })),
      },
      asideContext(),
      {},
    );
    const { open, table } = search;
    for (let id = open.first(); id !== No.State; id = open.first()) {
      if (cheaper(bound, tail.cost + open.firstPriority)) break;
      if (table.state(id) === End.Source) return table.pathTo(id);
      yield void search.expand(id);
    }
    return undefined;
  }

  /** Notes a route as listed, and returns it. `backwards` is its links from the tail to the source. */
  private list(backwards: Link[], tail: Tail): Link[] {
    let whole = tail;
    for (const link of backwards) {
      const { taken } = whole;
      whole.taken = taken === undefined ? link.id : (taken instanceof Set ? taken : new Set([taken])).add(link.id);
      whole = { node: link.from, cost: addCosts(whole.cost, link.cost), link, rest: whole, taken: undefined };
      if (link.from !== End.Source) this.tails.push(whole);
    }
    const route: Link[] = [];
    for (let at: Tail | undefined = whole; at?.link !== undefined; at = at.rest) route.push(at.link);
    return route;
  }
}
