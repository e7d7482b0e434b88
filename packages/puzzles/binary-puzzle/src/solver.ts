import { allSolutions, type Limits, type Stopped } from "@statespace/search";
import type { Grid } from "./grid.ts";
import { type BinaryProblem, binaryProblem, gridAt } from "./model.ts";

export interface Found {
  solutions: Grid[];
  /** Set if a limit ended the search before it had found them all, or as many as were wanted. */
  stopped?: Stopped;
}

/** Runs searches one after another, within one allowance of time. */
export class Solver {
  private readonly deadline: number;

  constructor(private readonly limits: Limits) {
    this.deadline = performance.now() + (limits.timeoutMs ?? Infinity);
  }

  find(grid: Grid, wanted: number, problem: BinaryProblem = binaryProblem(grid)): Found {
    const solutions: Grid[] = [];
    const timeoutMs = Math.max(0, this.deadline - performance.now());
    for (const result of allSolutions(problem, { ...this.limits, timeoutMs })) {
      if (result.status === "stopped") return { solutions, stopped: result };
      if (solutions.push(gridAt(result.states[result.actions.length], grid)) === wanted) break;
    }
    return { solutions };
  }
}
