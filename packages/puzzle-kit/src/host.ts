// What the workspace's puzzles and front ends share. None of this is published, so it may change.
export { asPuzzle } from "./as-puzzle.ts";
export { doctorUnder } from "./doctor/doctor.ts";
export { type Field, fieldsOf, fromText, positionalFields, toText } from "./fields.ts";
export { seededRandom } from "./generate.ts";
export { findHints, type Hints, hintSearchOptions, hintsFrom } from "./hints.ts";
export {
  algorithmIds,
  createInstance,
  defaultAlgorithm,
  heuristicNames,
  type Instance,
  movesFrom,
  startingAt,
  whyUnsupported,
} from "./instance.ts";
export { onceEach } from "./once-each.ts";
export { type Params, parseParams, presetParams } from "./params.ts";
export {
  reportOn,
  searchInstance,
  solutionTexts,
  verdictOn,
} from "./report.ts";
export { attemptNames } from "./sheet.ts";
export { explainSyntax } from "./slips.ts";
export { choose, suggest, unknownName } from "./suggest.ts";
export { bareLine, decodeText, isHeading, parseJson, printable, splitLines, wholeNumberIn } from "./text.ts";
export { capital, countOf, figure, grouped, kebabCase, messageOf, sentences, shortened } from "./words.ts";
