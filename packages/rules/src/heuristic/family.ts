import type { Machine } from "../machine/machine.ts";
import type { Random } from "./random.ts";
import type { Steps, Work } from "./work.ts";

/**
 * The cost to a goal from each state of an abstraction, in units. The largest number that fits marks a dead end, and the
 * one below it a state that was never looked at, for which the table's whole sum says nothing.
 */
export interface Table {
  /** What the abstraction keeps apart: some variables, or some kinds of token. */
  pattern: readonly number[];
  distances: Uint8Array | Uint16Array;
}

/** Tables that have shared out the rules' costs, so that they can be added. An estimate is the largest of some sums. */
export type Sum = readonly Table[];

/** It reads the variables' values. */
export type Estimator = (values: Int32Array) => number;

/** The searches that tables must serve. */
export interface Scope {
  machine: Machine;
  /** Tables need only know the states that these lead to. */
  roots: readonly Int32Array[];
  /** Whether the one root is the goal, from which every state that has a solution can be reached. */
  isFromGoal: boolean;
  /** Whether, beyond that, every move can be undone at the same cost. */
  isReversible: boolean;
}

/** What one round is asked to do. */
export interface Brief extends Scope {
  work: Work;
  /** How much more of it may be spent. */
  budget: number;
  random: Random;
  /** States like those that a search will meet. The first is a start, unless the scope is from the goal. */
  samples: readonly Int32Array[];
  /** This family's choice in the round before. */
  previous: readonly Sum[];
}

export interface Choice {
  sums: readonly Sum[];
  /** Whether they promise a quicker search than the previous ones. */
  isBetter: boolean;
}

/** One way of abstracting a model, and of choosing among its abstractions. */
export interface Family {
  readonly name: "projections" | "tokens";
  /** The cost that a table's 1 stands for. */
  readonly unit: number;
  readonly typicalCost: number;
  /** How much work to give the search before a round, as a share of that round's budget. */
  readonly patience: number;
  /** How many times the usual budget its rounds have, once it is the only family. The default is 1. */
  readonly appetite?: number;
  /** Those two, where they differ for tables that are not from the goal. */
  readonly fromStart?: Pick<Family, "patience" | "appetite">;
  /** Roughly the most memory that choosing takes, for each unit of its budget. */
  readonly bytesPerWork: number;
  choose(brief: Brief): Steps<Choice>;
  /** All of the tables' distances must lie in one buffer. The estimates are in units. */
  estimator(sums: readonly Sum[]): Estimator;
  /** The work of one estimate. */
  workToRead(sums: readonly Sum[]): number;
  /** Whether its tables mean anything for this state. */
  covers(values: Int32Array): boolean;
}
