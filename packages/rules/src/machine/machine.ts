import type { InPlaceProblem } from "@statespace/search";
import type { Model } from "../model/model.ts";
import { DecisionTree } from "./decision-tree.ts";
import { Effects } from "./effects.ts";
import { Layout } from "./layout.ts";
import { unrolledApply, unrolledMatch } from "./unrolled.ts";

enum Longest {
  KeptList = 128,
}

const NO_MOVES = /* @__PURE__ */ new Int32Array(0);

/** A packed state, on top of those that led to it. A move writes the next one, so undoing it is only a step down. */
export class Cursor {
  /** One of each length. They are the cursor's own, as a user's heuristic may list moves in the middle of a search. */
  private readonly lists: Int32Array[] = [];

  constructor(
    public states: Int32Array,
    public at: number,
  ) {}

  /** The first `count` moves, sorted, in a list that the next call may refill. */
  inOrder(moves: Int32Array, count: number): Int32Array {
    if (count > Longest.KeptList) return moves.slice(0, count).sort();
    const { lists } = this;
    while (lists.length <= count) lists.push(NO_MOVES);
    if (lists[count].length < count) lists[count] = new Int32Array(count);
    const list = lists[count];
    for (let sorted = 0; sorted < count; sorted++) {
      const move = moves[sorted];
      let place = sorted;
      for (; place > 0 && list[place - 1] > move; place--) list[place] = list[place - 1];
      list[place] = move;
    }
    return list;
  }
}

/** A model's rules as tables that work on packed states. */
export class Machine {
  readonly layout: Layout;
  readonly conditions: DecisionTree;
  readonly effects: Effects;
  readonly goal: DecisionTree;

  constructor(readonly model: Model) {
    this.layout = new Layout(model.sizes);
    this.conditions = new DecisionTree(
      model.rules.map(({ when }) => when),
      this.layout,
    );
    this.effects = new Effects(model.rules, this.layout);
    this.goal = new DecisionTree([model.goal], this.layout);
  }

  cursorOn(values: ArrayLike<number>): Cursor {
    const cursor = new Cursor(new Int32Array(2 * this.layout.words), 0);
    this.layout.pack(values, cursor.states, 0);
    return cursor;
  }

  /** The variables' values, in `values` if that is given. */
  valuesAt({ states, at }: Cursor, values: Int32Array = new Int32Array(this.model.sizes.length)): Int32Array {
    this.layout.unpack(states, at, values);
    return values;
  }

  /** The in-place form. A move is a rule's position. */
  problemFrom<Action>(start: ArrayLike<number>, actions: readonly Action[]): InPlaceProblem<Cursor, Action> {
    const { conditions, effects, goal } = this;
    const { words } = this.layout;
    const match = unrolledMatch(this.model.rules, this.layout) ?? ((states, at) => conditions.match(states, at));
    const applyRule = unrolledApply(this.model.rules, this.layout) ?? effects.apply.bind(effects);
    const { matches } = conditions;
    const costs = Float64Array.from(this.model.rules, ({ cost }) => cost);
    return {
      initial: this.cursorOn(start),
      words,
      isGoal: ({ states, at }) => goal.match(states, at) > 0,
      moves: (cursor) => cursor.inOrder(matches, match(cursor.states, cursor.at, matches)),
      action: (_, move) => actions[move],
      apply(cursor, move) {
        const from = cursor.at;
        if (from + 2 * words > cursor.states.length) makeRoom(cursor);
        cursor.at = from + words;
        applyRule(move, cursor.states, from, from + words);
      },
      undo(cursor) {
        cursor.at -= words;
      },
      copy({ states, at }) {
        const copy = new Cursor(new Int32Array(2 * words), 0);
        for (let word = 0; word < words; word++) copy.states[word] = states[at + word];
        return copy;
      },
      pack({ states, at }, packed) {
        for (let word = 0; word < words; word++) packed[word] = states[at + word];
      },
      unpack(cursor, packed) {
        cursor.at = 0;
        for (let word = 0; word < words; word++) cursor.states[word] = packed[word];
      },
      ...(costs.some((cost) => cost !== 1) && { cost: (_: Cursor, move: number) => costs[move] }),
    };
  }
}

function makeRoom(cursor: Cursor): void {
  const larger = new Int32Array(2 * cursor.states.length);
  larger.set(cursor.states);
  cursor.states = larger;
}
