import { InputError } from "@statespace/puzzle-kit";
import { unknownName } from "@statespace/puzzle-kit/reading";
import { isNumber, readNumbers } from "./numbers.ts";
import { type Row, readTable } from "./table.ts";
import { faultAt, quote, tidyName } from "./written-graph.ts";

const SOURCE = "estimates";

/** Reads a node and its estimate from each line, or from each entry of a JSON or Python dictionary. */
export function readEstimates(text: string, nodes: readonly string[]): Map<string, number> {
  if (text.trim() === "") return new Map();
  const known = new Set(nodes);
  const { rows, separator } = text.trimStart().startsWith("{")
    ? { rows: entriesOf(text), separator: "," }
    : readTable(text, SOURCE);
  const last = rows[rows.length - 1]?.fields ?? [];
  const isReversed = last.length === 2 && !known.has(last[0]) && known.has(last[1]) && isNumber(last[0]);
  const pairs = rows.map(({ fields, line }) => {
    // Between spaces, only the last word is the number.
    const joined =
      separator === " " && fields.length > 2 ? [fields.slice(0, -1).join(" "), fields[fields.length - 1]] : fields;
    const [name = "", value = "", ...extra] = isReversed ? joined.toReversed() : joined;
    return { name, text: value, line, extra };
  });

  // Above the first estimate there may be titles and a header.
  const header = pairs.findIndex(({ name, text: value }) => known.has(name) || isNumber(value));
  if (header < 0)
    throw new InputError(`${SOURCE}: There are none in it. Write a node and a number on each line, such as A,5.`);
  const entries = pairs.slice(header);
  if (entries.length > 1 && !entries.some(({ name }) => known.has(name)))
    throw new InputError(
      `${SOURCE}: The graph has none of their nodes, such as ${quote(entries[0].name)}. ` +
        "Spell them as the graph does or, if they are another graph's, leave the estimates out.",
    );
  // A header may make room for notes.
  const mostExtra = pairs[header - 1]?.extra.length ?? 0;
  for (const { name, line, extra } of entries) {
    if (extra.length > mostExtra || extra.some(isNumber))
      throw faultAt(SOURCE, line, "A line should have only a node and its estimate.");
    if (!known.has(name)) throw faultAt(SOURCE, line, unknownName("node", name, nodes).message);
  }
  const values = readNumbers(entries, {
    source: SOURCE,
    what: "estimate",
    expectsCommas: separator === ";",
    allowsInfinity: true,
  });
  const estimates = new Map<string, number>();
  entries.forEach(({ name, line }, index) => {
    if ((estimates.get(name) ?? values[index]) !== values[index])
      throw faultAt(SOURCE, line, `${quote(name)} already has another estimate.`);
    estimates.set(name, values[index]);
  });
  return estimates;
}

/** A dictionary is a table whose rows end at commas. */
function entriesOf(text: string): Row[] {
  return text.split("\n").flatMap((line, index) =>
    (line.match(/(?:"[^"]*"|'[^']*'|[^,{}])+/g) ?? [])
      .filter((entry) => entry.trim() !== "")
      .map((entry) => {
        const colon = entry.lastIndexOf(":");
        const parts = colon < 0 ? [entry] : [entry.slice(0, colon), entry.slice(colon + 1)];
        return { fields: parts.map((part) => tidyName(unquote(part.trim()))), line: index + 1 };
      }),
  );
}

function unquote(text: string): string {
  try {
    return String(JSON.parse(text));
  } catch {
    return text.replace(/^'(.*)'$/, "$1");
  }
}
