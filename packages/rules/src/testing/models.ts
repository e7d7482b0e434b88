// Random models, and an oracle that reads a model as it is written and shares no code with the compiler.
import fc from "fast-check";

const costKinds = [fc.constant(1), fc.integer({ min: 0, max: 3 }), fc.integer({ min: 0, max: 30 }).map((n) => n / 10)];

export function meets(state, condition = {}) {
  return Object.entries(condition).every(([name, allowed]) => [allowed].flat().includes(state[name]));
}

export function after(state, rule) {
  const next = structuredClone(state);
  for (const { when, set = {}, copy = {} } of [rule, ...(rule.also ?? [])]) {
    if (!meets(state, when)) continue;
    Object.assign(next, set);
    for (const [to, from] of Object.entries(copy)) next[to] = state[from];
  }
  return next;
}

export function byHand({ initial, goal, rules }) {
  return {
    initial,
    isGoal: (state) => meets(state, goal),
    successors: (state) =>
      rules
        .filter((rule) => meets(state, rule.when))
        .map((rule) => ({ action: rule.action, state: after(state, rule), cost: rule.cost ?? 1 })),
  };
}

/** Every state that can be reached, nearest first, with its cost to a goal by Bellman and Ford's method. */
export function survey(model) {
  const { initial, isGoal, successors } = byHand(model);
  const nodes = new Map();
  const nodeOf = (state) => {
    const key = JSON.stringify(state);
    if (!nodes.has(key)) nodes.set(key, { state, distance: isGoal(state) ? 0 : Infinity });
    return nodes.get(key);
  };
  nodeOf(initial);
  for (const node of nodes.values())
    node.moves = successors(node.state).map((move) => ({ ...move, to: nodeOf(move.state) }));
  for (let changed = true; changed; ) {
    changed = false;
    for (const node of nodes.values())
      for (const { to, cost } of node.moves)
        if (to.distance + cost < node.distance) [node.distance, changed] = [to.distance + cost, true];
  }
  return [...nodes.values()];
}

/** A random goal is mostly near or out of reach, so most models get some of their farthest state's values instead. */
function withFarGoal([model, kept]) {
  const rules = model.rules.map((rule, action) => ({ ...rule, action }));
  if (kept === 0) return { ...model, rules };
  const farthest = Object.entries(survey({ ...model, rules }).at(-1).state);
  return { ...model, rules, goal: Object.fromEntries(farthest.slice(0, kept)) };
}

const shapes = fc.tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 4 }), fc.constantFrom(...costKinds));

export const generalModels = shapes.chain(([variables, values, cost]) => {
  const names = [..."abcde"].slice(0, variables);
  const [name, value] = [fc.constantFrom(...names), fc.constantFrom(...["x", 1, true, "1"].slice(0, values))];
  const some = (item, maxKeys = 2) => fc.dictionary(name, item, { maxKeys, noNullPrototype: true });
  const condition = some(fc.oneof(value, value, fc.array(value, { maxLength: 3 })));
  const effect = (copies) =>
    fc.record({ when: condition, set: some(value), copy: some(name, copies) }).map(({ when, set, copy }) => ({
      when,
      set,
      copy: Object.fromEntries(Object.entries(copy).filter(([to]) => !(to in set))),
    }));
  const rule = (copies, effects) =>
    fc
      .tuple(effect(copies), cost, fc.array(effect(copies), { maxLength: effects }))
      .map(([own, cost, also]) => ({ ...own, cost, also }));
  const rules = fc.oneof(
    ...[rule(0, 0), rule(3, 0), rule(0, 2), rule(2, 2)].map((kind) => fc.array(kind, { minLength: 3, maxLength: 14 })),
  );
  const initial = fc.record(Object.fromEntries(names.map((name) => [name, value])), { noNullPrototype: true });
  return fc.tuple(fc.record({ initial, goal: condition, rules }), fc.nat(5)).map(withFarGoal);
});

/** Rules that only move values about, with or without their inverses, and with values that may repeat. */
export const permutationModels = fc
  .tuple(fc.integer({ min: 3, max: 6 }), fc.constantFrom(...costKinds), fc.boolean())
  .chain(([count, cost, isReversible]) => {
    const names = [..."abcdef"].slice(0, count);
    const value = fc.nat(count - 1);
    const cycle = fc.shuffledSubarray(names, { minLength: 2 });
    const guard = fc.option(fc.oneof(value, fc.array(value, { minLength: 1, maxLength: 4 })), {
      freq: 2,
      nil: undefined,
    });
    const turn = (cycle, allowed, cost) => ({
      when: allowed === undefined ? {} : { [cycle[0]]: allowed },
      copy: Object.fromEntries(cycle.map((from, at) => [cycle[(at + 1) % cycle.length], from])),
      cost,
    });
    const back = ([first, second, ...rest]) => [second, first, ...rest.reverse()];
    const rules = fc
      .array(fc.tuple(cycle, guard, cost), { minLength: 2, maxLength: 6 })
      .map((turns) =>
        turns.flatMap(([cycle, ...rest]) =>
          [cycle, ...(isReversible ? [back(cycle)] : [])].map((way) => turn(way, ...rest)),
        ),
      );
    const distinct = fc.shuffledSubarray([...names.keys()], { minLength: count });
    const state = fc
      .oneof(distinct, fc.array(value, { minLength: count, maxLength: count }))
      .map((values) => Object.fromEntries(names.map((name, at) => [name, values[at]])));
    return fc
      .tuple(fc.record({ initial: state, goal: state, rules }), fc.constantFrom(0, 2, 3, 6, 6, 6))
      .map(withFarGoal);
  });

export const models = fc.oneof(generalModels, permutationModels);

export function tiles(board, width) {
  const cells = [...board.keys()];
  const touch = (a, b) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width)) === 1;
  const slide = (blank, tile) => ({
    action: `${tile} to ${blank}`,
    when: { [blank]: 0 },
    copy: { [blank]: tile, [tile]: blank },
  });
  const rules = cells.flatMap((blank) => cells.filter((tile) => touch(blank, tile)).map((tile) => slide(blank, tile)));
  return { initial: board, goal: cells, rules };
}

export function hanoi(discs, pegs = [..."ABCD"]) {
  const rules = [];
  for (let disc = 0; disc < discs; disc++)
    for (const from of pegs)
      for (const to of pegs.filter((peg) => peg !== from)) {
        const elsewhere = pegs.filter((peg) => peg !== from && peg !== to);
        rules.push({ action: `${disc} to ${to}`, when: [...Array(disc).fill(elsewhere), from], set: { [disc]: to } });
      }
  return { initial: Array(discs).fill(pegs[0]), goal: Array(discs).fill(pegs.at(-1)), rules };
}
