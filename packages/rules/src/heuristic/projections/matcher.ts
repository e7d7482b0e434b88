import type { Layout } from "../../machine/layout.ts";
import type { Test } from "../../model/model.ts";

/**
 * Finds the conditions that a state of one word meets: each value has a bit for each condition that allows it. A round
 * makes hundreds of small projections, for which a decision tree would take longer to build than to use.
 */
export class Matcher {
  /** What `match` found, in rising order. */
  readonly matches: Int32Array;
  /** The work of one match. */
  readonly work: number;
  private readonly words: number;
  private readonly allowing: Int32Array;
  /** For each variable: where the bits of its first value begin, and of its value in the latest state. */
  private readonly firstRows: Int32Array;
  private readonly rows: Int32Array;

  constructor(
    conditions: readonly (readonly Test[])[],
    private readonly layout: Layout,
  ) {
    const { sizes } = layout;
    const words = (conditions.length + 31) >> 5;
    this.words = words;
    this.work = (sizes.length * (2 + words)) / 8;
    this.matches = new Int32Array(conditions.length);
    this.rows = new Int32Array(sizes.length);
    this.firstRows = new Int32Array(sizes.length + 1);
    for (const [variable, size] of sizes.entries())
      this.firstRows[variable + 1] = this.firstRows[variable] + size * words;
    this.allowing = new Int32Array(this.firstRows[sizes.length]);
    const untested = new Int32Array(sizes.length * words);
    for (let number = 0; number < conditions.length; number++) {
      const [word, bit] = [number >> 5, 1 << number];
      for (let variable = 0; variable < sizes.length; variable++) untested[variable * words + word] |= bit;
      for (const { variable, values } of conditions[number]) {
        untested[variable * words + word] &= ~bit;
        for (const value of values) this.allowing[this.firstRows[variable] + value * words + word] |= bit;
      }
    }
    for (let variable = 0; variable < sizes.length; variable++)
      for (let row = this.firstRows[variable]; row < this.firstRows[variable + 1]; row += words)
        for (let word = 0; word < words; word++) this.allowing[row + word] |= untested[variable * words + word];
  }

  /** Returns how many there are. */
  match(state: number): number {
    const { words, allowing, firstRows, rows, matches } = this;
    const { shift, mask } = this.layout;
    for (let variable = 0; variable < rows.length; variable++)
      rows[variable] = firstRows[variable] + ((state >>> shift[variable]) & mask[variable]) * words;
    let count = 0;
    for (let word = 0; word < words; word++) {
      let met = -1;
      for (let variable = 0; variable < rows.length; variable++) met &= allowing[rows[variable] + word];
      for (; met !== 0; met &= met - 1) matches[count++] = word * 32 + 31 - Math.clz32(met & -met);
    }
    return count;
  }
}
