// Starts the program from V8's compiled form of it, which the build saves. Compiling it afresh takes longer than the
// rest of a small command put together. Another version of Node ignores the saved form, and compiles as usual.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { main } from "./main.ts";

const PROGRAM = join(__dirname, "program.js");
export const COMPILED = join(__dirname, "program.cache");

export function loadProgram(cachedData?: Buffer): { script: Script; main: typeof main } {
  const source = `(function (module, require, __filename) {${readFileSync(PROGRAM, "utf8")}\n})`;
  // The name is saved with the compiled form, so a full path would be the builder's, and look like a user's own file.
  const script = new Script(source, { filename: "statespace/program.js", cachedData });
  const program = { exports: {} as { main: typeof main } };
  script.runInThisContext()(program, require, PROGRAM);
  return { script, main: program.exports.main };
}

function readCompiled(): Buffer | undefined {
  try {
    return readFileSync(COMPILED);
  } catch {
    return undefined;
  }
}

/** A domain command passes its puzzle's id. */
export function launch(puzzleId?: string): void {
  loadProgram(readCompiled()).main(process.argv.slice(2), puzzleId);
}
