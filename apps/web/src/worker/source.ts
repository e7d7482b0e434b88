/** Where a puzzle comes from: the catalog, or the editor. */
export interface Source {
  id: string;
  code?: string;
}

/** What the editor's code is called in stack traces. */
export const SCRIPT_NAME = "statespace-editor.ts";

/** The line of the editor's code that an error came from, if it came from there. */
export function lineOf(error: unknown): number | undefined {
  const place = error instanceof Error && error.stack?.split(`${SCRIPT_NAME}:`)[1];
  return (place && Number.parseInt(place, 10)) || undefined;
}
