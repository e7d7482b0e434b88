import type { Instance } from "@statespace/puzzle-runner/instance";
import type { PlainProblem, Successor } from "@statespace/search";
import { describeBriefly, equalValues, keyOf, listSuccessors, StateIndex, toPlain } from "@statespace/search/internal";
import { Fault } from "./findings.ts";
import { fingerprint, OPAQUE } from "./fingerprint.ts";

export interface Edge {
  to: number;
  action: unknown;
  cost: number;
}

export interface Arrival {
  from: Reached;
  action: unknown;
}

export interface Reached {
  state: unknown;
  /** How it was first reached. A start has none, nor has a goal that was taken from `goals`. */
  arrival?: Arrival;
}

interface Surveyed extends Reached {
  /** Absent until it has been expanded. */
  edges?: Edge[];
}

/** A state that differs from a surveyed one, though the search would take it for that one. */
interface Twin extends Reached {
  of: number;
}

const MOST_MOVES_SHOWN = 12;
const MOST_SUCCESSORS = 2_000_000;

/** The part of a space that the doctor has seen. It grows breadth first, so the first fault found is a smallest one. */
export class Survey {
  readonly plain: PlainProblem<unknown, unknown>;
  readonly nodes: Surveyed[] = [];
  /** There are at most `maxStates`. */
  readonly twins: Twin[] = [];
  expanded = 0;
  /** The starts are the first of the nodes. */
  startCount = 0;
  /** The state whose moves are being listed, if any is. */
  expanding: number | undefined;
  private deadline = Infinity;
  private readonly index: StateIndex<unknown>;
  private readonly twinPrints = new Set<string>();

  constructor(
    readonly instance: Instance,
    readonly maxStates: number,
  ) {
    this.plain = toPlain(instance.problem);
    this.index = new StateIndex(this.plain);
  }

  get isComplete(): boolean {
    return this.expanded === this.nodes.length;
  }

  get isOutOfTime(): boolean {
    return performance.now() > this.deadline;
  }

  get isFullOfTwins(): boolean {
    return this.twins.length >= this.maxStates;
  }

  /** Sets the time for the work that follows. */
  allow(ms: number): void {
    this.deadline = performance.now() + ms;
  }

  find(state: unknown): number | undefined {
    return this.index.find(state);
  }

  add(state: unknown, arrival?: Arrival): number {
    const id = this.index.add(state);
    if (id === this.nodes.length) this.nodes.push({ state, arrival });
    else this.noteTwin({ of: id, state, arrival });
    return id;
  }

  /** Passes over one that is noted already, or is no different from the surveyed state. */
  noteTwin(twin: Twin): void {
    const { state } = this.nodes[twin.of];
    if (!this.plain.key || twin.state === state || this.isFullOfTwins) return;
    const print = fingerprint(twin.state);
    const label = `${twin.of} ${print}`;
    if (print !== OPAQUE && (this.twinPrints.has(label) || print === fingerprint(state))) return;
    this.twinPrints.add(label);
    this.twins.push(twin);
  }

  haveOneKey(first: unknown, second: unknown): boolean {
    return equalValues(keyOf(this.plain, first), keyOf(this.plain, second));
  }

  /** The moves that can be made from any state, seen or not. */
  movesFrom(state: unknown): Successor<unknown, unknown>[] {
    return listSuccessors(this.plain, state, (listed) => {
      if (listed > MOST_SUCCESSORS)
        throw new Fault("problem", `The successors of ${this.nameState(state)} seem never to end.`);
    }).filter(({ cost }) => cost !== Infinity);
  }

  nameState(state: unknown): string {
    return this.instance.puzzle.stateText ? JSON.stringify(this.instance.stateText(state)) : describeBriefly(state);
  }

  nameMove(action: unknown): string {
    if (action === undefined) return "with no action";
    return JSON.stringify(this.instance.moveText(action));
  }

  /** A surveyed state, and how to get there. */
  name(id: number): string {
    return this.nameReached(this.nodes[id]);
  }

  nameReached(reached: Reached): string {
    const moves: [action: unknown, reached: unknown][] = [];
    let at = reached;
    for (; at.arrival; at = at.arrival.from) moves.push([at.arrival.action, at.state]);
    const origin = this.nameOrigin(at, moves.length > 0);
    const route = moves
      .reverse()
      .slice(0, MOST_MOVES_SHOWN)
      .map((move) => this.instance.moveText(...move));
    if (moves.length > MOST_MOVES_SHOWN) route.push(`and ${moves.length - MOST_MOVES_SHOWN} more`);
    return `${this.nameState(reached.state)} (${moves.length === 0 ? origin : `from ${origin}: ${route.join(", ")}`})`;
  }

  /** The least of the starts' figures. */
  leastOfStarts(figures: number[]): number {
    return figures.slice(0, this.startCount).reduce((a, b) => Math.min(a, b), Infinity);
  }

  private nameOrigin(origin: Reached, isLeft: boolean): string {
    const id = this.find(origin.state) ?? Infinity;
    if (id >= this.startCount) return "a goal";
    if (!this.plain.otherStarts?.length) return "the start";
    return isLeft ? `the start ${this.nameState(origin.state)}` : "a start";
  }
}
