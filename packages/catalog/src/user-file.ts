// Running a file of the user's, which may be TypeScript and may import statespace with nothing installed.
import { readFileSync, realpathSync } from "node:fs";
import { decodeText } from "@statespace/puzzle-kit/reading";
import { ProblemError } from "@statespace/search";
import { describeFault } from "./describe-fault.ts";
import { CHECKER_MODULE, importCheckPlugin } from "./import-check-plugin.ts";
import { ImportChecker } from "./import-checker.ts";
import { libraries } from "./libraries.ts";

/** Deep enough to reach the user's own line from inside a library that it called. */
const STACK_FRAMES = 50;

/** What `read` makes of the file's default export and its real path. A fault of either names the file and line. */
export async function loadUserFile<Loaded>(
  path: string,
  read: (exported: unknown, file: string) => Loaded,
): Promise<Loaded> {
  const file = realpathSync(path);
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_FRAMES);
  try {
    return read(await defaultExportOf(file), file);
  } catch (error) {
    throw new ProblemError(describeFault(error, file), { cause: error });
  }
}

async function defaultExportOf(file: string): Promise<unknown> {
  const { createJiti } = await import("jiti");
  const checker = new ImportChecker();
  const compiler = createJiti(file, { fsCache: false });
  const jiti = createJiti(file, {
    // Spreading the libraries would load them all.
    virtualModules: Object.assign(Object.create(libraries), { [CHECKER_MODULE]: checker }),
    transform({ filename = file, ...options }) {
      const babel = { plugins: [[importCheckPlugin, { file: filename }]] };
      // jiti reads an imported file as UTF-8, whatever it was saved in.
      return { code: compiler.transform({ ...options, filename, source: readSource(filename), babel }) };
    },
    // Its interop wraps every module in a proxy, which would slow each call from one of the user's files to another.
    interopDefault: false,
    moduleCache: false,
    fsCache: false,
  });
  // Unless forced, it first tries a .js file natively, and runs it a second time if that throws.
  const options = { filename: file, async: true, forceTranspile: true, cache: checker.modules };
  const exported = (await jiti.evalModule(readSource(file), options)) as { default?: unknown };
  checker.finish();
  return exported?.default ?? exported;
}

function readSource(file: string): string {
  return decodeText(readFileSync(file));
}
