// A task as it was written, with every name resolved to a number.

/** An object's number, or `~slot` for the variable in that slot of a binding. */
export type Term = number;

export interface Variable {
  slot: number;
  /** The objects of its type. */
  objects: ReadonlySet<number>;
}

/** A predicate, or a function, with its arguments. */
export interface Atom {
  symbol: number;
  terms: Term[];
}

/** In negation normal form. */
export type Formula =
  | ({ kind: "atom"; negated: boolean } & Atom)
  | { kind: "equal"; negated: boolean; terms: Term[] }
  | { kind: "and" | "or"; parts: Formula[] }
  | { kind: "forall" | "exists"; variables: Variable[]; body: Formula };

/** What an action does for each binding of `variables` that meets `condition`. */
export interface Effect {
  variables: Variable[];
  condition: Formula;
  adds: Atom[];
  deletes: Atom[];
  costs: (number | Atom)[];
}

export interface Schema {
  name: string;
  line: number;
  parameters: Variable[];
  precondition: Formula;
  effects: Effect[];
}

export interface LiftedTask {
  objects: string[];
  /** The names of the predicates and the functions. */
  symbols: string[];
  schemas: Schema[];
  init: Atom[];
  /** The functions' values. */
  values: (Atom & { value: number })[];
  goal: Formula;
  /** The parts of the goal as they were written. */
  goalTexts: string[];
  /** Without it, every action costs 1. */
  minimizesCost: boolean;
  warnings: string[];
}

export function atomText({ symbols, objects }: LiftedTask, { symbol, terms }: Atom): string {
  return `(${[symbols[symbol], ...terms.map((object) => objects[object])].join(" ")})`;
}
