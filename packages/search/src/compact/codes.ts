import { enlarged } from "../storage/allocate.ts";
import { Tag, zigzag } from "./format.ts";
import { Code, type Vocabulary } from "./vocabulary.ts";

/** A list as small whole numbers, ready to be packed. Each `gather` says whether every item has a code. */
export class Codes {
  list = new Int32Array(16);
  count = 0;
  /** All of them or-ed together, which gives the width of the widest. */
  union = 0;
  /** How they are to be read back. */
  tag: Tag = Tag.Naturals;
  /** Whether an item was -0, which has the code of 0. */
  hasLostSign = false;

  constructor(private readonly vocabulary: Vocabulary) {}

  gatherIntegers(items: ArrayLike<unknown>): boolean {
    const { length } = items;
    const list = this.restart(Tag.Naturals, length);
    let union = 0;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      if (typeof item !== "number" || (item | 0) !== item) return false;
      if (Object.is(item, -0)) this.hasLostSign = true;
      list[i] = item;
      union |= item;
    }
    this.union = union;
    if (union < 0) this.foldSigns();
    return true;
  }

  gatherAtoms(items: ArrayLike<unknown>): boolean {
    const { length } = items;
    const list = this.restart(Tag.Atoms, length);
    let union = 0;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      const atom = this.vocabulary.atom(item);
      if (atom === Code.None) return false;
      if (Object.is(item, -0)) this.hasLostSign = true;
      list[i] = atom;
      union |= atom;
    }
    this.union = union;
    return true;
  }

  /** Says whether they were out of order. */
  sort(): boolean {
    const codes = this.list.subarray(0, this.count);
    if (codes.every((code, at) => at === 0 || codes[at - 1] < code)) return false;
    codes.sort();
    return true;
  }

  private restart(tag: Tag, count: number): Int32Array {
    if (count > this.list.length) this.list = enlarged(this.list, count);
    this.tag = tag;
    this.count = count;
    this.hasLostSign = false;
    return this.list;
  }

  private foldSigns(): void {
    this.tag = Tag.Integers;
    this.union = 0;
    for (let i = 0; i < this.count; i++) {
      this.list[i] = zigzag(this.list[i]);
      this.union |= this.list[i];
    }
  }
}
