import type { InPlaceProblem } from "@statespace/search";
import { type ChoiceTree, ROOT } from "./choice-tree.ts";
import type { Domains, Variable } from "./constraint.ts";
import { decide, equals, isDenial, MOST_VARIABLES, valueIn, variableOf } from "./decision.ts";
import type { Network } from "./network.ts";
import { Store } from "./store.ts";

/** The first move of every search. It is no variable's decision. */
const PROPAGATE = /* @__PURE__ */ equals(MOST_VARIABLES, 0);

// Where a state stands before the first move, and after a contradiction. Otherwise it is at a node of the choice tree.
const UNSTARTED = -2;
const FAILED = -3;

class Position extends Store {
  /** Pairs, one for each move that can be undone: the changes before it, and the node. */
  readonly #history: number[] = [];

  constructor(
    network: Network,
    words: Int32Array,
    public node: number,
  ) {
    super(network, words);
  }

  save(): void {
    this.#history.push(this.changes, this.node);
  }

  restore(): void {
    this.node = this.#history.pop() as number;
    this.undoTo(this.#history.pop() as number);
  }

  forgetHistory(): void {
    this.#history.length = 0;
    this.forgetChangesFrom(0);
  }
}

/**
 * A model as a tree for the engine to search. The first move propagates, and each later one makes a decision and
 * propagates that. Moves are free, so every solution is a cheapest one.
 */
export function labelling(
  network: Network,
  start: Int32Array,
  choices: ChoiceTree,
  nameOf: (variable: Variable) => string,
): InPlaceProblem<Domains, string> {
  const width = Math.min(32, network.largestValue + 1);
  const perWord = Math.floor(32 / width);

  function isGoal(state: Position): boolean {
    if (state.node === UNSTARTED || state.node === FAILED) return false;
    for (let variable = network.variableCount - 1; variable >= 0; variable--)
      if (state.size(variable) > 1) return false;
    return true;
  }

  const problem: InPlaceProblem<Position, string> = {
    initial: new Position(network, start, UNSTARTED),
    duplicates: "none",
    words: 1 + Math.ceil(start.length / perWord),
    isGoal,
    cost: () => 0,
    copy: (state) => new Position(network, state.words.slice(), state.node),
    moves(state) {
      if (state.node === UNSTARTED) return [PROPAGATE];
      return state.node === FAILED || isGoal(state) ? [] : choices.decisionsAt(state.node, state);
    },
    apply(state, move) {
      state.save();
      const holds = move === PROPAGATE ? state.propagateAll() : decide(state, move);
      const node = move === PROPAGATE ? ROOT : choices.child(state.node, move, holds ? undefined : state);
      state.node = holds ? node : FAILED;
    },
    undo: (state) => state.restore(),
    action(state, move) {
      if (move === PROPAGATE) return "fill in what the rules force";
      const [variable, value] = [variableOf(move), valueIn(move)];
      if (!isDenial(move)) return `${nameOf(variable)} = ${value}`;
      const others = state.values(variable).filter((other) => other !== value);
      return others.length === 1 ? `${nameOf(variable)} = ${others[0]}` : `${nameOf(variable)} ≠ ${value}`;
    },
    pack({ words, node }, packed) {
      packed.fill(0);
      packed[0] = node;
      for (let at = 0; at < words.length; at++)
        packed[1 + ((at / perWord) | 0)] |= words[at] << ((at % perWord) * width);
    },
    unpack(state, packed) {
      const { words } = state;
      state.forgetHistory();
      state.node = packed[0];
      for (let at = 0; at < words.length; at++)
        words[at] = (packed[1 + ((at / perWord) | 0)] >>> ((at % perWord) * width)) & (-1 >>> (32 - width));
    },
  };
  return problem;
}
