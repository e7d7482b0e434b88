import type { InPlaceProblem } from "../problem.ts";
import { enlarged } from "../storage/allocate.ts";
import { finish, hashWords, mix } from "../storage/hash.ts";
import { Field, StateTable } from "../storage/state-table.ts";
import { Space, type Step } from "./space.ts";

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

export class InPlaceSpace<State, Action> extends Space<State, Action, State> {
  private readonly words: Int32Array;
  /** The packed states along the cursor's path, as far as they were noted. */
  private path = new Int32Array(0);

  constructor(protected override readonly problem: InPlaceProblem<State, Action>) {
    super(problem, problem, problem.copy(problem.initial), 4 * problem.words + 20, 0);
    this.words = new Int32Array(problem.words);
  }

  createTable(): StateTable<State, Action> {
    return new PackedTable(this.problem, this.cursor, this.words);
  }

  place(state: State): void {
    this.problem.pack(state, this.words);
    this.problem.unpack(this.cursor, this.words);
  }

  borrow(): State {
    return this.cursor;
  }

  snapshot(): State {
    return this.problem.copy(this.cursor);
  }

  stepFrom(state: State, _depth: number, move: number): Step<State, Action> {
    return stepOnCopy(this.problem, state, move);
  }

  action(move: number): Action {
    return actionOf(this.problem, this.cursor, move);
  }

  notePath(depth: number): void {
    const { words } = this;
    const at = depth * words.length;
    if (at + words.length > this.path.length) this.path = enlarged(this.path, at + words.length);
    this.problem.pack(this.cursor, words);
    for (let i = 0; i < words.length; i++) this.path[at + i] = words[i];
  }

  isOnPathAt(depth: number): boolean {
    const { words } = this;
    this.problem.pack(this.cursor, words);
    for (let i = 0; i < words.length; i++) if (words[i] !== this.path[depth * words.length + i]) return false;
    return true;
  }
}

/** Keeps nothing of a state but its words. */
class PackedTable<State, Action> extends StateTable<State, Action> {
  private readonly width: number;
  private staged = new Int32Array(16);

  constructor(
    private readonly problem: InPlaceProblem<State, Action>,
    private readonly cursor: State,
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
    return state;
  }

  protected arrival(id: number, parent: State): { action: Action; cost: number } {
    const move = this.move(id);
    return { action: actionOf(this.problem, parent, move), cost: this.problem.cost?.(parent, move) ?? 1 };
  }

  private unpackInto(state: State, id: number): void {
    const { words, width } = this;
    const chunk = this.records.chunkOf(id);
    const at = this.records.offsetOf(id) + Field.Identity;
    for (let i = 0; i < width; i++) words[i] = chunk[at + i];
    this.problem.unpack(state, words);
  }
}
