import type { Atom, Variable } from "../reader/lifted-task.ts";
import { type AtomTable, type Binding, objectOf, UNBOUND } from "./atom-table.ts";

/** Asks for each binding of the variables under which all of the atoms are in the table's index. */
export interface Query {
  variables: readonly Variable[];
  atoms: readonly Atom[];
}

/** An atom that has just been indexed, and which of the query's atoms it must be. */
export interface Trigger {
  atom: number;
  position: number;
}

/**
 * Always goes on with the atom that has the fewest candidates. Only a variable that no atom mentions is tried with every
 * object of its type. With a trigger, each binding is found just once: at the first position that the new atom fills.
 * `visit` returns true to stop. The binding is left as it was found.
 */
export function join(
  table: AtomTable,
  { variables, atoms }: Query,
  binding: Binding,
  onTrial: () => void,
  visit: () => boolean,
  trigger?: Trigger,
): void {
  const firstSlot = variables[0]?.slot ?? 0;
  // A quantifier in a `when` has the slots of any `forall` within that `when`.
  const hidden = variables.map(({ slot }) => binding[slot]);
  for (const { slot } of variables) binding[slot] = UNBOUND;
  const isMatched = atoms.map(() => false);
  const trail: number[] = [];

  function unify(pattern: Atom, { terms }: Atom): boolean {
    for (let at = 0; at < terms.length; at++) {
      const term = pattern.terms[at];
      const bound = objectOf(term, binding);
      if (bound === terms[at]) continue;
      if (bound !== UNBOUND || !variables[~term - firstSlot].objects.has(terms[at])) return false;
      binding[~term] = terms[at];
      trail.push(~term);
    }
    return true;
  }

  function match(position: number, candidates: readonly number[]): boolean {
    const mark = trail.length;
    let isOver = false;
    isMatched[position] = true;
    for (let at = 0; at < candidates.length && !isOver; at++) {
      onTrial();
      if (trigger && candidates[at] === trigger.atom && position < trigger.position) continue;
      isOver = unify(atoms[position], table.atoms[candidates[at]]) && matchRest();
      while (trail.length > mark) binding[trail.pop() as number] = UNBOUND;
    }
    isMatched[position] = false;
    return isOver;
  }

  function matchRest(): boolean {
    let next = -1;
    let fewest: readonly number[] | undefined;
    for (let position = 0; position < atoms.length && (!fewest || fewest.length > 1); position++) {
      if (isMatched[position]) continue;
      const candidates = table.candidates(atoms[position], binding);
      if (fewest && candidates.length >= fewest.length) continue;
      next = position;
      fewest = candidates;
    }
    return fewest ? match(next, fewest) : bindRest(0);
  }

  function bindRest(from: number): boolean {
    if (from === variables.length) return visit();
    const { slot, objects } = variables[from];
    if (binding[slot] !== UNBOUND) return bindRest(from + 1);
    let isOver = false;
    for (const object of objects) {
      onTrial();
      binding[slot] = object;
      isOver = bindRest(from + 1);
      if (isOver) break;
    }
    binding[slot] = UNBOUND;
    return isOver;
  }

  if (trigger) match(trigger.position, [trigger.atom]);
  else matchRest();
  for (const [at, { slot }] of variables.entries()) binding[slot] = hidden[at];
}
