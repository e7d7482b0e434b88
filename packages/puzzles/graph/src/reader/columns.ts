import { isNumber } from "./numbers.ts";
import type { Row } from "./table.ts";
import { faultAt, quote } from "./written-graph.ts";

/** Which field of a row holds what. */
export interface Columns {
  from: number;
  to: number;
  cost: number | undefined;
  /** How many fields a row may have. */
  width: number;
}

const FROM = /\b(from|source|src|start|origin|departure|parent|tail|(node|vertex|city|town) (1|a))\b|^u$/;
const TO = /\b(to|target|dest|dst|destination|end|arrival|child|head|neighbou?r|(node|vertex|city|town) (2|b))\b|^v$/;
const COST = /\b(cost|weight)s?\b|^w$/;
const MEASURE = /\b(distance|dist|length|time|duration|price|fare|km|miles|minutes|hours)\b/;
const NUMBERING = /^(id|no|nr|number|index|row|key|)$|\bid$/;

/** A heading in lower-case words: "FromNode_1" gives "from node 1". */
function wordsOf(heading: string): string {
  return (heading.match(/\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? []).join(" ").toLowerCase();
}

export function isNumbering(heading: string): boolean {
  return NUMBERING.test(wordsOf(heading));
}

function indexesOf(pattern: RegExp, { fields }: Row): number[] {
  return fields.flatMap((field, index) => (pattern.test(wordsOf(field)) ? [index] : []));
}

/** The columns that a row names as the two ends of an edge, if it names both. */
export function namedEnds(row: Row): [number, number] | undefined {
  if (row.fields.some(isNumber)) return undefined;
  const measures = [...indexesOf(COST, row), ...indexesOf(MEASURE, row)];
  const [from, to] = [FROM, TO].map((pattern) => indexesOf(pattern, row).find((index) => !measures.includes(index)));
  return from === undefined || to === undefined || from === to ? undefined : [from, to];
}

/** With no header, the columns are from, to and perhaps the cost. */
export function usualColumns(edges: readonly Row[]): Columns {
  return { from: 0, to: 1, cost: edges.some(({ fields }) => fields.length > 2) ? 2 : undefined, width: 3 };
}

export function columnsUnder(header: Row, edges: readonly Row[]): Columns {
  const ends = namedEnds(header);
  const { fields: headings } = header;
  const all = [...headings.keys()].filter((index) => !ends?.includes(index));
  const named = [COST, MEASURE].map((pattern) => indexesOf(pattern, header).filter((index) => all.includes(index)));
  const unnumbered = all.filter((index) => !isNumbering(headings[index]));
  const [from, to] = ends ?? unnumbered.filter((index) => !named.flat().includes(index));
  if (to === undefined) return usualColumns(edges);

  const holdsNumbers = (index: number): boolean => {
    const filled = edges.map(({ fields }) => fields[index]).filter(Boolean);
    return filled.length > 0 && 2 * filled.filter(isNumber).length >= filled.length;
  };
  const numeric = unnumbered.filter((index) => index !== from && index !== to && holdsNumbers(index));
  const costs = [...named, numeric].find((indexes) => indexes.length > 0) ?? [];
  if (costs.length > 1) {
    const [one, other] = costs.map((index) => quote(headings[index]));
    const advice = 'Name just one column "cost", and give one edge on each line.';
    throw faultAt("graph", header.line, `The cost may be ${one} or ${other}. ${advice}`);
  }
  const [cost] = costs;
  // A header of two names may stand over costs, and a heading for costs over none.
  if (headings.length === 2) return { ...usualColumns(edges), from, to };
  return { from, to, cost: edges.some(({ fields }) => fields[cost]) ? cost : undefined, width: headings.length };
}
