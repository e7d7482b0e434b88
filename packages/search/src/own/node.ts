import type { Solution } from "../result.ts";
import { No } from "../storage/state-table.ts";
import type { TreeNode } from "./definition.ts";

/** What gives a node its id. */
export interface Numberer<State, Action> {
  numberOf(node: Node<State, Action>): number;
}

/** The engine's own fields are private, so that a node prints as the few fields that its user knows. */
export class Node<State, Action> implements TreeNode<State, Action> {
  readonly #numberer: Numberer<State, Action>;
  #id: number = No.State;

  constructor(
    numberer: Numberer<State, Action>,
    readonly state: State,
    readonly g: number,
    readonly h: number,
    readonly depth: number,
    readonly parent: Node<State, Action> | undefined,
    readonly action: Action | undefined,
  ) {
    this.#numberer = numberer;
  }

  get id(): number {
    if (this.#id === No.State) this.#id = this.#numberer.numberOf(this);
    return this.#id;
  }

  /** The id if it has been read, or else `No.State`. */
  static knownId<State, Action>(node: Node<State, Action>): number {
    return node.#id;
  }
}

/** The root of a problem with several starts is no state of it, and is never counted or shown. */
export function isAboveStarts(node: TreeNode): boolean {
  return node.depth < 0;
}

/** The route that a node stands for. */
export function pathTo<State, Action>(last: Node<State, Action>): Solution<State, Action> {
  // A set, as an algorithm that overwrites parents may have tied them in a loop.
  const route = new Set<Node<State, Action>>();
  for (let node: unknown = last; node instanceof Node && !route.has(node); node = node.parent) route.add(node);
  const nodes = [...route].reverse();
  const actions = nodes.slice(1).map(({ action }) => action as Action);
  return { actions, states: nodes.map(({ state }) => state), cost: last.g };
}
