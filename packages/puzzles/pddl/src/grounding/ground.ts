// Finds the actions that could ever apply if nothing that became true or false had to stop being so.
import { countOf } from "@statespace/puzzle-kit/words";
import { LIMITS, tooLarge } from "../limits.ts";
import { fault, unsupported } from "../reader/expression.ts";
import { type Atom, atomText, type LiftedTask, type Schema } from "../reader/lifted-task.ts";
import {
  atomOf,
  type Condition,
  holds,
  isFalse,
  isNegative,
  isTrue,
  type Literal,
  literalsIn,
  substitute,
} from "./condition.ts";
import type { GroundAction, GroundEffect, GroundTask } from "./ground-task.ts";
import { Instantiator, necessaryAtoms } from "./instantiate.ts";
import type { Query } from "./join.ts";
import { whyUnreachable } from "./unreachable-goal.ts";

/** A set is not worth making for fewer look-ups than this. */
const SHORT_LIST = 16;

export function ground(lifted: LiftedTask, checkLimits: () => void = () => {}): GroundTask {
  const maker = new Instantiator(lifted, checkLimits);
  const { table, initial, binding } = maker;
  const values = new Map(lifted.values.map((entry) => [table.intern(entry), entry.value]));
  const unvalued = new Set<number>();
  const actions: GroundAction[] = [];
  let candidates = 0;

  /** The literals that don't hold at the start, but that an action brings about. */
  const achieved = new Set<Literal>();
  const queue = [...initial].map(isTrue);
  const waiting = new Map<Literal, (() => void)[]>();
  const isReached = (literal: Literal): boolean =>
    initial.has(atomOf(literal)) !== isNegative(literal) || achieved.has(literal);

  function reach(literal: Literal): void {
    if (isReached(literal)) return;
    achieved.add(literal);
    queue.push(literal);
  }

  function onceReached(condition: Condition, then: () => void): void {
    if (holds(condition, isReached)) {
      then();
      return;
    }
    let isDone = false;
    const retry = (): void => {
      checkLimits();
      if (isDone || !holds(condition, isReached)) return;
      isDone = true;
      then();
    };
    for (const literal of literalsIn(condition))
      if (!isReached(literal) && !waiting.get(literal)?.push(retry)) waiting.set(literal, [retry]);
  }

  /** NaN for a function that has no value, which in PDDL keeps the action from applying. */
  function amountOf(cost: number | Atom, { line }: Schema): number {
    if (typeof cost === "number") return cost;
    const term = maker.atom(cost);
    const value = values.get(term) ?? Number.NaN;
    if (Number.isNaN(value)) unvalued.add(term);
    if (value < 0)
      throw fault({ part: "domain", line }, `a cost can't be negative, but ${atomText(lifted, table.atoms[term])} is.`);
    return value;
  }

  function addAction(schema: Schema, objects: number[], precondition: Condition): void {
    for (const [slot, object] of objects.entries()) binding[slot] = object;
    const effects: GroundEffect[] = [{ condition: true, adds: [], deletes: [] }];
    let cost = lifted.minimizesCost ? 0 : 1;
    for (const effect of schema.effects)
      maker.forEachBinding(effect, effect.condition, true, () => {
        const condition = maker.condition(effect.condition);
        if (condition === false) return false;
        if (condition !== true) effects.push({ condition, adds: [], deletes: [] });
        const { adds, deletes } = effects[condition === true ? 0 : effects.length - 1];
        for (const atom of effect.adds) adds.push(maker.atom(atom));
        for (const atom of effect.deletes) deletes.push(maker.atom(atom));
        for (const amount of lifted.minimizesCost ? effect.costs : []) {
          if (condition !== true)
            throw unsupported({ part: "domain", line: schema.line }, "costs that depend on the state", schema.name);
          cost += amountOf(amount, schema);
        }
        return false;
      });
    if (Number.isNaN(cost)) return;
    const label = { name: schema.name, objects: objects.map((object) => lifted.objects[object]) };
    actions.push({ label, schema, objects, precondition, effects, cost });
    for (const effect of effects) {
      effect.deletes = without(without(effect.deletes, effect.adds), effects[0].adds);
      onceReached(effect.condition, () => {
        for (const atom of effect.adds) reach(isTrue(atom));
        for (const atom of effect.deletes) reach(isFalse(atom));
      });
    }
  }

  function consider(schema: Schema): boolean {
    const precondition = maker.condition(schema.precondition);
    if (precondition === false) return false;
    if (++candidates > LIMITS.groundActions)
      throw tooLarge(LIMITS.groundActions, "ground actions", `The limit was passed in "${schema.name}".`);
    const objects = binding.slice(0, schema.parameters.length);
    onceReached(precondition, () => addAction(schema, objects, precondition));
    return false;
  }

  const uses = lifted.symbols.map((): { schema: Schema; query: Query; position: number }[] => []);
  for (const schema of lifted.schemas) {
    // An action with no parameters has nothing to join, and just waits for its precondition.
    const atoms = schema.parameters.length > 0 ? necessaryAtoms(schema.precondition) : [];
    const query = { variables: schema.parameters, atoms };
    for (const [position, { symbol }] of atoms.entries())
      if (maker.changing.has(symbol)) uses[symbol].push({ schema, query, position });
    if (!atoms.some(({ symbol }) => maker.changing.has(symbol))) maker.join(query, () => consider(schema));
  }
  for (const literal of queue) {
    for (const retry of waiting.get(literal) ?? []) retry();
    if (isNegative(literal)) continue;
    const atom = atomOf(literal);
    table.index(atom);
    for (const { schema, query, position } of uses[table.atoms[atom].symbol])
      maker.join(query, () => consider(schema), { atom, position });
  }

  const fluents = [...achieved].map(atomOf).sort((a, b) => byArguments(table.atoms[a], table.atoms[b]));
  const isFluent = (atom: number): boolean => achieved.has(isTrue(atom)) || achieved.has(isFalse(atom));
  const settle = (condition: Condition): Condition =>
    substitute(condition, (literal) => (isFluent(atomOf(literal)) ? literal : isReached(literal)));
  for (const action of actions) {
    checkLimits();
    action.precondition = settle(action.precondition);
    action.effects = settledEffects(action.effects, settle, isFluent);
  }
  const order = new Map(lifted.schemas.map((schema, at) => [schema, at]));
  const asAtom = ({ schema, objects }: GroundAction): Atom => ({ symbol: order.get(schema) ?? 0, terms: objects });
  actions.sort((a, b) => byArguments(asAtom(a), asAtom(b)));

  const goal = maker.condition(lifted.goal, true);
  const task = { lifted, atoms: table.atoms, fluents, initial, actions, goal: settle(goal) };
  const warnings = [
    ...lifted.warnings,
    ...unvaluedWarning([...unvalued].map((term) => atomText(lifted, table.atoms[term]))),
  ];
  return { ...task, warnings, impossible: holds(goal, isReached) ? undefined : whyUnreachable(task, goal, isReached) };
}

