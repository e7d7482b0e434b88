import { enlarged } from "@statespace/search/internal";
import { Effects } from "../../machine/effects.ts";
import { Layout } from "../../machine/layout.ts";
import { writtenBy } from "../../model/model.ts";
import type { Steps, Work } from "../work.ts";
import { type AbstractModel, abstractModel } from "./abstract-model.ts";
import { Matcher } from "./matcher.ts";
import type { RuleIndex } from "./rule-index.ts";

/** The most entries in a table. So few states always fit in one word. */
export const MOST_ENTRIES = 2 ** 24;

/**
 * The graph of a model that has lost every variable but those of a pattern. Its states are numbered as they were found,
 * and its arcs are listed by the state that they lead to, since distances are found backwards.
 */
export interface Projection {
  /** In rising order. */
  readonly pattern: readonly number[];
  /** A real state's index is the sum of its values in the pattern, times these. */
  readonly weights: readonly number[];
  /** For each index, its state, or -1 if that can't be reached. */
  readonly stateAt: Int32Array;
  readonly states: number;
  readonly goals: Int32Array;
  /** The arcs into a state are from `firstArc[state]` up to the next state's. */
  readonly firstArc: Int32Array;
  readonly sources: Int32Array;
  readonly labels: Int32Array;
  readonly rulesOfLabel: readonly (readonly number[])[];
  /** The rules in all of the labels. */
  readonly rules: number;
  /** Whether a label may leave a state as it was. Such arcs are not listed. */
  readonly loops: Uint8Array;
}

/** The work of finding a projection's distances and saturated costs once. */
export function workToSolve({ states, sources, rules }: Projection): number {
  return 200 + 3 * states + sources.length + rules;
}

export function entriesFor(pattern: readonly number[], sizes: readonly number[]): number {
  return pattern.reduce((entries, variable) => entries * sizes[variable], 1);
}

export function weightsFor(pattern: readonly number[], sizes: readonly number[]): number[] {
  let weight = 1;
  return pattern.map((variable) => {
    weight *= sizes[variable];
    return weight / sizes[variable];
  });
}

export function indexIn({ pattern, weights }: Pick<Projection, "pattern" | "weights">, values: Int32Array): number {
  let index = 0;
  for (let place = 0; place < pattern.length; place++) index += weights[place] * values[pattern[place]];
  return index;
}

/** The part that the roots lead to. Nothing, if that would take more than `allowed` work. */
export function* project(
  index: RuleIndex,
  pattern: readonly number[],
  roots: readonly Int32Array[],
  allowed: number,
  work: Work,
): Steps<Projection | undefined> {
  const { sizes } = index.model;
  const entries = entriesFor(pattern, sizes);
  if (entries > Math.min(MOST_ENTRIES, 2 * allowed)) return undefined;
  const end = work.spent + allowed;
  const rules = pattern.reduce((count, variable) => count + index.writers[variable].length, 0);
  const model = abstractModel(index, pattern);
  const setUp = 1000 + 3 * rules * pattern.length + 50 * (model?.rules.length ?? 0) + entries / 4;
  if (work.spend(setUp)) yield;
  if (model === undefined) return undefined;
  const explorer = new Explorer(model, entries);
  for (const root of roots) explorer.addRoot(pattern.map((variable) => root[variable]));
  while (!explorer.isDone) {
    if (work.spent > end + setUp) return undefined;
    if (work.spend(explorer.explore())) yield;
  }
  const arcs = yield* explorer.reversedArcs(work);
  const { stateAt, states, weights, loops } = explorer;
  const { rulesOfLabel } = model;
  return {
    pattern,
    weights,
    stateAt,
    states,
    goals: Int32Array.from(explorer.goals),
    ...arcs,
    rulesOfLabel,
    rules,
    loops,
  };
}

/** Breadth-first search that lists every arc. */
class Explorer {
  readonly weights: number[];
  readonly stateAt: Int32Array;
  readonly loops: Uint8Array;
  readonly goals: number[] = [];
  states = 0;
  private expanded = 0;
  private arcs = 0;
  /** For each state: its word, its index, and where its arcs end. */
  private records = new Int32Array(3 * 16);
  /** For each arc: its target and its label. */
  private targets = new Int32Array(2 * 16);
  private readonly layout: Layout;
  private readonly effects: Effects;
  /** Of the rules' conditions, and last the goal. */
  private readonly conditions: Matcher;
  /** For each rule and each variable that it may write: the variable's shift, mask and weight. */
  private readonly writes: Int32Array;
  private readonly firstWrite: Int32Array;
  private readonly labels: Int32Array;
  private readonly words = new Int32Array(2);

