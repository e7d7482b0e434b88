import { existsSync } from "node:fs";
import { catalog } from "@statespace/catalog";
import { loadPuzzle, namesPuzzle } from "@statespace/catalog/node";
import type { Puzzle } from "@statespace/puzzle-kit";
import { ProblemError } from "@statespace/search";
import { digestOf } from "../workers/file-digest.ts";
import { tryLoading } from "./trial.ts";

/** A puzzle as it was named, and either its definition or the reason why its file doesn't load. */
export type Source = { name: string; file?: string; digest?: string; isAlgorithm?: true } & (
  | { puzzle: Puzzle; fault?: undefined }
  | { puzzle?: undefined; fault: string }
);

/** Throws `InputError` if there is no such puzzle or file. */
export async function openSource(name: string): Promise<Source> {
  const load = async (): Promise<Puzzle> => (await loadPuzzle(name)).puzzle;
  const isFile = !Object.hasOwn(catalog, name) && namesPuzzle(name) && existsSync(name);
  if (!isFile) return { name, puzzle: await load() };
  const { fault, entrant } = await tryLoading(name, "either");
  if (entrant) return { name, file: name, fault: `${name} holds an algorithm, not a puzzle.`, isAlgorithm: true };
  if (fault === undefined) return { name, file: name, digest: digestOf(name), puzzle: await load() };
  return { name, file: name, fault };
}

/** Throws unless this names a puzzle or an algorithm that loads. */
export async function checkLoads(name: string): Promise<void> {
  const { fault, isAlgorithm } = await openSource(name);
  if (fault !== undefined && !isAlgorithm) throw new ProblemError(fault);
}

/** As `openSource`, but each name is opened once. */
export function sourceOpener(): (name: string) => Promise<Source> {
  const opened = new Map<string, Promise<Source>>();
  return (name) => {
    const source = opened.get(name) ?? openSource(name);
    opened.set(name, source);
    return source;
  };
}
