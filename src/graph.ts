export * from "../packages/puzzles/graph/src/index.ts";
