import { isSatisfiable, type Test } from "../model/model.ts";
import type { Layout } from "./layout.ts";

// The tree is flat. Each node says where to go once its subtree is done, so walking it takes no stack.
enum Node {
  Kind,
  /** Where to go after a match, or when a test fails. */
  Next,
  /** The variable's place. A match has its condition's number here, and ends. */
  Word,
  Shift,
  Mask,
  /** Where to go when a test passes. A switch has one of these for each value. */
  Then,
  /** A test's allowed values: as bits, or as their count and then their list. */
  Allowed,
}

enum Kind {
  Match,
  Switch,
  TestBits,
  TestList,
}

enum Limit {
  End = -1,
  /** Conditions that still agree this deep are tested one by one, which keeps the building's recursion shallow. */
  Depth = 200,
  /** A switch is worth its table if this many values in each 64 have a branch. */
  SwitchDensity = 4,
}

/** Finds which of many conditions a packed state meets, without trying each (Helmert, 2006). */
export class DecisionTree {
  /** What `match` found. */
  readonly matches: Int32Array;
  private readonly nodes: Int32Array;
  private readonly root: number;

  constructor(conditions: readonly (readonly Test[])[], layout: Layout) {
    const builder = new TreeBuilder(conditions, layout);
    this.root = builder.root;
    this.nodes = new Int32Array(builder.nodes);
    this.matches = new Int32Array(conditions.length);
  }

  /** Lists in `matches` the conditions that the state at `at` meets, in no fixed order, and returns how many. */
  match(words: Int32Array, at: number): number {
    const { nodes, matches } = this;
    let count = 0;
    for (let node = this.root; node !== Limit.End; ) {
      const kind = nodes[node + Node.Kind];
      if (kind === Kind.Match) {
        matches[count++] = nodes[node + Node.Word];
        node = nodes[node + Node.Next];
        continue;
      }
      const value = (words[at + nodes[node + Node.Word]] >>> nodes[node + Node.Shift]) & nodes[node + Node.Mask];
      if (kind === Kind.Switch) node = nodes[node + Node.Then + value];
      else if (kind === Kind.TestBits)
        node = nodes[node + ((nodes[node + Node.Allowed] >>> value) & 1 ? Node.Then : Node.Next)];
      else node = nodes[node + (isListed(nodes, node + Node.Allowed, value) ? Node.Then : Node.Next)];
    }
    return count;
  }
}

/** Whether a value is in the sorted list that follows its own length at `at`. */
export function isListed(code: Int32Array, at: number, value: number): boolean {
  let low = at + 1;
  let high = at + code[at];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (code[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low === high && code[low] === value;
}

function addTo<Key>(groups: Map<Key, number[]>, key: Key, member: number): void {
  const group = groups.get(key);
  if (group) group.push(member);
  else groups.set(key, [member]);
}

/** Builds from the last node to the first, as a node must know what follows it. */
class TreeBuilder {
  readonly nodes: number[] = [];
  readonly root: number;
  private readonly conditions: (readonly Test[])[];

  constructor(
    conditions: readonly (readonly Test[])[],
    private readonly layout: Layout,
  ) {
    const uses = new Int32Array(layout.sizes.length);
    for (const tests of conditions) for (const { variable } of tests) uses[variable]++;
    // With the most tested variables first, conditions share the most nodes.
    const byUse = (a: Test, b: Test): number => uses[b.variable] - uses[a.variable] || a.variable - b.variable;
    this.conditions = conditions.map((tests) => (tests.length > 1 ? tests.toSorted(byUse) : tests));
    const possible = [...conditions.keys()].filter((condition) => isSatisfiable(conditions[condition]));
    this.root = this.subtree(possible, 0, Limit.End);
  }

  /** For conditions that agree in their first `depth` tests, which have passed. */
  private subtree(members: number[], depth: number, next: number): number {
    if (members.length === 1 || depth === Limit.Depth)
      return members.reduceRight((after, member) => this.chain(member, depth, after), next);
    const byVariable = new Map<number, number[]>();
    for (const member of members) addTo(byVariable, this.conditions[member][depth]?.variable ?? -1, member);
    let entry = next;
    for (const [variable, group] of [...byVariable].reverse())
      entry =
        variable < 0
          ? group.reduceRight((after, member) => this.chain(member, depth, after), entry)
          : this.branches(variable, group, depth, entry);
    return entry;
  }

  /** For conditions whose next test is of one variable. */
  private branches(variable: number, members: number[], depth: number, next: number): number {
    const byValue = new Map<number, number[]>();
    const byList = new Map<string, number[]>();
    for (const member of members) {
      const { values } = this.conditions[member][depth];
      if (values.length === 1) addTo(byValue, values[0], member);
      else addTo(byList, values.join(), member);
    }
    const size = this.layout.sizes[variable];
    const isSwitch = byValue.size > 1 && 64 * byValue.size >= Limit.SwitchDensity * size;
    let entry = next;
    for (const group of [...(isSwitch ? [] : byValue.values()), ...byList.values()].reverse())
      entry = this.test(this.conditions[group[0]][depth], this.subtree(group, depth + 1, entry), entry);
    if (!isSwitch) return entry;
    const targets = new Array<number>(size).fill(entry);
    for (const [value, group] of byValue) targets[value] = this.subtree(group, depth + 1, entry);
    return this.add(Kind.Switch, entry, variable, targets);
  }

  private chain(member: number, depth: number, next: number): number {
    const tests = this.conditions[member];
    let entry = this.nodes.length;
    this.nodes.push(Kind.Match, next, member);
    for (let at = tests.length - 1; at >= depth; at--) entry = this.test(tests[at], entry, next);
    return entry;
  }

  private test({ variable, values }: Test, then: number, otherwise: number): number {
    return this.layout.sizes[variable] <= 32
      ? this.add(Kind.TestBits, otherwise, variable, [then, values.reduce((bits, value) => bits | (1 << value), 0)])
      : this.add(Kind.TestList, otherwise, variable, [then, values.length, ...values]);
  }

  private add(kind: Kind, next: number, variable: number, rest: number[]): number {
    const { nodes, layout } = this;
    const node = nodes.length;
    nodes.push(kind, next, layout.word[variable], layout.shift[variable], layout.mask[variable]);
    for (const item of rest) nodes.push(item);
    return node;
  }
}
