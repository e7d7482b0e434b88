import { InputError } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";

/** The parameter that holds a file. */
export type Source = "graph" | "estimates";

/** A piece of text, and the line of the file that it is on. */
export interface Located {
  text: string;
  line: number;
}

export function faultIn(source: Source, message: string): InputError {
  return new InputError(`${source}: ${message}`, { code: "invalid", parameter: source });
}

export function faultAt(source: Source, line: number, message: string): InputError {
  return new InputError(`${source}, line ${line}: ${message}`, { code: "invalid", parameter: source });
}

export function tooLarge(source: Source, most: number, what: string, advice = ""): InputError {
  return faultIn(source, `It is too large. The limit is ${countOf(most, what)}${advice}.`);
}

export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}
