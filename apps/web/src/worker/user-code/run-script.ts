import { describeMissingExport } from "@statespace/puzzle-runner/common-mistakes";
import { userScripts } from "../places.ts";
import { syntaxError } from "../source.ts";
import { describeMissingLibrary, loadLibraries } from "./libraries.ts";

type Module = (require: (name: string) => object, exports: object) => Promise<void>;

/** Runs what the editor compiled, and gives its exports. */
export async function runScript(script: string, file: string): Promise<object> {
  const loaded = await loadLibraries(Array.from(script.matchAll(/\brequire\(['"]([^'"]+)['"]\)/g), ([, name]) => name));
  const require = (name: string): object => {
    const library = loaded.get(name);
    if (library) return library;
    throw new Error(describeMissingLibrary(name));
  };
  checkImports(script, file, loaded);
  const exports = {};
  await evaluate(script, file)(require, exports);
  return exports;
}

/**
 * An import is compiled to `var _library = require(...)`, and each use of a name to `_library.name`. A default or a
 * whole module goes through a second variable, as in `var _library2 = _interopRequireDefault(_library)`.
 */
function checkImports(script: string, file: string, loaded: ReadonlyMap<string, object>): void {
  const imports = /\bvar (_\w+) = require\(['"]([^'"]+)['"]\);(?: var ([\w$]+) = _interopRequire\w+\(\1\))?/g;
  for (const { 1: variable, 2: from, 3: second = variable, index } of script.matchAll(imports)) {
    const library = loaded.get(from);
    const holder = `(?:${variable}|${second.replaceAll("$", "\\$")})`;
    // A name that is only passed on may be a type.
    const uses = new RegExp(String.raw`(?<![\w$.]|exports\.[\w$]+ = )${holder}\.([\p{ID_Continue}$]+)`, "gu");
    // A whole module's variable has the user's own name, which may also be that of another, or stand in a comment.
    const isSure = (name: string, use: string): boolean => use.startsWith("_") || script.includes(`${second}.${name}(`);
    for (const [use, name] of script.matchAll(uses))
      if (library && !(name in library) && isSure(name, use))
        throw syntaxError(describeMissingExport(from, name, library), file, script.slice(0, index).split("\n").length);
  }
}

function evaluate(script: string, file: string): Module {
  const address = `statespace-editor-${userScripts.size}.ts`;
  userScripts.set(address, (line) => ({ file, line }));
  try {
    // biome-ignore lint/security/noGlobalEval: running the user's own code, in a worker, is the editor's purpose.
    return globalThis.eval(`(async function (require, exports) {${script}\n})\n//# sourceURL=${address}`);
  } catch (error) {
    throw syntaxError((error as Error).message, file, reportedLine(error));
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
