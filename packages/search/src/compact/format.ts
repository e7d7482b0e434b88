// How a value is written as bits. The format lives only as long as a search, so it is free to change.
import { BitWriter, widthOf } from "./bits.ts";

/** Every value begins with one of these. */
export const enum Tag {
  /** Whole numbers of 4, 8 and 12 bits, and any other that fits a signed word. */
  Nibble,
  Byte,
  Dozen,
  Integer,
  Float,
  /** A value in the vocabulary, by its number. */
  Atom,
  Text,
  /** An array: of any values, or packed, of whole numbers from 0, of any sign, or of atoms. */
  Items,
  Naturals,
  Integers,
  Atoms,
  /** The commonest array of all: up to `Nibbles.Most` whole numbers of 4 bits. */
  Nibbles,
  /** An object of a known shape, by the shape's number and then its values. The first shape needs no number. */
  Record,
  FirstRecord,
  /** Followed by an array of its members. */
  Set,
  /** Followed by a `Rare`. */
  Rare,
}

export const enum Rare {
  Undefined,
  Hole,
  BigInt,
  /** A Set of atoms: a count of bits, and then a bit for each atom from the first. */
  Flags,
  /** Followed by an array of keys and one of values. */
  Map,
  /** A collection of another class than the usual one: the class's number, and then the collection. */
  Instance,
  /** An object of no known shape: whether it lacks a prototype, then an array of names and one of values. */
  Fields,
  /** A collection, and then an object of the fields that it has besides its members. */
  WithFields,
  /** The hash of a value that has no one form. It is only ever compared, and never read back. */
  Digest,
}

export const enum Nibbles {
  Most = 16,
}

export const enum Width {
  /** Of a `Tag`, and of a `Rare`. */
  Tag = 4,
}

/** 0, -1, 1, -2... become 0, 1, 2, 3..., so that a small number is short whatever its sign. */
export function zigzag(value: number): number {
  return (value << 1) ^ (value >> 31);
}

export function unzigzag(code: number): number {
  return (code >>> 1) ^ -(code & 1);
}

/** Whether a value is written as a `Nibble`, a `Byte` or a `Dozen`. */
export function isSmall(value: unknown): value is number {
  return typeof value === "number" && Object.is(value & 0xfff, value);
}

/** Without a branch to guess wrong. */
function smallTag(value: number): Tag {
  return ((0xf - value) >>> 31) + ((0xff - value) >>> 31);
}

/** A small number with its tag. */
export function smallCode(value: number): number {
  return smallTag(value) | (value << Width.Tag);
}

export function smallWidth(value: number): number {
  return Width.Tag + 4 * (smallTag(value) + 1);
}

/** `union` is a text's codes or-ed together. Short texts, such as a board's rows, then seldom differ in width. */
export function letterWidth(length: number, union: number): number {
  return widthOf(length <= Nibbles.Most ? union | 15 : union);
}

export interface Bits {
  code: number;
  width: number;
}

/** A tag and some counts that are known beforehand, and fit a word. */
export function counted(tag: Tag, ...counts: number[]): Bits {
  const writer = new BitWriter();
  writer.put(tag, Width.Tag);
  for (const count of counts) writer.putCount(count);
  return { code: writer.words[0], width: writer.bits };
}

export function shapeBits(id: number): Bits {
  return id === 0 ? { code: Tag.FirstRecord, width: Width.Tag } : counted(Tag.Record, id);
}
