// Finding the puzzle or algorithm that a person named, for Node alone: a built-in one, or a file of their own.
import { parse } from "node:path";
import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { unknownName } from "@statespace/puzzle-kit/reading";
import { asAlgorithm, isAlgorithm } from "@statespace/puzzle-runner/as-algorithm";
import { asPuzzle } from "@statespace/puzzle-runner/as-puzzle";
import type { OwnAlgorithm } from "@statespace/search";
import { algorithmFiles } from "./algorithm-files.ts";
import { catalog } from "./index.ts";
import { isFile } from "./is-file.ts";

export { describeFault, isBadInput } from "./describe-fault.ts";
export { isFile };

export interface LoadedPuzzle {
  puzzle: Puzzle;
  /** The absolute path of a user's file. A built-in puzzle has none. */
  file?: string;
}

export interface LoadedAlgorithm {
  algorithm: OwnAlgorithm;
  file: string;
}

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
  if (namesModule(idOrPath)) return load(idOrPath, readPuzzle);
  const meant = [".ts", ".js", ".mjs", ".cjs"].map((extension) => idOrPath + extension).find(isFile);
  if (meant) throw new InputError(`There is no built-in puzzle "${idOrPath}". Did you mean the file ${meant}?`);
  const { message } = unknownName("puzzle", idOrPath, Object.keys(catalog));
  throw new InputError(`${message} For a puzzle of your own, give the path of its .ts, .js or .mjs file.`);
}

/** It throws as `loadPuzzle` does. */
export function loadAlgorithm(path: string): Promise<LoadedAlgorithm> {
  return load(path, readAlgorithm);
}

/** For a file that may hold either. */
export function loadPuzzleOrAlgorithm(path: string): Promise<LoadedPuzzle | LoadedAlgorithm> {
  return load(path, (exported, file) =>
    isAlgorithm(exported) ? readAlgorithm(exported, file) : readPuzzle(exported, file, path),
  );
}

async function load<Loaded>(
  path: string,
  read: (exported: unknown, file: string, path: string) => Loaded,
): Promise<Loaded> {
  if (!isFile(path)) throw new InputError(`${path}: there is no such file.`);
  return (await import("./user-file.ts")).loadUserFile(path, (exported, file) => read(exported, file, path));
}

function readPuzzle(exported: unknown, file: string, path: string): LoadedPuzzle {
  return { puzzle: asPuzzle(exported, parse(path).name), file };
}

function readAlgorithm(exported: unknown, file: string): LoadedAlgorithm {
  const algorithm = asAlgorithm(exported);
  algorithmFiles.set(algorithm, file);
  return { algorithm, file };
}
