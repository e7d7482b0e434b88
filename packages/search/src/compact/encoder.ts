import { hashValue } from "../space/value-equality.ts";
import { extraFields, isTypedArray, subclassOf } from "../space/value-kinds.ts";
import { float, floatWords } from "../storage/float-words.ts";
import { BitWriter, widthOf } from "./bits.ts";
import type { Codes } from "./codes.ts";
import type { Dialect } from "./dialect.ts";
import type { FieldWatch } from "./field-watch.ts";
import { isSmall, letterWidth, Nibbles, Rare, smallCode, smallWidth, Tag, Width, zigzag } from "./format.ts";
import { Order, sortNoting } from "./set-order.ts";
import type { Shapes } from "./shapes.ts";
import { Code, type Vocabulary } from "./vocabulary.ts";

/** How much of a value its bits tell. */
export const enum Fidelity {
  /** They are read back as the value itself. */
  Whole,
  /** They tell it from every unequal value, but leave out something that equality ignores, such as the order of fields. */
  Identity,
  /** Equal values have the same bits, but so may a few others. */
  Digest,
}

/**
 * Writes a value as bits, in one of two ways. Its identity is the same for all values that are equal. Its copy keeps all
 * that a problem's code could see, such as the order of fields or the sign of a zero. For most states the two are one.
 * It throws for a value that isn't only data, and leaves the explaining to its caller.
 */
export class Encoder extends BitWriter {
  fidelity: Fidelity = Fidelity.Whole;
  /** Beside an identity, the order of its Sets. */
  readonly order = new BitWriter();
  private textWidth = 0;
  private readonly vocabulary: Vocabulary;
  private readonly shapes: Shapes;
  private readonly fieldWatch: FieldWatch;
  private readonly codes: Codes;

  constructor(
    { vocabulary, shapes, fieldWatch, codes }: Dialect,
    private readonly isCopy: boolean,
  ) {
    super();
    this.vocabulary = vocabulary;
    this.shapes = shapes;
    this.fieldWatch = fieldWatch;
    this.codes = codes;
  }

  write(value: unknown, levels: number): void {
    if (typeof value === "number") this.writeNumber(value);
    else if (Array.isArray(value)) this.writeArray(value, levels - 1);
    else if (typeof value === "object" && value !== null) this.writeObject(value, levels - 1);
    else this.writePrimitive(value);
  }

  private writeNumber(value: number): void {
    if (isSmall(value)) this.put(smallCode(value), smallWidth(value));
    else this.writeWideNumber(value);
  }

  private writeWideNumber(value: number): void {
    if (value === 0 && this.leavesOut(Fidelity.Identity)) this.writeNumber(0);
    else if (value !== 0 && (value | 0) === value) {
      this.put(Tag.Integer, Width.Tag);
      this.putCount(zigzag(value) >>> 0);
    } else {
      // NaN has many patterns of bits.
      float[0] = Number.isNaN(value) ? Number.NaN : value;
      this.put(Tag.Float, Width.Tag);
      this.put(floatWords[0], 32);
      this.put(floatWords[1], 32);
    }
  }

  private writePrimitive(value: unknown): void {
    const atom = this.vocabulary.atom(value);
    if (atom !== Code.None) {
      this.putCounted(Tag.Atom, atom);
    } else if (typeof value === "string") this.writeText(value);
    else if (value === undefined) this.putRare(Rare.Undefined);
    else if (typeof value === "bigint") {
      this.putRare(Rare.BigInt);
      this.writeText(value.toString(16));
    } else throw new TypeError("A function is not data.");
  }

  /** The width of its letters is guessed to be the last text's, which nearly always saves going through it twice. */
  private writeText(text: string): void {
    this.putCounted(Tag.Text, text.length);
    if (text.length === 0) return;
    const start = this.bits;
    const width = this.putLetters(text, this.textWidth);
    if (width === this.textWidth) return;
    this.rewind(start);
    this.textWidth = this.putLetters(text, width);
  }

