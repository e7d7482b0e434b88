import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Such as "statespace" and "statespace/graph", each with the path of its declarations. */
export const entries = Object.entries(manifest.exports)
  .filter(([path]) => path !== "./package.json")
  .map(([path, { types }]) => ({ name: manifest.name + path.slice(1), types: join(root, types) }));

/**
 * A project outside the checkout that has the built package and its declared dependencies, and nothing else.
 * It stands in for `npm install`, which needs the network and would rebuild dist under the other tests.
 */
export function installInEmptyProject() {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "statespace-package-")));
  afterAll(() => rmSync(project, { recursive: true, force: true }));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const installed = join(project, "node_modules", manifest.name);
  for (const path of [...manifest.files.filter((pattern) => !pattern.startsWith("!")), "LICENSE"])
    cpSync(join(root, path), join(installed, path), { recursive: true });
  writeFileSync(join(installed, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(root, "node_modules", name)), link, "junction");
  }
  return { project, installed };
}
