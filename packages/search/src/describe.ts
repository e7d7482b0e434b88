const MOST_LEVELS = 6;

/** A state or an action on one line, for people to read. Text at the top level stands without quotes. */
export function describe(value: unknown): string {
  return typeof value === "string" ? value : describeWithin(value, MOST_LEVELS);
}

/** As `describe`, but cut to fit in a message. */
export function describeBriefly(value: unknown): string {
  const text = describeWithin(value, MOST_LEVELS);
  return text.length > 200 ? `${text.slice(0, 199)}…` : text;
}

function describeWithin(value: unknown, levels: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`.trim();
  if (typeof value !== "object" || value === null) return String(value);
  if (levels === 0) return "…";
  const inner = (item: unknown): string => describeWithin(item, levels - 1);
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return `[${Array.from(value as ArrayLike<unknown>, inner).join(", ")}]`;
  if (value instanceof Set) return `{${Array.from(value, inner).join(", ")}}`;
  if (value instanceof Map)
    return `{${Array.from(value, ([key, item]) => `${inner(key)}: ${inner(item)}`).join(", ")}}`;
  if (typeof value.toString === "function" && value.toString !== Object.prototype.toString) return String(value);
  const fields = Object.entries(value).map(([name, item]) => `${name}: ${inner(item)}`);
  return `{${fields.join(", ")}}`;
}

/** Actions may be made afresh for each move, and need not be comparable by value, so they go by how they read. */
export function sameAction(a: unknown, b: unknown): boolean {
  return a === b || describe(a) === describe(b);
}
