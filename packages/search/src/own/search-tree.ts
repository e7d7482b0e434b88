import { addCosts, cheaper } from "../costs.ts";
import type { Stats } from "../result.ts";
import type { Space } from "../space/space.ts";
import { NumberColumn } from "../storage/columns.ts";
import { No, type StateTable } from "../storage/state-table.ts";
import { isAboveStarts, Node, type Numberer } from "./node.ts";

/** The id of the root above several starts. No state has it. */
const ABOVE_STARTS = -2;
/** A recursion this deep may fill the stack. */
const DEEP = 1000;

/** How an algorithm sees estimates: not at all, as they are, or with a negative one counted as 0. */
export type Estimates = "unused" | "raw" | "floored";

/** Makes a problem's nodes, and counts them. All that an own algorithm asks of the problem goes through here. */
export class SearchTree<State, Action> implements Numberer<State, Action> {
  readonly root: Node<State, Action>;
  /** Of the nodes made so far, the one of lowest estimate, and then of lowest cost. */
  closest: Node<State, Action>;
  private readonly starts: Node<State, Action>[];
  private readonly table: StateTable<State, Action>;
  /** For each state with an id: the least `g` of a node whose id was read, and of one that was expanded. */
  private readonly reachedAt = new NumberColumn(Infinity);
  private readonly expandedAt = new NumberColumn(Infinity);
  private readonly informed: boolean;
  private readonly leastEstimate: number;
  /** Of the node last expanded. */
  private depth = 0;

  constructor(
    private readonly space: Space<State, Action>,
    private readonly stats: Stats,
    estimates: Estimates,
    /** Told what the problem's code throws, in the calls that the algorithm makes directly. */
    private readonly onFault: (error: unknown) => void,
  ) {
    this.table = space.createTable();
    this.informed = estimates !== "unused" && space.hasHeuristic;
    this.leastEstimate = estimates === "floored" ? 0 : -Infinity;
    this.starts = space.starts.map((state) => {
      space.place(state);
      const h = this.informed ? Math.max(this.leastEstimate, space.estimate(No.Move)) : 0;
      return new Node<State, Action>(this, space.snapshot(), 0, h, 0, undefined, undefined);
    });
    stats.generated += this.starts.length;
    this.closest = this.starts.reduce((closest, start) => (start.h < closest.h ? start : closest));
    const { h } = this.closest;
    this.root =
      this.starts.length === 1
        ? this.starts[0]
        : new Node<State, Action>(this, undefined as State, 0, h, -1, undefined, undefined);
  }

  /** How many states have an id. */
  get size(): number {
    return this.table.size;
  }

  get bytes(): number {
    return this.table.bytes + this.reachedAt.bytes + this.expandedAt.bytes;
  }

  liveStarts(): Node<State, Action>[] {
    return this.starts.filter(({ h }) => h !== Infinity);
  }

  isGoal(node: Node<State, Action>): boolean {
    if (isAboveStarts(node)) return false;
    const { space } = this;
    try {
      space.place(node.state);
      return Boolean(space.rules.isGoal(space.cursor));
    } catch (error) {
      throw this.reported(error);
    }
  }

  isCycle(node: Node<State, Action>): boolean {
    if (node.parent === undefined) return false;
    const { space } = this;
    try {
      space.place(node.state);
      space.notePath(0);
      for (let above: Node<State, Action> | undefined = node.parent; above !== undefined; above = above.parent) {
        space.place(above.state);
        if (space.isOnPathAt(0)) return true;
      }
      return false;
    } catch (error) {
      throw this.reported(error);
    }
  }

  numberOf(node: Node<State, Action>): number {
    if (isAboveStarts(node)) return ABOVE_STARTS;
    try {
      this.space.place(node.state);
      const id = this.table.intern();
      if (node.g < this.reachedAt.get(id)) this.reachedAt.set(id, node.g);
      else this.stats.duplicates++;
      return id;
    } catch (error) {
      throw this.reported(error);
    }
  }

  childrenOf(node: Node<State, Action>): Node<State, Action>[] {
    const { space, stats } = this;
    const { rules, cursor } = space;
    this.countExpansion(node);
    space.place(node.state);
    const isIncremental = this.informed && space.isIncremental;
    // An estimate of 0 may be a floored one, and `heuristicAfter` needs the real one.
    const before = isIncremental && node.h === 0 ? space.estimate(No.Move) : node.h;
    const moves = rules.moves(cursor);
    const children: Node<State, Action>[] = [];
    for (let i = 0; i < moves.length; i++) {
      const move = moves[i];
      const g = addCosts(node.g, space.cost(move));
      if (g === Infinity) continue;
      stats.generated++;
      const h = this.informed ? Math.max(this.leastEstimate, space.estimateOfSuccessor(move, before)) : 0;
      if (h === Infinity) continue;
      const action = space.action(move);
      rules.apply(cursor, move);
      const child = new Node(this, space.snapshot(), g, h, node.depth + 1, node, action);
      rules.undo(cursor, move);
      children.push(child);
      if (h < this.closest.h || (h === this.closest.h && g < this.closest.g)) this.closest = child;
    }
    return children;
  }

  /** A stack that overflows in the problem's code was nearly always filled by the algorithm's recursion. */
  private reported(error: unknown): unknown {
    if (!(error instanceof RangeError && this.depth > DEEP)) this.onFault(error);
    return error;
  }

  private countExpansion(node: Node<State, Action>): void {
    this.stats.expanded++;
    this.depth = node.depth;
    const id = Node.knownId(node);
    if (id === No.State) return;
    const earlier = this.expandedAt.get(id);
    if (node.g < earlier) this.expandedAt.set(id, node.g);
    if (earlier < Infinity && cheaper(node.g, earlier)) this.stats.reopened++;
  }
}
