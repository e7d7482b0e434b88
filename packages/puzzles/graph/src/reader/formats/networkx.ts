// What networkx's write_edgelist gives: two nodes and a Python dictionary on each line.
import { faultAt, quote } from "../faults.ts";
import type { ListedEdge, Listing } from "../listing.ts";
import { tidyName } from "../names.ts";
import { entriesIn } from "../table/dictionary.ts";
import { isComment } from "../table/table.ts";
import { gatherAttributes } from "./attributes.ts";

const DICTIONARY = /[\s,;|](\{\s*(?:["'].*)?\})\s*$/;
/** The nodes of a grid are tuples, such as (0, 1). */
const WORD = /\([^()]*\)|"[^"]*"|[^\s,;|]+/g;

export function isNetworkx(head: readonly string[]): boolean {
  const first = head.find((line) => !isComment(line)) ?? "";
  const found = DICTIONARY.exec(first);
  // In "a {}", the braces are a node, and in "a,b,{'x'}" a note.
  return found !== null && endsIn(first.slice(0, found.index)).length > 1 && /^\{\s*\}|:/.test(found[1]);
}

export function listNetworkx(lines: readonly string[]): Listing {
  const edges: ListedEdge[] = [];
  const attributes: Map<string, string>[] = [];
  lines.forEach((text, index) => {
    if (isComment(text)) return;
    const line = index + 1;
    const found = DICTIONARY.exec(text);
    const [from, to, ...others] = found ? endsIn(text.slice(0, found.index)) : [];
    if (!found || !from || !to || others.length > 0)
      throw faultAt(
        "graph",
        line,
        "An edge here is two nodes and a dictionary, such as A B {'weight': 3}. Put quotes round a name that has a space.",
      );
    edges.push({ from, to, line });
    attributes.push(attributesIn(found[1], line));
  });
  return { edges, attributes: gatherAttributes(attributes), kindOf: () => undefined };
}

function endsIn(text: string): string[] {
  const words: string[] = text.match(WORD) ?? [];
  // Names may have spaces if something else separates them.
  return (words.length > 2 && !/["(]/.test(text) ? text.split(/[\t,;|]/) : words).map((name) =>
    tidyName(name.replace(/^"(.*)"$/, "$1")),
  );
}

function attributesIn(dictionary: string, line: number): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const [name, value] of entriesIn(dictionary)) {
    if (value === undefined || attributes.has(name) || /['"]\s*:/.test(value) || /^['"]|['"]$/.test(name))
      throw faultAt("graph", line, `The dictionary can't be read at ${quote(name)}. Write it as in {'weight': 3}.`);
    attributes.set(name, value);
  }
  return attributes;
}
