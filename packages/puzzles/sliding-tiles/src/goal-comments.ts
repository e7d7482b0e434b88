// Courses differ on the goal, and their files seldom state it. So a board that came without one is told which was used.
import { sentences, setting } from "@statespace/puzzle-kit/words";
import { type Board, hasRightParity, manhattanDistance } from "./board.ts";
import { goalNames, meaningOf, namedGoal, USUAL_GOAL } from "./goals.ts";
import type { Reading } from "./reader/read-board.ts";

const WRONG_PARITY = "This board has the wrong parity: no slides reach the goal unless two tiles are first swapped.";

/** At most one of these, so that nothing is said twice. */
export function commentOnGoal(board: Reading): { impossible?: string; warning?: string; note?: string } {
  const inReach = hasRightParity(board);
  if (!board.isGoalAssumed) return inReach ? {} : { impossible: WRONG_PARITY };
  const assumed = `The goal has ${meaningOf(USUAL_GOAL)}, as none was given.`;
  const others = likelierGoals(board);
  const said = `${assumed} ${others ?? `${setting("goal")} chooses another.`}`;
  if (!inReach) return { impossible: `${WRONG_PARITY} ${said}` };
  return others ? { warning: said } : { note: said };
}

/** The named goals that the board may have been meant for, nearest first: they are nearer, or only they are in reach. */
function likelierGoals(board: Board): string | undefined {
  const judge = (goal: Uint8Array): { distance: number; inReach: boolean } => ({
    distance: manhattanDistance({ ...board, goal }),
    inReach: hasRightParity({ ...board, goal }),
  });
  const ours = judge(board.goal);
  const remarks = goalNames
    .map((name) => ({ name, ...judge(namedGoal(name, board)) }))
    .filter(({ distance, inReach }) => distance < ours.distance || (inReach && !ours.inReach))
    .sort((a, b) => a.distance - b.distance)
    .map(({ name, distance, inReach }) => {
      const goal = `With ${setting("goal", name)} (${meaningOf(name)})`;
      if (distance >= ours.distance) return `${goal}, the board has a solution.`;
      const nearer = `${goal}, the Manhattan distance is ${distance} instead of ${ours.distance}`;
      return `${nearer}${!inReach ? ", but the parity is wrong" : ours.inReach ? "" : ", and there is a solution"}.`;
    });
  return sentences(...remarks);
}
