// What a user's file defines. This brings in the engine and the compiler, so it is loaded only when a file is named.
import { parse } from "node:path";
import type { Puzzle } from "@statespace/puzzle-kit";
import { asAlgorithm, isAlgorithm } from "@statespace/puzzle-runner/as-algorithm";
import { asPuzzle } from "@statespace/puzzle-runner/as-puzzle";
import type { OwnAlgorithm } from "@statespace/search";
import { algorithmFiles } from "./algorithm-files.ts";
import { loadUserFile } from "./user-file.ts";

export interface LoadedPuzzle {
  puzzle: Puzzle;
  /** The absolute path of a user's file. A built-in puzzle has none. */
  file?: string;
}

export interface LoadedAlgorithm {
  algorithm: OwnAlgorithm;
  file: string;
}

export function puzzleIn(path: string): Promise<LoadedPuzzle> {
  return loadUserFile(path, (exported, file) => readPuzzle(exported, file, path));
}

export function algorithmIn(path: string): Promise<LoadedAlgorithm> {
  return loadUserFile(path, readAlgorithm);
}

export function eitherIn(path: string): Promise<LoadedPuzzle | LoadedAlgorithm> {
  return loadUserFile(path, (exported, file) =>
    isAlgorithm(exported) ? readAlgorithm(exported, file) : readPuzzle(exported, file, path),
  );
}

function readPuzzle(exported: unknown, file: string, path: string): LoadedPuzzle {
  return { puzzle: asPuzzle(exported, parse(path).name), file };
}

function readAlgorithm(exported: unknown, file: string): LoadedAlgorithm {
  const algorithm = asAlgorithm(exported);
  algorithmFiles.set(algorithm, file);
  return { algorithm, file };
}
