// Which columns of an edge list hold the nodes.
import { quote } from "../faults.ts";
import { namesCost, roleOf } from "../listing.ts";
import { wordsOf } from "../names.ts";
import { isNumber } from "../numbers.ts";
import type { Row } from "../table/row.ts";

export interface Ends {
  from: number;
  to: number;
  /** Where they are a guess between columns. */
  doubt?: string;
}

const FROM = /\b(from|source|src|start|origin|departure|parent|tail|(node|vertex|city|town) (1|a))\b|^u$/;
const TO = /\b(to|target|dest|dst|destination|end|arrival|child|head|neighbou?r|(node|vertex|city|town) (2|b))\b|^v$/;

function indexOf(pattern: RegExp, { fields }: Row): number {
  return fields.findIndex((field) => pattern.test(wordsOf(field)) && !namesCost(field));
}

/** The columns that a row names as the two ends of an edge, if it names both. */
export function namedEnds(row: Row): Ends | undefined {
  if (row.fields.some(isNumber)) return undefined;
  const [from, to] = [indexOf(FROM, row), indexOf(TO, row)];
  return from < 0 || to < 0 || from === to ? undefined : { from, to };
}

/** Under headings that we don't know, the nodes are in the first two columns that hold nothing else. */
export function guessEnds(header: Row, body: readonly Row[], cost: string | undefined): Ends | undefined {
  const { fields: headings, line } = header;
  const free = [...headings.keys()].filter(
    (index) => roleOf(headings[index]) === "other" && headings[index].toLowerCase() !== cost?.toLowerCase(),
  );
  const [from, to, ...others] = free;
  if (to === undefined) return undefined;
  const holdsNames = (index: number): boolean => body.some(({ fields }) => fields[index] && !isNumber(fields[index]));
  const ends = new Set(body.map(({ fields }) => fields[to]));
  const holdsNodes = (index: number): boolean =>
    holdsNames(index) && body.some(({ fields }) => ends.has(fields[index]));
  // Another column may hold the nodes, or a heading may say that these two are the other way round.
  const isDoubtful =
    holdsNames(headings.indexOf("")) ||
    others.some(holdsNodes) ||
    ![-1, from].includes(indexOf(FROM, header)) ||
    ![-1, to].includes(indexOf(TO, header));
  const doubt =
    `By line ${line}, each edge was read as leading from ${quote(headings[from])} to ${quote(headings[to])}. ` +
    'If that is wrong, head two columns "from" and "to".';
  return { from, to, doubt: isDoubtful ? doubt : undefined };
}
