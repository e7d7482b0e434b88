// Finding the puzzle or algorithm that a person named, for Node alone: a built-in one, or a file of their own.
import { InputError } from "@statespace/puzzle-kit";
import { unknownName } from "@statespace/puzzle-kit/reading";
import type { LoadedAlgorithm, LoadedPuzzle } from "./definitions.ts";
import { catalog } from "./index.ts";
import { isFile } from "./is-file.ts";

export { describeFault, isBadInput } from "./describe-fault.ts";
export type { LoadedAlgorithm, LoadedPuzzle };
export { isFile };

/** Whether this argument has the form of the path of a puzzle's or an algorithm's file. */
export function namesModule(argument: string): boolean {
  return /\.[cm]?[jt]s$/i.test(argument);
}

/** Whether this argument is a built-in id or has the form of a puzzle file's path. */
export function namesPuzzle(argument: string): boolean {
  return Object.hasOwn(catalog, argument) || namesModule(argument);
}

/** Throws `InputError` if there is no such puzzle, and `ProblemError`, naming the line, if its file fails to load. */
export async function loadPuzzle(idOrPath: string): Promise<LoadedPuzzle> {
  if (Object.hasOwn(catalog, idOrPath)) return { puzzle: await catalog[idOrPath]() };
  if (namesModule(idOrPath)) return (await readersFor(idOrPath)).puzzleIn(idOrPath);
  const meant = [".ts", ".js", ".mjs", ".cjs"].map((extension) => idOrPath + extension).find(isFile);
  if (meant) throw new InputError(`There is no built-in puzzle "${idOrPath}". Did you mean the file ${meant}?`);
  const { message } = unknownName("puzzle", idOrPath, Object.keys(catalog));
  throw new InputError(`${message} For a puzzle of your own, give the path of its .ts, .js or .mjs file.`);
}

/** It throws as `loadPuzzle` does. */
export async function loadAlgorithm(path: string): Promise<LoadedAlgorithm> {
  return (await readersFor(path)).algorithmIn(path);
}

/** For a file that may hold either. */
export async function loadPuzzleOrAlgorithm(path: string): Promise<LoadedPuzzle | LoadedAlgorithm> {
  return (await readersFor(path)).eitherIn(path);
}

function readersFor(path: string): Promise<typeof import("./definitions.ts")> {
  if (!isFile(path)) throw new InputError(`${path}: there is no such file.`);
  return import("./definitions.ts");
}
