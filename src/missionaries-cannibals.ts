export * from "../packages/puzzles/missionaries-cannibals/src/index.ts";
