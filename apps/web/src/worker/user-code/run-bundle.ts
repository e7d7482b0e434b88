import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type Bundle, LIBRARIES_GLOBAL } from "@statespace/catalog/site-files";
import { userScripts } from "../places.ts";
import { loadLibraries } from "./libraries.ts";

/** Runs what `statespace web` made of a user's file, and gives its exports. */
export async function runBundle({ url, libraries }: Bundle): Promise<object> {
  const [loaded, response] = await Promise.all([loadLibraries(libraries), fetch(`${url}.map`)]);
  const before = Reflect.get(globalThis, LIBRARIES_GLOBAL);
  Reflect.set(globalThis, LIBRARIES_GLOBAL, { ...before, ...Object.fromEntries(loaded) });
  // Some hosts don't serve source maps. An error then has no line.
  const text = response.ok ? await response.text() : undefined;
  if (text)
    userScripts.set(url, (line, column) => {
      const original = originalPositionFor(new TraceMap(text), { line, column: column - 1 });
      if (original.line === null || original.source?.includes("node_modules") !== false) return undefined;
      return { file: original.source, line: original.line };
    });
  return import(/* @vite-ignore */ url);
}
