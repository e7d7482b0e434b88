import { float, floatWords } from "../storage/float-words.ts";
import { BitReader, widthOf } from "./bits.ts";
import type { Dialect } from "./dialect.ts";
import { Rare, Tag, unzigzag, Width } from "./format.ts";
import { Order, unsort } from "./set-order.ts";
import { objectOf, type Shapes, type ValueSource } from "./shapes.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const HOLE = Symbol("hole");
/** A call takes only so many arguments. */
const LETTERS_AT_ONCE = 4096;

/** Makes a fresh value from what an `Encoder` wrote. */
export class Decoder extends BitReader implements ValueSource {
  readonly vocabulary: Vocabulary;
  private readonly shapes: Shapes;
  /** The order of the Sets, if that is kept apart from them. */
  readonly order = new BitReader();
  hasOrder = false;

  constructor({ vocabulary, shapes }: Dialect) {
    super();
    this.vocabulary = vocabulary;
    this.shapes = shapes;
  }

  read(): unknown {
    const word = this.peek();
    const tag = word & ~(-1 << Width.Tag);
    const width = tag <= Tag.Dozen ? 4 * (tag + 1) : 0;
    this.skip(Width.Tag + width);
    return width > 0 ? (word >> Width.Tag) & ~(-1 << width) : this.readTagged(tag);
  }

  private readTagged(tag: Tag): unknown {
    switch (tag) {
      case Tag.Nibbles:
        return this.readNibbles();
      case Tag.FirstRecord:
        return this.shapes.byId[0].make(this);
      case Tag.Naturals:
        return this.readNaturals();
      case Tag.Record:
        return this.shapes.byId[this.takeCount()].make(this);
      case Tag.Items:
        return this.readItems();
      case Tag.Atom:
        return this.vocabulary.atoms[this.takeCount()];
      case Tag.Atoms:
        return this.readAtoms();
      case Tag.Integer:
        return unzigzag(this.takeCount());
      case Tag.Integers:
        return this.readIntegers();
      case Tag.Text:
        return this.readText();
      case Tag.Set:
        return this.setOf(this.read() as unknown[]);
      case Tag.Float:
        floatWords[0] = this.take(32);
        floatWords[1] = this.take(32);
        return float[0];
      default:
        return this.readRare();
    }
  }

  private setOf(members: unknown[]): Set<unknown> {
    if (this.hasOrder && members.length <= Order.MostMembers) unsort(members, this.order);
    const set = new Set();
    for (let i = 0; i < members.length; i++) set.add(members[i]);
    return set;
  }

  // Each kind of array is made in a place of its own, so that V8 keeps small integers unboxed. None is given its length
  // at first, as V8 would then look for holes in it and in all its copies, which halves the speed of a loop over one.

  private readNibbles(): number[] {
    const count = this.takeCount();
    const list: number[] = [];
    for (let i = 0, word = 0; i < count; i++, word >>= 4) {
      if ((i & 7) === 0) word = this.take(4 * Math.min(count - i, 8));
      list.push(word & 15);
    }
    return list;
  }

  private readNaturals(): number[] {
    const count = this.takeCount();
    const list: number[] = [];
    if (count === 0) return list;
    const width = this.takeCount();
    for (let i = 0; i < count; i++) list.push(this.take(width));
    return list;
  }

  private readIntegers(): number[] {
    const list = this.readNaturals();
    for (let i = 0; i < list.length; i++) list[i] = unzigzag(list[i]);
    return list;
  }

  private readAtoms(): unknown[] {
    const count = this.takeCount();
    const width = count === 0 ? 0 : this.takeCount();
    const list: unknown[] = [];
    for (let i = 0; i < count; i++) list.push(this.vocabulary.atoms[this.take(width)]);
    return list;
  }

  private readFlagged(): unknown[] {
    const list: unknown[] = [];
    for (let first = 0, count = this.takeCount(); first < count; first += 32)
      for (let flags = this.take(Math.min(count - first, 32)); flags !== 0; flags &= flags - 1)
        list.push(this.vocabulary.atoms[first + widthOf(flags & -flags) - 1]);
    return list;
  }

  private readItems(): unknown[] {
    const list: unknown[] = [];
    for (let left = this.takeCount(); left > 0; left--) {
      const item = this.read();
      if (item === HOLE) list.length++;
      else list.push(item);
    }
    return list;
  }

  private readText(): string {
    const letters = this.readNaturals();
    for (let i = 0; i < letters.length; i++) letters[i] = this.vocabulary.letterOf(letters[i]);
    if (letters.length <= LETTERS_AT_ONCE) return String.fromCharCode(...letters);
    let text = "";
    for (let at = 0; at < letters.length; at += LETTERS_AT_ONCE)
      text += String.fromCharCode(...letters.slice(at, at + LETTERS_AT_ONCE));
    return text;
  }

  private readPairs<Key>(): [Key, unknown][] {
    const keys = this.read() as Key[];
    const values = this.read() as unknown[];
    return keys.map((key, index) => [key, values[index]]);
  }

  private readRare(): unknown {
    switch (this.take(Width.Tag)) {
      case Rare.Hole:
        return HOLE;
      case Rare.BigInt: {
        const digits = this.read() as string;
        return digits.startsWith("-") ? -BigInt(`0x${digits.slice(1)}`) : BigInt(`0x${digits}`);
      }
      case Rare.Flags:
        return this.setOf(this.readFlagged());
      case Rare.Map:
        return new Map(this.readPairs());
      case Rare.Instance:
        return this.vocabulary.casts[this.takeCount()](this.read() as never);
      case Rare.Fields: {
        const isBare = this.take(1) === 1;
        return objectOf(this.readPairs(), isBare);
      }
      case Rare.WithFields: {
        const fields = Object.getOwnPropertyDescriptors(this.read());
        return Object.defineProperties(this.read(), fields);
      }
      default:
        return undefined;
    }
  }
}
