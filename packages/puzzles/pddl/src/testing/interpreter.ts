// An oracle that shares nothing with the planner: it runs PDDL straight from the text, and tries every tuple.
// biome-ignore-all lint/suspicious/noExplicitAny: nested lists of words, which it trusts to be well formed.

type Tree = any;
type Bound = Record<string, string>;
/** The true atoms, such as "(on a b)", in order. */
export type Facts = string[];

export interface Interpreter {
  initial: Facts;
  isGoal(state: Facts): boolean;
  successors(state: Facts): { action: string; state: Facts; cost: number }[];
}

function parse(text: string): Tree {
  const words = text
    .toLowerCase()
    .replace(/;.*/g, "")
    .replace(/[^\s()]+/g, '"$&",');
  return JSON.parse(
    words
      .replaceAll("(", "[")
      .replaceAll(")", "],")
      .replace(/,(?=\s*(\]|$))/g, ""),
  );
}

function withTypes(list: Tree[]): [string, string[]][] {
  const dash = list.indexOf("-");
  if (dash < 0) return list.map((name) => [name, ["object"]]);
  const types = [list[dash + 1]].flat().filter((type) => type !== "either");
  return [...list.slice(0, dash).map((name): [string, string[]] => [name, types]), ...withTypes(list.slice(dash + 2))];
}

export function interpret({ domain, problem }: { domain: string; problem: string }): Interpreter {
  const sections: Tree[] = [...parse(domain), ...parse(problem)];
  const all = (keyword: string): Tree[] => sections.filter(([head]) => head === keyword).map((one) => one.slice(1));
  const hierarchy = all(":types").flatMap(withTypes);
  const ancestors = (type: string): string[] => [
    type,
    "object",
    ...hierarchy.flatMap(([child, parents]) => (child === type ? parents.flatMap(ancestors) : [])),
  ];
  const objects = [...all(":constants"), ...all(":objects")].flatMap(withTypes);
  const tuples = (variables: Tree[], bound: Bound): Bound[] => {
    let found = [bound];
    for (const [variable, wanted] of withTypes(variables)) {
      const fitting = objects.filter(([, types]) => types.flatMap(ancestors).some((type) => wanted.includes(type)));
      found = found.flatMap((one) => fitting.map(([object]) => ({ ...one, [variable]: object })));
    }
    return found;
  };
  const spell = (atom: string[], bound: Bound = {}): string => `(${atom.map((word) => bound[word] ?? word).join(" ")})`;
  const init = all(":init").flat();
  const values = new Map(init.filter(([head]) => head === "=").map(([, term, value]) => [spell(term), Number(value)]));

  function isTrue(formula: Tree, state: Facts, bound: Bound): boolean {
    const [head = "and", ...parts] = formula;
    const test = (part: Tree): boolean => isTrue(part, state, bound);
    if (head === "and") return parts.every(test);
    if (head === "or") return parts.some(test);
    if (head === "not") return !test(parts[0]);
    if (head === "imply") return test(parts[0]) <= test(parts[1]);
    if (head === "=") return spell([parts[0]], bound) === spell([parts[1]], bound);
    if (head === "forall") return tuples(parts[0], bound).every((inner) => isTrue(parts[1], state, inner));
    if (head === "exists") return tuples(parts[0], bound).some((inner) => isTrue(parts[1], state, inner));
    return state.includes(spell(formula, bound));
  }

  function run(effect: Tree, state: Facts, bound: Bound, log: { add: Facts; remove: Facts; cost: number }): void {
    const [head = "and", ...parts] = effect;
    if (head === "and") for (const part of parts) run(part, state, bound, log);
    else if (head === "forall") for (const inner of tuples(parts[0], bound)) run(parts[1], state, inner, log);
    else if (head === "when") isTrue(parts[0], state, bound) && run(parts[1], state, bound, log);
    else if (head === "not") log.remove.push(spell(parts[0], bound));
    else if (head === "increase")
      log.cost += Number(Array.isArray(parts[1]) ? values.get(spell(parts[1], bound)) : parts[1]);
    else log.add.push(spell(effect, bound));
  }

  return {
    initial: [...new Set(init.filter(([head]) => head !== "=").map((atom) => spell(atom)))].sort(),
    isGoal: (state) => isTrue(all(":goal")[0][0], state, {}),
    successors: (state) =>
      all(":action").flatMap((action) => {
        const part = (keyword: string): Tree => (action.includes(keyword) ? action[action.indexOf(keyword) + 1] : []);
        const parameters = withTypes(part(":parameters")).map(([variable]) => variable);
        return tuples(part(":parameters"), {})
          .filter((bound) => isTrue(part(":precondition"), state, bound))
          .map((bound) => {
            const log = { add: [] as Facts, remove: [] as Facts, cost: 0 };
            run(part(":effect"), state, bound, log);
            const next = new Set([...state.filter((atom) => !log.remove.includes(atom)), ...log.add]);
            const cost = all(":metric").length > 0 ? log.cost : 1;
            return { action: spell([action[0], ...parameters], bound), state: [...next].sort(), cost };
          })
          .filter(({ cost }) => !Number.isNaN(cost));
      }),
  };
}

/** The cost of a cheapest plan, by uniform-cost search: `Infinity` if there is none, and nothing past `most` states. */
export function cheapestCost(task: Interpreter, most: number): number | undefined {
  const open = [{ state: task.initial, cost: 0 }];
  const closed = new Set<string>();
  for (let node = open.pop(); node; node = open.sort((a, b) => b.cost - a.cost).pop()) {
    if (task.isGoal(node.state)) return node.cost;
    if (closed.has(`${node.state}`)) continue;
    if (closed.add(`${node.state}`).size > most) return undefined;
    for (const { state, cost } of task.successors(node.state))
      if (!closed.has(`${state}`)) open.push({ state, cost: node.cost + cost });
  }
  return Infinity;
}

/** What a plan costs, or NaN if it isn't one. */
export function planCost(task: Interpreter, plan: readonly string[]): number {
  let [state, total] = [task.initial, 0];
  for (const step of plan) {
    const move = task.successors(state).find(({ action }) => action === step);
    if (!move) return Number.NaN;
    [state, total] = [move.state, total + move.cost];
  }
  return task.isGoal(state) ? total : Number.NaN;
}
