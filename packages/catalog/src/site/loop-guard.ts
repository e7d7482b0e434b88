// A browser can't say where a worker is stuck, and a worker that fills the memory takes its tab with it. So the user's
// own code is made to watch itself. The web app's worker supplies the `LoopGuard` that it calls.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";
import { EXEMPTION, GUARD_GLOBAL } from "./guard.ts";

/** A loop calls the guard once in this many turns. It is a power of two. */
const TURNS_PER_CHECK = 64;
const LOOPS = ["ForStatement", "WhileStatement", "DoStatement"];
/** Storing anything else in a list takes too little room to matter before a loop's own limit. */
const ALLOCATIONS = ["CallExpression", "NewExpression", "ArrayExpression", "ObjectExpression"];
const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunction", "MethodDeclaration", "Property"];

/** Text to put before a piece of the code, and after it. */
interface Wrapping {
  from: number;
  to: number;
  before: string;
  after: string;
}

/** TypeScript or JavaScript with a check in each loop and wherever a list grows. Every line keeps its number. */
export function guardLoops(code: string, dialect: "ts" | "js"): string {
  const wrappings: Wrapping[] = [];
  const textOf = ({ from, to }: SyntaxNode): string => code.slice(from, to);
  const isExempt = ({ from }: SyntaxNode): boolean =>
    code.slice(from, `${code}\n`.indexOf("\n", from)).includes(EXEMPTION);
  const tree = parser.configure({ dialect: dialect === "ts" ? "ts" : "" }).parse(code);
  tree.iterate({
    enter({ name, node }) {
      if (LOOPS.includes(name) && !isExempt(node) && isSound(node)) wrappings.push(...guardLoop(node));
      const list = grownList(node, textOf);
      if (list && !isExempt(list) && isSound(node)) wrappings.push(wrap(list, `${GUARD_GLOBAL}.growing(`, ")"));
    },
  });
  return applied(wrappings, code);
}

function wrap({ from, to }: SyntaxNode, before: string, after: string): Wrapping {
  return { from, to, before, after };
}

/** Code that the parser couldn't follow is left alone. */
function isSound(node: SyntaxNode): boolean {
  return !node.type.isError && childrenOf(node).every(isSound);
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) if (!child.type.isSkipped) children.push(child);
  return children;
}

function guardLoop(loop: SyntaxNode): Wrapping[] {
  const [turns, since] = [`$turns${loop.from}`, `$since${loop.from}`];
  const parts = childrenOf(loop);
  const body = loop.name === "DoStatement" ? parts[1] : parts[parts.length - 1];
  let labelled = loop;
  while (labelled.parent?.name === "LabeledStatement") labelled = labelled.parent;

  const pauses = pausesIn(loop);
  const yields = pauses.some((pause) => pause.name === "YieldExpression" && !pause.getChild("Star"));
  const check = yields
    ? `${GUARD_GLOBAL}.yieldingLoop(${turns})`
    : `${since} = ${GUARD_GLOBAL}.loop(${turns}, ${since})`;
  // A loop that hands over, as with `yield* space.expand(node)`, is under the search's limits, and counts afresh.
  const restarts = yields
    ? []
    : pauses.map((pause) => wrap(childrenOf(pause).at(-1) ?? pause, `(${turns} = ${since} = 0, `, ")"));
  return [
    wrap(labelled, `{ let ${turns} = 0, ${since} = 0; `, " }"),
    wrap(body, `{ if ((++${turns} & ${TURNS_PER_CHECK - 1}) === 0) ${check}; `, " }"),
    ...restarts,
  ];
}

/** The yields and awaits that pause this code, and not a function within it. */
function pausesIn(node: SyntaxNode): SyntaxNode[] {
  const isFunction = (child: SyntaxNode): boolean =>
    FUNCTIONS.includes(child.name) && (child.name !== "Property" || child.getChild("ParamList") !== null);
  const inner = childrenOf(node).flatMap((child) => (isFunction(child) ? [] : pausesIn(child)));
  return ["YieldExpression", "AwaitExpression"].includes(node.name) ? [node, ...inner] : inner;
}

/** The `list` of `list.push(...)` or of `list[at] = new Thing()`, if a call can be put around it. */
function grownList(node: SyntaxNode, textOf: (node: SyntaxNode) => string): SyntaxNode | undefined {
  const member = node.firstChild;
  if (member?.name !== "MemberExpression") return undefined;
  const [list, mark, name] = childrenOf(member).map((part) => textOf(part));
  const grows =
    node.name === "CallExpression"
      ? mark === "." && ["push", "unshift"].includes(name)
      : node.name === "AssignmentExpression" && mark === "[" && ALLOCATIONS.includes(node.lastChild?.name ?? "");
  return grows && list !== "super" && !list.includes("?.") ? (member.firstChild ?? undefined) : undefined;
}

/** Of two wrappings of the same piece, the earlier goes outside. */
function applied(wrappings: Wrapping[], code: string): string {
  const outerFirst = wrappings.toSorted((a, b) => a.from - b.from || b.to - a.to);
  const insertions = [
    ...outerFirst.map(({ to, after }) => ({ at: to, text: after })).reverse(),
    ...outerFirst.map(({ from, before }) => ({ at: from, text: before })),
  ].sort((a, b) => a.at - b.at);
  const pieces = insertions.map(({ at, text }, index) => code.slice(insertions[index - 1]?.at ?? 0, at) + text);
  return pieces.join("") + code.slice(insertions.at(-1)?.at ?? 0);
}
