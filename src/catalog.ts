export * from "../packages/catalog/src/index.ts";
