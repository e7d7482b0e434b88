// A search tree as a handout, in Graphviz's language.
import { shortened } from "@statespace/puzzle-kit/words";
import type { Instance } from "@statespace/puzzle-runner/instance";
import type { SearchTree, TreeNode, TreePass } from "@statespace/puzzle-runner/search-tree";
import { costText } from "../terminal/figures.ts";
import { type Block, pad, widest } from "../terminal/layout.ts";
import { attributes, markup, ON_PATH, quoted } from "./graphviz.ts";

const LONGEST_STATE = 200;
const LONGEST_MOVE = 40;
const STEP_COLOR = "#1d4e89";
const EXPANDED = 'fillcolor="#dfeaf7"';
const DROPPED = 'color="#999999", fontcolor="#666666"';

/** `caption` is its lines of text, the title first. */
export function drawSearchTree(instance: Instance, tree: SearchTree, [title, ...notes]: string[]): Block {
  const nodes = tree.passes.flatMap((pass) => pass.nodes);
  const hasCosts = nodes.some(({ arrival }) => arrival && arrival.cost !== 1);
  const drawPass = (pass: TreePass): Block =>
    pass.nodes.flatMap((node) => [drawNode(instance, node, tree), ...drawEdge(instance, node, hasCosts)]);
  const inBoxes = tree.passes.length > 1 || tree.passes.some(({ bound }) => bound !== undefined);
  const caption = [...notes, keyTo(nodes)].filter(Boolean).join("\n");
  return [
    `digraph ${quoted(instance.puzzle.id)} {`,
    `  label=<<b>${markup(title)}</b><br/> <br/><font face="Courier" point-size="11">${markup(caption)}</font><br/> >;`,
    '  graph [labelloc=t, fontname="Helvetica", ordering=out, nodesep=0.2, ranksep=0.35, pad=0.25];',
    // Whatever font stands in for Courier has its widths, so the text stays within its box.
    '  node [shape=box, style="rounded,filled", fillcolor=white, fontname="Courier", margin="0.08,0.04"];',
    '  edge [color="#777777", arrowsize=0.7, fontname="Helvetica", fontsize=11];',
    ...tree.passes.flatMap((pass) => (inBoxes ? boxed(pass, drawPass(pass)) : drawPass(pass))),
    ...tree.passes.slice(1).map((pass, before) => placeBeneath(tree.passes[before], pass)),
    "}",
  ];
}

function boxed({ number, bound }: TreePass, lines: Block): Block {
  const label = bound === undefined ? `pass ${number}` : `bound ${costText(bound)}`;
  return [
    `  subgraph cluster${number} {`,
    `    graph [label=${quoted(label)}, labeljust=l, fontsize=12, style=rounded, color="#bbbbbb"];`,
    ...lines.map((line) => `  ${line}`),
    "  }",
  ];
}

/** An unseen edge from a pass's deepest node. Graphviz's own packing of parts would lose the edges' labels. */
function placeBeneath(above: TreePass, below: TreePass): string {
  const depthOf = ({ arrival }: TreeNode): number => (arrival ? 1 + depthOf(arrival.parent) : 0);
  const depths = above.nodes.map(depthOf);
  const most = Math.max(...depths);
  const deepest = above.nodes.filter((_, at) => depths[at] === most);
  return `  n${deepest[deepest.length >> 1].id} -> n${below.nodes[0].id} [style=invis];`;
}

function isDropped({ step, isWaiting, inSolution }: TreeNode): boolean {
  return step === undefined && !isWaiting && !inSolution;
}

/** It explains only the marks that are there. */
function keyTo(nodes: TreeNode[]): string {
  const marks: [(node: TreeNode) => unknown, string][] = [
    [({ step }) => step, "#n: the order of expansion."],
    [({ isWaiting, inSolution }) => isWaiting && !inSolution, "White: on the frontier."],
    [isDropped, "Dashed: dropped or cut off."],
    [({ isGoal }) => isGoal, "Double border: a goal."],
    [({ inSolution }) => inSolution, "Thick: the solution."],
  ];
  const meanings = marks.filter(([isMarked]) => nodes.some(isMarked)).map(([, meaning]) => meaning);
  return meanings
    .map((meaning, at) => meaning + (at % 2 === 0 ? " " : "\n"))
    .join("")
    .trim();
}

function drawNode(instance: Instance, node: TreeNode, { isOrderedBySum }: SearchTree): string {
  const { id, state, step, g, h, isGoal, inSolution } = node;
  const figures = Object.entries({ g, h, f: isOrderedBySum ? g + (h ?? 0) : undefined })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${costText(value)}`))
    .join(" ");
  const rows = [
    step !== undefined && `<font color="${STEP_COLOR}" point-size="12"><b>#${step}</b></font>`,
    markup(shortened(pictureOf(instance, state), LONGEST_STATE)),
    `<font point-size="10">${figures}</font>`,
  ];
  const cells = rows.filter(Boolean).map((row) => `<tr><td balign="left">${row}</td></tr>`);
  return `  n${id} ${attributes(
    `label=<<table border="0" cellspacing="0" cellpadding="1">${cells.join("")}</table>>`,
    step !== undefined && EXPANDED,
    isDropped(node) && `style="rounded,dashed", ${DROPPED}`,
    isGoal && "peripheries=2",
    inSolution && ON_PATH,
  )}`;
}

/** A board of sliding tiles is drawn in its rows, and any other state goes by its text. */
function pictureOf(instance: Instance, state: unknown): string {
  const scene = instance.scene(state);
  if (scene.kind !== "grid" || !scene.sliding) return instance.stateText(state);
  const rows = scene.rows.map((row) => row.map(({ text }) => String(text) || "_"));
  const width = widest(rows.flat());
  return rows.map((row) => row.map((text) => pad(text, width, "right")).join(" ")).join("\n");
}

function drawEdge(instance: Instance, node: TreeNode, hasCosts: boolean): Block {
  if (!node.arrival) return [];
  const { parent, move = "", cost } = node.arrival;
  // A move such as "A → B" or "to B" says only what the arrow does.
  const namesEnd = move.endsWith(` ${instance.stateText(node.state)}`) || move === instance.stateText(node.state);
  const name = namesEnd ? "" : shortened(move, LONGEST_MOVE);
  const label = hasCosts ? (name ? `${name} (${costText(cost)})` : costText(cost)) : name;
  return [
    `  n${parent.id} -> n${node.id} ${attributes(
      `label=${quoted(label && ` ${label} `)}`,
      node.backward && "dir=back",
      isDropped(node) && `style=dashed, ${DROPPED}`,
      node.inSolution && ON_PATH,
    )}`,
  ];
}
