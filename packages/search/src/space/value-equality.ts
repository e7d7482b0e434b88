import { float, floatWords } from "../storage/float-words.ts";
import { finish, mix } from "../storage/hash.ts";
import { extraFields, incomparable, isList, isPlainObject, subclassOf } from "./value-kinds.ts";

// The engine recurses only into a value, and this bounds the depth. A cycle runs into the same bound.
export const MOST_LEVELS = 500;

let hasMetExtraFields = false;

/**
 * A hash that agrees with `equalValues`. It throws for a value that can't be compared. It is negative just when some
 * collection in the value has extra fields: looking for those is slow, so a table need do it only once for each state.
 */
export function hashValue(value: unknown): number {
  hasMetExtraFields = false;
  const hash = finish(hashWithin(value, MOST_LEVELS));
  return hasMetExtraFields ? hash | 0x80000000 : hash & 0x7fffffff;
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
  let hash = 0;
  if (isList(value)) {
    hash = mix(7, value.length);
    for (let i = 0; i < value.length; i++) {
      const item = value[i];
      hash = mix(hash, typeof item === "number" && (item | 0) === item ? item : hashWithin(item, levels));
    }
  } else if (isPlainObject(value)) {
    // These have no order, so their members' hashes are summed.
    for (const name in value) hash = (hash + hashPair(hashText(name), hashWithin(value[name], levels))) | 0;
    return hash;
  } else if (value instanceof Set || value instanceof Map) {
    for (const [key, item] of value.entries())
      hash = (hash + hashPair(mix(8, hashWithin(key, levels)), hashWithin(item, levels))) | 0;
  } else throw incomparable(`holds an instance of ${value.constructor?.name || "a class"}`);
  const fields = extraFields(value);
  if (fields === undefined) return hash;
  hasMetExtraFields = true;
  return mix(hash, hashObject(fields, levels));
}

function hashPair(first: number, second: number): number {
  return finish(mix(first, second));
}

/**
 * Exact equality by value, of things that `hashValue` accepts. NaN equals NaN, and 0 equals -0. `extras` may be false
 * if neither has a negative hash.
 */
export function equalValues(a: unknown, b: unknown, extras = true): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return Object.is(a, b);
  if (isList(a)) return isList(b) && equalLists(a, b, extras) && equalBeyondMembers(a, b, extras);
  if (isPlainObject(a)) return isPlainObject(b) && equalFields(a, b, extras);
  const isSameKind = (a instanceof Set && b instanceof Set) || (a instanceof Map && b instanceof Map);
  return isSameKind && equalMembers(a, b, extras) && equalBeyondMembers(a, b, extras);
}

/** A subclass that adds no fields equals the built-in collection, as programs mix the two freely. */
function equalBeyondMembers(a: object, b: object, extras: boolean): boolean {
  const kindA = subclassOf(a);
  const kindB = subclassOf(b);
  if (kindA !== undefined && kindB !== undefined && kindA !== kindB) return false;
  return !extras || equalValues(extraFields(a), extraFields(b));
}

function equalLists(a: ArrayLike<unknown>, b: ArrayLike<unknown>, extras: boolean): boolean {
  if (a.length !== b.length || Array.isArray(a) !== Array.isArray(b)) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !equalValues(a[i], b[i], extras)) return false;
  return true;
}

function equalFields(a: Record<string, unknown>, b: Record<string, unknown>, extras: boolean): boolean {
  let unmatched = 0;
  for (const name in a) {
    if (!Object.hasOwn(b, name) || !equalValues(a[name], b[name], extras)) return false;
    unmatched++;
  }
  for (const _ in b) unmatched--;
  return unmatched === 0;
}

/** A Set or a Map finds objects only by identity, so entries with an object for a key are paired off by hash. */
function equalMembers<Members extends Set<unknown> | Map<unknown, unknown>>(
  a: Members,
  b: Members,
  extras: boolean,
): boolean {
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
      const at = candidates.findIndex((candidate) => equalValues(entry, candidate, extras));
      if (at < 0) return false;
      candidates.splice(at, 1);
    } else if (!b.has(key) || (b instanceof Map && !equalValues(item, b.get(key), extras))) return false;
  }
  return true;
}
