// A folder of instances. The puzzle says which of its files go together.
import { existsSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import type { Params } from "@statespace/puzzle-runner/params";
import { readText } from "../input/files.ts";
import { statOf } from "../terminal/pipes.ts";

export function isFolder(path: string): boolean {
  return existsSync(path) && statOf(path).isDirectory();
}

/** Each instance in the folder or beneath it, by its id, with p2 before p10. */
export function readFolder(puzzle: Puzzle, folder: string): { id: string; params: Params }[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !/(^|\/)\./.test(path) && !isFolder(join(folder, path)))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  const instances = Object.entries(puzzle.instancesIn?.(paths) ?? {});
  if (instances.length === 0)
    throw new InputError(`${folder}: the folder has no instances of ${puzzle.id}.`, { code: "missing" });
  return instances.map(([id, files]) => ({
    id,
    params: Object.fromEntries(Object.entries(files).map(([name, path = ""]) => [name, readText(join(folder, path))])),
  }));
}
