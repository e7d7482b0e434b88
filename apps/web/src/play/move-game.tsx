import { countOf } from "@statespace/puzzle-kit/words";
import { caveat, DISPROVED, proviso, scoreOf } from "@statespace/puzzle-runner/claims";
import type { Plan } from "@statespace/puzzle-runner/plan";
import type { VNode } from "preact";
import type { ViewProps } from "../puzzle/view-props.ts";
import { MOST_SEATS, seatCount } from "../scenes/river-places.ts";
import { SceneView } from "../scenes/scene-view.tsx";
import { Button } from "../ui/button.tsx";
import { Counters } from "../ui/counters.tsx";
import { Failure } from "../ui/failure.tsx";
import { Notice, Working } from "../ui/notice.tsx";
import { numberText } from "../ui/text.ts";
import { Warnings } from "../ui/warnings.tsx";
import type { Position } from "../worker/position.ts";
import { ButtonBoard } from "./button-board.tsx";
import { RiverBoard } from "./river-board.tsx";
import { TilesBoard } from "./tiles-board.tsx";
import { type Game, useGame } from "./use-game.ts";

interface Style {
  Board(props: { game: Game; position: Position }): VNode;
  unit: string;
  paceMs: number;
  instructions: string;
}

const styles = {
  river: {
    Board: RiverBoard,
    unit: "crossing",
    paceMs: 1700,
    instructions: "Choose who gets into the boat, then cross. Choose a passenger to put them ashore.",
  },
  tiles: {
    Board: TilesBoard,
    unit: "move",
    paceMs: 450,
    instructions: "Choose a tile beside the gap to slide it, or use the arrow keys.",
  },
  buttons: { Board: ButtonBoard, unit: "move", paceMs: 900, instructions: "Choose a move." },
} satisfies Record<string, Style>;

function styleOf({ scene, movesLeftOut }: Position): Style {
  if (scene.kind === "river" && seatCount(scene) <= MOST_SEATS && movesLeftOut === 0) return styles.river;
  return scene.kind === "grid" && scene.sliding ? styles.tiles : styles.buttons;
}

export function MoveGame({ source, params }: ViewProps): VNode {
  const game = useGame(source, params, (position) => styleOf(position).paceMs);
  const { position, best, moveCount, help } = game;
  if (game.error) return <Failure error={game.error} onRetry={game.retry} />;
  if (!position) return <Working>Setting up…</Working>;
  const style = styleOf(position);
  const plan = best?.verdict.status === "solved" ? best : undefined;
  const hasCosts = position.moves.some((move) => move.cost !== 1) || (plan && plan.cost !== plan.path.length);
  const isOver = position.isGoal || game.loss !== undefined;
  return (
    <div class="game">
      <style.Board game={game} position={position} />
      <div class="panel stack">
        <Counters
          values={{
            [`${style.unit}s`]: moveCount,
            cost: hasCosts ? position.cost : undefined,
            ...bestCounter(best),
          }}
        />
        <div class="actions">
          <Button icon="hint" disabled={isOver} onClick={() => game.ask("hint")}>
            Hint
          </Button>
          <Button
            icon={help === "show" ? "pause" : "play"}
            disabled={isOver}
            onClick={() => game.ask(help === "show" ? undefined : "show")}
          >
            {help === "show" ? "Pause" : "Show me"}
          </Button>
          <Button icon="undo" primary={game.loss !== undefined} disabled={moveCount === 0} onClick={game.undo}>
            Undo
          </Button>
          <Button icon="restart" disabled={moveCount === 0} onClick={game.restart}>
            Restart
          </Button>
        </div>
        <div role="status">
          <Commentary game={game} position={position} style={style} />
        </div>
        <Warnings texts={game.warnings} />
        {position.goal && position.goal.kind !== "graph" && (
          <figure class="aim">
            <figcaption>The goal</figcaption>
            <SceneView scene={position.goal} />
          </figure>
        )}
        {position.note && <p class="muted">{position.note}</p>}
      </div>
    </div>
  );
}

function Commentary({ game, position, style }: { game: Game; position: Position; style: Style }): VNode {
  const { advice, best } = game;
  if (game.loss) return <Notice tone="bad">{game.loss}</Notice>;
  if (position.isGoal)
    return (
      <Notice tone="good">
        <strong>Solved in {countOf(game.moveCount, style.unit)}!</strong> {best && scoreText(best, position)}
      </Notice>
    );
  if (game.remark) return <Notice tone="info">{game.remark}</Notice>;
  if (game.isThinking) return <Working onStop={() => game.ask(undefined)}>Searching…</Working>;
  if (advice) {
    const takes = `way takes ${countOf(advice.movesAfter, `more ${style.unit}`)}`;
    const rest = advice.verdict.isBest ? `the best ${takes}${proviso(advice.verdict)}` : `one ${takes}`;
    return (
      <Notice tone="hint">
        Next: <strong>{adviceText(position, advice.move) ?? advice.text}</strong>.{" "}
        {advice.movesAfter === 0 ? "That finishes it." : `After that, ${rest}.`}
      </Notice>
    );
  }
  if (best?.verdict.status === "unsolvable")
    return (
      <Notice tone="info">
        This one has no solution. {best.verdict.reason}
        {caveat(best.verdict)}
      </Notice>
    );
  if (game.noAdvice?.status === "stopped")
    return <Notice tone="info">The search gave up before it found a way. There may still be one.</Notice>;
  if (game.noAdvice || position.moves.length === 0)
    return (
      <Notice tone="info">
        There is no way to finish from here.{caveat(game.noAdvice ?? {})} Undo, and try another move.
      </Notice>
    );
  return <p class="muted">{style.instructions}</p>;
}

/** A label has no room for a proviso, so it says "possible" only of what holds without one. */
function bestCounter(best: Plan | undefined): Record<string, number | string> {
  if (!best) return { "best possible": "…" };
  const { status, isBest, restsOnHeuristic } = best.verdict;
  if (status === "stopped") return { "best possible": "unknown" };
  const isSure = !restsOnHeuristic && (isBest || status === "unsolvable");
  return { [isSure ? "best possible" : "best found"]: status === "solved" ? best.cost : "none" };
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
