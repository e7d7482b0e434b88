import { distance } from "fastest-levenshtein";
import { InputError } from "../input-error.ts";

/** The choice that a mistyped name was probably meant to be. */
export function suggest(name: string, choices: readonly string[]): string | undefined {
  const typed = name.toLowerCase().slice(0, 100);
  const ranked = choices
    .map((choice) => {
      const known = choice.toLowerCase();
      return { choice, gap: typed.length > 2 && known.startsWith(typed) ? 1.5 : distance(typed, known) };
    })
    .sort((a, b) => a.gap - b.gap);
  return ranked[0]?.gap <= Math.max(2, typed.length / 3) ? ranked[0].choice : undefined;
}

const MOST_LISTED = 12;

/** Such as: There is no algorithm "astr". Did you mean "astar"? The choices are... */
export function unknownName(what: string, name: string, choices: readonly string[], parameter?: string): InputError {
  const likely = suggest(name, choices);
  const listed = choices.slice(0, MOST_LISTED).join(", ") + (choices.length > MOST_LISTED ? ", ..." : ".");
  return new InputError(
    `There is no ${what} ${JSON.stringify(name.slice(0, 100))}. ${likely ? `Did you mean ${JSON.stringify(likely)}? ` : ""}` +
      (choices.length > 0 ? `The choices are ${listed}` : "There are none to choose from."),
    { code: "unknown", parameter },
  );
}

/** The entry with this name, which a person typed. */
export function choose<Value>(what: string, name: string, choices: Readonly<Record<string, Value>> = {}): Value {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw unknownName(what, name, Object.keys(choices));
}
