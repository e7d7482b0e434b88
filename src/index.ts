export { z } from "zod";
export * from "../packages/doctor/src/index.ts";
export * from "../packages/puzzle-kit/src/index.ts";
export * from "../packages/puzzle-runner/src/index.ts";
export * from "../packages/rules/src/index.ts";
export * from "../packages/search/src/index.ts";
