// The entry point of a pool's process. It only watches the thread that does the run, so it stays able to end it, and
// whatever takes the whole process down costs one run.

import { type Supervision, supervise } from "./supervise.ts";
import type { Ending } from "./thread-messages.ts";

const STOP_MS = 10_000;

// `process.exit` would wait for a thread that is blocked in a system call.
const die = (): boolean => process.kill(process.pid, "SIGKILL");

// Ctrl-C reaches every process on the terminal, but what follows is for the parent to decide.
process.on("SIGINT", () => {});
process.on("disconnect", die);
if (!process.connected) die();

export default async function runOnNewThread(task: Supervision): Promise<Ending> {
  const { ending, stop } = supervise(task, (notice) => process.send?.({ notice }, () => {}));
  const outcome = await ending;
  const lastResort = setTimeout(die, STOP_MS);
  await stop();
  clearTimeout(lastResort);
  return outcome;
}
