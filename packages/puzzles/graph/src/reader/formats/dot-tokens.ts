import { tidyName } from "../names.ts";

export interface Token {
  /** A `word` may be a keyword, and a `string` was in quotes or angle brackets. */
  kind: "word" | "string" | "mark";
  text: string;
  line: number;
  column: number;
  /** The token before it, if that is a name on the same line. */
  follows?: Token;
  /** It was written with a port, as in `a:n`, which only a node may have. */
  hasPort: boolean;
}

/** Spaces, comments, and the fence round a block of code. */
export const BLANK = String.raw`(?:\s|/\*[^*]*\*+(?:[^*/][^*]*\*+)*/|(?://|#|\x60{3}).*(?:\n|$))`;
// Graphviz allows any character past ASCII in a name. Arrows, dashes and curly quotes are surely meant as something else.
const LETTER = String.raw`(?:[\w$]|[^\0-\x7f\s\p{Sm}\p{Pd}\p{Pi}\p{Pf}])`;
const WORD = String.raw`-?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]\d+)?${LETTER}*|${LETTER}+`;
const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"`;
/** Where an edge meets a node is only drawing. But the 5 of "a -> b: 5" is no port, and is left to be refused. */
const PORTS = String.raw`(?:(?::|\s*:\s*(?![\s\d.]))(?:${WORD}|${STRING})){0,2}`;
const TOKEN = new RegExp(
  String.raw`${BLANK}|(?:(${WORD})|(${STRING}(?:\s*\+\s*${STRING})*))(${PORTS})|(-[->]|[^])`,
  "yu",
);

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < text.length; ) {
    TOKEN.lastIndex = at;
    const [all, word, strings, ports, mark] = TOKEN.exec(text) as RegExpExecArray;
    const html = mark === "<" ? htmlAt(text, at) : undefined;
    const add = (kind: Token["kind"], value: string): void => {
      const last = tokens.at(-1);
      const follows = last?.line === line && last.kind !== "mark" ? last : undefined;
      tokens.push({ kind, text: value, line, column: at - lineStart + 1, follows, hasPort: Boolean(ports) });
    };
    if (word) add("word", tidyName(word));
    else if (strings) add("string", tidyName((strings.match(new RegExp(STRING, "g")) ?? []).map(unquote).join("")));
    else if (html) add("string", tidyName(html.slice(1, -1)));
    else if (mark) add("mark", mark);
    // Nothing after this can be read, and looking for the end of each further one would take long.
    if (!html && (mark === "<" || mark === "/" || mark === '"')) break;
    for (const end = at + (html ?? all).length; at < end; at++)
      if (text[at] === "\n") [line, lineStart] = [line + 1, at + 1];
  }
  return tokens;
}

function unquote(string: string): string {
  return string.slice(1, -1).replace(/\\(.)/gs, (all, next) => (next === '"' ? next : next === "\n" ? "" : all));
}

function htmlAt(text: string, start: number): string | undefined {
  for (let at = start, depth = 0; at < text.length; at++) {
    if (text[at] === "<") depth++;
    if (text[at] === ">" && --depth === 0) return text.slice(start, at + 1);
  }
  return undefined;
}
