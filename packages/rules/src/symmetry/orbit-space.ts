// Orbit space search (Domshlak, Katz and Shleyfman, 2015): each move ends by renaming its state to a representative.
// Symmetric states are equally far from the goal, so no cost changes, and most of them are met only once.
import type { Compiled, PackedProblem } from "../compiled.ts";
import { finish, Work } from "../heuristic/work.ts";
import { type Facts, factsOf } from "../model/facts.ts";
import { type Model, range, writtenBy } from "../model/model.ts";
import { findMutexes } from "../model/mutexes.ts";
import { findSymmetries, type Permutation } from "./automorphisms.ts";
import { Representatives } from "./representatives.ts";

export interface OrbitSpace<State, Action> {
  packed: PackedProblem<Action>;
  /** The model's own actions for a solution through representatives. Each is the cheapest for its step. */
  unfold(states: readonly State[]): Action[];
}

/** Nothing, for a model in which no symmetry is found. */
export function orbitSpace<State, Action>(compiled: Compiled<State, Action>): OrbitSpace<State, Action> | undefined {
  const { model, machine, packed } = compiled;
  const facts = factsOf(model);
  const start = machine.valuesAt(packed.initial);
  const symmetries = keepingMutexes(findSymmetries(model, facts), model, facts, start);
  if (symmetries.length === 0) return undefined;
  const representatives = new Representatives(symmetries, facts, machine.layout, start);
  const candidates = Int32Array.from(model.rules, (rule) => representatives.affectedBy(writtenBy(rule)));
  const { inverse, ...oneWay } = packed;
  const apply: typeof packed.apply = (cursor, move) => {
    packed.apply(cursor, move);
    representatives.descend(cursor.states, cursor.at, candidates[move]);
  };

  /** The cheapest move from one state to the other: in the orbit space, or else in the model itself. */
  function moveBetween(from: Int32Array, to: Int32Array, renames: boolean): Step {
    const cursor = machine.cursorOn(from);
    const steps = Array.from(packed.moves(cursor)).flatMap((move) => {
      const used: Permutation[] = [];
      packed.apply(cursor, move);
      if (renames) representatives.descend(cursor.states, cursor.at, candidates[move], used);
      const arrives = machine.valuesAt(cursor).every((value, variable) => value === to[variable]);
      packed.undo(cursor, move);
      return arrives ? [{ move, used }] : [];
    });
    return steps.reduce((best, step) => (model.rules[step.move].cost < model.rules[best.move].cost ? step : best));
  }

  function unfold(states: readonly State[]): Action[] {
    const path = states.map((one) => machine.valuesAt(compiled.encode(one)));
    /** The real fact that each fact of the latest representative stands for. */
    let real: Permutation = Int32Array.from(range(facts.count));
    let here = path[0];
    return path.slice(1).map((next, step) => {
      for (const image of moveBetween(path[step], next, true).used) {
        const before = real;
        real = before.slice();
        for (const [fact, to] of image.entries()) real[to] = before[fact];
      }
      const there = new Int32Array(next.length);
      for (const [variable, value] of next.entries()) {
        const fact = real[facts.offsets[variable] + value];
        there[facts.variableOf[fact]] = fact - facts.offsets[facts.variableOf[fact]];
      }
      const { move } = moveBetween(here, there, false);
      here = there;
      return compiled.actions[move] as Action;
    });
  }

  return { packed: { ...oneWay, apply }, unfold };
}

/**
 * The derived heuristic relies on the start's mutexes, so a representative must not break one. None does if the start's
 * own image doesn't, as the mutexes follow from the start by rules that the symmetry leaves as they are.
 */
function keepingMutexes(symmetries: Permutation[], model: Model, { offsets }: Facts, start: Int32Array): Permutation[] {
  const mutexes = symmetries.length > 0 ? finish(findMutexes(model, [start], new Work(Infinity))) : undefined;
  if (!mutexes) return symmetries;
  const facts = start.map((value, variable) => offsets[variable] + value);
  return symmetries.filter((image) =>
    facts.every(
      (fact) => image[fact] === fact || facts.every((other) => mutexes.mayCoexist(image[fact], image[other])),
    ),
  );
}

interface Step {
  move: number;
  used: Permutation[];
}
