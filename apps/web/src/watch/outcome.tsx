import { countOf } from "@statespace/puzzle-kit/words";
import { caveat, proviso } from "@statespace/puzzle-runner/claims";
import type { Guarantee, StopReason } from "@statespace/search";
import type { VNode } from "preact";
import { Notice } from "../ui/notice.tsx";
import { numberText } from "../ui/text.ts";
import type { Ending } from "../worker/playback.ts";

const limits: Partial<Record<StopReason, string>> = {
  memory: "It ran out of memory",
  pruned: "It ran out of states, having dropped some",
};

interface Props {
  ending: Ending;
  /** How the search beside it ended. What that one settled is not called open. */
  rival?: Ending;
  /** The page already gives the reason why there is no solution. */
  isExplained: boolean;
}

export function Outcome({ ending, rival, isExplained }: Props): VNode {
  const { solution } = ending;
  if (ending.status === "unsolvable")
    return (
      <Notice tone="info">
        {isExplained
          ? "There is no solution, for the reason above."
          : `There is no solution: every way has been ruled out. ${ending.reason}`}
        {caveat(ending)}
      </Notice>
    );
  if (!solution)
    return (
      <Notice tone="info">
        {causeOf(ending)}. {whatIsLeftOpen(rival)}
      </Notice>
    );
  const cost = solution.cost === solution.moves ? "" : `, at a cost of ${numberText(solution.cost)}`;
  return (
    <Notice tone="good">
      <strong>
        Solved in {countOf(solution.moves, "move")}
        {cost}.
      </strong>{" "}
      {promiseOf(ending, rival)}.
    </Notice>
  );
}

function causeOf({ wasMisled, foundNothing, reason }: Ending): string {
  if (wasMisled) return "The heuristic ruled out every way to a goal";
  return foundNothing ? "It ended with no solution" : (limits[reason as StopReason] ?? "It gave up");
}

function whatIsLeftOpen(rival: Ending | undefined): string {
  if (rival?.status === "unsolvable") return "That proves nothing, so go by the other search.";
  return rival?.solution ? "The other search found a solution." : "A solution may still exist.";
}

function promiseOf(ending: Ending, rival: Ending | undefined): string {
  if (ending.isBest) return `No solution is cheaper${proviso(ending)}`;
  const open = rival?.isBest ? "It makes no promise about the cost" : "A cheaper one may exist";
  const promises: Partial<Record<Guarantee, string>> = {
    "fewest-moves": `No solution has fewer moves${proviso(ending)}`,
  };
  return promises[ending.guarantee ?? "none"] ?? open;
}
