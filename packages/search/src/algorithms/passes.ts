import {
  asideContext,
  exhausted,
  type Lineage,
  type SearchOutcome,
  type Stepper,
  solved,
  type TaskContext,
} from "../driver/task.ts";
import type { DepthFirstSettings } from "../kernels/depth-first.ts";
import { DepthFirstPass } from "../kernels/depth-first-pass.ts";
import type { SearchOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Guarantee, SearchNode, Solution, Stats } from "../result.ts";
import { shortLived } from "../short-lived.ts";
import { No } from "../storage/state-table.ts";
import { inTieOrder } from "../ties.ts";

const DEFAULT_TABLE_MB = 512;

/** A search made of depth-first passes. Each subclass says how far a pass goes, and whether another follows. */
export abstract class Passes<State, Action> implements Stepper<State, Action> {
  readonly pass: DepthFirstPass<State, Action>;
  readonly stats: Stats;
  protected readonly maxDepth: number;
  protected readonly testsEarly: boolean;
  private readonly repeat: () => Passes<State, Action>;
  /** With an early test: the move to a goal from the state last expanded. */
  private toGoal: number = No.Move;
  private rerun: Rerun<State, Action> | undefined;

  constructor(
    problem: Problem<State, Action>,
    options: SearchOptions<State, Action>,
    context: TaskContext,
    settings: Pick<DepthFirstSettings, "measure"> & Partial<DepthFirstSettings>,
  ) {
    this.maxDepth = options.maxDepth ?? Infinity;
    this.testsEarly = options.goalTest === "generate";
    this.stats = context.stats;
    this.pass = new DepthFirstPass(context.open(inTieOrder(problem, options)), context.stats, {
      duplicates: options.duplicates ?? problem.duplicates ?? "table",
      tableBytes: 2 ** 20 * (options.maxMemoryMb === undefined ? DEFAULT_TABLE_MB : options.maxMemoryMb / 3),
      ...settings,
      ...(options.tree && { duplicates: "none" }),
    });
    // The space's problem is in the order of the ties already, and has the heuristic as far as the driver has built it.
    this.repeat = shortLived(() =>
      Reflect.construct(new.target, [this.pass.space.problem, { ...options, ties: undefined }, asideContext()]),
    );
  }

  /** Begins the next pass, or says that there is none. */
  protected abstract deepen(): boolean;
  protected abstract guaranteeFor(cost: number): Guarantee;

  get bytes(): number {
    return this.pass.bytes + (this.rerun?.bytes ?? 0);
  }

  frontier(): Iterable<SearchNode<State>> {
    return this.pass.frontier();
  }

  current(): SearchNode<State> | undefined {
    return this.pass.current();
  }

  /** A node's parent is the last that was expanded one level up, so depths serve as their names. */
  lineage(): Lineage {
    const depth = this.pass.path().actions.length;
    return { node: depth, parent: depth === 0 ? undefined : depth - 1 };
  }

  closest(): Solution<State, Action> {
    this.rerun ??= new Rerun(this.repeat(), this.repeat());
    return this.rerun.closestWithin(this.stats.expanded);
  }

  advance(budget: number): SearchOutcome<State, Action> | undefined {
    if (!this.testsEarly) return this.search(budget);
    for (let done = 0; this.toGoal === No.Move; done++) {
      const outcome = this.search(Math.min(budget, 1));
      if (outcome !== undefined || budget === 0) return outcome;
      this.testSuccessors();
      if (done + 1 === budget) return undefined;
    }
    this.stats.generated++;
    return this.solvedBy(this.pass.pathThrough(this.toGoal));
  }

  private search(budget: number): SearchOutcome<State, Action> | undefined {
    const { pass, stats } = this;
    const pauseAt = stats.expanded + budget;
    for (;;) {
      const event = pass.advance(pauseAt - stats.expanded);
      if (event === "paused") return undefined;
      if (event === "goal") return this.solvedBy(pass.path());
      if (!this.deepen()) return exhausted(pass.space, pass.depthCut < Infinity ? "depth" : undefined);
      stats.iterations++;
    }
  }

  private testSuccessors(): void {
    const { rules, cursor } = this.pass.space;
    this.pass.forEachSuccessor((move) => {
      if (this.toGoal === No.Move && rules.isGoal(cursor)) this.toGoal = move;
    });
  }

  private solvedBy(path: Solution<State, Action>): SearchOutcome<State, Action> {
    return solved(path, this.guaranteeFor(path.cost));
  }
}

/**
 * Finds the closest state that a depth-first search has reached. The search forgets where it has been, and keeping
 * track would slow every search, so it is repeated. The scout looks at every state. The guide follows at full speed, as
 * far as the best, and gives the route: the scout would have to copy its path at each improvement.
 */
class Rerun<State, Action> {
  private lowest: number;
  private best: Solution<State, Action>;

  constructor(
    private readonly scout: Passes<State, Action>,
    private readonly guide: Passes<State, Action>,
  ) {
    const { space } = scout.pass;
    const estimates = space.starts.map((start) => space.estimateOf(start));
    this.lowest = estimates.reduce((a, b) => Math.min(a, b));
    this.best = { actions: [], states: [space.starts[Math.max(0, estimates.indexOf(this.lowest))]], cost: 0 };
  }

  get bytes(): number {
    return this.scout.bytes + this.guide.bytes;
  }

  closestWithin(expansions: number): Solution<State, Action> {
    const { scout, guide } = this;
    const { space } = scout.pass;
    let found: { after: number; move: number } | undefined;
    const look = (move: number): void => {
      const estimate = space.estimateOf(space.borrow());
      if (!(estimate < this.lowest)) return;
      this.lowest = estimate;
      found = { after: scout.stats.expanded, move };
    };
    while (space.hasHeuristic && scout.stats.expanded < expansions && scout.advance(1) === undefined)
      scout.pass.forEachSuccessor(look);
    if (found !== undefined) {
      guide.advance(found.after - guide.stats.expanded);
      this.best = guide.pass.pathThrough(found.move);
    }
    return { ...this.best, actions: [...this.best.actions], states: [...this.best.states] };
  }
}
