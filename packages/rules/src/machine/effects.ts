import type { Effect, Rule } from "../model/model.ts";
import { isListed } from "./decision-tree.ts";
import type { Layout } from "./layout.ts";

/**
 * The rules' effects as a table of operations on whole words. A rule is a run of effects, and each effect is
 * - where it ends;
 * - its count of tests, then for each: word, shift, mask, and the count and list of allowed values;
 * - its count of words to change, then for each: word, the bits to keep, the bits to set;
 * - up to its end, copies: from word, the bits to take, how far to rotate them, to word.
 * Copies that move as far between the same two words are one operation.
 */
export class Effects {
  private readonly code: Int32Array;
  private readonly starts: Int32Array;
  private readonly words: number;

  constructor(rules: readonly Rule[], layout: Layout) {
    const code: number[] = [];
    this.starts = new Int32Array(rules.length + 1);
    for (const [move, { set, copy, also }] of rules.entries()) {
      write({ when: [], set, copy }, layout, code);
      for (const effect of also) write(effect, layout, code);
      this.starts[move + 1] = code.length;
    }
    this.code = new Int32Array(code);
    this.words = layout.words;
  }

  /** Writes at `to` the state that a move leads to from the one at `from`. */
  apply(move: number, states: Int32Array, from: number, to: number): void {
    const { code, words } = this;
    for (let word = 0; word < words; word++) states[to + word] = states[from + word];
    for (let at = this.starts[move], last = this.starts[move + 1]; at < last; ) {
      const end = code[at++];
      let tests = code[at++];
      for (; tests > 0; tests--, at += 4 + code[at + 3])
        if (!isListed(code, at + 3, (states[from + code[at]] >>> code[at + 1]) & code[at + 2])) break;
      if (tests === 0) {
        for (let changes = code[at++]; changes > 0; changes--, at += 3)
          states[to + code[at]] = (states[to + code[at]] & code[at + 1]) | code[at + 2];
        for (; at < end; at += 4) {
          const bits = states[from + code[at]] & code[at + 1];
          states[to + code[at + 3]] |= (bits << code[at + 2]) | (bits >>> -code[at + 2]);
        }
      }
      at = end;
    }
  }
}

function write({ when, set, copy }: Effect, { word, shift, mask }: Layout, code: number[]): void {
  const start = code.length;
  code.push(0, when.length);
  for (const { variable, values } of when) {
    code.push(word[variable], shift[variable], mask[variable], values.length);
    for (const value of values) code.push(value);
  }
  const changes = code.length;
  code.push(0);
  const change = (variable: number, value: number): void => {
    let at = changes + 1;
    while (at < code.length && code[at] !== word[variable]) at += 3;
    if (at === code.length) code.push(word[variable], -1, 0);
    code[at + 1] &= ~(mask[variable] << shift[variable]);
    code[at + 2] |= value << shift[variable];
  };
  for (const { variable, value } of set) change(variable, value);
  for (const { variable } of copy) change(variable, 0);
  const copies = code.length;
  code[changes] = (copies - changes - 1) / 3;
  for (const { variable, source } of copy) {
    const rotation = (shift[variable] - shift[source]) & 31;
    let at = copies;
    while (
      at < code.length &&
      !(code[at] === word[source] && code[at + 2] === rotation && code[at + 3] === word[variable])
    )
      at += 4;
    if (at === code.length) code.push(word[source], 0, rotation, word[variable]);
    code[at + 1] |= mask[source] << shift[source];
  }
  code[start] = code.length;
}
