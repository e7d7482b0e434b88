import type { Grid } from "./instances.ts";

/** A grid as clauses for a SAT solver. Variable n is the nth cell, row by row, and is true for a 1. */
export class GridFormula {
  readonly clauses: number[][] = [];
  private variables: number;

  constructor({ grid, allowRepeats }: Grid) {
    const width = grid[0].length;
    this.variables = width * grid.length;
    const rows = grid.map((row, r) => [...row].map((_, c) => r * width + c + 1));
    const columns = rows[0].map((_, c) => rows.map((row) => row[c]));
    for (const [at, clue] of [...grid.join("")].entries())
      if (clue !== "_") this.clauses.push([clue === "1" ? at + 1 : -at - 1]);
    for (const lines of [rows, columns])
      for (const [index, line] of lines.entries()) {
        for (const literals of [line, line.map((cell) => -cell)]) {
          for (let at = 2; at < line.length; at++) this.clauses.push(literals.slice(at - 2, at + 1));
          this.atMost(Math.ceil(line.length / 2), literals);
        }
        if (!allowRepeats) for (const earlier of lines.slice(0, index)) this.differ(earlier, line);
      }
  }

  toDimacs(): string {
    return `p cnf ${this.variables} ${this.clauses.length}\n${this.clauses.map((clause) => `${clause.join(" ")} 0\n`).join("")}`;
  }

  /** Sinz's sequential counter: `reached[n]` is true once more than n of the literals so far are. */
  private atMost(most: number, literals: number[]): void {
    let before: number[] = [];
    for (const literal of literals) {
      if (before.length === most) this.clauses.push([-literal, -before[most - 1]]);
      const reached = Array.from({ length: Math.min(most, before.length + 1) }, () => ++this.variables);
      for (const [n, flag] of reached.entries()) {
        this.clauses.push(n === 0 ? [-literal, flag] : [-literal, -before[n - 1], flag]);
        if (n < before.length) this.clauses.push([-before[n], flag]);
      }
      before = reached;
    }
  }

  private differ(first: number[], second: number[]): void {
    const differences = first.map((cell, at) => {
      const differs = ++this.variables;
      this.clauses.push([-differs, cell, second[at]], [-differs, -cell, -second[at]]);
      return differs;
    });
    this.clauses.push(differences);
  }
}
