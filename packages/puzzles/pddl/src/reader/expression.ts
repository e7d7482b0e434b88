// Words and bracketed lists, each of which knows where it was written.
import { InputError } from "@statespace/puzzle-kit";
import { suggest } from "@statespace/puzzle-kit/reading";
import { shortened } from "@statespace/puzzle-kit/words";

/** Which of the two texts: the name of the puzzle's parameter. */
export type Part = "domain" | "problem";

export interface Place {
  part: Part;
  line: number;
}

export interface Word extends Place {
  /** In lower case. */
  text: string;
  items?: undefined;
}

export interface List extends Place {
  text?: undefined;
  items: Expression[];
}

export type Expression = Word | List;

const LONGEST_QUOTE = 60;
const MOST_LISTED = 8;

export function placed({ part, line }: Place, message: string): string {
  return `${part}, line ${line}: ${message}`;
}

export function fault(place: Place, message: string, code?: InputError["code"]): InputError {
  return new InputError(placed(place, message), { parameter: place.part, code });
}

export function unsupported(place: Place, feature: string, found: string): InputError {
  return fault(place, `${feature} are not supported (${found}).`);
}

/** `otherwise` is the advice for a name that is near none of the known ones. */
export function unknown(what: string, word: Word, known: Iterable<string>, otherwise = ""): InputError {
  const names = [...known];
  const meant = suggest(word.text, names);
  const listed = names.length > 0 && names.length <= MOST_LISTED ? `The choices are ${names.join(", ")}.` : "";
  const advice = meant ? `Did you mean "${meant}"?` : `${otherwise} ${listed}`.trim();
  return fault(word, `there is no ${what} "${quote(word)}". ${advice}`.trim(), "unknown");
}

export function textOf(expression: Expression): string {
  return expression.text ?? `(${expression.items.map(textOf).join(" ")})`;
}

/** The start of an expression, for a message. */
export function quote(expression: Expression): string {
  return shortened(textOf(expression), LONGEST_QUOTE);
}

/** The word that a list begins with. */
export function headOf(expression: Expression | undefined): string | undefined {
  return expression?.items?.[0]?.text;
}

export function asList(expression: Expression, wanted: string): List {
  if (expression.items) return expression;
  throw fault(expression, `expected ${wanted} in brackets, but found "${quote(expression)}".`);
}

export function asWord(expression: Expression, wanted: string): Word {
  if (!expression.items) return expression;
  throw fault(expression, `expected ${wanted}, but found ${quote(expression)}. Is a bracket out of place?`);
}

/** What follows a list's first word, which must be as many things as `form` shows. */
export function operandsOf(list: List, count: number, form: string): Expression[] {
  const found = list.items.length - 1;
  if (found === count) return list.items.slice(1);
  const advice = found > count ? " Join several with (and ...), or look for a bracket out of place." : "";
  throw fault(list, `expected ${form}, but found ${quote(list)}.${advice}`);
}

export function numberIn({ text }: Expression): number | undefined {
  const isNumber = text !== undefined && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text);
  return isNumber && Number.isFinite(Number(text)) ? Number(text) : undefined;
}
