import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isFile } from "@statespace/catalog/node";
import { decodeText, splitLines } from "@statespace/puzzle-kit/reading";

export function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 24);
}

/** A relative path that is imported or read. One that is written, such as a log's, must not count. */
const RELATIVE_PATH =
  /\b(?:from|import|require|readFile|readFileSync)[\s(]*(?:new URL\(\s*)?["'`](\.\.?\/[^"'`\n]*)["'`]/g;
const ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
const CODE = /\.[cm]?[jt]sx?$/;

/** A hash of a puzzle's file and of the files that it takes in. Where they are and how their lines end don't count. */
export function digestOf(file: string): string {
  const paths = new Set([resolve(file)]);
  const hashes: string[] = [];
  for (const path of paths) {
    const text = decodeText(readFileSync(path));
    hashes.push(hashOf(splitLines(text)));
    if (!CODE.test(path)) continue;
    for (const [, name] of text.matchAll(RELATIVE_PATH)) {
      const named = resolve(dirname(path), name);
      const found = [...ENDINGS.map((ending) => named + ending), named.replace(/js$/, "ts")].find(isFile);
      if (found) paths.add(found);
    }
  }
  return hashOf(hashes);
}
