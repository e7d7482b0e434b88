// Helpers for a puzzle's reader. None of this is published, so it may change.

export { decodeText } from "./decode-text.ts";
export { bareLine, isHeading, splitLines, wholeNumberIn } from "./lines.ts";
export { onceEach } from "./once-each.ts";
export { parseJson } from "./parse-json.ts";
export { markdownText, printable } from "./printable.ts";
export { quoted, Remarks } from "./remarks.ts";
export { choose, suggest, unknownName } from "./suggest.ts";
