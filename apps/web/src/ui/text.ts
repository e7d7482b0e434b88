export function numberText(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 3 });
}

/** A name from a puzzle's code as a label: `boat-rule` gives "Boat rule". */
export function labelText(name: string): string {
  return sentence(name.replaceAll("-", " "));
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}
