// The states that are farthest from a goal, which make the hardest starts.
import { distancesToGoal, type Limits, type Stats } from "@statespace/search";
import { cheaper } from "@statespace/search/internal";
import type { Instance } from "./instance.ts";
import { type Supervisor, unsupervised } from "./search.ts";
import { judge, type Verdict, verdictOnTable } from "./verdict.ts";

const MOST_STATES = 10;

export interface Hardest {
  /** The greatest finite cost to a goal. */
  cost: number;
  /** How many states have it, and up to ten of them. */
  count: number;
  states: unknown[];
}

/** There is a `hardest` only if the verdict is `solved`. It rests on no heuristic, as none is used. */
export function findHardest(
  instance: Instance,
  limits: Limits,
  supervise: Supervisor = unsupervised,
): { hardest?: Hardest; verdict: Verdict; stats: Stats } {
  const table = supervise(limits, (supervised) => distancesToGoal(instance.problem, supervised));
  const { stats } = table;
  if (table.status === "stopped" || table.size === 0) {
    const result = table.status === "stopped" ? table : ({ status: "unsolvable", stats } as const);
    // That the start is impossible says nothing of a table that was cut short.
    const judged = table.status === "stopped" ? { ...instance, impossible: undefined } : instance;
    return { verdict: judge(judged, result, { ...limits, algorithm: "dijkstra" }).verdict, stats };
  }
  let hardest: Hardest = { cost: 0, count: 0, states: [] };
  for (const [state, cost] of table.entries()) {
    if (cheaper(hardest.cost, cost)) hardest = { cost, count: 0, states: [] };
    if (++hardest.count <= MOST_STATES) hardest.states.push(state);
  }
  return { hardest, verdict: verdictOnTable(instance), stats };
}
