import { AlgorithmError } from "../errors.ts";
import type { Guarantee } from "../result.ts";

/** One route to a state. */
export interface TreeNode<State = unknown, Action = unknown> {
  readonly state: State;
  /** The cost so far. */
  readonly g: number;
  /** The estimate of the cost to come: 0 for an algorithm that uses no heuristic. */
  readonly h: number;
  /** The moves so far. */
  readonly depth: number;
  /** A start has neither a parent nor an action. */
  readonly parent: TreeNode<State, Action> | undefined;
  readonly action: Action | undefined;
  /** The same for equal states. A state is stored when its id is first read, and not before. */
  readonly id: number;
}

/** The nodes that wait to be expanded, which a trace shows. */
export interface NodeQueue<State = unknown, Action = unknown> {
  readonly size: number;
  push(node: TreeNode<State, Action>): void;
  /** Takes out the node of lowest priority, and of equals the oldest, unless `ties` says otherwise. */
  pop(): TreeNode<State, Action>;
}

/** A problem of any form, as an algorithm of your own sees it. */
export interface SearchSpace<State = unknown, Action = unknown> {
  /** With `otherStarts` it stands above the starts, which are its children: it has no state, and its depth is -1. */
  readonly root: TreeNode<State, Action>;
  /** The options of these names, for an algorithm that lists them in its `options`. */
  readonly weight: number;
  readonly beamWidth: number;
  /** A deepening search may set it to the bound of each pass, for a trace to show. */
  bound: number | undefined;
  isGoal(node: TreeNode<State, Action>): boolean;
  /** Write `yield* space.expand(node)`. It gives the node's children, less those that the heuristic calls dead ends. */
  expand(node: TreeNode<State, Action>): Generator<unknown, TreeNode<State, Action>[], unknown>;
  /** An empty frontier. Without a `priority`, it is first in, first out. */
  frontier(priority?: (node: TreeNode<State, Action>) => number): NodeQueue<State, Action>;
  /** Whether the node's state is also that of one of its ancestors. It stores nothing. */
  isCycle(node: TreeNode<State, Action>): boolean;
}

export interface OwnAlgorithm<State = unknown, Action = unknown> {
  /** Its name in results. It can't be that of a built-in algorithm. */
  readonly id: string;
  /** What it promises of a solution, if the heuristic never overestimates. The default is `none`. */
  readonly guarantee?: Guarantee;
  /** Whether returning nothing proves that there is no solution. Otherwise the result is `stopped`, for `pruned`. */
  readonly complete?: boolean;
  /** The default is `true`. */
  readonly usesHeuristic?: boolean;
  /** The settings that it reads from the space. The guarantee `within-weight` implies `weight`. */
  readonly options?: readonly ("weight" | "beamWidth")[];
  /** Returns a goal node, or nothing. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a generator with no return statement returns void
  search(space: SearchSpace<State, Action>): Generator<unknown, TreeNode | null | undefined | void>;
}

const GUARANTEES: readonly Guarantee[] = ["cheapest", "fewest-moves", "within-weight", "none"];
const MEMBERS = ["id", "guarantee", "complete", "usesHeuristic", "options", "search"];

/** Says what is wrong, for authors who have no type checker to tell them. `taken` are the built-in names. */
export function checkAlgorithm(algorithm: OwnAlgorithm, taken: readonly string[]): void {
  const refuse = (message: string): never => {
    throw new AlgorithmError(message, { code: "invalid", algorithm });
  };
  const members: Partial<OwnAlgorithm> = Object(algorithm);
  const { id, guarantee = "none", options = [], search } = members;
  if (typeof id !== "string" || id.trim() === "") refuse('An algorithm needs an id, such as id: "my-search".');
  if (taken.some((name) => name.toLowerCase() === id?.trim().toLowerCase()))
    refuse(`"${id}" is the name of a built-in algorithm. Choose another id, such as "my-${id}".`);
  if (typeof search !== "function") refuse("An algorithm needs a generator: *search(space) { ... }.");
  if (!GUARANTEES.includes(guarantee)) refuse(`guarantee must be one of ${GUARANTEES.join(", ")}, not ${guarantee}.`);
  for (const name of ["complete", "usesHeuristic"] as const)
    if (typeof (members[name] ?? false) !== "boolean") refuse(`${name} must be true or false.`);
  if (!Array.isArray(options) || options.some((name) => name !== "weight" && name !== "beamWidth"))
    refuse('options must be a list that holds "weight", "beamWidth" or both.');
  // A misspelt promise would otherwise pass for no promise, and the doctor would have nothing to test.
  const stray = Object.entries(algorithm).find(
    ([name, value]) => !MEMBERS.includes(name) && (typeof value === "boolean" || GUARANTEES.includes(value)),
  );
  if (stray) refuse(`An algorithm has no member "${stray[0]}". Its members are ${MEMBERS.join(", ")}.`);
}
