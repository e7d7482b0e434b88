// A diagnosis in words, the same in the terminal and on the page.
import { countOf } from "@statespace/puzzle-kit/words";
import type { Diagnosis, Finding, Unchecked } from "./diagnosis.ts";

/** A check is named for what should hold, which as a heading would read as the opposite of what was found. */
const TITLES: Record<Finding["check"], { error: string; warning?: string }> = {
  problem: { error: "faulty code", warning: "doubtful code" },
  mutation: { error: "a state is modified" },
  determinism: { error: "answers differ between calls" },
  cost: { error: "bad cost", warning: "cost is ignored" },
  key: { error: "wrong key", warning: "uneven key" },
  heuristic: { error: "faulty heuristic" },
  admissible: { error: "heuristic overestimates", warning: "heuristic not tested" },
  consistent: { error: "heuristic is inconsistent" },
  compact: { error: "wrongly called compact" },
  copy: { error: "wrong copy" },
  undo: { error: "wrong undo" },
  pack: { error: "wrong packing", warning: "uneven packing" },
  inverse: { error: "wrong inverse" },
  predecessors: { error: "wrong predecessors" },
  reversible: { error: "wrongly called reversible" },
  goals: { error: "wrong goals", warning: "doubtful goal test" },
  impossible: { error: "wrongly called impossible" },
  preset: { error: "wrong preset", warning: "preset not confirmed" },
};

export function titleOf({ check, severity }: Finding): string {
  return TITLES[check][severity] ?? TITLES[check].error;
}

/** It names the instances, unless it is true of them all. */
export function describeUnchecked({ message, instances }: Unchecked, { examined }: Diagnosis): string {
  return instances.length === examined.length ? message : `${message} (In ${instances.join(", ")}.)`;
}

export function isAllClear({ findings, unchecked }: Diagnosis): boolean {
  return findings.length === 0 && unchecked.length === 0;
}

export function summaryOf({ findings, examined, unchecked }: Diagnosis): string {
  const states = examined.reduce((sum, instance) => sum + instance.states, 0);
  const tally = ["error", "warning"].map((kind) =>
    countOf(findings.filter(({ severity }) => severity === kind).length, kind),
  );
  const found = `${findings.length === 0 ? "No problems found" : tally.join(" and ")} in ${countOf(states, "state")}`;
  return unchecked.length === 0 ? `${found}.` : `${found}, but not everything could be checked.`;
}
