// The puzzles and algorithms on offer: the built-in ones, the site's own files, and what has been run in the editor.
import { catalog } from "@statespace/catalog";
import { type AlgorithmTraits, FILES_ELEMENT, type SiteFile, type SiteFiles } from "@statespace/catalog/site-files";
import { descriptors } from "@statespace/search/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Source } from "../worker/source.ts";

export interface ListedAlgorithm extends AlgorithmTraits {
  name: string;
  summary: string;
  /** A built-in one has none. */
  source?: Source;
}

export interface PluggedIn {
  /** By id, the user's first. One of theirs takes the place of a built-in one with its id. */
  puzzles: ReadonlyMap<string, Source>;
  algorithms: ReadonlyMap<string, ListedAlgorithm>;
}

const builtInPuzzles: Source[] = Object.keys(catalog).map((id) => ({ id }));
/** Only Run adds to it, so it is empty after a reload. */
const fromEditor = new Map<string, ListedAlgorithm>();
const listeners = new Set<() => void>();

export const shippedFiles: SiteFiles = JSON.parse(document.getElementById(FILES_ELEMENT)?.textContent ?? "");
let files = shippedFiles.files.map(withFullAddress);
let current = gather();

/** A worker would take a relative address to be from its own script. */
function withFullAddress(file: SiteFile): SiteFile {
  return { ...file, bundle: file.bundle && { ...file.bundle, url: new URL(file.bundle.url, location.href).href } };
}

function listed(source: Source, traits: AlgorithmTraits): ListedAlgorithm {
  return { ...traits, name: source.id, summary: "your own", source };
}

function gather(): PluggedIn {
  const own = files.filter((file) => !file.algorithm);
  const puzzles = [...own, ...builtInPuzzles.filter(({ id }) => !own.some((file) => file.id === id))];
  const algorithms = files.flatMap((file) =>
    file.algorithm ? [[file.id, listed(file, file.algorithm)] as const] : [],
  );
  return {
    puzzles: new Map(puzzles.map((source) => [source.id, source])),
    algorithms: new Map<string, ListedAlgorithm>([...Object.entries(descriptors), ...algorithms, ...fromEditor]),
  };
}

function announce(): void {
  current = gather();
  for (const listener of listeners) listener();
}

export function pluggedIn(): PluggedIn {
  return current;
}

/** A source keeps its identity until its code changes. */
export function usePluggedIn(): PluggedIn {
  const [, redraw] = useState(current);
  useLayoutEffect(() => {
    const listener = (): void => redraw(current);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return current;
}

export function addFromEditor(id: string, source: Source, traits: AlgorithmTraits): void {
  fromEditor.set(id, { ...listed(source, traits), name: id });
  announce();
}

/** Takes the files as they now are, and returns the id that each has come to have in place of another. */
export function replaceFiles(latest: SiteFile[]): Map<string, string> {
  const renamed = new Map(latest.length === files.length ? files.map(({ id }, at) => [id, latest[at].id]) : []);
  const next = latest
    .map(withFullAddress)
    .map((file, at) => (JSON.stringify(file) === JSON.stringify(files[at]) ? files[at] : file));
  if (next.length !== files.length || next.some((file, at) => file !== files[at])) {
    files = next;
    announce();
  }
  return new Map([...renamed].filter(([before, after]) => before !== after));
}
