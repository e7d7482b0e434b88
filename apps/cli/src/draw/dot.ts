import { type Instance, movesFrom } from "@statespace/puzzle-runner/instance";
import type { Solution } from "@statespace/search";
import { StateIndex, startsOf, toPlain } from "@statespace/search/internal";
import { costText } from "../terminal/figures.ts";
import type { Block } from "../terminal/layout.ts";
import { attributes, ON_PATH, quoted } from "./graphviz.ts";

/** The space in Graphviz's language, as far as the first `expansions` of a breadth-first search reach. */
export function drawDot(instance: Instance, expansions: number, solution?: Solution<unknown, unknown>): Block {
  const problem = toPlain(instance.problem);
  const index = new StateIndex(problem);
  const states: unknown[] = [];
  const idOf = (state: unknown): number => {
    const id = index.add(state);
    if (id === states.length) states.push(state);
    return id;
  };
  const starts = startsOf(problem).map(idOf);
  const edges: { from: number; to: number; move: string; cost: number }[] = [];
  for (let from = 0; from < Math.min(states.length, expansions); from++)
    for (const { action, state, cost } of movesFrom(instance, states[from]))
      edges.push({ from, to: idOf(state), move: instance.moveText(action, state), cost });

  const path = solution?.states.map((state) => index.find(state)) ?? [];
  const taken = solution?.actions.map((action, step) => {
    const move = instance.moveText(action, solution.states[step + 1]);
    const alike = edges.filter((edge) => edge.from === path[step] && edge.to === path[step + 1] && edge.move === move);
    return alike.sort((a, b) => a.cost - b.cost)[0];
  });
  const hasCosts = edges.some(({ cost }) => cost !== 1);
  return [
    `digraph ${quoted(instance.puzzle.id)} {`,
    '  node [shape=box, style=rounded, fontname="monospace"];',
    '  edge [color="#888888", fontname="sans-serif", fontsize=10];',
    ...states.map(
      (state, id) =>
        `  s${id} ${attributes(
          `label=${quoted(instance.stateText(state))}`,
          starts.includes(id) && 'xlabel="start"',
          problem.isGoal(state) && "peripheries=2",
          id >= expansions && 'style="rounded,dashed"',
          path.includes(id) && ON_PATH,
        )}`,
    ),
    ...edges.map((edge) => {
      const label = hasCosts ? `${edge.move} (${costText(edge.cost)})` : edge.move;
      return `  s${edge.from} -> s${edge.to} ${attributes(`label=${quoted(label)}`, taken?.includes(edge) && ON_PATH)}`;
    }),
    "}",
  ];
}
