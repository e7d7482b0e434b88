import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Probes } from "./probes/main.ts";

/** A path from the folder of this package. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export const scratch: string = mkdtempSync(join(tmpdir(), "statespace-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function writeScratch(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export interface Finished {
  stdout: string;
  stderr: string;
  /** The whole process, by the wall clock. */
  seconds: number;
  timedOut: boolean;
}

export interface RunOptions {
  input?: string;
  timeoutSeconds?: number;
  /** The exit codes that aren't a failure. */
  allow?: number[];
}

export class OutOfMemory extends Error {}

export function run(
  command: string,
  args: string[],
  { input = "", timeoutSeconds, allow = [0] }: RunOptions = {},
): Finished {
  const began = performance.now();
  const child = spawnSync(command, args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: timeoutSeconds && timeoutSeconds * 1000,
    killSignal: "SIGKILL",
    // Settings such as NODE_EXTRA_CA_CERTS slow Node's start, so none is passed on. Pattern tables go to an empty
    // cache, so that building them can be timed.
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", XDG_CACHE_HOME: scratch },
  });
  const seconds = (performance.now() - began) / 1000;
  const timedOut = (child.error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT";
  if (!timedOut && !allow.includes(child.status ?? -1)) {
    // V8 aborts the process when its heap is full.
    const Failure = child.signal === "SIGABRT" && /out of memory/.test(child.stderr) ? OutOfMemory : Error;
    throw new Failure(`${command} ${args.join(" ").slice(0, 200)} failed: ${child.error?.message ?? child.stderr}`);
  }
  return { stdout: child.stdout, stderr: child.stderr, seconds, timedOut };
}

export function parseLines<Line>(stdout: string): Line[] {
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function isInstalled(command: string): boolean {
  return spawnSync(command, ["--version"], { stdio: "ignore" }).error === undefined;
}

/** Runs one of the built commands, as a user would. */
export function runCommand(name: string, args: string[], nodeFlags: string[] = []): Finished {
  return run(process.execPath, [...nodeFlags, packagePath(`../../dist/cli/${name}.js`), ...args]);
}

/** Runs `statespace`, and gives the most bytes that its process held too. */
export function runWithPeak(args: string[]): Finished & { peak: number } {
  const hook = writeScratch("peak.cjs", 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');
  const finished = runCommand("statespace", args, ["--require", hook]);
  // Any warning comes before the hook's line.
  return { ...finished, peak: 1024 * Number(finished.stderr.trim().split("\n").at(-1)) };
}

/** Runs a probe in a fresh process, so that no measurement inherits another's compiled code or heap. */
export function probe<Name extends keyof Probes>(
  name: Name,
  request: Parameters<Probes[Name]>[0],
  timeoutSeconds?: number,
): Awaited<ReturnType<Probes[Name]>> | undefined {
  const input = JSON.stringify(request);
  const { stdout, timedOut } = run(process.execPath, [packagePath("dist/probe.js"), name], { input, timeoutSeconds });
  return timedOut ? undefined : JSON.parse(stdout);
}
