export * from "../packages/constraints/src/index.ts";
