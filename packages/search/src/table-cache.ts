/** Returns the table with this name, calling `build` only if it has none. `build` reports the share that is done. */
export type TableCache = (name: string, build: (onProgress: (share: number) => void) => Uint8Array) => Uint8Array;

const MOST_BYTES = 2 ** 29;
const MOST_TABLES = 256;

/** In the order of their last use. */
const recent = /* @__PURE__ */ new Map<string, Uint8Array>();

/** Keeps the tables that were used last, so that a process which solves many models doesn't grow without end. */
export const recentTables: TableCache = (name, build) => {
  const table = recent.get(name) ?? build(() => {});
  recent.delete(name);
  recent.set(name, table);
  let bytes = [...recent.values()].reduce((sum, { length }) => sum + length, 0);
  for (const [oldest, { length }] of recent) {
    if (recent.size === 1 || (bytes <= MOST_BYTES && recent.size <= MOST_TABLES)) break;
    recent.delete(oldest);
    bytes -= length;
  }
  return table;
};

class NotCached extends Error {}

/** The table, if the cache has it. */
export function lookUp(cache: TableCache, name: string): Uint8Array | undefined {
  try {
    return cache(name, () => {
      throw new NotCached();
    });
  } catch (error) {
    if (error instanceof NotCached) return undefined;
    throw error;
  }
}
