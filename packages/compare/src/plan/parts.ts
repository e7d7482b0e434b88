import { catalog } from "@statespace/catalog";
import type { Case } from "../runs/row.ts";
import { type LazyCase, type Selection, selectCases } from "./cases.ts";
import { openSource, type Source } from "./puzzle-source.ts";

/** Some instances of one puzzle. If its source has a fault, they are only names for the error rows. */
export interface Part {
  source: Source;
  cases: LazyCase[];
}

export function partOf(source: Source, selection: Selection): Part {
  if (source.puzzle) return { source, cases: selectCases(source.puzzle, selection) };
  return { ...faultyPart(source.name, selection.id ?? "default", source.fault), source };
}

/** A part that is one instance, which can't be run. */
export function faultyPart(name: string, id: Case["id"], fault: string): Part {
  return { source: { name, fault }, cases: [{ head: { puzzle: name, id }, params: () => ({}) }] };
}

/** The first, middle and last presets of each built-in puzzle. */
export function tour(): Promise<Part[]> {
  return Promise.all(
    Object.keys(catalog).map(async (puzzle) => {
      const { source, cases } = partOf(await openSource(puzzle), { puzzle });
      const chosen = [0, cases.length >> 1, cases.length - 1];
      return { source, cases: cases.filter((_, at) => chosen.includes(at)) };
    }),
  );
}
