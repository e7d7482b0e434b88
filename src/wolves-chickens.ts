export * from "../packages/puzzles/wolves-chickens/src/index.ts";
