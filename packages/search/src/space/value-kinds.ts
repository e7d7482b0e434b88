// What kinds of value a state may be made of, and what each holds.
import { ProblemError } from "../errors.ts";

export function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || isTypedArray(value);
}

export function isTypedArray(value: object): value is ArrayLike<unknown> & { [Symbol.toStringTag]: string } {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}

export function isPlainObject(value: object): value is Record<string, unknown> {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The fields that a list, a Set or a Map has besides its members, if it has any. */
export function extraFields(collection: object): Record<string, unknown> | undefined {
  const length = isList(collection) ? collection.length : 0;
  // Counting values is quicker than naming them, but in an array with holes it proves nothing.
  const count = (length === 0 ? Object.keys(collection) : Object.values(collection)).length;
  if (count === length && !(Array.isArray(collection) && collection.includes(undefined))) return undefined;
  const fields = Object.entries(collection).filter(([name]) => !(/^(0|[1-9]\d*)$/.test(name) && Number(name) < length));
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

const subclasses = new WeakMap<object, object | undefined>();

/** The class of a collection, if it is not a built-in one. It throws for a class whose fields can't be seen. */
export function subclassOf({ constructor: kind }: object): object | undefined {
  if (kind === Array || typeof kind !== "function") return undefined;
  if (!subclasses.has(kind)) {
    if (hasPrivateFields(kind))
      throw incomparable(`holds an instance of ${kind.name || "a class"}, which has private fields`);
    subclasses.set(kind, String(kind).startsWith("class") ? kind : undefined);
  }
  return subclasses.get(kind);
}

/** Nothing but a class's own text tells of its private fields. A private method is called, and holds no state. */
export function hasPrivateFields(kind: unknown): boolean {
  for (let each = kind; typeof each === "function"; each = Object.getPrototypeOf(each))
    if (/\bthis\.#[\w$]+(?![\w$(])/.test(String(each))) return true;
  return false;
}

export function incomparable(cause: string): ProblemError {
  return new ProblemError(
    `A state or key ${cause}, so it can't be compared by value. ` +
      "Give the problem a `key` function that returns a string, a number or an array of them.",
    { code: "missing", member: "key" },
  );
}
