import { closeSync, fstatSync, mkdirSync, openSync, readvSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { TableCache } from "@statespace/search";
import { memoryCache } from "./table-cache.ts";

// A file is this line, the SHA-256 of the table's name and bytes, then the bytes.
const FORMAT = "statespace-table 1\n";
const HEADER_BYTES = FORMAT.length + 32;

// Every command has a cache, but few ask it for a table, and these modules would slow their start.
const crypto = (): typeof import("node:crypto") => process.getBuiltinModule("node:crypto");
const homedir = (): string => process.getBuiltinModule("node:os").homedir();

export interface TableProgress {
  /** Called while a table is built, and with a share of 1 when it is done. */
  onProgress?(name: string, share: number): void;
  /** A table that was damaged, or that couldn't be saved. Neither stops the work. */
  onWarning?(message: string): void;
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "statespace");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "statespace", "Cache");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "statespace");
}

/** Keeps tables in the user's cache folder, and in memory once read. */
export function diskCache(progress: TableProgress = {}, folder?: string): TableCache {
  return memoryCache(storedTables(progress, ArrayBuffer, folder));
}

type Memory = ArrayBufferConstructor | SharedArrayBufferConstructor;

/** The folder alone: each call reads the table again, into this kind of memory. */
export function storedTables({ onProgress, onWarning }: TableProgress, memory: Memory, folder?: string): TableCache {
  return (name, build) => {
    const path = join(folder ?? cacheFolder(), `${name.replace(/[^\w.-]/g, "_").slice(0, 200)}.table`);
    const file = readIfPresent(path, memory);
    if (file) {
      if (header(name, file.table).equals(file.header)) return file.table;
      onWarning?.(`${path} is damaged or from another version, so it is being rebuilt.`);
    }
    onProgress?.(name, 0);
    const table = build((share) => onProgress?.(name, Math.min(share, 0.999)));
    onProgress?.(name, 1);
    try {
      writeAtomically(path, Buffer.concat([header(name, table), table]));
    } catch (error) {
      onWarning?.(
        `Can't save ${path} (${(error as NodeJS.ErrnoException).code}), so it will be built again next time.`,
      );
    }
    return table;
  };
}

function header(name: string, table: Uint8Array): Buffer {
  return Buffer.concat([Buffer.from(FORMAT), crypto().createHash("sha256").update(name).update(table).digest()]);
}

/** The table begins a buffer of its own, as one that was just built does, so a wider view of it is aligned. */
function readIfPresent(path: string, memory: Memory): { header: Uint8Array; table: Uint8Array } | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const header = new Uint8Array(HEADER_BYTES);
    const table = new Uint8Array(new memory(Math.max(0, fstatSync(descriptor).size - HEADER_BYTES)));
    readvSync(descriptor, [header, table]);
    return { header, table };
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A reader sees the old file or the new one, never half of one, even if two processes build the same table. */
function writeAtomically(path: string, bytes: Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = `${path}.${crypto().randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, bytes);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
