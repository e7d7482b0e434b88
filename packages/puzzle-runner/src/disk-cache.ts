import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import type { TableCache } from "@statespace/search";
import { memoryCache } from "./table-cache.ts";

// A file is this line, the SHA-256 of the table's name and bytes, then the bytes.
const FORMAT = "statespace-table 1\n";
const HEADER_BYTES = FORMAT.length + 32;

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
export function diskCache({ onProgress, onWarning }: TableProgress = {}, folder = cacheFolder()): TableCache {
  return memoryCache((name, build) => {
    const path = join(folder, `${name.replace(/[^\w.-]/g, "_").slice(0, 200)}.table`);
    const file = readIfPresent(path);
    if (file) {
      // A copy begins its own buffer, as a table that was just built does, so a wider view of it is aligned.
      const table = new Uint8Array(file.subarray(HEADER_BYTES));
      if (header(name, table).equals(file.subarray(0, HEADER_BYTES))) return table;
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
  });
}

function header(name: string, table: Uint8Array): Buffer {
  return Buffer.concat([Buffer.from(FORMAT), createHash("sha256").update(name).update(table).digest()]);
}

function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** A reader sees the old file or the new one, never half of one, even if two processes build the same table. */
function writeAtomically(path: string, bytes: Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, bytes);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
