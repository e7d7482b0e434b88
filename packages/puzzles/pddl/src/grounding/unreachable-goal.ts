// Says which part of the goal is out of reach, and looks for the slip behind that.
import { type Atom, atomText, type Schema } from "../reader/lifted-task.ts";
import {
  atomOf,
  type Condition,
  conjunctsOf,
  holds,
  isNegative,
  isTrue,
  type Literal,
  literalsIn,
} from "./condition.ts";
import type { GroundTask } from "./ground-task.ts";
import { necessaryAtoms } from "./instantiate.ts";

type Task = Pick<GroundTask, "lifted" | "atoms" | "actions">;

export function literalText({ lifted, atoms }: Task, literal: Literal): string {
  const text = atomText(lifted, atoms[atomOf(literal)]);
  return isNegative(literal) ? `(not ${text})` : text;
}

export function whyUnreachable(task: Task, goal: Condition, isReached: (literal: Literal) => boolean): string {
  const failing = conjunctsOf(goal).find((part) => !holds(part, isReached)) ?? false;
  const literal = literalsIn(failing).find((one) => !isReached(one));
  if (literal === undefined) return "The goal can never hold, whatever the actions do.";
  const text = literalText(task, literal);
  if (typeof failing === "object") return `None of the goal's alternatives can ever be reached, such as ${text}.`;
  return `The goal ${text} can never be reached: ${causeOf(task, literal, isReached)}.`;
}

function causeOf({ lifted, atoms, actions }: Task, literal: Literal, isReached: (literal: Literal) => boolean): string {
  const wanted = atoms[atomOf(literal)];
  const verb = isNegative(literal) ? "deletes" : "adds";
  const fits = ({ symbol, terms }: Atom): boolean =>
    symbol === wanted.symbol && terms.every((term, at) => term < 0 || term === wanted.terms[at]);
  const achievers = lifted.schemas.filter(({ effects }) => effects.some((effect) => effect[verb].some(fits)));
  if (achievers.length === 0) return `no action ${verb} it`;
  const used = new Set(actions.map(({ schema }) => schema));
  const everTrue = new Set(atoms.filter((_, atom) => isReached(isTrue(atom))).map(({ symbol }) => symbol));
  const obstacle = ({ parameters, precondition }: Schema): string => {
    if (parameters.some(({ objects }) => objects.size === 0))
      return ", as no object has the type of one of its parameters";
    const lacking = necessaryAtoms(precondition).find(({ symbol }) => !everTrue.has(symbol));
    return lacking ? `, as "${lifted.symbols[lacking.symbol]}" is never true of anything` : "";
  };
  const idle = achievers.find((schema) => !used.has(schema));
  if (idle) return `"${idle.name}" ${verb} it, but can never be done${obstacle(idle)}`;
  return `"${achievers[0].name}" can never be done in a way that ${verb} it`;
}
