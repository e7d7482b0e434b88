import { type PlainProblem, type Problem, ProblemError, type Successor } from "@statespace/search";
import { type Codec, compiledFormOf, stepOnCopy, withCompiledForm, withWarnings } from "@statespace/search/internal";
import type { Compiled, PackedProblem } from "./compiled.ts";
import { deriveHeuristic } from "./heuristic/derive.ts";
import type { Cursor } from "./machine/machine.ts";
import { canRegress, listGoals, statesPerhapsBefore } from "./model/backward.ts";
import type { Model } from "./model/model.ts";
import { warningsOn } from "./model/warnings.ts";

/**
 * The problem as its author sees it: in the plain form, with states like `initial`. Its functions are marked with the
 * packed ones that they stand for, which the engine runs instead. `packed` may be given fewer moves or fewer goals.
 */
export function present<State, Action>(
  compiled: Compiled<State, Action>,
  packed = compiled.packed,
): PlainProblem<State, Action> {
  const { encode, decode, machine } = compiled;
  const problem: PlainProblem<State, Action> = {
    initial: decode(packed.initial),
    isGoal: withCompiledForm((state: State) => packed.isGoal(encode(state)), compiled, packed.isGoal),
    successors: withCompiledForm(successorsBy(packed, compiled), compiled, packed),
    heuristic: deriveHeuristic(compiled, packed.apply !== compiled.packed.apply),
  };
  if (packed !== compiled.packed) return problem;
  const goals = listGoals(compiled.model)?.map((values) => compiled.vocabulary.decode(values) as State);
  const predecessors = predecessorsIn(compiled);
  const warnings = (): string[] => warningsOn(compiled, machine.valuesAt(packed.initial));
  withWarnings(problem.successors, warnings);
  return { ...problem, ...(goals && { goals }), ...(predecessors && { predecessors }) };
}

type Neighbours<State, Action> = (state: State) => Successor<State, Action>[];

function successorsBy<State, Action>(
  packed: PackedProblem<Action>,
  { encode, decode }: Codec<State, Cursor>,
): Neighbours<State, Action> {
  return (state) => {
    const cursor = encode(state);
    return Array.from(packed.moves(cursor)).map((move) => {
      const step = stepOnCopy(packed, cursor, move);
      return { ...step, state: decode(step.state) };
    });
  };
}

function predecessorsIn<State, Action>(compiled: Compiled<State, Action>): Neighbours<State, Action> | undefined {
  const { model, machine, packed, encode, decode } = compiled;
  const actions = compiled.actions as Action[];
  const { inverse } = packed;
  if (inverse) {
    const mirrored: PackedProblem<Action> = { ...packed, action: (_, move) => actions[inverse(move)] };
    return withCompiledForm(successorsBy(mirrored, compiled), compiled, mirrored);
  }
  if (!canRegress(model)) return undefined;
  return (state) => {
    const values = machine.valuesAt(encode(state));
    const leadsHere = (before: Cursor, move: number): boolean =>
      machine.valuesAt(stepOnCopy(packed, before, move).state).every((value, variable) => value === values[variable]);
    return model.rules.flatMap((rule, move) =>
      statesPerhapsBefore(values, rule, model.sizes)
        .map((guess) => machine.cursorOn(guess))
        .filter((before) => leadsHere(before, move))
        .map((before) => ({ action: actions[move], state: decode(before), cost: rule.cost })),
    );
  };
}

/** A heuristic for a problem that `fromRules` made, from one that reads the numbered values. It must not keep them. */
export function heuristicFrom<State>(
  problem: Problem<State, unknown>,
  make: (model: Model) => (values: Int32Array) => number,
): (state: State) => number {
  const compiled = compiledFormOf(problem.isGoal)?.codec as Compiled<State, unknown> | undefined;
  if (!compiled) throw new ProblemError("This heuristic needs a problem that fromRules made, with its own isGoal.");
  const { model, machine, encode } = compiled;
  const estimate = make(model);
  const values = new Int32Array(model.sizes.length);
  const packed = (cursor: Cursor): number => estimate(machine.valuesAt(cursor, values));
  return withCompiledForm((state: State) => packed(encode(state)), compiled, packed);
}
