import { explainSyntax } from "@statespace/puzzle-runner/common-mistakes";

/** Where a puzzle comes from: the catalog, or the editor. */
export interface Source {
  id: string;
  /** The editor's code, compiled to CommonJS. */
  script?: string;
}

/** What the editor's code is called in stack traces. */
export const SCRIPT_NAME = "statespace-editor.ts";

/** The line of the editor's code that an error came from, if it came from there. */
export function lineOf(error: unknown): number | undefined {
  const place = error instanceof Error && error.stack?.split(`${SCRIPT_NAME}:`)[1];
  return (place && Number.parseInt(place, 10)) || undefined;
}

/** An error that `lineOf` can place, for a fault that was found before the code ran. */
export function syntaxError(message: string, line: number | undefined): SyntaxError {
  return Object.assign(new SyntaxError(explainSyntax(message)), { stack: `at ${SCRIPT_NAME}:${line}` });
}
