// Choosing a comparison's instances, for a front end that has its own way of naming them.
export { MOST_RUNS, tooMany } from "./cases.ts";
export { faultyPart, type Part, partOf } from "./parts.ts";
export { checkLoads, type Source, sourceOpener } from "./puzzle-source.ts";
