import { NONE } from "./agenda.ts";
import type { Brancher, Branching } from "./brancher.ts";
import { type Decision, decide, isDenial, opposite } from "./decision.ts";
import type { Store } from "./store.ts";

export const ROOT = 0;
/** In place of a node, after a contradiction. */
export const FAILED = -2;
/** About 32 MB of nodes. */
const MOST_NODES = 2 ** 20;

// A node is four numbers: its first decision, whether that is forced, and the child for "is" and for "is not".
const DECISION = 0;
const FORCED = 1;
const CHILDREN = 2;
const NODE_SIZE = 4;

/**
 * The brancher learns as the search goes, but a problem must give a state the same moves every time. So each choice is
 * remembered, in a tree that mirrors the search's. When the tree is full the learning stops, and choices off the tree
 * (at node `NONE`) depend on the domains alone.
 */
export class ChoiceTree {
  private readonly nodes: number[] = [NONE, NONE, NONE, NONE];

  constructor(
    private readonly brancher: Brancher,
    private readonly capacity = MOST_NODES,
  ) {}

  /** The store must be at a fixed point, with a variable still open. */
  decisionsAt(node: number, store: Store): Decision[] {
    const { decision, forced } = this.branchingAt(node, store);
    return forced ? [decision] : [decision, opposite(decision)];
  }

  /** Makes one of the node's decisions in the store. Returns the node that it leads to, or `FAILED`. */
  descend(node: number, decision: Decision, store: Store): number {
    const before = store.changes;
    const holds = decide(store, decision);
    if (node === NONE) return holds ? NONE : FAILED;
    const { nodes } = this;
    const slot = node * NODE_SIZE + CHILDREN + (isDenial(decision) ? 1 : 0);
    if (nodes[slot] === NONE && !this.isFull) {
      nodes[slot] = holds ? nodes.length / NODE_SIZE : FAILED;
      if (holds) nodes.push(NONE, NONE, NONE, NONE);
      else this.brancher.noteFailure(store, decision, before);
    }
    return holds ? nodes[slot] : FAILED;
  }

  private get isFull(): boolean {
    return this.nodes.length >= this.capacity * NODE_SIZE;
  }

  private branchingAt(node: number, store: Store): Branching {
    const { nodes } = this;
    const at = node * NODE_SIZE;
    if (node !== NONE && nodes[at + DECISION] !== NONE)
      return { decision: nodes[at + DECISION], forced: nodes[at + FORCED] === 1 };
    if (this.isFull) return this.brancher.glance(store);
    const branching = this.brancher.probe(store);
    nodes[at + DECISION] = branching.decision;
    nodes[at + FORCED] = branching.forced ? 1 : 0;
    return branching;
  }
}
