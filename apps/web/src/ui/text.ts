import { capital } from "@statespace/puzzle-kit/words";

export function numberText(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 3 });
}

/** A name from a puzzle's code as a label: `boat-rule` gives "Boat rule". */
export function labelText(name: string): string {
  return capital(name.replaceAll("-", " "));
}
