import type { Verdict } from "../verdict.ts";
import type { Path } from "./move-game.ts";
import type { Plan } from "./plan.ts";

export interface Advice {
  move: number;
  text: string;
  movesAfter: number;
  /** The plan's. The rest of a best way is a best way too. */
  verdict: Verdict;
}

/** The plan's next move, if the player is still following it. It needs no search, and no instance. */
export function adviceAt(path: Path, plan: Plan | undefined): Advice | undefined {
  if (!plan) return undefined;
  const { from, verdict } = plan;
  const done = path.length - from.length;
  const isFollowing = path.every((move, at) => move === (at < from.length ? from[at] : plan.path[at - from.length]));
  if (!isFollowing || done < 0 || done >= plan.path.length) return undefined;
  return { move: plan.path[done], text: plan.texts[done], movesAfter: plan.path.length - done - 1, verdict };
}
