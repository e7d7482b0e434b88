import { descriptors, type Tuning } from "@statespace/search/internal";
import { isBuiltIn } from "./contenders.ts";
import type { Row, RunOptions } from "./row.ts";

/** The settings that a comparison may give several values. */
export const SWEPT_SETTINGS = ["weight", "beamWidth"] as const;

export type SweptSetting = (typeof SWEPT_SETTINGS)[number];

/** Every option that some algorithm takes and another may not. */
export function allTunings(): Set<string> {
  return new Set(Object.values(descriptors).flatMap((descriptor) => descriptor.options));
}

/** All of the options but those that tune other algorithms than one with these `tunings`. */
export function inEffect(options: RunOptions, tunings: readonly Tuning[]): RunOptions {
  const others = allTunings();
  for (const name of tunings) others.delete(name);
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => value !== undefined && !others.has(name)),
  );
}

/** The row with those of its job's options that can affect it. The job of an own algorithm has no others. */
export function withOptions(row: Row, options: RunOptions | undefined): Row {
  if (options === undefined) return row;
  const tunings = isBuiltIn(row.algorithm) ? descriptors[row.algorithm].options : (Object.keys(options) as Tuning[]);
  return { ...row, options: inEffect(options, tunings) };
}
