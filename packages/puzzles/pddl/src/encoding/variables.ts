// Finite-domain variables: each stands for a group of atoms, and says which of them is true.
import type { Assignment, Test } from "@statespace/rules/internal";
import { atomOf, isNegative, type Literal, literalsIn, requiredAtoms } from "../grounding/condition.ts";
import type { GroundTask } from "../grounding/ground-task.ts";
import type { Family } from "./invariants.ts";

/** A value for each variable: the place of its true atom, or the number of its atoms if none is true. */
export type PddlState = number[];

export class Variables {
  /** The atoms of each variable. */
  readonly atoms: number[][];
  /** For each atom. One that never changes has -1. */
  readonly variableFor: Int32Array;
  readonly valueFor: Int32Array;
  /** By variable and value. Operators share these, as there may be millions of mentions. */
  readonly assignments: Assignment[][];
  private readonly tests: Test[][];
  private readonly groupsOf: number[][];

  constructor(task: GroundTask, families: readonly Family[], checkLimits: () => void) {
    const groups = families.flat();
    this.groupsOf = task.atoms.map(() => []);
    for (const [group, members] of groups.entries()) for (const atom of members) this.groupsOf[atom].push(group);
    const usable = this.withoutBlindDeletes(task, groups);
    // Tables over the things that the goal speaks of say more than tables over whatever holds those things.
    const wanted = new Set(literalsIn(task.goal).map(atomOf));
    const isWanted = families.flatMap((family) => {
      const meetsGoal = family.some((members) => members.some((atom) => wanted.has(atom)));
      return family.map(() => meetsGoal);
    });
    const covered = new Set<number>();
    const chosen = [true, false].flatMap((first) =>
      largestFirst(
        usable.filter((_, group) => isWanted[group] === first),
        covered,
        checkLimits,
      ),
    );
    this.atoms = [...chosen, ...task.fluents.filter((atom) => !covered.has(atom)).map((atom) => [atom])];
    // A model needs a variable, even if nothing can change.
    if (this.atoms.length === 0) this.atoms.push([]);
    this.variableFor = new Int32Array(task.atoms.length).fill(-1);
    this.valueFor = new Int32Array(task.atoms.length);
    for (const [variable, members] of this.atoms.entries())
      for (const [value, atom] of members.entries()) {
        this.variableFor[atom] = variable;
        this.valueFor[atom] = value;
      }
    this.assignments = this.atoms.map(({ length }, variable) =>
      Array.from({ length: length + 1 }, (_, value) => ({ variable, value })),
    );
    this.tests = this.assignments.map((all) => all.map(({ variable, value }) => ({ variable, values: [value] })));
  }

  /** In the order of the variables. */
  testsFor(allowed: ReadonlyMap<number, readonly number[]>): Test[] {
    return Array.from(allowed, ([variable, values]) =>
      values.length === 1 ? this.tests[variable][values[0]] : { variable, values },
    ).sort((a, b) => a.variable - b.variable);
  }

  /** The value that says that none of a variable's atoms is true. */
  none(variable: number): number {
    return this.atoms[variable].length;
  }

  stateOf(trueAtoms: ReadonlySet<number>): PddlState {
    const state = this.atoms.map((members) => members.length);
    for (const atom of trueAtoms) if (this.variableFor[atom] >= 0) state[this.variableFor[atom]] = this.valueFor[atom];
    return state;
  }

  trueAtoms(state: PddlState): number[] {
    return this.atoms.flatMap((members, variable) => members[state[variable]] ?? []);
  }

  isMet(literal: Literal, state: PddlState): boolean {
    const atom = atomOf(literal);
    return (state[this.variableFor[atom]] === this.valueFor[atom]) !== isNegative(literal);
  }

  areExclusive(a: number, b: number): boolean {
    return a !== b && this.groupsOf[a].some((group) => this.groupsOf[b].includes(group));
  }

  /** Two of these atoms that are never true together. */
  exclusivePair(atoms: readonly number[]): [number, number] | undefined {
    const seen = new Map<number, number>();
    for (const atom of atoms)
      for (const group of this.groupsOf[atom]) {
        const other = seen.get(group) ?? atom;
        if (other !== atom) return [other, atom];
        seen.set(group, atom);
      }
    return undefined;
  }

  /** In a larger variable, deleting an atom that may or may not be true would take a conditional effect. */
  private withoutBlindDeletes({ actions }: GroundTask, groups: readonly number[][]): number[][] {
    const kept = groups.map((members) => new Set(members));
    for (const { precondition, effects } of actions) {
      const [{ adds, deletes }] = effects;
      const required = requiredAtoms(precondition);
      for (const atom of deletes)
        for (const group of required.includes(atom) ? [] : this.groupsOf[atom]) {
          const inGroup = (other: number): boolean => this.groupsOf[other].includes(group);
          if (!required.some(inGroup) && !adds.some(inGroup)) kept[group].delete(atom);
        }
    }
    return kept.map((members) => [...members]);
  }
}

/** Takes the group with the most atoms that are not yet covered, for as long as one has two. The first wins a tie. */
function largestFirst(groups: readonly number[][], covered: Set<number>, checkLimits: () => void): number[][] {
  const bySize: number[][] = [];
  const file = (group: number, size: number): void => {
    bySize[size] ??= [];
    bySize[size].push(group);
  };
  for (const [group, { length }] of groups.entries()) file(group, length);
  const chosen: number[][] = [];
  for (let size = bySize.length - 1; size > 1; size--)
    for (const group of bySize[size]?.sort((a, b) => a - b) ?? []) {
      checkLimits();
      const left = groups[group].filter((atom) => !covered.has(atom));
      if (left.length < size) file(group, left.length);
      else {
        chosen.push(left);
        for (const atom of left) covered.add(atom);
      }
    }
  return chosen;
}
