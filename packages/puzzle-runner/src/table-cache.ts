import type { TableCache } from "@statespace/search";

/** Keeps tables for as long as the cache itself is kept. What it lacks, it asks of `fallback`. */
export function memoryCache(fallback: TableCache = (_name, build) => build(() => {})): TableCache {
  const tables = new Map<string, Uint8Array>();
  return (name, build) => {
    const table = tables.get(name) ?? fallback(name, build);
    tables.set(name, table);
    return table;
  };
}
