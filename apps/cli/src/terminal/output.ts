// Output is written straight to the descriptors. It then appears, and a closed pipe is noticed, in the middle of a
// synchronous search, and a command that is piped never loads Node's streams.

import { Console } from "node:console";
import { writeSync } from "node:fs";
import { styleText } from "node:util";
import { printable } from "@statespace/puzzle-kit/reading";
import { statOf, waitForPipe } from "./pipes.ts";

const STYLES = ["bold", "dim", "inverse", "red", "green", "yellow", "blue", "magenta", "cyan"] as const;
type Style = (typeof STYLES)[number];
type Colors = Record<Style, (text: string) => string>;

const STDOUT = 1;
const STDERR = 2;
const CLEAR_LINE = "\r\x1b[K";
const USUAL_WIDTH = 100;

function terminalAt(descriptor: number): NodeJS.WriteStream | undefined {
  if (!statOf(descriptor).isCharacterDevice()) return undefined;
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

const terminals: Record<number, NodeJS.WriteStream | undefined> = {
  [STDOUT]: terminalAt(STDOUT),
  [STDERR]: terminalAt(STDERR),
};

function isCapable(descriptor: number): boolean {
  return terminals[descriptor] !== undefined && process.env.TERM !== "dumb";
}

function wantsColor(descriptor: number): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isCapable(descriptor));
}

function colorsFor(descriptor: number): Colors {
  const isOn = wantsColor(descriptor);
  const painter = (style: Style) => (text: string) => (isOn ? styleText(style, text, { validateStream: false }) : text);
  return Object.fromEntries(STYLES.map((style) => [style, painter(style)])) as Colors;
}

export const outputHasColor = wantsColor(STDOUT);
/** For standard output. They do nothing unless it is a terminal that wants colour. */
export const colors = colorsFor(STDOUT);
const errorColors = colorsFor(STDERR);

/** The columns that output should keep within. */
export function outputWidth(): number {
  return terminals[STDOUT]?.columns || USUAL_WIDTH;
}

/** Takes a worker thread's output, which only the main thread can put in order. */
export interface Diversion {
  stdout(text: string): void;
  stderr(text: string): void;
  status(text: string): void;
}

let diversion: Diversion | undefined;

export function divertOutput(to: Diversion): void {
  diversion = to;
}

function write(descriptor: number, text: string): void {
  if (diversion) return void diversion[descriptor === STDOUT ? "stdout" : "stderr"](text);
  const terminal = terminals[descriptor];
  if (terminal) return void terminal.write(text);
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") waitForPipe();
      else if (descriptor === STDERR) return;
      // The reader, such as `head`, has all that it wants.
      else if (code === "EPIPE" || code === "ECONNRESET") process.exit(0);
      else throw new Error(`Can't write the output (${code}).`);
    }
  }
}

let isStatusShown = false;

/** Shows a line on a terminal's standard error until anything else is written. Elsewhere it does nothing. */
export function showStatus(text: string): void {
  if (diversion) return void diversion.status(text);
  if (!isCapable(STDERR)) return;
  // A line that wrapped could not be cleared, and Ctrl-C adds its echo to the end.
  const room = (terminals[STDERR]?.columns || USUAL_WIDTH) - "^C ".length;
  write(STDERR, CLEAR_LINE + errorColors.dim(printable(text).replaceAll("\n", " ").slice(0, room)));
  isStatusShown = true;
}

/** Has the next output overwrite the ^C that a terminal echoes. */
export function hideEcho(): void {
  showStatus("");
}

export function clearStatus(): void {
  if (isStatusShown) write(STDERR, CLEAR_LINE);
  isStatusShown = false;
}

/** Writes to standard output as it is, so users' text in it must already be `printable`. */
export function printRaw(text: string): void {
  clearStatus();
  write(STDOUT, text);
}

/** As `printRaw`, with a newline after each line. */
export function print(...lines: string[]): void {
  printRaw(lines.map((line) => `${line}\n`).join(""));
}

/** What a puzzle assumed, if anything, as a dim line. */
export function printNote(note: string | undefined): void {
  if (note) print(colors.dim(printable(note)));
}

/** As `printRaw`, for standard error. */
export function tellRaw(text: string): void {
  clearStatus();
  write(STDERR, text);
}

function writeMessage(label: string, message: string): void {
  tellRaw(`${label}${printable(message)}\n`);
}

/** A reason or a note, on standard error. This and the next two make their message printable. */
export function tell(message: string): void {
  writeMessage("", message);
}

export function warn(message: string): void {
  writeMessage(`${errorColors.yellow("warning:")} `, message);
}

const warned = new Set<string>();

/** For a game, where each hint brings the same warnings again. */
export function warnOnce(messages: readonly string[]): void {
  for (const message of messages) if (!warned.has(message) && warned.add(message)) warn(message);
}

export function complain(message: string): void {
  writeMessage(`${errorColors.red("error:")} `, message);
}

/** Standard output is for the answer, which a stray `console.log` in a user's code would corrupt. */
export function sendConsoleToStderr(): void {
  globalThis.console = new Console(process.stderr);
}
