// The one place that decides which way each edge goes.
import { suggest } from "@statespace/puzzle-kit/reading";
import { quote } from "./faults.ts";
import type { Attribute, Listing, Way } from "./listing.ts";
import { wordsOf } from "./names.ts";

/** Words that mean a direction under any heading, such as Gephi's "Type". */
const PLAIN_WORDS: [Way, RegExp][] = [
  ["both", /^(undirected|bidirectional|two.?way|<-+>|--)$/i],
  ["forward", /^(directed|one.?way|-+>)$/i],
  ["back", /^<-+$/],
];
const HEADED_WORDS: [Way, RegExp][] = [
  ...PLAIN_WORDS,
  ["both", /^(both( ways)?|mutual)$/i],
  ["forward", /^forwards?$/i],
  ["back", /^(back|backwards?|reversed?)$/i],
];
const YES = /^(true|yes|t|y|1)$/i;
const NO = /^(false|no|f|n|0)$/i;

export interface Directions {
  /** One for each edge. */
  ways: Way[];
  /** The attribute that gave them, if one did. */
  used?: Attribute;
  doubt?: string;
}

/** An edge leads from its first node to its second, unless an arrow, the format or an attribute says otherwise. */
export function chooseDirections({ edges, attributes }: Listing): Directions {
  for (const attribute of attributes) {
    const values = new Set(attribute.values);
    const words = vocabularyOf(attribute.name, [...values]);
    if (!words) continue;
    const meanings = new Map([...values].map((value) => [value, words.find(([, word]) => word.test(value))?.[0]]));
    const ways = edges.map(({ way }, index) => way ?? meanings.get(attribute.values[index]));
    const unknown = ways.indexOf(undefined);
    const doubt =
      unknown < 0
        ? undefined
        : `The edge on line ${edges[unknown].line} was read as one-way, ` +
          `as ${quote(attribute.values[unknown])} under ${quote(attribute.name)} is not a direction.`;
    return { ways: ways.map((way) => way ?? "forward"), used: attribute, doubt };
  }
  return { ways: edges.map(({ way }) => way ?? "forward") };
}

/** What the values of an attribute mean, if they are directions. */
function vocabularyOf(name: string, values: readonly string[]): [Way, RegExp][] | undefined {
  const heading = wordsOf(name).replace(/^is | /g, "");
  const has = (word: RegExp): boolean => values.some((value) => word.test(value));
  if (has(YES) || has(NO)) {
    if (/^(directed|oneway)$/.test(heading))
      return [
        ["forward", YES],
        ["both", NO],
      ];
    if (/^(undirected|bidirectional|twoway|bothways)$/.test(heading))
      return [
        ["both", YES],
        ["forward", NO],
      ];
  }
  // In a maze, "forward" and "back" under "direction" are the names of moves. Only a word for both ways rules that out.
  if (
    /^(dir|direction|ways?|(edge)?type)$/.test(heading) &&
    HEADED_WORDS.some(([way, word]) => way === "both" && has(word))
  )
    return HEADED_WORDS;
  const isMisspelt = values.length === 1 && values[0].length > 8 && suggest(values[0], ["undirected"]);
  return isMisspelt || PLAIN_WORDS.some(([, word]) => has(word)) ? PLAIN_WORDS : undefined;
}
