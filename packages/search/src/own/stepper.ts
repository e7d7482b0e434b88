import { DEFAULT_WEIGHT } from "../algorithms/a-star.ts";
import { DEFAULT_BEAM_WIDTH } from "../algorithms/beam.ts";
import { cheaper, overflowError } from "../costs.ts";
import { describeBriefly } from "../describe.ts";
import { exhausted, type Lineage, type SearchOutcome, type Stepper, solved, type TaskContext } from "../driver/task.ts";
import { AlgorithmError } from "../errors.ts";
import type { SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import { replay } from "../replay.ts";
import type { Guarantee, SearchNode, Solution, Stats } from "../result.ts";
import type { Space } from "../space/space.ts";
import { LimitReached } from "../storage/allocate.ts";
import { orderedForTies } from "../ties.ts";
import type { OwnAlgorithm, SearchSpace, TreeNode } from "./definition.ts";
import { checkNode, Misuse } from "./misuse.ts";
import { isAboveStarts, Node, pathTo } from "./node.ts";
import { NodeFrontier } from "./node-frontier.ts";
import { SearchTree } from "./search-tree.ts";

/** A guess at the heap that a node and a small state take. */
const HEAP_BYTES_PER_NODE = 400;
/** After this many turns that expand nothing, the driver gets to look at the clock. */
const MOST_IDLE_TURNS = 4096;

/** Asks the stepper for a node's children. The answer comes only by way of `yield*`. */
function* expand<State, Action>(node: TreeNode<State, Action>): Generator<unknown, TreeNode<State, Action>[], unknown> {
  checkNode(node, "expand");
  const children = yield node;
  if (children === undefined) throw new Misuse("Write yield* before space.expand(node), to get the node's children.");
  return children as TreeNode<State, Action>[];
}

/**
 * Runs a user's generator. It yields each node that it wants expanded, and is resumed with the children, so it always
 * waits just before an expansion, and knows nothing of steps or limits.
 */
export class OwnStepper<State, Action> implements Stepper<State, Action> {
  readonly heapBytesPerState = HEAP_BYTES_PER_NODE;
  bound: number | undefined;
  private readonly space: Space<State, Action>;
  private readonly stats: Stats;
  private readonly tree: SearchTree<State, Action>;
  private readonly view: SearchSpace<State, Action>;
  private readonly guarantee: Guarantee;
  private readonly weight: number;
  private readonly maxDepth: number;
  private generator: Generator<unknown, unknown, unknown> | undefined;
  /** The node that the generator waits to have expanded. */
  private wanted: Node<State, Action> | undefined;
  private last: Node<State, Action> | undefined;
  private lastPriority: number | undefined;
  /** The frontier that was last pushed to. */
  private shown: NodeFrontier<State, Action> | undefined;
  /** Whether it has a frontier with a priority, which then settles ties. */
  private isBestFirst = false;
  private passes = 0;
  /** The least that a solution could cost which `maxDepth` hid. */
  private lowestCut = Infinity;
  /** What the problem's code threw while the algorithm was calling it. That is not the algorithm's fault. */
  private problemFault: { error: unknown } | undefined;

  constructor(
    private readonly algorithm: OwnAlgorithm<State, Action>,
    private readonly problem: Problem<State, Action>,
    private readonly options: SearchOptions<State, Action>,
    context: TaskContext,
  ) {
    this.space = context.open(problem);
    this.stats = context.stats;
    this.guarantee = algorithm.guarantee ?? "none";
    this.weight = options.weight ?? DEFAULT_WEIGHT;
    this.maxDepth = options.maxDepth ?? Infinity;
    // A negative estimate at a goal would let that goal jump the queue, so it counts as 0 wherever cost matters.
    const estimates = algorithm.usesHeuristic === false ? "unused" : this.promisesCost ? "floored" : "raw";
    const tree = new SearchTree(this.space, this.stats, estimates, (error) => {
      this.problemFault ??= { error };
    });
    this.tree = tree;
    const onPush = (frontier: NodeFrontier<State, Action>): void => {
      this.shown = frontier;
      if (frontier.size > this.stats.maxFrontier) this.stats.maxFrontier = frontier.size;
    };
    this.view = {
      root: tree.root,
      weight: this.weight,
      beamWidth: options.beamWidth ?? DEFAULT_BEAM_WIDTH,
      bound: undefined,
      expand,
      frontier: (priority) => {
        this.isBestFirst ||= priority !== undefined;
        return new NodeFrontier(priority, options, onPush);
      },
      isGoal(node) {
        checkNode(node, "isGoal");
        return tree.isGoal(node);
      },
      isCycle(node) {
        checkNode(node, "isCycle");
        return tree.isCycle(node);
      },
    };
  }

  get bytes(): number {
    return this.tree.bytes;
  }

  advance(budget: number): SearchOutcome<State, Action> | undefined {
    for (let expansions = 0, idle = 0; idle < MOST_IDLE_TURNS; ) {
      const { wanted } = this;
      let children: Node<State, Action>[] | undefined;
      if (wanted !== undefined && this.isExpandable(wanted)) {
        if (expansions++ === budget) return undefined;
        children = this.expand(wanted);
      } else {
        idle++;
        children = wanted && this.passOver(wanted);
      }
      const turn = this.resume(children && this.inTieOrder(children));
      this.noteStored(0);
      if (turn.done) return this.outcomeOf(turn.value);
    }
    return undefined;
  }

  /** Of an algorithm that keeps its waiting nodes by itself, only the next is known. */
  *frontier(): Iterable<SearchNode<State>> {
    if (this.generator === undefined) for (const start of this.tree.liveStarts()) yield viewOf(start);
    else if (this.shown === undefined) yield* this.wanted && !isAboveStarts(this.wanted) ? [viewOf(this.wanted)] : [];
    else for (const { item, priority } of this.shown.entries()) if (!isAboveStarts(item)) yield viewOf(item, priority);
  }

  current(): SearchNode<State> | undefined {
    return this.last && viewOf(this.last, this.lastPriority);
  }

  lineage(): Lineage {
    return { node: this.last, parent: this.last?.parent };
  }

  closest(): Solution<State, Action> {
    return pathTo(this.tree.closest);
  }

  private inTieOrder(children: Node<State, Action>[]): Node<State, Action>[] {
    if (this.options.ties === undefined || this.isBestFirst) return children;
    return orderedForTies(children, ({ state }) => state, this.options);
  }

  private get promisesCost(): boolean {
    return this.guarantee === "cheapest" || this.guarantee === "within-weight";
  }

  private isExpandable(node: Node<State, Action>): boolean {
    return !isAboveStarts(node) && node.h !== Infinity && node.depth + 1 <= this.maxDepth;
  }

  private expand(node: Node<State, Action>): Node<State, Action>[] {
    this.notePass(node);
    this.last = node;
    this.lastPriority = this.shown?.release(node);
    this.bound = this.view.bound;
    const children = this.tree.childrenOf(node);
    this.noteStored(node.depth + 1 + children.length);
    return children;
  }

  /** The children of a node that is not expanded: the root above the starts, a dead end, or one at `maxDepth`. */
  private passOver(node: Node<State, Action>): Node<State, Action>[] {
    if (isAboveStarts(node)) {
      this.notePass(node);
      return this.tree.liveStarts();
    }
    this.lowestCut = Math.min(this.lowestCut, node.g + node.h);
    return [];
  }

  private notePass(node: Node<State, Action>): void {
    if (node === this.tree.root && this.passes++ > 0) this.stats.iterations++;
  }

  /** What the algorithm keeps in lists of its own can't be seen, so this is a lower bound. */
  private noteStored(onPath: number): void {
    const held = Math.max(1, onPath, this.tree.size + (this.shown?.unnumbered ?? 0));
    if (held > this.stats.stored) this.stats.stored = held;
  }

  /** Runs the algorithm's code up to its next request. */
  private resume(children: Node<State, Action>[] | undefined): IteratorResult<unknown, unknown> {
    let turn: IteratorResult<unknown, unknown>;
    try {
      this.generator ??= this.begin();
      turn = this.generator.next(children);
      if (!turn.done && turn.value !== undefined && !(turn.value instanceof Node))
        throw new Misuse("Only yield* space.expand(node) may yield. Check for a missing *, and return the goal node.");
    } catch (error) {
      throw this.problemFault ? this.problemFault.error : this.blame(error);
    }
    if (this.problemFault) throw this.problemFault.error;
    this.wanted = turn.done ? undefined : (turn.value as Node<State, Action> | undefined);
    return turn;
  }

  private begin(): Generator<unknown, unknown, unknown> {
    const generator = this.algorithm.search(this.view);
    if (Object.prototype.toString.call(generator) === "[object Generator]") return generator;
    throw new Misuse("search must be a generator, and not async: *search(space) { ... }.");
  }

  private blame(error: unknown): unknown {
    if (error instanceof LimitReached) return error;
    const { algorithm } = this;
    if (error instanceof Misuse) return new AlgorithmError(error.message, { code: "invalid", algorithm, cause: error });
    const thrown = error instanceof Error ? String(error) : describeBriefly(error);
    return new AlgorithmError(`${algorithm.id} threw ${thrown}`, { code: "threw", algorithm, cause: error });
  }

  private outcomeOf(returned: unknown): SearchOutcome<State, Action> {
    if (returned === undefined || returned === null) {
      const leftOut = this.lowestCut < Infinity ? "depth" : this.algorithm.complete ? undefined : "pruned";
      return exhausted(this.space, leftOut);
    }
    const path = this.checkedPathTo(returned);
    if (this.promisesCost && cheaper(this.lowestCut, path.cost)) return solved(path, "none");
    return solved(path, this.guarantee, this.guarantee === "within-weight" ? this.weight : undefined);
  }

  private checkedPathTo(returned: unknown): Solution<State, Action> {
    const { algorithm } = this;
    const refuse = (what: string): AlgorithmError =>
      new AlgorithmError(`${algorithm.id} returned ${what}`, { code: "wrong-answer", algorithm });
    if (!(returned instanceof Node))
      throw refuse(`${describeBriefly(returned)}. It must return a goal node from the space, or nothing.`);
    const goal: Node<State, Action> = returned;
    if (!this.tree.isGoal(goal)) throw refuse(`a node that is not a goal: ${describeBriefly(goal.state)}.`);
    if (goal.g === Number.MAX_VALUE) throw overflowError();
    const path = pathTo(goal);
    const flaw = replay(this.problem, path);
    if (flaw === undefined) return path;
    throw refuse(`a solution that fails its replay. ${flaw} Neither it nor the problem may change a node or a state.`);
  }
}

function viewOf<State>({ state, g, h }: TreeNode<State>, f = g + h): SearchNode<State> {
  return { state, g, h, f };
}