function without(atoms: number[], others: readonly number[]): number[] {
  if (atoms.length < SHORT_LIST) return atoms.filter((atom) => !others.includes(atom));
  const unwanted = new Set(others);
  return atoms.filter((atom) => !unwanted.has(atom));
}

function byArguments(a: Atom, b: Atom): number {
  if (a.symbol !== b.symbol) return a.symbol - b.symbol;
  for (let at = 0; at < a.terms.length; at++) if (a.terms[at] !== b.terms[at]) return a.terms[at] - b.terms[at];
  return 0;
}

/** Without the atoms that turned out never to change. */
function settledEffects(
  effects: readonly GroundEffect[],
  settle: (condition: Condition) => Condition,
  isFluent: (atom: number) => boolean,
): GroundEffect[] {
  const settled: GroundEffect[] = [{ condition: true, adds: [], deletes: [] }];
  for (const effect of effects) {
    const condition = settle(effect.condition);
    const [adds, deletes] = [effect.adds.filter(isFluent), effect.deletes.filter(isFluent)];
    if (condition === false || adds.length + deletes.length === 0) continue;
    // To delete an atom when it is true is just to delete it.
    const isSure = condition === true || (adds.length === 0 && deletes.every((atom) => isTrue(atom) === condition));
    if (!isSure) settled.push({ condition, adds, deletes });
    for (const atom of isSure ? adds : []) settled[0].adds.push(atom);
    for (const atom of isSure ? deletes : []) settled[0].deletes.push(atom);
  }
  for (const effect of settled) effect.deletes = without(effect.deletes, settled[0].adds);
  return settled;
}

function unvaluedWarning([first, ...others]: string[]): string[] {
  if (first === undefined) return [];
  const terms = others.length > 0 ? `${first} or ${countOf(others.length, "other")}` : first;
  return [`The problem's :init gives no value for ${terms}, so an action with that cost can't be used.`];
}
