export * from "../packages/puzzles/binary-puzzle/src/index.ts";
