import { suggest } from "@statespace/puzzle-kit/reading";

/** The published entries that work in a browser. */
const entries = import.meta.glob<object>(["../../../../../src/*.ts", "!**/{compare,queue,node}.ts", "!**/*.test.ts"]);

const libraries = new Map(
  Object.entries(entries).map(([path, load]) => [
    path.replace(/.*\/(.*)\.ts$/, "statespace/$1").replace("/index", ""),
    load,
  ]),
).set("zod", () => import("zod"));

/** Those of these names that are libraries. */
export async function loadLibraries(names: readonly string[]): Promise<Map<string, object>> {
  const wanted = [...libraries].filter(([name]) => names.includes(name));
  return new Map(await Promise.all(wanted.map(async ([name, load]) => [name, await load()] as const)));
}

export function describeMissingLibrary(name: string): string {
  const names = [...libraries.keys()].sort();
  const meant = suggest(name, names);
  const advice = meant ? `Did you mean "${meant}"?` : `These can: ${names.join(", ")}.`;
  return `"${name}" can't be imported in the editor. ${advice}`;
}
