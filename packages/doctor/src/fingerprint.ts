/** The fingerprint of an object whose fields are all private. Two of them may differ, for all that can be seen. */
export const OPAQUE = "{}";

/**
 * Text that is equal for values that are equal. Unlike the engine's comparison it accepts anything, instances of
 * classes and cycles too, and being text it is a record that later changes to the value can't touch.
 */
export function fingerprint(value: unknown, enclosing: object[] = []): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null) return typeof value === "bigint" ? `${value}n` : String(value);
  if (ArrayBuffer.isView(value) && "join" in value) return `<${(value as Uint8Array).join()}>`;
  if (value instanceof Date) return `Date ${value.getTime()}`;
  if (enclosing.includes(value) || enclosing.length > 100) return "…";
  enclosing.push(value);
  const inner = (item: unknown): string => fingerprint(item, enclosing);
  const isBareList = Array.isArray(value) && Object.keys(value).length <= value.length;
  const text = isBareList
    ? `[${value.map(inner).join()}]`
    : `{${(value instanceof Set || value instanceof Map ? [...value] : Object.entries(value)).map(inner).sort().join()}}`;
  enclosing.pop();
  return text;
}
