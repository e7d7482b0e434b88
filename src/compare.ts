export * from "../packages/compare/src/index.ts";
