export * from "../packages/puzzles/pddl/src/index.ts";
