export { z } from "zod";
export * from "../packages/puzzle-kit/src/index.ts";
export * from "../packages/search/src/index.ts";
