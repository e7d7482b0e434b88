import { descriptors } from "@statespace/search/internal";
import type { Row, RunOptions } from "./row.ts";

/** The row with those of its job's options that can affect it: all but the ones that tune other algorithms. */
export function withOptions(row: Row, options: RunOptions | undefined): Row {
  if (options === undefined) return row;
  const tuning = new Set<string>(Object.values(descriptors).flatMap((descriptor) => descriptor.options));
  const own = new Set<string>(descriptors[row.algorithm].options);
  const inEffect = Object.entries(options).filter(
    ([name, value]) => value !== undefined && (own.has(name) || !tuning.has(name)),
  );
  return { ...row, options: Object.fromEntries(inEffect) };
}
