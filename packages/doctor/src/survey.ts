import type { Instance } from "@statespace/puzzle-runner/instance";
import type { PlainProblem, Successor } from "@statespace/search";
import { describeBriefly, isInPlace, listSuccessors, StateIndex, toPlain } from "@statespace/search/internal";
import { Fault } from "./findings.ts";
import { checkInPlace } from "./in-place.ts";
import { PlainWatch } from "./plain.ts";

export interface Edge {
  to: number;
  action: unknown;
  cost: number;
}

export interface Surveyed {
  state: unknown;
  /** How it was first reached. The start has none, nor has a goal that was taken from `goals`. */
  arrival?: { from: number; action: unknown };
  /** Absent until it has been expanded. */
  edges?: Edge[];
}

const MOST_MOVES_SHOWN = 12;
const MOST_SUCCESSORS = 2_000_000;

/** The part of a space that the doctor has seen. It grows breadth first, so the first fault found is a smallest one. */
export class Survey {
  readonly plain: PlainProblem<unknown, unknown>;
  readonly nodes: Surveyed[] = [];
  /** States that the search would take for one that it had already: each with the id of that one. */
  readonly merges: { id: number; state: unknown }[] = [];
  expanded = 0;
  /** The state whose moves are being listed, if any is. */
  expanding: number | undefined;
  private deadline = Infinity;
  private readonly index: StateIndex<unknown>;
  private readonly watch: PlainWatch | undefined;

  constructor(readonly instance: Instance) {
    this.plain = toPlain(instance.problem);
    this.index = new StateIndex(this.plain);
    this.watch = isInPlace(instance.problem) ? undefined : new PlainWatch(this);
  }

  get isComplete(): boolean {
    return this.expanded === this.nodes.length;
  }

  get isOutOfTime(): boolean {
    return performance.now() > this.deadline;
  }

  /** Sets the time for the work that follows. */
  allow(ms: number): void {
    this.deadline = performance.now() + ms;
  }

  find(state: unknown): number | undefined {
    return this.index.find(state);
  }

  add(state: unknown, arrival?: Surveyed["arrival"]): number {
    const id = this.index.add(state);
    if (id === this.nodes.length) {
      this.nodes.push({ state, arrival });
      this.watch?.noteNew(id);
    } else if (this.merges.length < 4 * this.nodes.length) this.merges.push({ id, state });
    return id;
  }

  /** Expands up to `count` more states, outwards from these. */
  spread(roots: number[], count: number): void {
    const queue = new Set(roots);
    const stopAt = this.expanded + count;
    for (const id of queue) {
      if (this.expanded >= stopAt || this.isOutOfTime) return;
      for (const { to } of this.nodes[id].edges ?? this.expand(id)) queue.add(to);
    }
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

  /** A state, and how to get there. */
  name(id: number): string {
    const moves: [action: unknown, reached: unknown][] = [];
    let at = id;
    for (let step = this.nodes[at].arrival; step; step = this.nodes[at].arrival) {
      moves.push([step.action, this.nodes[at].state]);
      at = step.from;
    }
    const origin = at === 0 ? "the start" : "a goal";
    const route = moves
      .reverse()
      .slice(0, MOST_MOVES_SHOWN)
      .map((move) => this.instance.moveText(...move));
    if (moves.length > MOST_MOVES_SHOWN) route.push(`and ${moves.length - MOST_MOVES_SHOWN} more`);
    return `${this.nameState(this.nodes[id].state)} (${moves.length === 0 ? origin : `from ${origin}: ${route.join(", ")}`})`;
  }

  private expand(id: number): Edge[] {
    const node = this.nodes[id];
    const { problem } = this.instance;
    this.expanding = id;
    if (isInPlace(problem)) checkInPlace(problem, this, id);
    const successors = this.watch?.checkedSuccessors(id) ?? this.movesFrom(node.state);
    node.edges = successors.map(({ action, state, cost = 1 }) => {
      if (typeof cost !== "number" || !(cost >= 0))
        throw new Fault(
          "cost",
          `The move ${this.nameMove(action)} from ${this.name(id)} has the cost ${describeBriefly(cost)}. A cost must be a number, 0 or more.`,
        );
      return { to: this.add(state, { from: id, action }), action, cost };
    });
    this.expanded++;
    this.expanding = undefined;
    return node.edges;
  }
}
