import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "node:path";
import type { Puzzle } from "@statespace/puzzle-kit";
import { decodeText } from "@statespace/puzzle-kit/reading";
import { asPuzzle } from "@statespace/puzzle-runner/as-puzzle";
import { ProblemError } from "@statespace/search";
import { describeFault } from "./faults.ts";

// Required at run time, as bundling the whole of zod would slow the start of every command.
const loadZod = (): typeof import("zod") => createRequire(import.meta.url)("zod");

/** What a user's file may import with nothing installed. */
const libraries: Record<string, () => Promise<object>> = {
  statespace: async () => ({ ...(await import("./library.ts")), z: loadZod().z }),
  "statespace/search": () => import("@statespace/search"),
  "statespace/wolves-chickens": () => import("@statespace/wolves-chickens"),
  "statespace/missionaries-cannibals": () => import("@statespace/missionaries-cannibals"),
  "statespace/sliding-tiles": () => import("@statespace/sliding-tiles"),
  "statespace/binary-puzzle": () => import("@statespace/binary-puzzle"),
  "statespace/graph": () => import("@statespace/graph"),
  "statespace/constraints": () => import("@statespace/constraints"),
  "statespace/catalog": () => import("./index.ts"),
  zod: async () => loadZod(),
};

/** Deep enough to reach the user's own line from inside a library that it called. */
const STACK_FRAMES = 50;

export async function loadPuzzleFile(path: string): Promise<{ puzzle: Puzzle; file: string }> {
  const file = realpathSync(path);
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_FRAMES);
  try {
    return { puzzle: asPuzzle(await defaultExportOf(file), parse(path).name), file };
  } catch (error) {
    throw new ProblemError(describeFault(error, file), { cause: error });
  }
}

async function defaultExportOf(file: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  // jiti awaits what an `import` gives it, so each library can be a promise that is made only when asked for.
  const virtualModules = new Proxy(libraries, { get: (all, name: string) => all[name]() });
  // Its interop wraps every module in a proxy, which would slow each call from one of the user's files to another.
  const jiti = createJiti(file, { virtualModules, interopDefault: false, moduleCache: false, fsCache: false });
  // Unless forced, it first tries a .js file natively, and runs it a second time if that throws.
  const options = { filename: file, async: true, forceTranspile: true };
  const exported = (await jiti.evalModule(decodeText(readFileSync(file)), options)) as { default?: unknown };
  return exported?.default ?? exported;
}