  constructor(model: AbstractModel, entries: number) {
    this.layout = new Layout(model.sizes);
    this.effects = new Effects(model.rules, this.layout);
    this.conditions = new Matcher([...model.rules.map(({ when }) => when), model.goal], this.layout);
    this.weights = weightsFor([...model.sizes.keys()], model.sizes);
    this.stateAt = new Int32Array(entries).fill(-1);
    this.loops = new Uint8Array(model.rulesOfLabel.length);
    this.labels = Int32Array.from(model.labels);
    const { shift, mask } = this.layout;
    const writes: number[] = [];
    this.firstWrite = new Int32Array(model.rules.length + 1);
    for (const [number, rule] of model.rules.entries()) {
      for (const variable of writtenBy(rule)) writes.push(shift[variable], mask[variable], this.weights[variable]);
      this.firstWrite[number + 1] = writes.length;
    }
    this.writes = new Int32Array(writes);
  }

  get isDone(): boolean {
    return this.expanded === this.states;
  }

  addRoot(values: readonly number[]): void {
    const index = values.reduce((sum, value, place) => sum + value * this.weights[place], 0);
    this.layout.pack(values, this.words, 0);
    if (this.stateAt[index] < 0) this.add(this.words[0], index);
  }

  /** Expands some states, and returns the work that it took. */
  explore(): number {
    const { stateAt, writes, firstWrite, labels, loops, words } = this;
    const { conditions, effects } = this;
    let spent = 0;
    for (; spent < 4096 && this.expanded < this.states; this.expanded++) {
      const word = this.records[3 * this.expanded];
      const index = this.records[3 * this.expanded + 1];
      words[0] = word;
      let count = conditions.match(word);
      if (count > 0 && conditions.matches[count - 1] === labels.length) {
        this.goals.push(this.expanded);
        count--;
      }
      if (2 * (this.arcs + count) > this.targets.length) this.targets = enlarged(this.targets, 2 * (this.arcs + count));
      for (let at = 0; at < count; at++) {
        const rule = conditions.matches[at];
        effects.apply(rule, words, 0, 1);
        const next = words[1];
        if (next === word) {
          loops[labels[rule]] = 1;
          continue;
        }
        let target = index;
        for (let write = firstWrite[rule]; write < firstWrite[rule + 1]; write += 3) {
          const shift = writes[write];
          const mask = writes[write + 1];
          target += (((next >>> shift) & mask) - ((word >>> shift) & mask)) * writes[write + 2];
        }
        if (stateAt[target] < 0) this.add(next, target);
        this.targets[2 * this.arcs] = stateAt[target];
        this.targets[2 * this.arcs++ + 1] = labels[rule];
      }
      this.records[3 * this.expanded + 2] = this.arcs;
      spent += 5 + conditions.work + 3 * count;
    }
    return spent;
  }

  /** A counting sort of the arcs by their targets. */
  *reversedArcs(work: Work): Steps<Pick<Projection, "firstArc" | "sources" | "labels">> {
    const { states, arcs, targets, records } = this;
    const firstArc = new Int32Array(states + 1);
    for (let arc = 0; arc < arcs; arc++) {
      firstArc[targets[2 * arc]]++;
      if ((arc & 0xfff) === 0xfff && work.spend(0x400)) yield;
    }
    for (let state = 1; state <= states; state++) firstArc[state] += firstArc[state - 1];
    const sources = new Int32Array(arcs);
    const labels = new Int32Array(arcs);
    for (let state = 0, arc = 0; state < states; state++) {
      const end = records[3 * state + 2];
      if (work.spend(end - arc)) yield;
      for (; arc < end; arc++) {
        const place = --firstArc[targets[2 * arc]];
        sources[place] = state;
        labels[place] = targets[2 * arc + 1];
      }
    }
    return { firstArc, sources, labels };
  }

  private add(word: number, index: number): void {
    if (3 * this.states === this.records.length) this.records = enlarged(this.records, 0);
    this.records[3 * this.states] = word;
    this.records[3 * this.states + 1] = index;
    this.stateAt[index] = this.states++;
  }
}
