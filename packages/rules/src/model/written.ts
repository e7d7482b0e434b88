// A model as its author writes it.

export type Value = string | number | boolean;

export type RulesState = Readonly<Record<string, Value>> | readonly Value[];

/** By name, or for an array state by position, where a gap or a shorter array leaves variables alone. */
type ByVariable<Item> = { readonly [variable: string]: Item | undefined } | readonly (Item | undefined)[];

/** Gives some variables a value, or a list of allowed values. An empty list is never met. */
export type Condition = ByVariable<Value | readonly Value[]>;

export interface Effect {
  when?: Condition;
  /** Gives variables a value. */
  set?: ByVariable<Value>;
  /** Gives variables another variable's old value. */
  copy?: ByVariable<string | number>;
}

export interface Rule<Action = unknown> extends Effect {
  /** What a solution reports for this move. The default is the rule's position in the list. */
  action?: Action;
  /** The default is 1. */
  cost?: number;
  /**
   * Further effects, each made only if its own `when` holds. All of them read the old state, and where two give one
   * variable a value, the later wins.
   */
  also?: readonly Effect[];
}

export interface RulesModel<State extends RulesState = RulesState, Action = unknown> {
  /** Its keys are the variables. */
  initial: State;
  goal: Condition;
  rules: readonly Rule<Action>[];
}

type Widened<Item> = Item extends string ? string : Item extends number ? number : boolean;

/** The shape of `initial`, whose variables may go on to hold other values. */
export type StateOf<Initial> = { -readonly [Variable in keyof Initial]: Widened<Initial[Variable]> };
