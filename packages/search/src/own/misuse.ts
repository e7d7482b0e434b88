import { describeBriefly } from "../describe.ts";
import { Node } from "./node.ts";

/** A wrong call of the space or a frontier. It is thrown into the algorithm, so that its stack has the caller's line. */
export class Misuse extends Error {}

export function checkNode<State, Action>(
  node: { state: State; action: Action | undefined },
  caller: string,
): asserts node is Node<State, Action> {
  if (!(node instanceof Node))
    throw new Misuse(`${caller} takes space.root or a node from space.expand, not ${describeBriefly(node)}.`);
}
