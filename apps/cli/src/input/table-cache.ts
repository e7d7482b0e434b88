import { diskCache, type TableProgress } from "@statespace/puzzle-runner/disk-cache";
import type { TableCache } from "@statespace/search";
import { warn } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";

/** A bar while a table is built. */
export function tableProgress(): TableProgress {
  const progress = startProgress();
  return {
    onProgress: (name, share) =>
      share < 1 ? progress.update(`Building a table for this run and later ones: ${name}`, share) : progress.clear(),
    onWarning: warn,
  };
}

/** The user's cache folder. */
export function tableCache(): TableCache {
  return diskCache(tableProgress());
}
