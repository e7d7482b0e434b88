import { countOf } from "@statespace/puzzle-kit/words";
import { caveat, DISPROVED, proviso, scoreOf } from "@statespace/puzzle-runner/claims";
import type { Plan } from "@statespace/puzzle-runner/plan";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import type { VNode } from "preact";
import { Notice, Working } from "../ui/notice.tsx";
import { numberText } from "../ui/text.ts";
import type { Position } from "../worker/position.ts";
import type { Game, Help } from "./use-game.ts";

interface Props {
  game: Game;
  position: Position;
  /** What a move is called. */
  unit: string;
  instructions: string;
}

const noHelp: Record<Help, string> = { hint: "There is no hint to give.", show: "There is nothing to show." };

/** The one thing that the player most needs to be told. */
export function Commentary({ game, position, unit, instructions }: Props): VNode | null {
  const { advice, best, help } = game;
  if (game.loss) return <Notice tone="bad">{game.loss}</Notice>;
  if (position.isGoal)
    return (
      <Notice tone="good">
        <strong>Solved in {countOf(game.moveCount, unit)}!</strong> {best && scoreText(best, position)}
      </Notice>
    );
  if (game.remark) return <Notice tone="info">{game.remark}</Notice>;
  if (game.isThinking) return <Working onStop={() => game.ask(undefined)}>Searching…</Working>;
  if (advice) {
    const takes = `way takes ${countOf(advice.movesAfter, `more ${unit}`)}`;
    const rest = advice.verdict.isBest ? `the best ${takes}${proviso(advice.verdict)}` : `one ${takes}`;
    return (
      <Notice tone="hint">
        Next: <strong>{adviceText(position, advice.move) ?? advice.text}</strong>.{" "}
        {advice.movesAfter === 0 ? "That finishes it." : `After that, ${rest}.`}
      </Notice>
    );
  }
  const obstacle = obstacleText(best?.verdict, game.noAdvice, position);
  if (obstacle)
    return (
      <Notice tone={help ? "hint" : "info"}>
        {help && <strong>{noHelp[help]} </strong>}
        {obstacle}
      </Notice>
    );
  if (game.movesLost > 0)
    return (
      <Notice tone="info">The puzzle has changed, so your game has gone back {countOf(game.movesLost, unit)}.</Notice>
    );
  return game.error === undefined ? <p class="muted">{instructions}</p> : null;
}

/** Why the game can't be won from here, or why nobody knows. */
function obstacleText(
  fromStart: Verdict | undefined,
  fromHere: Verdict | undefined,
  { moves }: Position,
): string | undefined {
  if (fromStart?.status === "unsolvable") return `This one has no solution. ${fromStart.reason}${caveat(fromStart)}`;
  if (fromHere?.status === "stopped") return "The search gave up before it found a way. There may still be one.";
  if (!fromHere && moves.length > 0) return undefined;
  return `There is no way to finish from here.${caveat(fromHere ?? {})} Undo, and try another move.`;
}

function scoreText({ verdict, cost: bestCost }: Plan, { cost }: Position): string {
  return {
    matched: `Nobody can do better${proviso(verdict)}.`,
    dearer: `The best possible is ${numberText(bestCost)}${proviso(verdict)}.`,
    unproved: "",
    disproved: DISPROVED,
  }[scoreOf(cost, verdict, bestCost)];
}

/** A crossing in words, where the move's own text would be only letters. */
function adviceText({ scene, moves }: Position, move: number): string | undefined {
  const next = moves[move]?.scene;
  if (scene.kind !== "river" || next?.kind !== "river") return undefined;
  const load = scene.groups.flatMap(({ banks, name, plural }, group) => {
    const count = Math.abs(banks[0] - next.groups[group].banks[0]);
    return count > 0 ? [countOf(count, name, plural)] : [];
  });
  return load.length > 0 ? `take ${load.join(" and ")} across` : undefined;
}
