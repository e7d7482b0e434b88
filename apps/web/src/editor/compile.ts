import { typescriptLanguage } from "@codemirror/lang-javascript";
import { guardLoops } from "@statespace/catalog/loop-guard";
import { transform } from "sucrase";
import { syntaxError } from "../worker/source.ts";

interface Fault {
  at: number;
  message: string;
}

/** TypeScript as CommonJS, without running it. Every line keeps its number, so that errors point to the right one. */
export function compile(code: string, file: string): string {
  const lineAt = (at: number): number => code.slice(0, at).split("\n").length;
  try {
    return guardLoops(transform(code, { transforms: ["typescript", "imports"], disableESTransforms: true }).code, "js");
  } catch (error) {
    const { message, pos = 0 } = error as Error & { pos?: number };
    const unclosed = unclosedString(code);
    if (unclosed) throw syntaxError(unclosed.message, file, lineAt(unclosed.at));
    const line = lineAt(firstFaultFrom(code, pos) ?? pos);
    throw syntaxError(line === lineAt(pos) ? message.replace(/ \(\d+:\d+\)$/, "") : "Unexpected token", file, line);
  }
}

/** Sucrase lets a string run on to the next quote, and then blames whatever follows. The editor's parser ends it. */
function unclosedString(code: string): Fault | undefined {
  const templates: { at: number; text: string }[] = [];
  const node = typescriptLanguage.parser.parse(code).cursor();
  let unclosed: Fault | undefined;
  while (node.next()) {
    const text = code.slice(node.from, node.to);
    if (node.name === "TemplateString") templates.push({ at: node.from, text });
    if (node.name === "String" && !isClosed(text))
      unclosed ??= { at: node.from, message: `A string on this line has no closing ${text[0]}.` };
  }
  // A template may span lines, so one that is left open pairs up with the next, and only the last is left over.
  const leftOver = templates.find(({ text }) => !isClosed(text));
  const template = leftOver && (templates.find(({ text }) => /^`[^\n\\]*[^\s\\].*\n/.test(text)) ?? leftOver);
  if (!template || (unclosed && unclosed.at < template.at)) return unclosed;
  return { at: template.at, message: "A string that begins on this line has no closing `." };
}

function isClosed(text: string): boolean {
  return text.length > 1 && text.replace(/\\./gs, "_").endsWith(text[0]);
}

/** Sucrase blames the start of an arrow function for a fault anywhere within it. The editor's parser finds the place. */
function firstFaultFrom(code: string, start: number): number | undefined {
  const node = typescriptLanguage.parser.parse(code).cursor();
  while (node.next()) if (node.type.isError && node.to >= start) return node.from;
  return undefined;
}
