import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { SiteFile } from "@statespace/catalog/site-files";

const PATIENCE_S = 20;

export type Identity = Partial<Pick<SiteFile, "id" | "algorithm" | "fault">>;

/** What a file holds, or what is wrong with it in the words that the other verbs would use. */
export function identify(path: string, signal: AbortSignal): Promise<Identity> {
  const child = fork(fileURLToPath(new URL("identify-process.js", import.meta.url)), [path], {
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    timeout: PATIENCE_S * 1000,
    killSignal: "SIGKILL",
    signal,
  });
  return new Promise<Identity>((resolve) => {
    const fail = (): void => {
      const cause = child.killed ? `was still running after ${PATIENCE_S} seconds` : "crashed or quit";
      resolve({ fault: `${path}: It ${cause} as it was loaded. Look for an endless loop.` });
    };
    child.once("message", resolve).once("error", fail).once("close", fail);
  }).finally(() => child.kill("SIGKILL"));
}
