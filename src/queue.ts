export * from "../packages/queue/src/index.ts";
