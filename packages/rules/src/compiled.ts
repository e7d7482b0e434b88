import type { InPlaceProblem } from "@statespace/search";
import type { Codec } from "@statespace/search/internal";
import { type Cursor, Machine } from "./machine/machine.ts";
import { findInverses } from "./model/inverses.ts";
import { type ReadModel, readModel } from "./model/read.ts";
import type { RulesModel, RulesState } from "./model/written.ts";

export type PackedProblem<Action> = InPlaceProblem<Cursor, Action>;

/** A model, ready to run. It is also the way between the author's states and packed ones. */
export interface Compiled<State, Action> extends ReadModel, Codec<State, Cursor> {
  machine: Machine;
  packed: PackedProblem<Action>;
}

export function compile<State extends RulesState, Action>(written: RulesModel<State, Action>): Compiled<State, Action> {
  return compileNumbered(readModel(written), written.initial);
}

/** For a model that a program has numbered itself, and that needs no checking. */
export function compileNumbered<State extends RulesState, Action>(
  read: ReadModel,
  initial: State,
): Compiled<State, Action> {
  const { model, vocabulary, actions } = read;
  const machine = new Machine(model);
  const inverses = findInverses(model);
  const values = new Int32Array(model.sizes.length);
  return {
    ...read,
    machine,
    packed: {
      ...machine.problemFrom(vocabulary.encode(initial), actions as Action[]),
      ...(inverses && { inverse: (move: number) => inverses[move] }),
    },
    encode: (state) => machine.cursorOn(vocabulary.encode(state)),
    decode: (cursor) => vocabulary.decode(machine.valuesAt(cursor, values)) as State,
  };
}
