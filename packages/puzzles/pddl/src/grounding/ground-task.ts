import type { Atom, LiftedTask, Schema } from "../reader/lifted-task.ts";
import type { Condition } from "./condition.ts";

export interface GroundEffect {
  condition: Condition;
  adds: number[];
  deletes: number[];
}

/** A step of a plan, in lower case. */
export interface PddlAction {
  name: string;
  /** One for each of the action's parameters. */
  objects: string[];
}

export interface GroundAction {
  label: PddlAction;
  schema: Schema;
  objects: number[];
  precondition: Condition;
  /** The first, and only the first, has no condition. */
  effects: GroundEffect[];
  cost: number;
}

/** A task with no variables. Its conditions and effects mention only atoms that can change. */
export interface GroundTask {
  lifted: LiftedTask;
  atoms: Atom[];
  /** The atoms that can change, in order. */
  fluents: number[];
  /** Every atom that is true at the start. */
  initial: ReadonlySet<number>;
  actions: GroundAction[];
  goal: Condition;
  /** Why the goal can't be reached, where grounding shows that. */
  impossible?: string;
  warnings: string[];
}
