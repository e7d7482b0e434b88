// From text to nested lists. When the brackets don't match, the place where counting fails is seldom the place of the
// slip, so this looks for the first list that has swallowed what can't belong in it.
import { InputError } from "@statespace/puzzle-kit";
import { grouped } from "@statespace/puzzle-kit/words";
import { LIMITS } from "../limits.ts";
import { type Expression, fault, headOf, type List, type Part, quote } from "./expression.ts";

// A ? begins a new word, as published domains have (aircraft?a). Editors and web pages leave invisible characters.
const TOKEN = /\r\n?|\n|;[^\r\n]*|[()]|\?[^\s();?\u200b]*|[^\s();?\u200b]+/g;
const DOS_END_OF_FILE = "\x1a";

/** How many lists may follow each of these words. */
const MOST_OPERANDS = new Map(
  Object.entries({ and: Infinity, or: Infinity, not: 1, imply: 2, when: 2, forall: 2, exists: 2, increase: 2, "=": 2 }),
);

/** The (define ...) that is the whole of a text. */
export function readBrackets(text: string, part: Part, checkLimits: () => void): List {
  if (text.length > LIMITS.characters)
    throw new InputError(`${part}: it is too large. The limit is ${grouped(LIMITS.characters)} characters.`, {
      parameter: part,
    });
  const top: List = { part, line: 1, items: [] };
  const open = [top];
  let line = 1;
  let lastClosed = top;
  let lastClosedOn = 1;
  for (const [token] of text.toLowerCase().replaceAll(DOS_END_OF_FILE, " ").matchAll(TOKEN)) {
    const inner = open[open.length - 1];
    if (token[0] === "\n" || token[0] === "\r") line++;
    else if (token === "(") {
      if (open.length > LIMITS.nesting)
        throw fault({ part, line }, `brackets are nested more than ${LIMITS.nesting} deep, which is the limit.`);
      const list: List = { part, line, items: [] };
      inner.items.push(list);
      open.push(list);
      checkLimits();
    } else if (token === ")") {
      if (inner === top) throw surplus(top, line);
      lastClosed = open.pop() as List;
      lastClosedOn = line;
    } else if (token[0] !== ";") {
      if (token[0] === ":" && headOf(open[1]) === "define") {
        const depth = open.length - 1;
        if (depth > 2) throw unclosed(open[inner.items.length === 0 ? depth - 1 : depth], open[2], token, line);
        if (depth === 1 && headOf(lastClosed) === ":action")
          throw fault({ part, line: lastClosedOn }, `there is a ")" too many: the action ends before its ${token}.`);
      }
      inner.items.push({ part, line, text: token });
    }
  }
  if (open.length > 1) {
    const section = open[2] ?? open[1].items.findLast((item) => item.items) ?? open[1];
    throw unclosed(open.length > 2 ? open[open.length - 1] : section, section);
  }
  return definitionIn(top);
}

function unclosed(innermost: List, section: List, keyword?: string, line?: number): InputError {
  const sure = overfull(section);
  const suspect = sure ?? innermost;
  const start = suspect.items.slice(0, 2).filter((item, at) => at === 0 || !item.items);
  const where = sure ? "after" : "in or after";
  const before = keyword ? `before the ${keyword} on line ${line}` : "before the end of the text";
  return fault(suspect, `a ")" is missing ${where} "(${start.map(quote).join(" ")}", ${before}.`);
}

/** The first list in a section that holds more lists than its first word allows. */
function overfull(list: List): List | undefined {
  const head = headOf(list);
  const lists = list.items.filter((item) => item.items !== undefined);
  for (const inner of lists) {
    const found = overfull(inner);
    if (found) return found;
  }
  if (head === undefined || head[0] === ":" || head === "define") return undefined;
  return lists.filter((inner) => headOf(inner) !== "either").length > (MOST_OPERANDS.get(head) ?? 0) ? list : undefined;
}

/** An action whose (and ...) was closed early has a list where a keyword should be. */
function surplus(top: List, line: number): InputError {
  const sections = top.items.flatMap((item) => (headOf(item) === "define" ? (item.items ?? []) : [item]));
  const stray = sections.flatMap(straysIn)[0];
  if (stray) return fault(stray, `there is a ")" too many before ${quote(stray)}.`);
  return fault({ part: top.part, line }, 'there is a ")" too many, here or earlier.');
}

function straysIn(section: Expression): Expression[] {
  const head = headOf(section);
  if (!section.items || head === "domain" || head === "problem") return [];
  if (head === ":action") return section.items.filter((item, at) => item.items && section.items[at - 1].items);
  return head === ":goal" ? section.items.slice(2) : head?.[0] === ":" ? [] : [section];
}

function definitionIn({ part, items }: List): List {
  // Files of the first competition begin by naming a Lisp package.
  const [first, second] = items.filter((item) => headOf(item) !== "in-package");
  const form = `(define (${part} NAME) ...)`;
  if (!first) throw new InputError(`${part}: it is empty. It should be ${form}.`, { parameter: part, code: "missing" });
  if (!first.items || headOf(first) !== "define")
    throw fault(first, `expected ${form}, but found "${quote(first)}". A comment begins with a semicolon.`);
  if (!second) return first;
  if (headOf(second) === "define")
    throw fault(second, "a second (define ...) begins. Give the domain and the problem apart, one in each file.");
  throw fault(second, `"${quote(second)}" comes after the end of the ${part}. Is there a ")" too many before it?`);
}
