import { InputError } from "@statespace/puzzle-kit";
import { splitLines, unknownName } from "@statespace/puzzle-kit/reading";
import { sentences } from "@statespace/puzzle-kit/words";
import { faultAt, faultIn, quote } from "./faults.ts";
import { isNumber, readNumbers } from "./numbers.ts";
import { entriesIn } from "./table/dictionary.ts";
import { readTable, refuseManyLines, type Table } from "./table/table.ts";

const SOURCE = "estimates";

export interface WrittenEstimates {
  given: Map<string, number>;
  /** What was left out and may have been meant. */
  doubt?: string;
}

/** Reads a node and its estimate from each line, or from each entry of a JSON or Python dictionary. */
export function readEstimates(text: string, nodes: readonly string[]): WrittenEstimates {
  if (text.trim() === "") return { given: new Map() };
  const known = new Set(nodes);
  const lines = splitLines(text);
  const { rows, separator } = text.trimStart().startsWith("{") ? readDictionary(lines) : readTable(lines, SOURCE);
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
  if (header < 0) throw faultIn(SOURCE, "There are none in it. Write a node and a number on each line, such as A,5.");
  const entries = pairs.slice(header);
  if (entries.length > 1 && !entries.some(({ name }) => known.has(name)))
    throw faultIn(
      SOURCE,
      `The graph has none of their nodes, such as ${quote(entries[0].name)}. ` +
        "Spell them as the graph does or, if they are another graph's, leave the estimates out.",
    );
  // A header may make room for notes.
  const mostExtra = pairs[header - 1]?.extra.length ?? 0;
  for (const { name, line, extra } of entries) {
    if (extra.length > mostExtra || extra.some(isNumber))
      throw faultAt(SOURCE, line, "A line should have only a node and its estimate.");
    if (!known.has(name))
      throw new InputError(`${SOURCE}, line ${line}: ${unknownName("node", name, nodes).message}`, {
        code: "unknown",
        parameter: SOURCE,
      });
  }
  const { numbers: values, doubt } = readNumbers(entries, {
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
  // A slip in the first estimate makes it look like a title. Any other line that is lost shows as a node with none.
  const title = pairs
    .slice(0, header)
    .find(
      ({ name, text: value, extra }) =>
        isNumber(extra[0] ?? "") ||
        nodes.some(
          (node) => !estimates.has(node) && name.startsWith(node) && /^.{0,2}\d/.test(name.slice(node.length) + value),
        ),
    );
  return {
    given: estimates,
    doubt: sentences(
      doubt,
      title && `Line ${title.line} of the estimates, ${quote(lines[title.line - 1])}, was left out as a title.`,
    ),
  };
}

/** A dictionary is a table whose rows end at commas. */
function readDictionary(lines: readonly string[]): Table {
  refuseManyLines(lines, SOURCE);
  const rows = lines.flatMap((line, index) => entriesIn(line).map((fields) => ({ fields, line: index + 1 })));
  return { rows, separator: "," };
}
