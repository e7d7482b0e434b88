import { describeMissingExport } from "@statespace/puzzle-runner/common-mistakes";
import { SCRIPT_NAME, syntaxError } from "./source.ts";

/** The published entries that work in a browser. */
const entries = import.meta.glob<object>(["../../../../src/*.ts", "!**/{compare,queue,node}.ts", "!**/*.test.ts"]);

const libraries = new Map(
  Object.entries(entries).map(([path, load]) => [
    path.replace(/.*\/(.*)\.ts$/, "statespace/$1").replace("/index", ""),
    load,
  ]),
).set("zod", () => import("zod"));

type Module = (require: (name: string) => object, exports: { default?: unknown }) => Promise<void>;

/** Runs a compiled module and gives its default export. */
export async function runScript(script: string): Promise<unknown> {
  const loaded = new Map<string, object>();
  for (const [, name] of script.matchAll(/\brequire\(['"]([^'"]+)['"]\)/g)) {
    const library = await libraries.get(name)?.();
    if (library) loaded.set(name, library);
  }
  checkImports(script, loaded);
  const exports: { default?: unknown } = {};
  await evaluate(script)((name) => {
    const library = loaded.get(name);
    if (library) return library;
    throw new Error(`"${name}" can't be imported in the browser. These can: ${[...libraries.keys()].join(", ")}.`);
  }, exports);
  return exports.default;
}

/** An import is compiled to `var _library = require(...)`, and each use of a name to `_library.name`. */
function checkImports(script: string, loaded: ReadonlyMap<string, object>): void {
  for (const { 1: variable, 2: from, index } of script.matchAll(/\bvar (_\w+) = require\(['"]([^'"]+)['"]\)/g)) {
    const library = loaded.get(from);
    // A name that is only passed on may be a type.
    const uses = script.matchAll(
      new RegExp(String.raw`(?<![\w$.]|exports\.[\w$]+ = )${variable}\.([\p{ID_Continue}$]+)`, "gu"),
    );
    for (const [, name] of uses)
      if (library && !(name in library))
        throw syntaxError(describeMissingExport(from, name, library), script.slice(0, index).split("\n").length);
  }
}

function evaluate(script: string): Module {
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's own code, in a worker, is the editor's purpose.
    return globalThis.eval(`(async function (require, exports) {${script}\n})\n//# sourceURL=${SCRIPT_NAME}`);
  } catch (error) {
    throw syntaxError((error as Error).message, reportedLine(error));
  }
}

/** The stack of a syntax error has no line for the code at fault, but its error event does. */
function reportedLine(error: unknown): number | undefined {
  let line: number | undefined;
  const note = (event: ErrorEvent): void => {
    event.preventDefault();
    line = event.lineno;
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  return line;
}
