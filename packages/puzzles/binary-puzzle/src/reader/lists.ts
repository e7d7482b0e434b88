import type { Alphabet } from "./alphabet.ts";
import type { Layout } from "./layout.ts";
import { findSize } from "./size-header.ts";
import { matches, type Span, slice, split } from "./source-lines.ts";
import { readSpacesAsBlanks } from "./spaces-as-blanks.ts";
import { GridFault } from "./written-grid.ts";

/** What lies between a pair of brackets. */
interface Group {
  opening: Span;
  /** Items and the commas and semicolons between them. */
  tokens: Span[];
  children: Group[];
  /** It follows a name, as in "grid": [...]. */
  isNamed?: boolean;
  /** It is an item of a list. */
  isNested?: boolean;
}

const TOKEN = /"[^"]*"|'[^']*'|[[\](){},;:]|[^\s[\](){},;:]+/g;
const CLOSING: Record<string, string | undefined> = { "[": "]", "(": ")", "{": "}" };

const DEEPEST = 20;

const isItem = ({ text }: Span): boolean => text !== "," && text !== ";";

/** The grids that the text holds as Prolog, JSON, Python or similar lists, the largest first. */
export function readLists(lines: readonly Span[], alphabet: Alphabet): Layout[] {
  const start = lines.findIndex(({ text }) => /[[({]/.test(text));
  if (start < 0) return [];
  const { top, fault } = parseBrackets(lines);
  const countCells = (spans: readonly Span[]): number =>
    spans.reduce((sum, { text }) => sum + (alphabet.isMostlyCells(text) ? alphabet.tally(text).cells : 0), 0);
  const cellsIn = (groups: readonly Group[]): number => countCells(groups.flatMap(({ tokens }) => tokens));
  const lists = families(top, (group) => cellsIn([group]) > 0)
    .map((groups) => ({ groups, cells: cellsIn(groups) }))
    .sort((a, b) => b.cells - a.cells);
  if (!lists[0]?.cells) return [];
  const [{ groups, cells: most }] = lists;
  // The brackets may belong to a title, as in "Puzzle 12 (10x10)".
  if (groups.length === 1 && groups[0].opening.text === "(" && groups[0].tokens.length < 4) return [];
  const outside = countCells(top.tokens.filter(({ text }) => alphabet.tally(text).strays === 0));
  if (most <= outside && !groups[0].isNested) return [];
  if (fault) throw fault;
  const size = findSize(lines.slice(0, start), alphabet)?.size;
  return lists
    .filter(({ cells }, index) => index === 0 || cells >= Math.max(4, most / 2))
    .map(({ groups }) => ({ form: "list", size, ...cellsOfList(groups, alphabet) }));
}

function cellsOfList(groups: readonly Group[], alphabet: Alphabet): Pick<Layout, "rows" | "isNested"> {
  const rows = groups.flatMap(rowsOf);
  const [items] = rows;
  const holdsRows = rows.length === 1 && items.filter((item) => isRun(item, alphabet)).length > 1;
  if (!holdsRows) return { rows: rows.map((row) => alphabet.cellsOf(row)), isNested: groups[0].isNested };
  const cells = items.map((row) => alphabet.cellsOf(split(row, ",")));
  const hasSpaces = items.every(({ text }) => /^["'][^,]*$/.test(text)) && !alphabet.marksBlanks(cells.flat());
  const unquoted = items.map((row) => slice(row, 1, -1));
  return { rows: (hasSpaces && readSpacesAsBlanks(unquoted, true)) || cells, isNested: true };
}

function parseBrackets(lines: readonly Span[]): { top: Group; fault?: GridFault } {
  const top: Group = { opening: slice(lines[0], 0, 0), tokens: [], children: [] };
  const open = [top];
  let fault: GridFault | undefined;
  let previous = "";
  const tokens = lines.flatMap((line) => matches(line, TOKEN));
  for (const [index, token] of tokens.entries()) {
    const group = open[open.length - 1];
    if (Object.hasOwn(CLOSING, token.text)) {
      if (open.length > DEEPEST) throw new GridFault("These brackets are nested too deeply to be a grid.", token);
      const [isNamed, isNested] = [previous === ":" && group !== top, group.opening.text === "["];
      const child = { opening: token, tokens: [], children: [], isNamed, isNested };
      group.children.push(child);
      open.push(child);
    } else if (/^[\])}]$/.test(token.text)) {
      if (CLOSING[group.opening.text] === token.text) open.pop();
      else if (token.text !== ")" || group !== top)
        fault ??= new GridFault(`This ${token.text} closes nothing.`, token);
    } else if (token.text === ":" && previous !== "," && tokens[index + 1]?.text !== ",") group.tokens.pop();
    else if (previous === ":" && group.opening.text === "{")
      group.children.push({ opening: token, tokens: [token], children: [], isNamed: true });
    else group.tokens.push(token);
    previous = token.text;
  }
  const { opening } = open[open.length - 1];
  if (open.length > 1) fault ??= new GridFault(`This ${opening.text} is never closed.`, opening);
  return { top, fault };
}

/** The sets of innermost lists that could be the rows of one grid. */
function families(parent: Group, hasCells: (group: Group) => boolean): Group[][] {
  const children = parent.children.map(unwrap);
  const leaves = children.filter((child) => child.children.length === 0);
  const isList = parent.opening.text === "[";
  const rows = leaves.filter((leaf) => !leaf.isNamed && (isList || hasCells(leaf)));
  const loose =
    isList && rows.length > 0 && parent.tokens.find((token) => isItem(token) && !/^[a-z]{3,}$/.test(token.text));
  if (loose) throw new GridFault("This is not inside any row's brackets.", loose);
  return [
    ...(rows.length > 0 ? [rows] : []),
    ...leaves.filter((leaf) => leaf.isNamed).map((leaf) => [leaf]),
    ...children.flatMap((child) => families(child, hasCells)),
  ];
}

/** Looks through a call such as row([0, 1]). */
function unwrap(group: Group): Group {
  return group.opening.text === "(" && group.children.length === 1 ? group.children[0] : group;
}

/** One row, unless semicolons divide it, as they do in MATLAB. Nothing between two commas is an empty cell. */
function rowsOf({ opening, tokens }: Group): Span[][] {
  const rows: Span[][] = [[]];
  tokens.forEach((token, index) => {
    const row = rows[rows.length - 1];
    if (token.text === ";") rows.push([]);
    else if (isItem(token)) row.push(...split(token, "\\n").filter(({ text }) => !/^["']$/.test(text)));
    else if (index === 0 || !isItem(tokens[index - 1])) row.push(slice(token, 0, 0));
  });
  const filled = rows.filter((row) => row.length > 0);
  if (filled.length === 0) throw new GridFault("This row is empty.", opening);
  return filled.every((row) => row.length === 1) ? [filled.flat()] : filled;
}

/** Several cells in one item, such as "_1_0". */
function isRun({ text }: Span, alphabet: Alphabet): boolean {
  const content = text.replace(/^["']|["']$/g, "");
  return content.length > 1 && !alphabet.isWord(content);
}
