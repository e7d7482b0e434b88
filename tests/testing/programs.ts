import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The path of the first of these programs that is installed. Without one, the caller skips its suite and this says so;
 * under CI it is a failure.
 */
export function findProgram(suite, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .filter(Boolean)
    .flatMap((name) => (name.includes("/") ? [name] : folders.map((folder) => join(folder, name))))
    .find((path) => existsSync(path));
  if (found) return found;
  const missing = `${suite} needs ${names.find(Boolean)}, which is not installed.`;
  if (process.env.CI) throw new Error(missing);
  process.stderr.write(`Skipped: ${missing}\n`);
  return undefined;
}
