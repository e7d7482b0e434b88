import type { Brancher, Branching } from "./brancher.ts";
import { type Decision, isDenial, opposite } from "./decision.ts";
import { NONE } from "./network.ts";
import type { Store } from "./store.ts";

export const ROOT = 0;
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

  /** The node that a decision has led to. `failed` is the store, if the decision met a contradiction there. */
  child(node: number, decision: Decision, failed: Store | undefined): number {
    if (node === NONE) return NONE;
    const { nodes } = this;
    const slot = node * NODE_SIZE + CHILDREN + (isDenial(decision) ? 1 : 0);
    if (nodes[slot] === NONE && !this.isFull) {
      if (failed) this.brancher.noteFailure(failed);
      nodes[slot] = nodes.length / NODE_SIZE;
      nodes.push(NONE, NONE, NONE, NONE);
    }
    return nodes[slot];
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
