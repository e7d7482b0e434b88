import { describeMissingExport } from "@statespace/puzzle-runner/common-mistakes";
import type { ModuleCache } from "jiti";

/** A name that one file takes from another module. */
export interface ImportedName {
  file: string;
  line: number | undefined;
  from: string;
  name: string;
  /** What the file exports it as, if that is all that it does with it. */
  passedOnAs?: string;
}

/** Refuses a name that its module doesn't export, before the file that imports it runs. */
export class ImportChecker {
  /** The user's files, for jiti to fill. */
  readonly modules: ModuleCache = {};
  private readonly postponed: [module: unknown, imported: ImportedName][] = [];
  /** A missing name that is only passed on may be a type, so it is a fault only once a file reads it. */
  private readonly faultsPassedOn = new Map<string, SyntaxError>();

  check(module: unknown, imported: ImportedName): void {
    const compiled = Object.values(this.modules).find(({ exports }) => exports === module);
    if (compiled && imported.name === "default") giveCommonJsDefault(Object(module));
    // In a cycle of imports, a module may not have all its exports yet.
    if (compiled && !compiled.loaded) this.postponed.push([module, imported]);
    else this.checkNow(module, imported);
  }

  /** Call it once every file has loaded. */
  finish(): void {
    for (const [module, imported] of this.postponed.splice(0)) this.checkNow(module, imported);
  }

  private checkNow(module: unknown, imported: ImportedName): void {
    const exports = Object(module);
    if (exports[imported.name] !== undefined) return;
    const fault = imported.name in exports ? this.faultsPassedOn.get(imported.name) : missing(exports, imported);
    if (!fault) return;
    if (imported.passedOnAs === undefined) throw fault;
    this.faultsPassedOn.set(imported.passedOnAs, fault);
  }
}

/** In Node a CommonJS module's default export is its `module.exports`, but not in one that jiti has compiled. */
function giveCommonJsDefault(exports: object): void {
  if (!("__esModule" in exports || "default" in exports))
    Reflect.defineProperty(exports, "default", { value: exports });
}

/** Its stack is the place of the import, for `describeFault` to read. */
function missing(exports: object, { file, line, from, name }: ImportedName): SyntaxError {
  const error = new SyntaxError(describeMissingExport(from, name, exports));
  return Object.assign(error, { stack: `${error}\n    at ${file}:${line}:1` });
}
