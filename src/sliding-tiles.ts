export * from "../packages/puzzles/sliding-tiles/src/index.ts";
