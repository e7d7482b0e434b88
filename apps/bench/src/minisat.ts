import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GridFormula } from "./cnf.ts";
import type { Grid } from "./instances.ts";
import type { GridAnswer } from "./probes/binary.ts";
import { run, scratch, writeScratch } from "./processes.ts";

export const NO_MINISAT = "MiniSat is not installed (Debian's package is minisat).";

/** Solves, then forbids that solution and solves again. The time is MiniSat's own figure for its CPU time. */
export function minisat(grid: Grid): GridAnswer {
  const formula = new GridFormula(grid);
  const cells = grid.grid.join("").length;
  const answer: GridAnswer = { seconds: 0, solutions: 0 };
  while (answer.solutions < 2) {
    const output = join(scratch, "grid.out");
    const { stdout } = run("minisat", [writeScratch("grid.cnf", formula.toDimacs()), output], { allow: [10, 20] });
    answer.seconds += Number(/CPU time\s*: (\S+)/.exec(stdout)?.[1]);
    const [verdict, ...literals] = readFileSync(output, "utf8").split(/\s+/);
    if (verdict !== "SAT") break;
    const values = literals.slice(0, cells).map(Number);
    answer.solutions++;
    answer.digits = values.map((literal) => (literal > 0 ? "1" : "0")).join("");
    formula.clauses.push(values.map((literal) => -literal));
  }
  return answer;
}
