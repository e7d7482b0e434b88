/** Where each variable lies in a packed state: in the bits that its values need, and within one word. */
export class Layout {
  readonly words: number;
  readonly word: Int32Array;
  readonly shift: Int32Array;
  readonly mask: Int32Array;

  constructor(readonly sizes: readonly number[]) {
    this.word = new Int32Array(sizes.length);
    this.shift = new Int32Array(sizes.length);
    this.mask = new Int32Array(sizes.length);
    const widths = sizes.map((size) => 32 - Math.clz32(size - 1));
    // First fit, widest first. A word that had no room for one variable has none for the next of the same width.
    const used = [0];
    let word = 0;
    let lastWidth = 0;
    for (const variable of [...widths.keys()].sort((a, b) => widths[b] - widths[a])) {
      const width = widths[variable];
      if (width === 0) break;
      if (width !== lastWidth) word = 0;
      lastWidth = width;
      while (word < used.length && used[word] + width > 32) word++;
      if (word === used.length) used.push(0);
      this.word[variable] = word;
      this.shift[variable] = used[word];
      this.mask[variable] = (1 << width) - 1;
      used[word] += width;
    }
    this.words = used.length;
  }

  /** Packs a state into the words that begin at `at`. */
  pack(values: ArrayLike<number>, words: Int32Array, at: number): void {
    const { word, shift } = this;
    words.fill(0, at, at + this.words);
    for (let variable = 0; variable < word.length; variable++)
      words[at + word[variable]] |= values[variable] << shift[variable];
  }

  unpack(words: Int32Array, at: number, values: Int32Array): void {
    const { word, shift, mask } = this;
    for (let variable = 0; variable < word.length; variable++)
      values[variable] = (words[at + word[variable]] >>> shift[variable]) & mask[variable];
  }
}
