// The tree that a textbook draws of a search: each expanded node with all its successors beneath it.
import type { PlainProblem, SearchNode, Solution } from "@statespace/search";
import {
  type AnySearchOptions,
  bothWays,
  descriptorOf,
  inTieOrder,
  listSuccessors,
  StateIndex,
  sameCost,
  toPlain,
} from "@statespace/search/internal";
import type { Instance } from "./instance.ts";
import { withAlgorithm } from "./search.ts";
import type { Trace } from "./trace.ts";

export interface TreeNode {
  /** Its place among all the tree's nodes. */
  id: number;
  /** The same for equal states. */
  stateId: number;
  state: unknown;
  /** A root has none. In a backward tree the move has no text. */
  arrival?: { parent: TreeNode; move?: string; cost: number };
  children: TreeNode[];
  g: number;
  /** Absent if the algorithm uses no heuristic. */
  h?: number;
  backward?: true;
  isGoal: boolean;
  /** The number of the step that expanded it. */
  step?: number;
  /** Set if it was on the frontier at the end. A node that has neither this nor a step was dropped. */
  isWaiting?: true;
  inSolution?: true;
}

/** A deepening search grows a tree for each pass. */
export interface TreePass {
  number: number;
  bound?: number;
  nodes: TreeNode[];
}

export class SearchTree {
  readonly passes: TreePass[] = [];
  /** How many expansions it shows. */
  steps = 0;
  /** Whether it ran out of room before the search ended. */
  isCut = false;
  /** Whether the search went by `g + h`, with a heuristic. */
  isOrderedBySum: boolean;
  private size = 0;
  private readonly problem: PlainProblem<unknown, unknown>;
  private readonly index: StateIndex<unknown>;
  private readonly usesHeuristic: boolean;

  constructor(
    private readonly instance: Instance,
    options: AnySearchOptions,
    private readonly mostNodes: number,
  ) {
    const chosen = withAlgorithm(instance, options);
    const { problem } = instance;
    this.problem = toPlain(chosen.ties === "alphabetical" ? inTieOrder(problem, chosen) : problem);
    this.index = new StateIndex(problem);
    this.usesHeuristic = descriptorOf(chosen.algorithm).usesHeuristic;
    this.isOrderedBySum = this.usesHeuristic && problem.heuristic !== undefined;
  }

  /** Follows a search that has not yet begun, to its end or until the tree is full. */
  follow(trace: Trace): void {
    const roots = trace.frontier(this.mostNodes).waiting;
    const expansions = new Map<unknown, TreeNode>();
    for (let current = trace.next(); current !== undefined; current = trace.next()) {
      const { iterations } = trace.stats;
      if (this.passes.at(-1)?.number !== iterations) this.beginPass(iterations, trace.passes.at(-1)?.bound, roots);
      const { lineage } = trace;
      const node = this.nodeFor(current, expansions.get(lineage.parent));
      expansions.set(lineage.node, node);
      this.expand(node, current);
      if (this.size >= this.mostNodes) {
        this.markWaiting(trace);
        this.isCut ||= trace.next() !== undefined;
        return;
      }
    }
    if (this.passes.length === 0) this.beginPass(1, undefined, roots);
    this.markWaiting(trace);
  }

  /** Marks as much of a solution as the last pass shows: down from its start, and in a backward tree from its goal. */
  markSolution({ states, actions }: Solution<unknown, unknown>): void {
    const ids = states.map((state) => this.index.find(state));
    const roots = this.passes.at(-1)?.nodes.filter(({ arrival }) => !arrival) ?? [];
    for (const backward of [undefined, true]) {
      const route = backward ? ids.toReversed() : ids;
      let candidates = roots.filter((root) => root.backward === backward && root.stateId === route[0]);
      for (let depth = 1; depth < route.length; depth++) {
        const below = candidates.flatMap(({ children }) => children).filter(({ stateId }) => stateId === route[depth]);
        if (below.length === 0) break;
        const move = this.instance.moveText(actions[depth - 1], states[depth]);
        const named = below.filter(({ arrival }) => arrival?.move === move);
        candidates = named.length > 0 ? named : below;
      }
      // Of a route that was followed more than once, the last time is the one that ended the search.
      let node: TreeNode | undefined = candidates.toSorted((a, b) => a.g - b.g || b.id - a.id)[0];
      for (; node !== undefined; node = node.arrival?.parent) node.inSolution = true;
    }
  }

  private beginPass(number: number, bound: number | undefined, roots: SearchNode<unknown>[]): void {
    this.passes.push({ number, bound, nodes: [] });
    for (const root of roots) this.add(root);
  }

  /** The node that was generated and is now expanded. An own algorithm may expand one twice, which adds a copy. */
  private nodeFor(current: SearchNode<unknown>, parent: TreeNode | undefined): TreeNode {
    const siblings = parent?.children ?? this.passes[this.passes.length - 1].nodes.filter(({ arrival }) => !arrival);
    const alike = siblings.filter(this.isAlike(current));
    const arrival = parent && (alike[0]?.arrival ?? { parent, cost: current.g - parent.g });
    return alike.find(({ step }) => step === undefined) ?? this.add(current, arrival);
  }

  private expand(parent: TreeNode, { state, g, h, f, backward }: SearchNode<unknown>): void {
    Object.assign(parent, { step: ++this.steps, state, h: this.usesHeuristic ? h : undefined });
    this.isOrderedBySum &&= sameCost(f, g + h);
    const problem = backward ? toPlain(bothWays(this.instance.problem).backward) : this.problem;
    for (const { action, state: next, cost = 1 } of listSuccessors(problem, state)) {
      // The last expansion is drawn whole, unless it alone would fill the tree.
      if (parent.children.length === this.mostNodes) {
        this.isCut = true;
        return;
      }
      const move = backward ? undefined : this.instance.moveText(action, next);
      if (cost !== Infinity) this.add({ state: next, g: g + cost, backward }, { parent, move, cost });
    }
  }

  private markWaiting(trace: Trace): void {
    const leaves = new Map<number, TreeNode[]>();
    for (const node of this.passes[this.passes.length - 1].nodes.filter(({ step }) => step === undefined))
      leaves.set(node.stateId, [...(leaves.get(node.stateId) ?? []), node]);
    for (const waiting of trace.frontier(this.size).waiting) {
      const candidates = leaves.get(this.index.add(waiting.state))?.filter(this.isAlike(waiting));
      const leaf = candidates?.find(({ isWaiting }) => !isWaiting);
      if (leaf) Object.assign(leaf, { isWaiting: true, h: this.usesHeuristic ? waiting.h : undefined });
    }
  }

  private isAlike({ state, g, backward }: SearchNode<unknown>): (node: TreeNode) => boolean {
    const stateId = this.index.add(state);
    return (node) => node.stateId === stateId && node.backward === backward && sameCost(node.g, g);
  }

  private add(
    { state, g, backward }: Pick<SearchNode<unknown>, "state" | "g" | "backward">,
    arrival?: TreeNode["arrival"],
  ): TreeNode {
    const h = this.usesHeuristic ? (this.problem.heuristic?.(state) ?? 0) : undefined;
    const isGoal = Boolean(this.problem.isGoal(state));
    const node = {
      id: this.size++,
      stateId: this.index.add(state),
      state,
      arrival,
      children: [],
      g,
      h,
      backward,
      isGoal,
    };
    arrival?.parent.children.push(node);
    this.passes[this.passes.length - 1].nodes.push(node);
    return node;
  }
}
