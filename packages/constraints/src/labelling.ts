import type { InPlaceProblem } from "@statespace/search";
import { type ChoiceTree, FAILED, ROOT } from "./choice-tree.ts";
import type { Domains, Variable } from "./constraint.ts";
import { copyWords } from "./copy-words.ts";
import { equals, isDenial, MOST_VARIABLES, valueIn, variableOf } from "./decision.ts";
import type { Network } from "./network.ts";
import { Store } from "./store.ts";

/** The first move of every search. It is no variable's decision. */
const PROPAGATE = /* @__PURE__ */ equals(MOST_VARIABLES, 0);

/** In place of a node of the choice tree, before the first move. */
const UNSTARTED = -3;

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

  /** Makes this a state with no past. The caller sets its words. */
  resetAt(node: number): void {
    this.node = node;
    this.#history.length = 0;
    this.forgetChanges();
  }
}

function become(state: Position, other: Position): void {
  state.resetAt(other.node);
  state.words.set(other.words);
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

  const initial = new Position(network, start, UNSTARTED);
  const copy = (state: Position): Position => new Position(network, copyWords(state.words), state.node);
  let root: Position | undefined;

  /** Worked out once: it is often most of the work, and every pass and every replay of a path begins with it. */
  function propagatedStart(): Position {
    if (root === undefined) {
      const position = copy(initial);
      position.node = position.propagateAll() ? ROOT : FAILED;
      root = position;
    }
    return root;
  }

  function isGoal(state: Position): boolean {
    if (state.node === UNSTARTED || state.node === FAILED) return false;
    for (let variable = network.variableCount - 1; variable >= 0; variable--)
      if (state.size(variable) > 1) return false;
    return true;
  }

  const problem: InPlaceProblem<Position, string> = {
    initial,
    duplicates: "none",
    words: 1 + Math.ceil(start.length / perWord),
    isGoal,
    cost: () => 0,
    copy,
    moves(state) {
      if (state.node === UNSTARTED) return [PROPAGATE];
      return state.node === FAILED || isGoal(state) ? [] : choices.decisionsAt(state.node, state);
    },
    apply(state, move) {
      if (move === PROPAGATE) return become(state, propagatedStart());
      state.save();
      state.node = choices.descend(state.node, move, state);
    },
    undo: (state, move) => (move === PROPAGATE ? become(state, initial) : state.restore()),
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
      state.resetAt(packed[0]);
      for (let at = 0; at < words.length; at++)
        words[at] = (packed[1 + ((at / perWord) | 0)] >>> ((at % perWord) * width)) & (-1 >>> (32 - width));
    },
  };
  return problem;
}
