import { figure } from "@statespace/puzzle-kit/words";
import { error, gap, type Note, warning } from "../findings.ts";
import type { Survey } from "../survey.ts";
import type { Scouting } from "../surveyor.ts";
import { exceeds } from "./heuristic.ts";

export interface StatedAnswer {
  /** The preset's name. */
  name: string;
  /** The cheapest cost, or `null` for no solution. */
  cost?: number | null;
}

/** Holds `impossible` and a preset's cost to what was found. `surveyed` is the cost of the survey's best solution. */
export function* checkStatedAnswer(
  { instance: { impossible }, isComplete }: Survey,
  { name, cost }: StatedAnswer,
  surveyed: number,
  scouting: Scouting | undefined,
): Iterable<Note> {
  const seen = Math.min(surveyed, scouting?.result.status === "solved" ? scouting.result.cost : Infinity);
  const solution = `there is a solution that costs ${figure(seen)}`;
  if (impossible !== undefined && seen < Infinity)
    return yield error("impossible", `impossible says "${impossible}", but ${solution}.`);
  if (impossible !== undefined && !isComplete)
    yield gap("impossible", "Whether there is really no solution, as impossible says: the space is too large.");
  if (cost === undefined) return;

  const stated = cost ?? Infinity;
  const wrong = (but: string): Note => error("preset", `The preset ${name} states ${answer(stated)}, but ${but}.`);
  const hasEnded = scouting !== undefined && scouting.result.status !== "stopped";
  if (isComplete || (hasEnded && !scouting.isGuided)) {
    if (exceeds(stated, seen) || exceeds(seen, stated)) yield wrong(`it has ${answer(seen)}`);
  } else if (exceeds(stated, seen)) yield wrong(solution);
  else if (impossible !== undefined) {
    if (cost !== null) yield wrong(`impossible says "${impossible}"`);
  } else if (!hasEnded) {
    const claim = `The preset ${name} states ${answer(stated)}`;
    yield warning("preset", `${claim}, which could not be confirmed within the limits.`);
    yield gap("preset", "The stated answer: no search that can be trusted got to the end.");
  } else if (exceeds(seen, stated))
    yield wrong(
      `the best that A* finds costs ${figure(seen)}. Either the preset is wrong or the heuristic overestimates`,
    );
}

function answer(cost: number): string {
  return cost === Infinity ? "no solution" : `a cheapest cost of ${figure(cost)}`;
}
