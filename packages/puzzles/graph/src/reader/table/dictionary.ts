import { parseJson } from "@statespace/puzzle-kit/reading";
import { tidyName } from "../names.ts";

const ENTRY = /(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\([^()]*\)|\[[^[\]]*\]|[^,{}])+/g;
const KEY = /^\s*("(?:[^"\\]|\\.)*"|'[^']*')\s*:(.*)/;

/** The entries on one line of a JSON or Python dictionary: each a key and its value, or else one piece of text. */
export function entriesIn(line: string): string[][] {
  return (line.match(ENTRY) ?? [])
    .filter((entry) => entry.trim() !== "")
    .map((entry) => {
      const colon = entry.lastIndexOf(":");
      const parts =
        KEY.exec(entry)?.slice(1) ?? (colon < 0 ? [entry] : [entry.slice(0, colon), entry.slice(colon + 1)]);
      return parts.map((part) => tidyName(textOf(part.trim())));
    });
}

function textOf(value: string): string {
  if (value.startsWith('"')) return String(parseJson(value) ?? value);
  // NumPy prints 3 as np.int64(3).
  return value.replace(/^'(.*)'$|^np\.\w+\((.*)\)$/, "$1$2");
}
