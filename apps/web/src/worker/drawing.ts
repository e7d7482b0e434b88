import { shortened } from "@statespace/puzzle-kit/words";
import type { Instance } from "@statespace/puzzle-runner/instance";
import type { PlainProblem, SearchNode, Solution } from "@statespace/search";
import { listSuccessors, StateIndex, toPlain } from "@statespace/search/internal";

const MOST_NODES = 300;
const MOST_EXPANSIONS = 3000;
const MOST_SOLUTION_STATES = 150;
const MOST_THUMBNAIL_CELLS = 36;
const LONGEST_LABEL = 80;

/** `reached` is a state that is neither waiting nor expanded in this pass: cut off, dropped, or from an earlier pass. */
export type NodeStatus = "frontier" | "expanded" | "current" | "solution" | "reached";

export interface DrawnNode {
  id: number;
  /** The state that it was first reached from. */
  parent?: number;
  /** Reached from a goal, by a search that runs both ways. */
  backward?: boolean;
  label: string;
  /** A small grid's cells. */
  thumbnail?: string[][];
  status: NodeStatus;
}

export interface DrawnEdge {
  from: number;
  to: number;
  inSolution: boolean;
}

export interface Picture {
  nodes: DrawnNode[];
  edges: DrawnEdge[];
  /** Set once the drawing has stopped following the search: the number of expansions that it shows. */
  cappedAt?: number;
}

/** Numbers the states that a page is shown, and finds them again by number. */
export class StateNames {
  private readonly index: StateIndex<unknown>;
  private readonly states: unknown[] = [];

  constructor(private readonly instance: Instance) {
    this.index = new StateIndex(instance.problem);
  }

  idOf(state: unknown): number {
    const id = this.index.add(state);
    this.states[id] ??= state;
    return id;
  }

  stateOf(id: number): unknown {
    return this.states[id];
  }

  labelOf(state: unknown): string {
    return shortened(this.instance.stateText(state).replace(/\s*\n\s*/g, " / "), LONGEST_LABEL);
  }
}

/** The part of the state graph that a search has touched, up to a size that can be drawn. */
export class Drawing {
  private readonly problem: PlainProblem<unknown, unknown>;
  private readonly nodes = new Map<number, DrawnNode>();
  private readonly edges = new Map<string, DrawnEdge>();
  private readonly expanded = new Set<number>();
  private waiting = new Set<number>();
  private current: number | undefined;
  private expansions = 0;
  private isCapped = false;

  constructor(
    private readonly instance: Instance,
    private readonly names: StateNames,
    private readonly frontier: (limit: number) => SearchNode<unknown>[],
  ) {
    this.problem = toPlain(instance.problem);
    this.add(this.problem.initial);
    for (const { state, backward } of frontier(MOST_NODES)) this.add(state, undefined, backward);
  }

  get isFollowing(): boolean {
    return !this.isCapped;
  }

  startPass(): void {
    if (this.isFollowing) this.expanded.clear();
  }

  noteExpansion({ state, backward }: SearchNode<unknown>): void {
    const id = this.add(state, undefined, backward);
    this.current = id;
    this.expanded.add(id);
    // A reversible problem goes backwards by its own moves.
    const backwards = backward ? this.problem.predecessors?.(state) : undefined;
    for (const move of backwards ?? listSuccessors(this.problem, state)) {
      if (this.nodes.size >= MOST_NODES) break;
      if (move.cost !== Infinity) this.join(id, this.add(move.state, id, backward));
    }
    if (++this.expansions < MOST_EXPANSIONS && this.nodes.size < MOST_NODES) return;
    this.noteFrontier();
    this.current = undefined;
    this.isCapped = true;
  }

  /** The solution is drawn even where it leaves the capped graph. It must be the last thing to be asked for. */
  picture(hasEnded: boolean, solution?: Solution<unknown, unknown>): Picture {
    if (this.isFollowing) this.noteFrontier();
    const route: number[] = [];
    for (const state of solution?.states ?? []) {
      if (this.nodes.size >= MOST_NODES + MOST_SOLUTION_STATES) break;
      const previous = route.at(-1);
      route.push(this.add(state, previous));
      if (previous !== undefined) this.join(previous, route[route.length - 1]).inSolution = true;
    }
    const statusOf = (id: number): NodeStatus => {
      if (route.includes(id)) return "solution";
      if (id === this.current && !hasEnded) return "current";
      return this.waiting.has(id) ? "frontier" : this.expanded.has(id) ? "expanded" : "reached";
    };
    return {
      nodes: Array.from(this.nodes.values(), (node) => ({ ...node, status: statusOf(node.id) })),
      edges: [...this.edges.values()],
      cappedAt: this.isCapped ? this.expansions : undefined,
    };
  }

  private noteFrontier(): void {
    const waiting = this.frontier(MOST_EXPANSIONS).map(({ state }) => this.names.idOf(state));
    // A depth-first search lists every untried move, those back to expanded states too.
    this.waiting = new Set(waiting.filter((id) => !this.expanded.has(id)));
  }

  private add(state: unknown, parent?: number, backward?: boolean): number {
    const id = this.names.idOf(state);
    if (!this.nodes.has(id)) {
      const label = this.names.labelOf(state);
      this.nodes.set(id, { id, parent, backward, label, thumbnail: this.thumbnailOf(state), status: "reached" });
    }
    return id;
  }

  /** A move and its reverse share one line. */
  private join(from: number, to: number): DrawnEdge {
    const key = `${Math.min(from, to)} ${Math.max(from, to)}`;
    const edge = this.edges.get(key) ?? { from, to, inSolution: false };
    this.edges.set(key, edge);
    return edge;
  }

  private thumbnailOf(state: unknown): string[][] | undefined {
    const scene = this.instance.scene(state);
    if (scene.kind !== "grid" || scene.rows.flat().length > MOST_THUMBNAIL_CELLS) return undefined;
    return scene.rows.map((row) => row.map((cell) => cell.text));
  }
}
