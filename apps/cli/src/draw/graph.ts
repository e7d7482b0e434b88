import type { GraphScene } from "@statespace/puzzle-kit";
import { costText } from "../terminal/figures.ts";
import { type Block, oneLine, pad, widest } from "../terminal/layout.ts";
import { colors } from "../terminal/output.ts";

const MOST_NEIGHBOURS = 20;

interface Road {
  to: string;
  cost: number;
}

function roadsFrom({ edges, directed, current }: GraphScene): Road[] {
  return edges
    .filter(({ from, to }) => from === current || (!directed && to === current))
    .map(({ from, to, cost }) => ({ to: from === current ? to : from, cost }));
}

function node(scene: GraphScene, name: string): string {
  return name === scene.goal ? `${colors.green(oneLine(name))} (goal)` : oneLine(name);
}

function arrows(costs: string[]): string[] {
  const width = widest(costs);
  return costs.map((cost) => `${colors.dim("──")} ${pad(cost, width, "right")} ${colors.dim("─▶")}`);
}

/** The current node and the edges out of it: a terminal has no room for the whole graph. */
export function drawGraph(scene: GraphScene): Block {
  const roads = roadsFrom(scene);
  const shown = roads.slice(0, MOST_NEIGHBOURS);
  const more = roads.length > shown.length ? [`${colors.dim("└")} and ${roads.length - shown.length} more`] : [];
  const lines = arrows(shown.map(({ cost }) => costText(cost))).map(
    (arrow, index) => `${colors.dim(index === roads.length - 1 ? "└" : "├")}${arrow} ${node(scene, shown[index].to)}`,
  );
  return [`● ${colors.bold(node(scene, scene.current))}`, ...lines, ...more];
}

/** One line for each node of a route, with the cost of the edge that led there. */
export function drawRoute(views: readonly { scene: GraphScene; before?: GraphScene }[]): Block {
  const costs = views.map(({ scene, before }) => {
    const roads = before ? roadsFrom(before).filter(({ to }) => to === scene.current) : [];
    return roads.length > 0 ? costText(roads.reduce((least, { cost }) => Math.min(least, cost), Infinity)) : "";
  });
  const drawn = arrows(costs);
  return views.map(
    ({ scene, before }, index) => `${before ? drawn[index] : pad("", widest(drawn))} ${node(scene, scene.current)}`,
  );
}
