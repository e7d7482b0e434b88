// What a problem's states have been seen to have in common, part by part.
import { widthOf } from "./bits.ts";
import type { Dialect } from "./dialect.ts";
import { isSmall, letterWidth, Nibbles } from "./format.ts";
import type { Shape } from "./shapes.ts";
import { isWord } from "./vocabulary.ts";

/** These keep the code that is made from a layout small enough for V8 to optimise. */
const MOST_DEPTH = 4;
const MOST_PACKED = 128;
const MOST_STATEMENTS = 400;
/** Wider letters are not in the vocabulary. */
const WIDEST_LETTERS = 7;

export interface RecordLayout {
  kind: "record";
  shape: Shape;
  fields: Layout[];
}

/** A list of whole numbers from 0, or a text, of one length, and most likely of one width. */
export interface PackedLayout {
  kind: "naturals" | "text";
  length: number;
  width: number;
}

export type Layout =
  | { kind: "small" | "atom" }
  /** With a length, if that is always the same. */
  | { kind: "nibbles"; length?: number }
  | { kind: "items"; item: Layout }
  | PackedLayout
  | RecordLayout
  | { kind: "any"; isLarge: boolean };

export const ANY_LAYOUT: Layout = { kind: "any", isLarge: true };

/** The narrowest layout of a value that has just been encoded. */
export function layoutOf(value: unknown, dialect: Dialect, depth = 0): Layout {
  if (isSmall(value)) return { kind: "small" };
  if (typeof value === "string") return isWord(value) ? { kind: "atom" } : textLayout(value, dialect);
  if (typeof value === "boolean" || value === null) return { kind: "atom" };
  if (typeof value !== "object") return { kind: "any", isLarge: false };
  if (depth === MOST_DEPTH) return ANY_LAYOUT;
  const within = (part: unknown): Layout => layoutOf(part, dialect, depth + 1);
  if (Array.isArray(value)) return value.constructor === Array ? arrayLayout(value, within) : ANY_LAYOUT;
  const shape = value.constructor === Object ? dialect.shapes.of(value, false) : undefined;
  if (shape === undefined || shape.usual !== shape) return ANY_LAYOUT;
  const record: Layout = { kind: "record", shape, fields: shape.names.map((name) => within(Reflect.get(value, name))) };
  return statementsIn(record) > MOST_STATEMENTS ? ANY_LAYOUT : record;
}

/** Roughly, in the code that writes it. */
function statementsIn(layout: Layout): number {
  if (layout.kind === "record") return layout.fields.reduce((sum, field) => sum + statementsIn(field), 4);
  if (layout.kind === "items") return 4 + statementsIn(layout.item);
  return 4 + (("length" in layout && layout.length) || 0);
}

function textLayout(text: string, { vocabulary }: Dialect): Layout {
  const { length } = text;
  if (length > MOST_PACKED) return ANY_LAYOUT;
  let union = 0;
  for (let at = 0; at < length; at++) union |= vocabulary.letterCode(text.charCodeAt(at));
  const width = letterWidth(length, union);
  return width > 0 && width <= WIDEST_LETTERS ? { kind: "text", length, width } : ANY_LAYOUT;
}

function arrayLayout(list: unknown[], within: (item: unknown) => Layout): Layout {
  const { length } = list;
  if (Object.keys(list).length !== length || list.includes(undefined)) return ANY_LAYOUT;
  if (typeof list[0] === "object" && list[0] !== null) return { kind: "items", item: list.map(within).reduce(common) };
  if (length > MOST_PACKED || !list.every(isSmall)) return ANY_LAYOUT;
  const width = widthOf(Math.max(0, ...list));
  if (length <= Nibbles.Most && width <= 4) return { kind: "nibbles", length };
  return { kind: "naturals", length, width: Math.max(width, 1) };
}

/** The narrowest layout that has the values of both. */
export function common(a: Layout, b: Layout): Layout {
  if (a.kind === b.kind && (a.kind === "small" || a.kind === "atom")) return a;
  if (a.kind === "nibbles" && b.kind === "nibbles") return a.length === b.length ? a : { kind: "nibbles" };
  if ("width" in a && "width" in b && a.kind === b.kind && a.length === b.length) return a.width > b.width ? a : b;
  if (a.kind === "items" && b.kind === "items") return { kind: "items", item: common(a.item, b.item) };
  if (a.kind === "items" && isEmpty(b)) return a;
  if (b.kind === "items" && isEmpty(a)) return b;
  if (a.kind === "record" && b.kind === "record" && a.shape === b.shape)
    return { ...a, fields: a.fields.map((field, index) => common(field, b.fields[index])) };
  return { kind: "any", isLarge: isLarge(a) || isLarge(b) };
}

export function hasArrays(layout: Layout): boolean {
  if (layout.kind === "record") return layout.fields.some(hasArrays);
  return layout.kind === "nibbles" || layout.kind === "naturals" || layout.kind === "items";
}

function isEmpty(layout: Layout): boolean {
  return layout.kind === "nibbles" && layout.length === 0;
}

function isLarge(layout: Layout): boolean {
  return layout.kind === "any" ? layout.isLarge : layout.kind !== "small" && layout.kind !== "atom";
}
