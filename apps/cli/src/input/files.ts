// Reading what the user points at: a file, or standard input.

import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { InputError } from "@statespace/puzzle-kit";
import { decodeText } from "@statespace/puzzle-kit/reading";
import type { Files } from "@statespace/puzzle-runner/input";
import { statOf, waitForPipe } from "../terminal/pipes.ts";

const MB = 2 ** 20;
const MOST_BYTES = 64 * MB;
const STDIN = 0;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you don't have permission to read it",
};

/** Whether there is something to read at this path: a file, or a pipe such as a shell's `<(...)`. */
export function isReadable(path: string): boolean {
  return existsSync(path) && !statOf(path).isDirectory();
}

/** By path, all that the command has read. A batch's workers are given these, as a pipe can't be read again. */
export const textsRead = new Map<string, string>();

let givenTexts: ReadonlyMap<string, string> | undefined;

export function useTexts(texts: ReadonlyMap<string, string>): void {
  givenTexts = texts;
}

/** The text of a file, or of standard input for `-`. */
export function readText(path: string): string {
  const text = givenTexts?.get(path) ?? readAfresh(path);
  textsRead.set(path, text);
  return text;
}

function readAfresh(path: string): string {
  const name = path === "-" ? "Standard input" : path;
  if (path === "-") claimStdin();
  let descriptor = STDIN;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    return decodeText(readAll(descriptor, name));
  } catch (error) {
    const { code = "", syscall } = error as NodeJS.ErrnoException;
    throw syscall === undefined ? error : new InputError(`${name}: ${CAUSES[code] ?? `it can't be read (${code})`}.`);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

const pathsRead = new Map<string, string>();

export const files: Files = {
  isReadable,
  readText(path) {
    const text = readText(path);
    if (path !== "-") pathsRead.set(text.trimEnd(), path);
    return text;
  },
};

/** The file that a parameter's value came from, if it came from one. */
export function fileOf(value: unknown): string | undefined {
  return typeof value === "string" ? pathsRead.get(value.trimEnd()) : undefined;
}

function tooLarge(name: string): InputError {
  return new InputError(`${name}: it is too large. The limit is ${MOST_BYTES / MB} MB.`);
}

function readAll(descriptor: number, name: string): Uint8Array {
  if (statOf(descriptor).size > MOST_BYTES) throw tooLarge(name);
  const chunks: Buffer[] = [];
  const buffer = Buffer.allocUnsafe(MB / 16);
  for (let total = 0; total <= MOST_BYTES; ) {
    const length = readSome(descriptor, buffer);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(Buffer.from(buffer.subarray(0, length)));
    total += length;
  }
  throw tooLarge(name);
}

function readSome(descriptor: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      waitForPipe();
    }
  }
}

let isStdinClaimed = false;

/** Standard input can be read once, so a second use of it would silently get nothing. */
export function claimStdin(): void {
  if (isStdinClaimed) throw new InputError("Standard input can be used for only one thing. Give the other in a file.");
  isStdinClaimed = true;
}

/** What standard input is. A shell makes a pipe, and a program that starts us often leaves an unused socket. */
export function stdinKind(): "file" | "pipe" | "socket" | "none" {
  if (isStdinClaimed) return "none";
  const stats = statOf(STDIN);
  if (stats.isCharacterDevice() || stats.isDirectory()) return "none";
  // On Windows nothing says that it is a pipe, so a pipe is whatever is left.
  return stats.isFile() ? "file" : stats.isSocket() ? "socket" : "pipe";
}

/** Piped text, unless nothing has begun to arrive in this time. */
export async function readStdinWithin(ms: number): Promise<string | undefined> {
  claimStdin();
  const timer = setTimeout(() => process.stdin.destroy(), ms);
  const chunks: Buffer[] = [];
  let total = 0;
  try {
    for await (const chunk of process.stdin) {
      clearTimeout(timer);
      chunks.push(chunk);
      total += chunk.length;
      if (total > MOST_BYTES) throw tooLarge("Standard input");
    }
  } catch (error) {
    if (total > 0) throw error;
    return undefined;
  } finally {
    clearTimeout(timer);
  }
  return decodeText(Buffer.concat(chunks));
}
