// dotparser knows DOT's grammar, but it keeps no lines, turns the name 007 into 7, and takes time that doubles with each
// nested brace. So it is given each name as the number of its token, and each pair of braces as a graph of its own.

import { InputError } from "@statespace/puzzle-kit";
import parse, { type Attr, type Graph, type NodeId, type Stmt } from "dotparser";
import { quote } from "../faults.ts";
import { type Token, tokensOf } from "./dot-tokens.ts";

export type Attributes = Map<string, string>;

/** One name, several as in `a, b`, or a subgraph. */
export type Operand = { nodes: Token[] } | { subgraph: string | undefined; statements: Statement[] };

export type Statement =
  /** With one operand it declares nodes or a subgraph, and with more it is a chain of edges. */
  | { operands: Operand[]; attributes: Attributes; line: number }
  | { defaultsFor: "graph" | "node" | "edge"; attributes: Attributes; line: number };

export interface DotGraph {
  isStrict: boolean;
  isDirected: boolean;
  statements: Statement[];
}

/** What the parser is given for a token, and what that stands for. */
interface Word {
  spelling: string;
  token: Token;
  operand?: Operand;
}

interface Block {
  words: Word[];
  opening: Token;
  statements: Statement[];
}

const MOST_NESTED = 500;

export function parseDot(text: string): DotGraph {
  const tokens = tokensOf(text);
  const brace = tokens.findIndex((token) => isMark(token, "{"));
  const isStrict = isKeyword(tokens[0], "strict");
  const isDirected = isKeyword(tokens[isStrict ? 1 : 0], "digraph");
  const stray = tokens.slice(isStrict ? 2 : 1, brace).find(({ kind }, index) => kind === "mark" || index > 0);
  if (stray || brace < 0) throw misplaced(stray ?? tokens[tokens.length - 1]);
  const blocks = blocksIn(tokens.slice(brace), isDirected ? "->" : "--");
  parseBlocks(blocks);
  return { isStrict, isDirected, statements: blocks[0].statements };
}

/** The text in each pair of braces, the outermost first. A pair within it is a single word. */
function blocksIn(tokens: readonly Token[], arrow: string): Block[] {
  const blocks: Block[] = [];
  const open: Block[] = [];
  let isInList = false;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const words = open.at(-1)?.words;
    if (!words && at > 0) {
      if (isMark(token, ";")) continue;
      throw syntaxFault(token, "it goes on after the graph's closing brace. A file holds one graph.");
    }
    const isSubgraph = !isInList && isKeyword(token, "subgraph");
    if (isSubgraph || isMark(token, "{")) {
      const name = isSubgraph && tokens[at + 1]?.kind !== "mark" ? tokens[at + 1] : undefined;
      if (isSubgraph) at += name ? 2 : 1;
      if (isInList || !isMark(tokens[at], "{")) throw misplaced(tokens[at] ?? token);
      const block: Block = { words: [], opening: tokens[at], statements: [] };
      words?.push({ spelling: "", token, operand: { subgraph: name?.text, statements: block.statements } });
      blocks.push(block);
      if (open.push(block) > MOST_NESTED) throw syntaxFault(token, `braces may be nested only ${MOST_NESTED} deep.`);
    } else if (isMark(token, "}")) open.pop()?.words.push({ spelling: "}", token });
    else if (token.kind === "mark") {
      if (/^-[->]$/.test(token.text) && token.text !== arrow)
        throw syntaxFault(token, `this kind of graph needs "${arrow}" between nodes.`);
      if (!/^(-[->]|[[\]=;,])$/.test(token.text)) throw misplaced(token);
      isInList = isMark(token, "[") || (isInList && !isMark(token, "]"));
      words?.push({ spelling: token.text, token });
    } else if (
      !isInList &&
      isMark(tokens[at + 1], "[") &&
      !isMark(tokens[at - 1], arrow) &&
      ["graph", "node", "edge"].some((word) => isKeyword(token, word))
    )
      words?.push({ spelling: token.text.toLowerCase(), token });
    else {
      const nodes = [token];
      while (!isInList && isMark(tokens[at + 1], ",") && tokens[at + 2] && tokens[at + 2].kind !== "mark") {
        at += 2;
        nodes.push(tokens[at]);
      }
      words?.push({ spelling: "", token, operand: { nodes } });
    }
  }
  if (open.length > 0) throw syntaxFault(open[open.length - 1].opening, "this brace is not closed.");
  return blocks;
}

/** Fills in each block's statements. With one word on each line, the line of a fault gives its token. */
function parseBlocks(blocks: readonly Block[]): void {
  const words = blocks.flatMap((block): Word[] => [{ spelling: "graph{", token: block.opening }, ...block.words]);
  const wordAt = (id: unknown): Word => words[Number(id)];
  const nameAt = (id: unknown): string => {
    const { operand, token } = wordAt(id);
    if (operand && !("nodes" in operand && operand.nodes.length === 1)) throw misplaced(token);
    if (token.hasPort) throw syntaxFault(token, "a value that has a colon in it needs quotes round it.");
    return token.text;
  };
  const attributeOf = ({ id, eq }: Attr): [string, string] => {
    if (eq === null) throw syntaxFault(wordAt(id).token, `the attribute ${quote(nameAt(id))} has no value.`);
    return [nameAt(id), nameAt(eq)];
  };
  const statementsOf = (statement: Stmt): Statement[] => {
    if (statement.type === "subgraph") return [];
    const attributes = new Map(statement.attr_list.map(attributeOf));
    if (statement.type === "attr_stmt") {
      const [first] = statement.attr_list;
      return first ? [{ defaultsFor: statement.target, attributes, line: wordAt(first.id).token.line }] : [];
    }
    const ends = (statement.type === "node_stmt" ? [statement.node_id] : (statement.edge_list as NodeId[])).map(
      ({ id }) => wordAt(id),
    );
    return [{ operands: ends.flatMap(({ operand }) => operand ?? []), attributes, line: ends[0].token.line }];
  };
  parseWords(words).forEach(({ children }, index) => {
    for (const statement of children.flatMap(statementsOf)) blocks[index].statements.push(statement);
  });
}

function parseWords(words: readonly Word[]): Graph[] {
  try {
    return parse(words.map(({ spelling }, index) => spelling || index).join("\n"));
  } catch (error) {
    const { location } = error as { location?: { start: { line: number } } };
    if (location) throw misplaced(words[location.start.line - 1].token);
    if (error instanceof RangeError) throw syntaxFault(words[0].token, "one of its statements is too long.");
    throw error;
  }
}

function isMark(token: Token | undefined, mark: string): boolean {
  return token?.kind === "mark" && token.text === mark;
}

function isKeyword({ kind, text }: Token, keyword: string): boolean {
  return kind === "word" && text.toLowerCase() === keyword;
}

function misplaced(token: Token): InputError {
  const advice =
    token.kind === "mark" && !/[[\]{}=;>"]|--/.test(token.text)
      ? " If it is in a name, put quotes round the name."
      : "";
  return syntaxFault(
    token,
    token.text === '"' ? "this quote is not closed." : `it can't have ${quote(token.text)} here.${advice}`,
  );
}

function syntaxFault({ line, column }: Token, reason: string): InputError {
  return new InputError(`graph, line ${line}, column ${column}: This is read as DOT, and ${reason}`, {
    code: "invalid",
    parameter: "graph",
  });
}
