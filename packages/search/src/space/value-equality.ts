import { ProblemError } from "../errors.ts";
import { finish, mix } from "../storage/hash.ts";

// The one place where the engine recurses, so its depth is bounded. A cycle runs into the same bound.
const MOST_LEVELS = 500;

const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);

/** A hash that agrees with `equalValues`. It throws for a value that can't be compared. */
export function hashValue(value: unknown): number {
  return finish(hashWithin(value, MOST_LEVELS));
}

function hashWithin(value: unknown, levels: number): number {
  if (typeof value === "number") return (value | 0) === value ? mix(1, value) : hashFraction(value);
  if (typeof value === "string") return hashText(value);
  if (typeof value === "object" && value !== null) return hashObject(value, levels - 1);
  if (typeof value === "boolean") return value ? 2 : 3;
  if (typeof value === "function") throw incomparable("holds a function");
  return hashText(typeof value === "bigint" ? value.toString(32) : String(value));
}

function hashFraction(value: number): number {
  if (Number.isNaN(value)) return 4;
  float[0] = value;
  return mix(mix(5, floatWords[0]), floatWords[1]);
}

function hashText(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return mix(6, hash);
}

function hashObject(value: object, levels: number): number {
  if (levels === 0) throw incomparable("refers to itself, or is nested too deeply");
  if (isList(value)) {
    let hash = mix(7, value.length);
    for (let i = 0; i < value.length; i++) {
      const item = value[i];
      hash = mix(hash, typeof item === "number" && (item | 0) === item ? item : hashWithin(item, levels));
    }
    return hash;
  }
  // The rest have no order, so their members' hashes are summed.
  let sum = 0;
  if (isPlainObject(value)) {
    for (const name in value) sum = (sum + hashPair(hashText(name), hashWithin(value[name], levels))) | 0;
  } else if (value instanceof Set || value instanceof Map) {
    for (const [key, item] of value.entries())
      sum = (sum + hashPair(mix(8, hashWithin(key, levels)), hashWithin(item, levels))) | 0;
  } else throw incomparable(`holds an instance of ${value.constructor?.name || "a class"}`);
  return sum;
}

function hashPair(first: number, second: number): number {
  return finish(mix(first, second));
}

/** Exact equality by value, of things that `hashValue` accepts. NaN equals NaN, and 0 equals -0. */
export function equalValues(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return Object.is(a, b);
  if (isList(a)) return isList(b) && equalLists(a, b);
  if (isPlainObject(a)) return isPlainObject(b) && equalFields(a, b);
  if (a instanceof Set) return b instanceof Set && equalMembers(a, b);
  return a instanceof Map && b instanceof Map && equalMembers(a, b);
}

function equalLists(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length || Array.isArray(a) !== Array.isArray(b)) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !equalValues(a[i], b[i])) return false;
  return true;
}

function equalFields(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  let unmatched = 0;
  for (const name in a) {
    if (!Object.hasOwn(b, name) || !equalValues(a[name], b[name])) return false;
    unmatched++;
  }
  for (const _ in b) unmatched--;
  return unmatched === 0;
}

/** A Set or a Map finds objects only by identity, so entries with an object for a key are paired off by hash. */
function equalMembers<Members extends Set<unknown> | Map<unknown, unknown>>(a: Members, b: Members): boolean {
  if (a.size !== b.size) return false;
  const unpaired = new Map<number, unknown[]>();
  for (const entry of b.entries()) {
    if (typeof entry[0] !== "object") continue;
    const hash = hashValue(entry);
    unpaired.set(hash, [...(unpaired.get(hash) ?? []), entry]);
  }
  for (const entry of a.entries()) {
    const [key, item] = entry;
    if (typeof key === "object") {
      const candidates = unpaired.get(hashValue(entry)) ?? [];
      const at = candidates.findIndex((candidate) => equalValues(entry, candidate));
      if (at < 0) return false;
      candidates.splice(at, 1);
    } else if (!b.has(key) || (b instanceof Map && !equalValues(item, b.get(key)))) return false;
  }
  return true;
}

function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

export function isPlainObject(value: object): value is Record<string, unknown> {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

function incomparable(cause: string): ProblemError {
  return new ProblemError(
    `A state or key ${cause}, so it can't be compared by value. ` +
      "Give the problem a `key` function that returns a string, a number or an array of them.",
  );
}
