// Orbit space search (Domshlak, Katz and Shleyfman, 2015): each move ends by renaming its state to a representative.
// Symmetric states are equally far from the goal, so no cost changes, and most of them are met only once.
import type { Compiled, PackedProblem } from "../compiled.ts";
import { type Facts, factsOf } from "../model/facts.ts";
import { range } from "../model/model.ts";
import { findSymmetries, type Permutation } from "./automorphisms.ts";

export interface OrbitSpace<State, Action> {
  packed: PackedProblem<Action>;
  /** The model's own actions for a solution through representatives. Each is the cheapest for its step. */
  unfold(states: readonly State[]): Action[];
}

/** A symmetry as it acts on states: `targets[i]` gets the value `values[starts[i] + v]` where `sources[i]` has `v`. */
interface Renaming {
  image: Permutation;
  targets: Int32Array;
  sources: Int32Array;
  starts: Int32Array;
  values: Int32Array;
}

/** Nothing, for a model in which no symmetry is found. */
export function orbitSpace<State, Action>(compiled: Compiled<State, Action>): OrbitSpace<State, Action> | undefined {
  const { model, machine, packed } = compiled;
  const facts = factsOf(model);
  const renamings = findSymmetries(model, facts).map((image) => renamingOf(image, facts));
  if (renamings.length === 0) return undefined;
  const state = new Int32Array(model.sizes.length);
  const renamed = new Int32Array(model.sizes.length);

  /** Renames `state` if that puts it earlier in alphabetical order. */
  function lowers({ targets, sources, starts, values }: Renaming): boolean {
    let first = 0;
    let difference = 0;
    for (; first < targets.length; first++) {
      difference = values[starts[first] + state[sources[first]]] - state[targets[first]];
      if (difference !== 0) break;
    }
    if (difference >= 0) return false;
    for (let at = first; at < targets.length; at++) renamed[at] = values[starts[at] + state[sources[at]]];
    for (let at = first; at < targets.length; at++) state[targets[at]] = renamed[at];
    return true;
  }

  /** Finding the very first of an orbit is NP-hard, so this stops where no one renaming helps. */
  function descend(used?: Permutation[]): boolean {
    let hasMoved = false;
    for (let next = 0, idle = 0; idle < renamings.length; next = next + 1 === renamings.length ? 0 : next + 1) {
      if (lowers(renamings[next])) {
        used?.push(renamings[next].image);
        hasMoved = true;
        idle = 0;
      } else idle++;
    }
    return hasMoved;
  }

  const { inverse, ...oneWay } = packed;
  const apply: typeof packed.apply = (cursor, move) => {
    packed.apply(cursor, move);
    machine.valuesAt(cursor, state);
    if (descend()) machine.layout.pack(state, cursor.states, cursor.at);
  };

  /** The cheapest move from one state whose result `rename` turns into the other. */
  function moveBetween(from: Int32Array, to: Int32Array, rename: (used: Permutation[]) => void): Step {
    const cursor = machine.cursorOn(from);
    const steps = Array.from(packed.moves(cursor)).flatMap((move) => {
      const used: Permutation[] = [];
      packed.apply(cursor, move);
      machine.valuesAt(cursor, state);
      packed.undo(cursor, move);
      rename(used);
      return state.every((value, variable) => value === to[variable]) ? [{ move, used }] : [];
    });
    return steps.reduce((best, step) => (model.rules[step.move].cost < model.rules[best.move].cost ? step : best));
  }

  function unfold(states: readonly State[]): Action[] {
    const path = states.map((one) => machine.valuesAt(compiled.encode(one)));
    /** The real fact that each fact of the latest representative stands for. */
    let real: Permutation = Int32Array.from(range(facts.count));
    let here = path[0];
    return path.slice(1).map((next, step) => {
      for (const image of moveBetween(path[step], next, descend).used) {
        const before = real;
        real = before.slice();
        for (const [fact, to] of image.entries()) real[to] = before[fact];
      }
      const there = new Int32Array(next.length);
      for (const [variable, value] of next.entries()) {
        const fact = real[facts.offsets[variable] + value];
        there[facts.variableOf[fact]] = fact - facts.offsets[facts.variableOf[fact]];
      }
      const { move } = moveBetween(here, there, () => {});
      here = there;
      return compiled.actions[move] as Action;
    });
  }

  return { packed: { ...oneWay, apply }, unfold };
}

interface Step {
  move: number;
  used: Permutation[];
}

function renamingOf(image: Permutation, { offsets, variableOf }: Facts): Renaming {
  const targetOf = (variable: number): number => variableOf[image[offsets[variable]]];
  const moved = new Set(variableOf.filter((_, fact) => image[fact] !== fact));
  const sources = Int32Array.from(moved).sort((a, b) => targetOf(a) - targetOf(b));
  return {
    image,
    sources,
    targets: sources.map(targetOf),
    starts: sources.map((variable) => offsets[variable]),
    values: image.map((fact) => fact - offsets[variableOf[fact]]),
  };
}
