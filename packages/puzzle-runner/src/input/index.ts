export { type Files, fromArgument, fromOperands, strayWord } from "./arguments.ts";
export { fromBatchLine } from "./batch-line.ts";
export { defaultParams, isMissing, needForInstance } from "./default-instance.ts";
export { fromInstanceText, toInstanceText } from "./instance-text.ts";