  /** Returns the width that they need. */
  private putLetters(text: string, width: number): number {
    const { vocabulary } = this;
    this.putCount(width);
    let union = 0;
    let word = 0;
    let filled = 0;
    for (let i = 0; i < text.length; i++) {
      if (filled + width > 32) {
        this.put(word, filled);
        word = filled = 0;
      }
      const code = vocabulary.letterCode(text.charCodeAt(i));
      union |= code;
      word |= code << filled;
      filled = (filled + width) | 0;
    }
    this.put(word, filled);
    return letterWidth(text.length, union);
  }

  private writeArray(array: unknown[], levels: number): void {
    if (levels <= 0) throw tooDeep();
    const fields = this.fieldWatch.fieldsOf(array);
    if (fields === undefined && array.constructor === Array) this.writeItems(array, levels);
    else this.writeCollection(array, fields, levels);
  }

  private writeObject(value: object, levels: number): void {
    if (levels <= 0) throw tooDeep();
    // Asking for the prototype is a call out of compiled code.
    const { constructor: kind } = value;
    const prototype = kind === Object ? Object.prototype : kind === Set ? Set.prototype : Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === null)
      this.writeRecord(value as Record<string, unknown>, prototype === null, levels);
    else if (isTypedArray(value)) this.writeCollection(value, this.fieldWatch.fieldsOf(value), levels);
    else if (value instanceof Set || value instanceof Map) this.writeCollection(value, extraFields(value), levels);
    else throw new TypeError("An instance of a class is not data.");
  }

  private writeRecord(record: Record<string, unknown>, isBare: boolean, levels: number): void {
    const shape = this.shapes.of(record, isBare);
    if (shape !== undefined && (shape.usual === shape || !this.leavesOut(Fidelity.Identity))) {
      this.putShape(shape.id);
      for (const name in record) this.write(record[name], levels);
    } else if (this.leavesOut(Fidelity.Identity)) {
      const usual = shape?.usual ?? this.shapes.usualFor(record);
      if (usual === undefined) this.writeDigest(record);
      else {
        this.putShape(usual.id);
        for (const name of usual.names) this.write(record[name], levels);
      }
    } else {
      this.putRare(Rare.Fields);
      this.put(Number(isBare), 1);
      this.writePairs(Object.entries(record), levels);
    }
  }

  /** Anything but a plain array: one with fields or of a subclass, a typed array, a Set or a Map. */
  private writeCollection(collection: object, fields: object | undefined, levels: number): void {
    if (fields !== undefined) {
      this.putRare(Rare.WithFields);
      this.write(fields, levels);
    }
    const { constructor: kind } = collection;
    if (kind !== Set && kind !== Map && kind !== Array) this.writeClass(collection);
    if (collection instanceof Set) this.writeSet(collection, levels);
    else if (!(collection instanceof Map)) this.writeItems(collection as ArrayLike<unknown>, levels);
    else if (this.leavesOut(Fidelity.Digest)) this.writeDigest(collection);
    else {
      this.putRare(Rare.Map);
      this.writePairs(collection, levels);
    }
  }

  /** Equality tells typed arrays from others, and one subclass from another, but nothing else of a class. */
  private writeClass(collection: object): void {
    const isTyped = isTypedArray(collection);
    if (!isTyped && [Array.prototype, Set.prototype, Map.prototype].includes(Object.getPrototypeOf(collection))) return;
    const kind = this.vocabulary.classOf(collection);
    if (this.isCopy) this.putInstance(kind);
    else {
      if (subclassOf(collection) !== undefined) this.leavesOut(Fidelity.Digest);
      if (!isTyped || kind !== this.vocabulary.usualTypedClass) this.leavesOut(Fidelity.Identity);
      if (isTyped) this.putInstance(this.vocabulary.usualTypedClass);
    }
  }

  /** A Set's members are seldom of many kinds, so even numbers are shorter as atoms. */
  private writeSet(set: Set<unknown>, levels: number): void {
    const { codes } = this;
    const members = [...set];
    const isPacked = (codes.gatherAtoms(members) || codes.gatherIntegers(members)) && this.acceptsCodes();
    if (this.isCopy) {
      this.put(Tag.Set, Width.Tag);
      if (isPacked) this.putCodes();
      else this.writeItems(members, levels);
    } else if (isPacked) this.putSorted();
    else this.writeDigest(set);
  }

  /** As a list of the members, or as a flag for each atom if that is shorter. */
  private putSorted(): void {
    const { list, count, union, tag } = this.codes;
    if (count <= Order.MostMembers) sortNoting(list, count, this.order);
    else if (this.codes.sort()) this.leavesOut(Fidelity.Identity);
    if (tag === Tag.Atoms && count > 0 && list[count - 1] < count * widthOf(union)) {
      this.putRare(Rare.Flags);
      this.putFlags(list, count);
    } else {
      this.put(Tag.Set, Width.Tag);
      this.putCodes();
    }
  }

  private writeItems(items: ArrayLike<unknown>, levels: number): void {
    if (!this.writeNibbles(items)) this.writeLargerItems(items, levels);
  }

  /** Writes a short list of small numbers in one pass, and says whether that is what it was. */
  private writeNibbles(items: ArrayLike<unknown>): boolean {
    const { length } = items;
    if (length > Nibbles.Most) return false;
    let low = 0;
    let high = 0;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      if (typeof item !== "number" || (item & 15) !== item) return false;
      if (Object.is(item, -0) && !this.leavesOut(Fidelity.Identity)) return false;
      if (i < 8) low |= item << (4 * i);
      else high |= item << (4 * i);
    }
    // A count below 8 is its own four bits, so the whole of a very short list is one number.
    if (length <= 6) this.put(Tag.Nibbles | (length << 4) | (low << 8), 8 + 4 * length);
    else {
      this.putCounted(Tag.Nibbles, length);
      this.put(low, 4 * Math.min(length, 8));
      if (length > 8) this.put(high, 4 * (length - 8));
    }
    return true;
  }

  private writeLargerItems(items: ArrayLike<unknown>, levels: number): void {
    const first = items[0];
    const { codes } = this;
    const isNested = typeof first === "object" && first !== null;
    if (!isNested && (codes.gatherIntegers(items) || codes.gatherAtoms(items)) && this.acceptsCodes()) {
      this.putCodes();
      return;
    }
    this.putCounted(Tag.Items, items.length);
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      if (Array.isArray(item)) this.writeArray(item, levels - 1);
      else if (item !== undefined || i in items || this.leavesOut(Fidelity.Identity)) this.write(item, levels);
      else this.putRare(Rare.Hole);
    }
  }

  /** As two arrays, which pack better than one that alternates. */
  private writePairs(pairs: Iterable<[unknown, unknown]>, levels: number): void {
    const entries = [...pairs];
    for (const side of [0, 1])
      this.writeItems(
        entries.map((entry) => entry[side]),
        levels,
      );
  }

  private acceptsCodes(): boolean {
    return !this.codes.hasLostSign || this.leavesOut(Fidelity.Identity);
  }

  writeDigest(value: unknown): void {
    this.fidelity = Fidelity.Digest;
    this.putRare(Rare.Digest);
    this.put(hashValue(value), 32);
  }

  /** Whether what only a copy keeps is to be left out. If so, it notes how much the bits still tell. */
  private leavesOut(fidelity: Fidelity): boolean {
    if (this.isCopy) return false;
    if (fidelity > this.fidelity) this.fidelity = fidelity;
    return true;
  }

  private putCodes(): void {
    const { tag, list, count, union } = this.codes;
    this.putCounted(tag, count);
    if (count > 0) this.putPacked(list, count, union);
  }

  private putShape(id: number): void {
    if (id === 0) this.put(Tag.FirstRecord, Width.Tag);
    else this.putCounted(Tag.Record, id);
  }

  putCounted(tag: Tag, count: number): void {
    if (count < 8) this.put(tag | (count << Width.Tag), Width.Tag + 4);
    else {
      this.put(tag, Width.Tag);
      this.putCount(count);
    }
  }

  private putInstance(kind: number): void {
    this.putRare(Rare.Instance);
    this.putCount(kind);
  }

  private putRare(kind: Rare): void {
    this.put(Tag.Rare | (kind << Width.Tag), 2 * Width.Tag);
  }
}

function tooDeep(): Error {
  return new RangeError("The value is nested too deeply.");
}
