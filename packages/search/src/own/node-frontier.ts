import { describeBriefly } from "../describe.ts";
import { No } from "../storage/state-table.ts";
import { alphabetically, type TieOptions, textOf } from "../ties.ts";
import type { NodeQueue, TreeNode } from "./definition.ts";
import { checkNode, Misuse } from "./misuse.ts";
import { Node } from "./node.ts";
import { NodeBuckets } from "./node-buckets.ts";
import { NodeHeap, type Waiting } from "./node-heap.ts";

/** What `space.frontier` gives. */
export class NodeFrontier<State, Action> implements NodeQueue<State, Action> {
  /** About how many of its nodes hold a state that has no id, and so is stored nowhere else. */
  unnumbered = 0;
  /** Buckets while the priorities and the ties allow, and then the heap. Both give the same order. */
  private queue: NodeBuckets<Node<State, Action>> | NodeHeap<Node<State, Action>>;
  private readonly heap: NodeHeap<Node<State, Action>>;
  private age = 0;
  private readonly ageStep: 1 | -1;
  /**
   * A search pauses when it asks for its next expansion, and by then it has popped that node and any that it skipped.
   * These are kept, so that a trace can show the frontier as the last expansion left it.
   */
  private readonly popped: Node<State, Action>[] = [];
  private readonly poppedPriorities: number[] = [];
  private poppedCount = 0;

  constructor(
    private readonly priority: ((node: TreeNode<State, Action>) => number) | undefined,
    options: TieOptions<State>,
    private readonly onPush: (frontier: NodeFrontier<State, Action>) => void,
  ) {
    if (priority !== undefined && typeof priority !== "function")
      throw new Misuse("space.frontier takes a function that gives a node's priority, such as (node) => node.g.");
    // With no priority, all its nodes tie. It stays a queue, and `ties` orders the successors instead.
    const ties = priority && options.ties;
    this.heap = new NodeHeap<Node<State, Action>>(ties === "alphabetical" ? byText(textOf(options)) : undefined);
    this.queue = ties === undefined || ties === "oldest" ? new NodeBuckets() : this.heap;
    this.ageStep = ties === "newest" ? -1 : 1;
  }

  get size(): number {
    return this.queue.size;
  }

  push(node: TreeNode<State, Action>): void {
    checkNode(node, "push");
    const priority = this.priority === undefined ? 0 : this.priority(node);
    if (typeof priority !== "number" || Number.isNaN(priority))
      throw new Misuse(`A node's priority must be a number, not ${describeBriefly(priority)}.`);
    if (this.queue instanceof NodeBuckets && !this.queue.takes(priority)) this.moveToHeap();
    this.queue.push(node, priority, this.nextAge());
    if (Node.knownId(node) === No.State) this.unnumbered++;
    this.poppedCount = 0;
    this.onPush(this);
  }

  pop(): TreeNode<State, Action> {
    if (this.queue.size === 0)
      throw new Misuse("The frontier is empty, so there is nothing to pop. Test its size first.");
    this.poppedPriorities[this.poppedCount] = this.queue.firstPriority;
    const node = this.queue.pop();
    if (Node.knownId(node) === No.State) this.unnumbered--;
    this.popped[this.poppedCount++] = node;
    return node;
  }

  /** Notes that a node is being expanded, and returns the priority that it was popped with, if it was. */
  release(node: Node<State, Action>): number | undefined {
    let at = this.poppedCount - 1;
    while (at >= 0 && this.popped[at] !== node) at--;
    this.poppedCount = 0;
    return at < 0 ? undefined : this.shownPriority(node, this.poppedPriorities[at]);
  }

  /** In order, and lazily. */
  *entries(): Iterable<Waiting<Node<State, Action>>> {
    for (const [at, item] of this.popped.slice(0, this.poppedCount).entries())
      yield { item, priority: this.shownPriority(item, this.poppedPriorities[at]) };
    for (const { item, priority } of this.queue.entries()) yield { item, priority: this.shownPriority(item, priority) };
  }

  private nextAge(): number {
    this.age += this.ageStep;
    return this.age;
  }

  private moveToHeap(): void {
    for (const { item, priority } of this.queue.entries()) this.heap.push(item, priority, this.nextAge());
    this.queue = this.heap;
  }

  /** A first-in, first-out frontier shows the depth, as `bfs` does. */
  private shownPriority(node: Node<State, Action>, priority: number): number {
    return this.priority === undefined ? node.depth : priority;
  }
}

function byText<State>(text: (state: State) => string): (a: TreeNode<State>, b: TreeNode<State>) => number {
  const texts = new WeakMap<TreeNode<State>, string>();
  const textOfNode = (node: TreeNode<State>): string => {
    if (!texts.has(node)) texts.set(node, text(node.state));
    return texts.get(node) as string;
  };
  return (a, b) => alphabetically(textOfNode(a), textOfNode(b));
}
