import { existsSync } from "node:fs";
import { catalog } from "@statespace/catalog";
import { loadPuzzle, namesPuzzle } from "@statespace/catalog/node";
import type { Puzzle } from "@statespace/puzzle-kit";
import { digestOf } from "../workers/file-digest.ts";
import { supervise } from "../workers/supervise.ts";

/** A puzzle as it was named, and either its definition or the reason why its file doesn't load. */
export type Source = { name: string; file?: string; digest?: string } & (
  | { puzzle: Puzzle; fault?: undefined }
  | { puzzle?: undefined; fault: string }
);

/** Throws `InputError` if there is no such puzzle or file. */
export async function openSource(name: string): Promise<Source> {
  const load = async (): Promise<Puzzle> => (await loadPuzzle(name)).puzzle;
  const isFile = !Object.hasOwn(catalog, name) && namesPuzzle(name) && existsSync(name);
  if (!isFile) return { name, puzzle: await load() };
  // A file that hangs or exits as it loads would take the whole comparison with it, so a thread tries it first.
  const trial = supervise({ source: name, sharers: 1 });
  const ending = await trial.ending;
  void trial.stop();
  if (ending.kind === "done") return { name, file: name, digest: digestOf(name), puzzle: await load() };
  const fault = ending.kind === "fault" ? ending.message : `${name} ran out of ${ending.limit} as it was loaded.`;
  return { name, file: name, fault };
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
