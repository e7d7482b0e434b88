import type { Scene } from "@statespace/puzzle-kit";
import type { Plan } from "@statespace/puzzle-runner/plan";
import type { VNode } from "preact";
import type { ViewProps } from "../puzzle/view-props.ts";
import { MOST_SEATS, seatCount } from "../scenes/river-places.ts";
import { SceneView } from "../scenes/scene-view.tsx";
import { Button } from "../ui/button.tsx";
import { Counters } from "../ui/counters.tsx";
import { Failure } from "../ui/failure.tsx";
import { Working } from "../ui/notice.tsx";
import { numberText } from "../ui/text.ts";
import { Warnings } from "../ui/warnings.tsx";
import { MOST_MOVES_OFFERED, type Position } from "../worker/position.ts";
import { Commentary } from "./commentary.tsx";
import { GameLayout } from "./game-layout.tsx";
import { RiverBoard } from "./river-board.tsx";
import { SceneBoard, sceneInstructions } from "./scene-board.tsx";
import { TilesBoard } from "./tiles-board.tsx";
import { type Game, useGame } from "./use-game.ts";

interface BoardProps {
  game: Game;
  position: Position;
}

interface Style {
  Board(props: BoardProps): VNode;
  unit: string;
  paceMs: number;
  instructions(scene: Scene): string;
}

const styles = {
  river: {
    Board: RiverBoard,
    unit: "crossing",
    paceMs: 1700,
    instructions: () => "Choose who gets into the boat, then cross. Choose a passenger to put them ashore.",
  },
  tiles: {
    Board: TilesBoard,
    unit: "move",
    paceMs: 450,
    instructions: () => "Choose a tile beside the gap to slide it, or use the arrow keys.",
  },
  other: { Board: SceneBoard, unit: "move", paceMs: 900, instructions: sceneInstructions },
} satisfies Record<string, Style>;

function styleOf({ scene, moves }: Position): Style {
  if (moves.length > MOST_MOVES_OFFERED) return styles.other;
  if (scene.kind === "river" && seatCount(scene) <= MOST_SEATS) return styles.river;
  return scene.kind === "grid" && scene.sliding ? styles.tiles : styles.other;
}

export function MoveGame({ source, params }: ViewProps): VNode {
  const game = useGame(source, params, (position) => styleOf(position).paceMs);
  const { position } = game;
  const failure = game.error !== undefined && <Failure error={game.error} onRetry={game.retry} />;
  if (!position)
    return (
      <div class="stack">
        {failure || <Working>Setting up…</Working>}
        {failure && game.canRestart && (
          <div class="row">
            <Button icon="restart" onClick={game.restart}>
              Restart
            </Button>
          </div>
        )}
      </div>
    );
  const { Board, unit, instructions } = styleOf(position);
  return (
    <GameLayout
      board={<Board game={game} position={position} />}
      controls={<Controls game={game} position={position} unit={unit} />}
      messages={
        <>
          {failure}
          <Commentary game={game} position={position} unit={unit} instructions={instructions(position.scene)} />
          <Route position={position} />
          <Warnings texts={game.warnings} />
          {position.note && <p class="muted note">{position.note}</p>}
        </>
      }
    />
  );
}

function Controls({ game, position, unit }: BoardProps & { unit: string }): VNode {
  const { best } = game;
  const { goal } = position;
  const plan = best?.verdict.status === "solved" ? best : undefined;
  const hasCosts =
    position.moves.some((move) => move.cost !== 1) ||
    position.cost !== position.record.moves.length ||
    (plan && plan.cost !== plan.path.length);
  const isOver = position.isGoal || game.loss !== undefined;
  const isShowing = game.help === "show" && !game.noAdvice && (game.error === undefined || game.advice !== undefined);
  return (
    <div class="controls">
      <Counters
        values={{
          [`${unit}s`]: game.moveCount,
          cost: hasCosts ? position.cost : undefined,
          ...(best ? bestCounter(best) : { "best possible": game.error === undefined ? "…" : "unknown" }),
        }}
      />
      <div class="actions">
        <Button icon="hint" disabled={isOver} onClick={() => game.ask("hint")}>
          Hint
        </Button>
        <Button
          icon={isShowing ? "pause" : "play"}
          once
          disabled={isOver}
          onClick={() => game.ask(isShowing ? undefined : "show")}
        >
          {isShowing ? "Pause" : "Show me"}
        </Button>
        <Button icon="undo" primary={game.loss !== undefined} disabled={!game.canUndo} onClick={game.undo}>
          Undo
        </Button>
        <Button icon="restart" disabled={!game.canRestart} onClick={game.restart}>
          Restart
        </Button>
      </div>
      {goal && goal.kind !== "graph" && (
        <figure class={`aim for-${goal.kind}`}>
          <figcaption>The goal</figcaption>
          <SceneView scene={goal} />
        </figure>
      )}
    </div>
  );
}

function Route({ position: { route, cost } }: { position: Position }): VNode | null {
  if (!route || route.length < 2) return null;
  return (
    <p class="route-taken">
      <span class="muted">Route:</span> <strong>{route.join(" → ")}</strong>, which costs {numberText(cost)}.
    </p>
  );
}

/** A label has no room for a proviso, so it says "possible" only of what holds without one. */
function bestCounter(best: Plan): Record<string, number | string> {
  const { status, isBest, restsOnHeuristic } = best.verdict;
  if (status === "stopped") return { "best possible": "unknown" };
  const isSure = !restsOnHeuristic && (isBest || status === "unsolvable");
  return { [isSure ? "best possible" : "best found"]: status === "solved" ? best.cost : "none" };
}
