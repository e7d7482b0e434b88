// Finding the puzzle that a person named, for Node alone: a built-in one, or a file of their own.
import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { unknownName } from "@statespace/puzzle-kit/reading";
import { catalog } from "./index.ts";
import { isFile } from "./is-file.ts";

export { describeFault, isBadInput } from "./describe-fault.ts";
export { isFile };

export interface LoadedPuzzle {
  puzzle: Puzzle;
  /** The absolute path of a user's file. A built-in puzzle has none. */
  file?: string;
}

const MODULE_EXTENSION = /\.[cm]?[jt]s$/i;

/** Whether this argument is a built-in id or has the form of a puzzle file's path. */
export function namesPuzzle(argument: string): boolean {
  return Object.hasOwn(catalog, argument) || MODULE_EXTENSION.test(argument);
}

/** Throws `InputError` if there is no such puzzle, and `ProblemError`, naming the line, if its file fails to load. */
export async function loadPuzzle(idOrPath: string): Promise<LoadedPuzzle> {
  if (Object.hasOwn(catalog, idOrPath)) return { puzzle: await catalog[idOrPath]() };
  if (MODULE_EXTENSION.test(idOrPath)) {
    if (!isFile(idOrPath)) throw new InputError(`${idOrPath}: there is no such file.`);
    return (await import("./puzzle-file.ts")).loadPuzzleFile(idOrPath);
  }
  const meant = [".ts", ".js", ".mjs", ".cjs"].map((extension) => idOrPath + extension).find(isFile);
  if (meant) throw new InputError(`There is no built-in puzzle "${idOrPath}". Did you mean the file ${meant}?`);
  const { message } = unknownName("puzzle", idOrPath, Object.keys(catalog));
  throw new InputError(`${message} For a puzzle of your own, give the path of its .ts, .js or .mjs file.`);
}
