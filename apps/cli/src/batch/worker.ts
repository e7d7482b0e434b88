// The entry point of a batch's worker threads.

import { storedTables } from "@statespace/puzzle-runner/disk-cache";
import { shareMemoryAmong } from "@statespace/search/internal";
import { Exit, type ExitCode } from "../exit.ts";
import { useTexts } from "../input/files.ts";
import { tableProgress } from "../input/table-cache.ts";
import { relayedInterrupt, relayInterrupt } from "../interrupt.ts";
import { divertOutput, tellRaw } from "../terminal/output.ts";
import { loaders } from "../verbs/loaders.ts";
import type { Verb } from "../verbs/summaries.ts";
import { answerLine, type Batch, type WorkerInvocation } from "./batch.ts";
import { Common, NO_LINE, Own, type Shift, type WorkerMessage } from "./protocol.ts";
import { sharedTables } from "./shared-tables.ts";

/** A worker waits while this many of its characters are unprinted, behind a slow line or a slow reader. */
const MOST_BACKLOG = 2 ** 24;

// A puzzle's call would end only this thread, and the pool would wait for it for ever.
process.exit = (code = 0) => {
  throw new Error(`The puzzle called process.exit(${code}).`);
};
// A thread's own streams are sent on only while it is idle, and this one never is.
for (const stream of [process.stdout, process.stderr])
  stream.write = (text: string | Uint8Array) => {
    tellRaw(Buffer.from(text).toString());
    return true;
  };

export async function work(shift: Shift): Promise<void> {
  // Whatever reading the command line has to say, the main thread has said. It matters here only if it fails.
  let said = "";
  divertOutput({ stdout() {}, status() {}, stderr: (text) => (said = text) });
  useTexts(shift.texts);
  shareMemoryAmong(shift.workers);
  relayInterrupt(() => Atomics.load(shift.common, Common.isInterrupted) === 1);
  const invocation: WorkerInvocation = { ...shift.invocation, asWorker: (batch) => answerLines(batch, shift) };
  const { run } = await loaders[invocation.verb as Verb]();
  if ((await run(invocation)) !== Exit.done) throw new Error(said.replace(/^\S+ /, "").trim());
}

function answerLines(batch: Batch, shift: Shift): ExitCode {
  const { common, own, port } = shift;
  const post = (message: WorkerMessage): void => port.postMessage(message);
  const send = (text: string, exit?: ExitCode): void => {
    Atomics.add(own, Own.backlog, text.length);
    post({ kind: "output", line: own[Own.line], text, exit });
  };
  let ending = "";
  divertOutput({
    stdout(text) {
      waitForRoom(own);
      // JSON has no newline but its last, and that piece travels with the exit code.
      if (text.endsWith("\n")) ending = text;
      else send(text);
    },
    stderr: (text) => post({ kind: "stderr", text }),
    status: (text) => post({ kind: "status", text }),
  });
  const cache = sharedTables(shift, storedTables(tableProgress(), SharedArrayBuffer));
  while (!relayedInterrupt?.aborted) {
    const line = Atomics.add(common, Common.nextLine, 1);
    if (line >= batch.lines.size) break;
    Atomics.store(own, Own.line, line);
    const exit = answerLine(batch, line, cache);
    send(ending, exit);
    Atomics.store(own, Own.line, NO_LINE);
  }
  return Exit.done;
}

function waitForRoom(own: Int32Array): void {
  for (let backlog = Atomics.load(own, Own.backlog); backlog > MOST_BACKLOG; backlog = Atomics.load(own, Own.backlog))
    Atomics.wait(own, Own.backlog, backlog);
}
