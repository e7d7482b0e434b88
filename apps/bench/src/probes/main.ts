// Makes one measurement in this process: its name is the argument, and its request and result are JSON.
import { readFileSync } from "node:fs";
import { solveGrids } from "./binary.ts";
import { searchUniformly } from "./own-algorithm.ts";
import { solvePlain } from "./plain.ts";
import { searchUntil } from "./scaling.ts";
import { searchAgain } from "./steady.ts";

const probes = {
  binary: solveGrids,
  plain: solvePlain,
  "own-algorithm": searchUniformly,
  scaling: searchUntil,
  steady: searchAgain,
};

export type Probes = typeof probes;

console.log(JSON.stringify(await probes[process.argv[2] as keyof Probes](JSON.parse(readFileSync(0, "utf8")))));
