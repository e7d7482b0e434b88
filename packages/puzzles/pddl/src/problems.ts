// The task as the engine searches it: whole, or reduced to what one plan needs.
import type { Reduced } from "@statespace/puzzle-kit";
import { orbitSpace, type PackedProblem, present } from "@statespace/rules/internal";
import type { PlainProblem, Solution } from "@statespace/search";
import { type CompiledTask, compileTask } from "./encoding/compile-task.ts";
import type { EncodedTask } from "./encoding/encode.ts";
import type { PddlState } from "./encoding/variables.ts";
import { type Condition, holds } from "./grounding/condition.ts";
import type { GroundAction, PddlAction } from "./grounding/ground-task.ts";

// Each of these does the slow part once, and returns what makes a problem with a heuristic of its own.

/** One move for each ground action that applies. */
export function prepareWhole(task: EncodedTask, checkLimits: () => void): () => PlainProblem<PddlState, PddlAction> {
  const compiled = compileTask(task, checkLimits);
  return () => present(compiled, guarded(task, compiled));
}

/** `part` is what is relevant of the task. Of states that are symmetric in it, one stands for all. */
export function prepareReduced(part: EncodedTask, checkLimits: () => void): () => Reduced<PddlState, PddlAction> {
  const compiled = compileTask(part, checkLimits);
  const withGuards = guarded(part, compiled);
  // The rules know nothing of a guard, so their symmetries need not respect it.
  const orbits = withGuards ? undefined : orbitSpace(compiled);
  return () => ({
    problem: present(compiled, withGuards ?? orbits?.packed),
    restore: ({ actions, states, cost }) => ({ ...played(part, orbits?.unfold(states) ?? actions), cost }),
  });
}

/** The packed problem with the conditions that its rules left out. Nothing, if they left out none. */
function guarded(task: EncodedTask, { packed, decode }: CompiledTask): PackedProblem<PddlAction> | undefined {
  const { operators, goalGuard, variables } = task;
  if (goalGuard === true && operators.every(({ guard }) => guard === true)) return undefined;
  const meets = (state: PddlState, guard: Condition): boolean => holds(guard, (one) => variables.isMet(one, state));
  const { inverse, ...oneWay } = packed;
  return {
    ...oneWay,
    isGoal: (cursor) => packed.isGoal(cursor) && meets(decode(cursor), goalGuard),
    moves(cursor) {
      const state = decode(cursor);
      return Array.from(packed.moves(cursor)).filter((move) => meets(state, operators[move].guard));
    },
  };
}

/** Plays a plan on the ground task itself, which brings back the variables that its search left alone. */
function played(
  { ground, variables, initial }: EncodedTask,
  actions: PddlAction[],
): Omit<Solution<PddlState, PddlAction>, "cost"> {
  const byLabel = new Map(ground.actions.map((action) => [action.label, action]));
  const states = [initial];
  const isMet = (condition: Condition): boolean =>
    holds(condition, (literal) => variables.isMet(literal, states[states.length - 1]));
  for (const label of actions) {
    const { precondition, effects } = byLabel.get(label) as GroundAction;
    if (!isMet(precondition)) throw new Error(`The plan's step ${states.length} can't be done.`);
    const fired = effects.filter(({ condition }) => isMet(condition));
    const atoms = new Set(variables.trueAtoms(states[states.length - 1]));
    for (const { deletes } of fired) for (const atom of deletes) atoms.delete(atom);
    for (const { adds } of fired) for (const atom of adds) atoms.add(atom);
    states.push(variables.stateOf(atoms));
  }
  if (!isMet(ground.goal)) throw new Error("The plan doesn't reach the goal.");
  return { actions, states };
}
