import type { Row } from "@statespace/compare/browser";
import { useStored } from "../shell/use-stored.ts";

/** Together they leave most of the browser's storage to games and drafts, which can't be run again. */
const MOST_CHARACTERS = 1_000_000;
const MOST_COMPARISONS = 20;

export interface Results {
  rows: Row[];
  /** How many runs were planned. */
  total: number;
  /** By id, those of the user's puzzles and algorithms that took part. */
  editions: Record<string, string>;
}

type Kept = Results & { name: string };

function isKeptList(data: unknown): data is Kept[] {
  const isRow = (row: Partial<Row> | null): boolean =>
    typeof row?.status === "string" && typeof row.algorithm === "string";
  return (
    Array.isArray(data) && data.every((kept) => kept?.editions && Array.isArray(kept.rows) && kept.rows.every(isRow))
  );
}

/** The last results under this name, and what replaces them. That returns whether they were small enough to keep. */
export function useKeptResults(name: string): [Results | undefined, (results: Results) => boolean] {
  const [list, store] = useStored("comparisons", isKeptList);
  const keep = ({ rows, total, editions }: Results): boolean => {
    const newest = { name, rows, total, editions };
    const fits = sizeOf(newest) <= MOST_CHARACTERS;
    store((latest = []) => {
      const newestFirst = [...(fits ? [newest] : []), ...latest.filter((kept) => kept.name !== name)];
      let size = 0;
      return newestFirst.slice(0, MOST_COMPARISONS).filter((kept) => {
        size += sizeOf(kept);
        return size <= MOST_CHARACTERS;
      });
    });
    return fits;
  };
  return [list?.find((kept) => kept.name === name), keep];
}

function sizeOf(kept: Kept): number {
  return JSON.stringify(kept).length;
}
