import { printable } from "@statespace/puzzle-kit/reading";
import { merged } from "@statespace/search/internal";
import { print, printRaw } from "./output.ts";

/** The escapes that `printable` adds are JSON's own. */
function toJson(value: unknown): string {
  return printable(stringify(value));
}

/** A replacer makes it four times as slow, so one is used only for what JSON refuses: a bigint. */
function stringify(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item));
  }
}

export function printJson(value: object): void {
  print(toJson(value));
}

export function failure(message: string): { status: "error"; message: string } {
  return { status: "error", message };
}

/** The last of a result's line: all of it, or what follows a list that has been left open. */
export function endingText(head: object, fields: object, isListOpen: boolean): string {
  return `${isListOpen ? `],${toJson(fields).slice("{".length)}` : toJson(merged(head, fields))}\n`;
}

/** One line of JSON: an object with at most one list that is printed as it grows, because it may never end. */
export class JsonResult {
  private isListOpen = false;

  constructor(private readonly head: object) {}

  get hasBegun(): boolean {
    return this.isListOpen;
  }

  append(list: string, item: unknown): void {
    const opening = this.isListOpen ? "," : toJson({ ...this.head, [list]: [] }).slice(0, -"]}".length);
    printRaw(opening + toJson(item));
    this.isListOpen = true;
  }

  end(fields: object): void {
    printRaw(endingText(this.head, fields, this.isListOpen));
    this.isListOpen = false;
  }
}
