import type { Entrant } from "../runs/contenders.ts";
import { supervise } from "../workers/supervise.ts";
import type { Trial } from "../workers/thread-messages.ts";

/**
 * Loads a user's file on a thread, since one that hangs or exits as it loads would take the whole command with it.
 * Gives why it doesn't load, or else, if it is an algorithm, what it declares.
 */
export async function tryLoading(file: string, as: Trial): Promise<{ fault?: string; entrant?: Entrant }> {
  const trial = supervise({ source: file, trial: as, sharers: 1 });
  const ending = await trial.ending;
  void trial.stop();
  if (ending.kind === "done") return { entrant: ending.entrant };
  return { fault: ending.kind === "fault" ? ending.message : `${file} ran out of ${ending.limit} as it was loaded.` };
}
