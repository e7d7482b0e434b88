// Values that come without their names, and so go to a puzzle's parameters in order.
import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { countOf, setting } from "@statespace/puzzle-kit/words";
import { type Field, fieldsOf, type Params } from "../params/index.ts";

export const takesFile = (field: Field): boolean => field.kind === "text" && !field.literal;
export const isNumeric = (field: Field | undefined): boolean => field?.kind === "integer" || field?.kind === "number";

/** The parameters that take files which are given in place of numbers. */
export function fileFields({ params, positionalFiles = [] }: Puzzle): Field[] {
  const fields = fieldsOf(params);
  return positionalFiles.flatMap((name) => fields.filter((field) => field.name === name));
}

/** A word from `echo` or a file is the same word as one typed in place. */
export function withoutLoneNewline(text: string): string {
  return text.replace(/^([^\r\n]*)\r?\n$/, "$1");
}

/** A comma separates values, as in 2,3, except where it can only be grouping digits: 1,000 or 1,500 2,500. */
export function splitWords(text: string): string[] {
  const words = text.split(/[\s;]+/).filter(Boolean);
  const isGrouped = (word: string): boolean =>
    /^\d{1,3}(,\d{3})+,?$/.test(word) && (words.length > 1 || /^\d+,0\d\d$/.test(word));
  return words.flatMap((word) => (isGrouped(word) ? word.replaceAll(",", "") : word.split(",").filter(Boolean)));
}

export function assignInOrder(
  puzzle: Puzzle,
  fields: readonly Field[],
  words: readonly string[],
  read: (field: Field, word: string) => unknown,
): Params {
  if (words.length <= fields.length)
    return Object.fromEntries(words.map((word, index) => [fields[index].name, read(fields[index], word)]));
  const names = fields.map((field) => field.name);
  const takes = names.length === 0 ? "no values" : `${countOf(names.length, "value")} (${names.join(", ")})`;
  const others = fileFields(puzzle).filter(({ name }) => !names.includes(name));
  const advice =
    others.length > 0 ? ` For a file, there is ${others.map(({ name }) => setting(name)).join(" or ")}.` : "";
  throw new InputError(
    `${puzzle.id} takes ${takes} without a flag, so "${words[names.length].slice(0, 40)}" is one too many.${advice}`,
  );
}
