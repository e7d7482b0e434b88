// From formulas to conditions on ground atoms. What no action can change is decided on the way.
import { LIMITS, tooLarge } from "../limits.ts";
import type { Atom, Formula, LiftedTask, Variable } from "../reader/lifted-task.ts";
import { AtomTable, type Binding, objectOf } from "./atom-table.ts";
import { type Condition, isFalse, isTrue, junction } from "./condition.ts";
import { join, type Query, type Trigger } from "./join.ts";

/** Atoms that must be true for the formula to be as `truth` says. */
export function necessaryAtoms(formula: Formula, truth = true): Atom[] {
  if (formula.kind === "atom") return formula.negated === truth ? [] : [formula];
  if (formula.kind !== (truth ? "and" : "or") || !("parts" in formula)) return [];
  return formula.parts.flatMap((part) => necessaryAtoms(part, truth));
}

export class Instantiator {
  readonly table: AtomTable;
  readonly initial: Set<number>;
  readonly binding: Binding = [];
  /** The predicates that some effect mentions. */
  readonly changing: Set<number>;
  private readonly queries = new Map<object, Query>();
  private trials = 0;
  private literals = 0;

  constructor(
    { symbols, objects, schemas, init }: LiftedTask,
    private readonly checkLimits: () => void,
  ) {
    this.table = new AtomTable(symbols.length, objects.length);
    const changed = schemas.flatMap(({ effects }) => effects.flatMap(({ adds, deletes }) => [...adds, ...deletes]));
    this.changing = new Set(changed.map(({ symbol }) => symbol));
    this.initial = new Set(init.map((atom) => this.atom(atom)));
    for (const atom of this.initial) if (!this.changing.has(this.table.atoms[atom].symbol)) this.table.index(atom);
  }

  atom(atom: Atom): number {
    if (++this.literals > LIMITS.groundLiterals) throw tooLarge(LIMITS.groundLiterals, "literals once it is grounded");
    this.checkLimits();
    return this.table.intern(atom, this.binding);
  }

  /** With `keepsStatic`, an atom that the condition can't do without stays in it, so that a message can name it. */
  condition(formula: Formula, keepsStatic = false): Condition {
    switch (formula.kind) {
      case "equal": {
        const [left, right] = formula.terms;
        return (objectOf(left, this.binding) === objectOf(right, this.binding)) !== formula.negated;
      }
      case "atom":
        if (keepsStatic || this.changing.has(formula.symbol))
          return (formula.negated ? isFalse : isTrue)(this.atom(formula));
        return this.initial.has(this.table.find(formula, this.binding) ?? -1) !== formula.negated;
      case "and":
      case "or": {
        const all = formula.kind === "and";
        const parts: Condition[] = [];
        for (const part of formula.parts) {
          const condition = this.condition(part, keepsStatic && all);
          if (condition === !all) return condition;
          parts.push(condition);
        }
        return junction(all, parts);
      }
      default: {
        const all = formula.kind === "forall";
        const parts: Condition[] = [];
        this.forEachBinding(formula, formula.body, !all, () => {
          const condition = this.condition(formula.body, keepsStatic && all);
          if (condition !== all) parts.push(condition);
          return condition === !all;
        });
        return junction(all, parts);
      }
    }
  }

  /** Binds the owner's variables in each way that the unchanging atoms leave open for the formula to be `truth`. */
  forEachBinding(owner: { variables: Variable[] }, formula: Formula, truth: boolean, visit: () => boolean): void {
    if (owner.variables.length === 0) {
      visit();
      return;
    }
    let query = this.queries.get(owner);
    if (!query) {
      const atoms = necessaryAtoms(formula, truth).filter(({ symbol }) => !this.changing.has(symbol));
      query = { variables: owner.variables, atoms };
      this.queries.set(owner, query);
    }
    this.join(query, visit);
  }

  join(query: Query, visit: () => boolean, trigger?: Trigger): void {
    if (query.atoms.length > LIMITS.conjuncts) throw tooLarge(LIMITS.conjuncts, "atoms in one condition");
    join(this.table, query, this.binding, this.onTrial, visit, trigger);
  }

  private readonly onTrial = (): void => {
    if (++this.trials > LIMITS.trials) throw tooLarge(LIMITS.trials, "choices of objects to try");
    this.checkLimits();
  };
}
