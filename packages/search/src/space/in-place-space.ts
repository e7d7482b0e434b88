import { addCosts } from "../costs.ts";
import type { InPlaceProblem, Problem } from "../problem.ts";
import { shortLived } from "../short-lived.ts";
import { enlarged } from "../storage/allocate.ts";
import { finish, hashWords, mix } from "../storage/hash.ts";
import { Field, StateTable } from "../storage/state-table.ts";
import type { Codec } from "./compiled-form.ts";
import { Space, type Staging, type Step } from "./space.ts";

export function actionOf<State, Action>(problem: InPlaceProblem<State, Action>, state: State, move: number): Action {
  return problem.action === undefined ? (move as Action) : problem.action(state, move);
}

/** Makes a move on a copy of the state. */
export function stepOnCopy<State, Action>(
  problem: InPlaceProblem<State, Action>,
  state: State,
  move: number,
): Step<State, Action> {
  const next = problem.copy(state);
  const action = actionOf(problem, next, move);
  const cost = problem.cost === undefined ? 1 : problem.cost(next, move);
  problem.apply(next, move);
  return { action, state: next, cost };
}

export function packed<State>(problem: InPlaceProblem<State, unknown>, state: State): Int32Array {
  const words = new Int32Array(problem.words);
  problem.pack(state, words);
  return words;
}

/** For a problem that is itself in the in-place form. */
export function sameStates<State>(): Codec<State, State> {
  return { encode: (state) => state, decode: (cursor) => cursor };
}

export class InPlaceSpace<State, Action, Cursor> extends Space<State, Action, Cursor> {
  private readonly words: Int32Array;
  /** The packed states along the cursor's path, as far as they were noted. */
  private path = new Int32Array(0);

  constructor(
    problem: Problem<State, Action>,
    private readonly inPlace: InPlaceProblem<Cursor, Action>,
    private readonly codec: Codec<State, Cursor>,
  ) {
    super(problem, inPlace, inPlace.copy(inPlace.initial), 4 * inPlace.words + 20, 0);
    this.words = new Int32Array(inPlace.words);
  }

  createTable(): StateTable<State, Action> {
    return new PackedTable(this.inPlace, this.codec, this.cursor, this.words);
  }

  readonly stageSuccessors = shortLived((staging: Staging, first: number, costSoFar: number, back: number): number => {
    const { table, moves, costs, stats } = staging;
    const { rules, cursor } = this;
    const listed = rules.moves(cursor);
    let count = first;
    for (let i = 0; i < listed.length; i++) {
      const move = listed[i];
      const cost = rules.cost === undefined ? costSoFar + 1 : addCosts(costSoFar, this.cost(move));
      if (cost === Infinity) continue;
      stats.generated++;
      if (move === back) {
        stats.duplicates++;
        continue;
      }
      moves[count] = move;
      costs[count] = cost;
      rules.apply(cursor, move);
      table.stage(count++);
      rules.undo(cursor, move);
    }
    return count;
  });

  place(state: State): void {
    this.inPlace.pack(this.codec.encode(state), this.words);
    this.inPlace.unpack(this.cursor, this.words);
  }

  borrow(): State {
    return this.codec.decode(this.cursor);
  }

  snapshot(): State {
    return this.codec.decode(this.inPlace.copy(this.cursor));
  }

  stepFrom(state: State, _depth: number, move: number): Step<State, Action> {
    const step = stepOnCopy(this.inPlace, this.codec.encode(state), move);
    return { ...step, state: this.codec.decode(step.state) };
  }

  action(move: number): Action {
    return actionOf(this.inPlace, this.cursor, move);
  }

  notePath(depth: number): void {
    const { words } = this;
    const at = depth * words.length;
    if (at + words.length > this.path.length) this.path = enlarged(this.path, at + words.length);
    this.inPlace.pack(this.cursor, words);
    for (let i = 0; i < words.length; i++) this.path[at + i] = words[i];
  }

  isOnPathAt(depth: number): boolean {
    const { words } = this;
    this.inPlace.pack(this.cursor, words);
    for (let i = 0; i < words.length; i++) if (words[i] !== this.path[depth * words.length + i]) return false;
    return true;
  }
}

/** Keeps nothing of a state but its words. */
class PackedTable<State, Action, Cursor> extends StateTable<State, Action> {
  private readonly width: number;
  private staged = new Int32Array(16);

  constructor(
    private readonly problem: InPlaceProblem<Cursor, Action>,
    private readonly codec: Codec<State, Cursor>,
    private readonly cursor: Cursor,
    private readonly words: Int32Array,
  ) {
    super(words.length);
    this.width = words.length;
  }

  protected identify(place: number): number {
    const { words, width } = this;
    const first = place * width;
    if (first + width > this.staged.length) this.staged = enlarged(this.staged, first + width);
    const { staged } = this;
    this.problem.pack(this.cursor, words);
    let hash = 0;
    for (let i = 0; i < width; i++) {
      const word = words[i];
      staged[first + i] = word;
      hash = mix(hash, word);
    }
    return finish(hash);
  }

  protected matches(id: number, place: number): boolean {
    const { staged, width } = this;
    const chunk = this.records.chunkOf(id);
    const at = this.records.offsetOf(id) + Field.Identity;
    for (let i = 0; i < width; i++) if (chunk[at + i] !== staged[place * width + i]) return false;
    return true;
  }

  protected keep(id: number, place: number): void {
    const { staged, width } = this;
    const chunk = this.records.chunkOf(id);
    const at = this.records.offsetOf(id) + Field.Identity;
    for (let i = 0; i < width; i++) chunk[at + i] = staged[place * width + i];
  }

  protected hashOf(id: number): number {
    return hashWords(this.records.chunkOf(id), this.records.offsetOf(id) + Field.Identity, this.width);
  }

  load(id: number): void {
    this.unpackInto(this.cursor, id);
  }

  state(id: number): State {
    const state = this.problem.copy(this.problem.initial);
    this.unpackInto(state, id);
    return this.codec.decode(state);
  }

  protected arrival(id: number, parent: State): { action: Action; cost: number } {
    const move = this.move(id);
    const from = this.codec.encode(parent);
    return { action: actionOf(this.problem, from, move), cost: this.problem.cost?.(from, move) ?? 1 };
  }

  private unpackInto(state: Cursor, id: number): void {
    const { words, width } = this;
    const chunk = this.records.chunkOf(id);
    const at = this.records.offsetOf(id) + Field.Identity;
    for (let i = 0; i < width; i++) words[i] = chunk[at + i];
    this.problem.unpack(state, words);
  }
}
