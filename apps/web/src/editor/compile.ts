import { typescriptLanguage } from "@codemirror/lang-javascript";
import { transform } from "sucrase";
import { syntaxError } from "../worker/source.ts";

/** TypeScript as CommonJS, without running it. Every line keeps its number, so that errors point to the right one. */
export function compile(code: string): string {
  try {
    return transform(code, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (error) {
    const { message, pos = 0 } = error as Error & { pos?: number };
    const lineAt = (at: number): number => code.slice(0, at).split("\n").length;
    const line = lineAt(firstFaultFrom(code, pos) ?? pos);
    throw syntaxError(line === lineAt(pos) ? message.replace(/ \(\d+:\d+\)$/, "") : "Unexpected token", line);
  }
}

/** Sucrase blames the start of an arrow function for a fault anywhere within it. The editor's parser finds the place. */
function firstFaultFrom(code: string, start: number): number | undefined {
  const node = typescriptLanguage.parser.parse(code).cursor();
  while (node.next()) if (node.type.isError && node.to >= start) return node.from;
  return undefined;
}
