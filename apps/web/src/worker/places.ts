import { type Place, placeOf } from "./source.ts";

/** For the address of each script of the user's that was loaded: what a line and column of it stand for. */
export const userScripts = new Map<string, (line: number, column: number) => Place | undefined>();

const FRAME = /([^\s(@]+):(\d+):(\d+)\)?$/gm;

/** The innermost line of the user's that an error, or its cause, passed through. */
export function locate(error: unknown): Place | undefined {
  if (!(error instanceof Error)) return undefined;
  const places = Array.from(String(error.stack).matchAll(FRAME), ([, address, line, column]) =>
    userScripts.get(address)?.(Number(line), Number(column)),
  );
  return placeOf(error) ?? locate(error.cause) ?? places.find(Boolean);
}
