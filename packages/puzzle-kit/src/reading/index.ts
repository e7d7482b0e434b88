// Helpers for a puzzle's reader. None of this is published, so it may change.
export { onceEach } from "./once-each.ts";
export { choose, suggest, unknownName } from "./suggest.ts";
export { bareLine, decodeText, isHeading, parseJson, printable, splitLines, wholeNumberIn } from "./text.ts";
