export * from "../packages/search/src/index.ts";
