import { transform } from "sucrase";
import { syntaxError } from "../worker/source.ts";

/** TypeScript as CommonJS, without running it. Every line keeps its number, so that errors point to the right one. */
export function compile(code: string): string {
  try {
    return transform(code, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw syntaxError(message.replace(/ \(\d+:\d+\)$/, ""), loc?.line);
  }
}
