import { isTypedArray } from "../space/value-kinds.ts";
import { mix } from "../storage/hash.ts";

const enum Most {
  Atoms = 1 << 14,
  /** A string of more letters than this is a phrase. It may well be a whole board, which no other state will share. */
  WordLength = 7,
  PhraseLength = 24,
  Phrases = 64,
}

const enum Letters {
  Ascii = 128,
}

export const enum Code {
  None = -1,
}

/** Whether a string is so short that it is an atom while there is room. */
export function isWord(text: string): boolean {
  return text.length <= Most.WordLength;
}

/** Makes a collection of some class from a plain one with the same members. */
type Cast = (plain: never) => object;

/**
 * Numbers for the small values, letters and classes that a search has met, in the order that it met them. A value that
 * is once refused is refused for good, so that equal states are always written alike.
 */
export class Vocabulary {
  readonly atoms: unknown[] = [false, true, null];
  readonly letters: number[] = [];
  readonly letterCodes = new Int32Array(Letters.Ascii).fill(Code.None);
  readonly casts: Cast[] = [];
  /** The first class of typed array that was met. Equality doesn't tell them apart, so it stands for them all. */
  usualTypedClass: number = Code.None;
  private readonly atomCodes = new Map<unknown, number>();
  /** The commonest look-ups are spared the Map. */
  private readonly integerAtoms = new Int16Array(1024).fill(Code.None);
  private readonly letterAtoms = new Int32Array(Letters.Ascii).fill(Code.None);
  private readonly prototypes: unknown[] = [];
  /** For each rough hash, the last admitted string that was met with it. 0 is no string's number. */
  private readonly bySketch = new Int16Array(4096);
  private phrases = 0;
  private lastClass = 0;

  /** The number of a value that is worth one, or `Code.None`. */
  atom(value: unknown): number {
    if (typeof value === "string") {
      const letter = value.length === 1 ? value.charCodeAt(0) : Letters.Ascii;
      if (letter >= Letters.Ascii) return this.word(value);
      if (this.letterAtoms[letter] === Code.None) this.letterAtoms[letter] = this.admit(value);
      return this.letterAtoms[letter];
    }
    if (typeof value === "number") return (value | 0) === value ? this.integer(value | 0) : Code.None;
    if (value === false) return 0;
    if (value === true) return 1;
    if (value === null) return 2;
    // A symbol can't be spelt out, so there is always room for it.
    return typeof value === "symbol" ? this.admit(value, Infinity) : Code.None;
  }

  /** A board that is drawn with five letters then takes three bits a cell. */
  letterCode(letter: number): number {
    if (letter >= Letters.Ascii) return letter;
    if (this.letterCodes[letter] === Code.None) this.letterCodes[letter] = this.letters.push(letter) - 1;
    return this.letterCodes[letter];
  }

  letterOf(code: number): number {
    return code < Letters.Ascii ? this.letters[code] : code;
  }

  /** The place in `casts` of a collection's class. */
  classOf(collection: object): number {
    const prototype = Object.getPrototypeOf(collection);
    if (this.prototypes[this.lastClass] === prototype) return this.lastClass;
    if (!this.prototypes.includes(prototype)) {
      if (this.usualTypedClass === Code.None && isTypedArray(collection)) this.usualTypedClass = this.casts.length;
      this.prototypes.push(prototype);
      this.casts.push(castTo(collection, prototype));
    }
    this.lastClass = this.prototypes.indexOf(prototype);
    return this.lastClass;
  }

  private integer(value: number): number {
    const { integerAtoms } = this;
    if (value < 0 || value >= integerAtoms.length) return this.admit(value);
    if (integerAtoms[value] === Code.None) integerAtoms[value] = this.admit(value);
    return integerAtoms[value];
  }

  /** A Map is slow, above all for a string that was just made, so it is asked only when a rough hash leaves a doubt. */
  private word(text: string): number {
    const { length } = text;
    if (length === 0) return this.admit(text);
    if (length > Most.PhraseLength) return Code.None;
    const ends = text.charCodeAt(0) | (text.charCodeAt(length - 1) << 7) | (length << 28);
    const inside = (text.charCodeAt(length >> 1) << 14) | (text.charCodeAt(length >> 2) << 21);
    const sketch = mix(ends, inside) >>> 20;
    const last = this.bySketch[sketch];
    if (last !== 0 && this.atoms[last] === text) return last;
    const isPhrase = !isWord(text);
    const room = isPhrase && this.phrases === Most.Phrases ? 0 : Most.Atoms;
    const known = this.atoms.length;
    if (last === 0 && known >= room) return Code.None;
    const code = this.admit(text, room);
    if (code !== Code.None) this.bySketch[sketch] = code;
    if (isPhrase && code === known) this.phrases++;
    return code;
  }

  private admit(value: unknown, room: number = Most.Atoms): number {
    const code = this.atomCodes.get(value);
    if (code !== undefined) return code;
    if (this.atoms.length >= room) return Code.None;
    this.atomCodes.set(value, this.atoms.length);
    return this.atoms.push(value) - 1;
  }
}

/** No constructor of the user's is called, as it may take anything. */
function castTo(example: object, prototype: object | null): Cast {
  if (!isTypedArray(example)) return (plain) => Object.setPrototypeOf(plain, prototype);
  const BuiltIn = Reflect.get(globalThis, example[Symbol.toStringTag]);
  if (BuiltIn.prototype !== prototype) return (items) => Object.setPrototypeOf(new BuiltIn(items), prototype);
  return (items) => new BuiltIn(items);
}
