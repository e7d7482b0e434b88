// Groups of atoms of which at most one is ever true. Candidates are guessed and refined a predicate at a time, as in
// Helmert (2009), but each group is proved on the ground actions, so it stands even where others of its family fall.
import { requiredAtoms } from "../grounding/condition.ts";
import type { GroundAction, GroundEffect, GroundTask } from "../grounding/ground-task.ts";

/** For each predicate, the positions of the arguments that say which group an atom is in. */
type Candidate = ReadonlyMap<number, readonly number[]>;

/** The groups of one candidate, such as the places of each parcel. */
export type Family = number[][];

/** Groups only make the search quicker, so looking for them may end at any point. */
const MOST_WORK = 10_000_000;
const MOST_CANDIDATES = 2000;
const MOST_ARITY_FOR_ALL_SUBSETS = 3;
const MOST_PLACINGS = 24;

export function findInvariants(task: GroundTask, checkLimits: () => void): Family[] {
  const { atoms, fluents, actions, initial } = task;
  const fluentsOf = task.lifted.symbols.map((): number[] => []);
  for (const atom of fluents) fluentsOf[atoms[atom].symbol].push(atom);
  const addersOf = task.lifted.symbols.map((): number[] => []);
  for (const [at, { effects }] of actions.entries())
    for (const { adds } of effects)
      for (const atom of adds) if (addersOf[atoms[atom].symbol].at(-1) !== at) addersOf[atoms[atom].symbol].push(at);
  const required = actions.map(({ precondition }) => requiredAtoms(precondition));

  const queue = new Map<string, Candidate>();
  const propose = (candidate: Candidate): void => {
    if (queue.size < MOST_CANDIDATES) queue.set(keyOf(candidate), queue.get(keyOf(candidate)) ?? candidate);
  };
  for (const [symbol, [atom]] of fluentsOf.entries())
    if (atom !== undefined)
      for (const positions of firstGuesses(atoms[atom].terms.length)) propose(new Map([[symbol, positions]]));

  const groupOf = new Int32Array(atoms.length).fill(-1);
  let work = 0;

  /** Whether the group could have two true atoms after this add, and if so, whether a wider group might not. */
  function threat(at: number, effect: GroundEffect, atom: number, size: number): "none" | "unbalanced" | "fatal" {
    const { effects } = actions[at];
    const inGroup = (other: number): boolean => groupOf[other] === groupOf[atom];
    const known = required[at].concat(requiredAtoms(effect.condition)).filter(inGroup);
    const conflict = (together: number[]): boolean => together.some((other) => other !== together[0]);
    if (conflict(known)) return "none";
    for (const rival of effects) {
      work += 1 + rival.adds.length;
      const addsAnother = rival.adds.some((other) => other !== atom && inGroup(other));
      if (addsAnother && !conflict(known.concat(requiredAtoms(rival.condition).filter(inGroup)))) return "fatal";
    }
    const deleted = deletedWith(actions[at], effect).filter((other) => other !== atom && inGroup(other));
    const isSafe = known[0] === atom || deleted.includes(known[0]) || new Set(deleted).size === size - 1;
    return isSafe ? "none" : "unbalanced";
  }

  /** An atom that the action takes away may be what makes room for the one that it adds. */
  function refine(candidate: Candidate, at: number, effect: GroundEffect, atom: number): void {
    const key = (candidate.get(atoms[atom].symbol) ?? []).map((position) => atoms[atom].terms[position]);
    const known = required[at].concat(requiredAtoms(effect.condition));
    for (const deleted of deletedWith(actions[at], effect)) {
      const { symbol, terms } = atoms[deleted];
      if (candidate.has(symbol) || !known.includes(deleted)) continue;
      for (const positions of placings(key, terms)) propose(new Map([...candidate, [symbol, positions]]));
    }
  }

  function prove(candidate: Candidate): Family {
    const groups = new Map<string, { id: number; members: number[] }>();
    for (const [symbol, positions] of candidate)
      for (const atom of fluentsOf[symbol]) {
        const key = positions.map((position) => atoms[atom].terms[position]).join();
        const group = groups.get(key) ?? { id: groups.size, members: [] };
        groups.set(key, group);
        group.members.push(atom);
        groupOf[atom] = group.id;
        work++;
      }
    const family = Array.from(groups.values(), ({ members }) => members);
    const isBroken = family.map((members) => members.filter((atom) => initial.has(atom)).length > 1);
    // A group of one atom is safe as it stands, but it may be the seed of a larger one.
    const sizeOf = (group: number): number => Math.max(family[group].length, 2);
    for (const symbol of candidate.keys())
      for (const at of addersOf[symbol])
        for (const effect of actions[at].effects)
          for (const atom of effect.adds) {
            checkLimits();
            const group = groupOf[atom];
            if (atoms[atom].symbol !== symbol || isBroken[group]) continue;
            const found = ++work > MOST_WORK ? "fatal" : threat(at, effect, atom, sizeOf(group));
            isBroken[group] = found !== "none";
            if (found === "unbalanced") refine(candidate, at, effect, atom);
          }
    for (const members of family) for (const atom of members) groupOf[atom] = -1;
    return family.filter((members, group) => members.length > 1 && !isBroken[group]);
  }

  const families: Family[] = [];
  for (const candidate of queue.values()) if (work < MOST_WORK) families.push(prove(candidate));
  return families.filter((family) => family.length > 0);
}

function deletedWith({ effects: [sure] }: GroundAction, effect: GroundEffect): number[] {
  return effect === sure ? sure.deletes : sure.deletes.concat(effect.deletes);
}

/** Those that keep the first arguments come first: by custom these name the thing, and the rest say where it is. */
function firstGuesses(arity: number): number[][] {
  const all = Array.from({ length: arity }, (_, position) => position);
  if (arity > MOST_ARITY_FOR_ALL_SUBSETS)
    return [[], [0], ...all.toReversed().map((counted) => all.filter((position) => position !== counted)), all];
  return Array.from({ length: 2 ** arity }, (_, mask) => all.filter((position) => (mask >> position) & 1));
}

/** The ways to find each of the key's objects among the terms. */
function placings(key: readonly number[], terms: readonly number[]): number[][] {
  let ways: number[][] = [[]];
  for (const object of key)
    ways = ways
      .flatMap((way) => terms.flatMap((term, at) => (term === object && !way.includes(at) ? [[...way, at]] : [])))
      .slice(0, MOST_PLACINGS);
  return ways;
}

/** The same for candidates that differ only in the order of their predicates or of their key. */
function keyOf(candidate: Candidate): string {
  const parts = [...candidate].sort(([a], [b]) => a - b);
  const columns = parts[0][1].map((_, at) => parts.map(([, positions]) => positions[at]).join());
  return `${parts.map(([symbol]) => symbol)}:${columns.sort().join(";")}`;
}
