// What keeps a state from being stored as bits, and where in it that is.
import { describeBriefly } from "../describe.ts";
import { ProblemError } from "../errors.ts";
import { MOST_LEVELS } from "../space/value-equality.ts";
import { extraFields, hasPrivateFields, isList, isPlainObject } from "../space/value-kinds.ts";
import { LateField } from "./field-watch.ts";

/** What is wrong with a value, as the rest of a sentence about it. */
type Test = (value: object, ancestors: readonly object[]) => string | undefined;

/** The first part of a state that a copy would lose or change, as a sentence such as "state.pieces[2] is a function". */
export function whyNotData(state: unknown): string | undefined {
  return firstFault(state, "state", [], whyNotCopied);
}

export function refuseUnlessData(state: unknown): void {
  const cause = whyNotData(state);
  if (cause === undefined) return;
  throw new ProblemError(
    `With compact: true a state must be only data, but ${cause}. ` +
      "Keep that outside the state, with a name or a number in its place, or remove compact.",
    { member: "compact" },
  );
}

/** What to throw for a fault that an encoder met, which doesn't know where in the state it was. */
export function explained(error: unknown, state: unknown): unknown {
  refuseUnlessData(state);
  return error instanceof LateField ? lateFieldError(state) : error;
}

function lateFieldError(state: unknown): ProblemError {
  const cause = firstFault(state, "state", [], (value) => {
    const fields = isList(value) ? extraFields(value) : undefined;
    return fields && `is an array with the field ${describeBriefly(Object.keys(fields)[0])}`;
  });
  return new ProblemError(
    `With compact: true, ${cause}, and the search had gone far without meeting one, so it may have missed others. ` +
      "Put the field in an object beside the array, or remove compact.",
    { member: "compact" },
  );
}

function whyNotCopied(value: object, ancestors: readonly object[]): string | undefined {
  if (typeof value === "function") return "is a function";
  if (ancestors.includes(value)) return "refers to something that holds it";
  const kind = `an instance of ${value.constructor?.name || "a class"}`;
  const isCollection = isList(value) || value instanceof Set || value instanceof Map;
  if (!isCollection && !isPlainObject(value)) return `is ${kind}`;
  if (isCollection && hasPrivateFields(value.constructor)) return `is ${kind}, which has private fields`;
  const hidden = Reflect.ownKeys(value).find((name) =>
    typeof name === "symbol" ? true : name !== "length" && !Object.prototype.propertyIsEnumerable.call(value, name),
  );
  return hidden === undefined ? undefined : `has the hidden field ${String(hidden)}`;
}

function firstFault(value: unknown, place: string, ancestors: readonly object[], test: Test): string | undefined {
  if (Object(value) !== value) return undefined;
  const object = value as object;
  if (ancestors.length + 1 >= MOST_LEVELS) return `the state is nested more than ${MOST_LEVELS - 1} deep`;
  const fault = test(object, ancestors);
  if (fault !== undefined) return `${place} ${fault}`;
  const within = [...ancestors, object];
  for (const [name, part] of partsOf(object, place)) {
    const inner = firstFault(part, name, within, test);
    if (inner !== undefined) return inner;
  }
  return undefined;
}

function* partsOf(value: object, place: string): Iterable<[string, unknown]> {
  if (value instanceof Set) for (const member of value) yield [`a member of ${place}`, member];
  if (value instanceof Map)
    for (const [key, item] of value) {
      yield [`a key of ${place}`, key];
      yield [`${place}.get(${describeBriefly(key)})`, item];
    }
  for (const [name, part] of Object.entries(value)) {
    if (Object(part) !== part) continue;
    const subscript = /^\d+$/.test(name) ? name : JSON.stringify(name);
    yield [/^[a-z_$][\w$]*$/i.test(name) ? `${place}.${name}` : `${place}[${subscript}]`, part];
  }
}
