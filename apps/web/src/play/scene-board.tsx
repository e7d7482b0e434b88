import type { Scene } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import type { VNode } from "preact";
import { SceneView } from "../scenes/scene-view.tsx";
import { Button } from "../ui/button.tsx";
import { numberText } from "../ui/text.ts";
import { MOST_MOVES_OFFERED, type Position } from "../worker/position.ts";
import { cheapestNamed, keysOf, useMoveKeys } from "./move-keys.ts";
import { Stage } from "./stage.tsx";
import type { Game } from "./use-game.ts";
import { useInTurn } from "./use-queue.ts";

/** Any scene, played by the moves that its cells, nodes and keys carry, and by buttons. */
export function SceneBoard({ game, position }: { game: Game; position: Position }): VNode {
  const { scene, route } = position;
  const moves = position.isGoal ? [] : position.moves;
  useMoveKeys(game, position);
  const play = useInTurn(game.queue, (text: string, index?: number) => {
    const move = index !== undefined && moves[index]?.text === text ? index : cheapestNamed(moves, text);
    if (move >= 0) game.play(move);
  });

  const onCells = movesOnCells(scene);
  // Buttons stand in for keys on a screen that has none.
  const needsButton = (text: string): boolean => !onCells.has(text) || keysOf(scene).some(([, move]) => move === text);
  const listed = [...moves.entries()].filter(([, { text }]) => needsButton(text));
  const hasCosts = moves.some(({ cost }) => cost !== 1 && cost !== 0);
  const advised = game.advice && moves[game.advice.move]?.text;
  return (
    <div class="board">
      <Stage kind={scene.kind} rows={scene.kind === "grid" ? scene.rows : undefined}>
        <SceneView
          scene={scene}
          route={route}
          playable={{ moves: moves.map(({ text }) => text), advised, onMove: play }}
        />
      </Stage>
      <fieldset class="row moves" aria-label="Moves">
        {listed.slice(0, MOST_MOVES_OFFERED).map(([index, { text, cost }], place) => {
          const isAdvised = game.advice?.move === index;
          return (
            <Button
              key={place}
              icon={isAdvised ? "hint" : undefined}
              primary={isAdvised}
              once
              onClick={() => play(text, index)}
            >
              {text}
              {hasCosts && <small> costs {numberText(cost)}</small>}
            </Button>
          );
        })}
        {listed.length > MOST_MOVES_OFFERED && (
          <p class="muted">There is no room to list {countOf(listed.length - MOST_MOVES_OFFERED, "more move")}.</p>
        )}
      </fieldset>
    </div>
  );
}

function movesOnCells(scene: Scene): Set<string> {
  const cells = scene.kind === "grid" ? scene.rows.flat() : [];
  return new Set(cells.flatMap(({ move }) => move ?? []));
}

export function sceneInstructions(scene: Scene): string {
  const keys = [...new Set(keysOf(scene).map(([key]) => keyName(key)))];
  const isOnBoard = scene.kind === "graph" ? scene.moves !== undefined : movesOnCells(scene).size > 0;
  const choice = isOnBoard ? `Choose a ${scene.kind === "graph" ? "node to go to" : "cell"}` : "Choose a move";
  return keys.length > 0 ? `${choice}, or press ${keys.join(", ")}.` : `${choice}.`;
}

function keyName(key: string): string {
  return key.startsWith("Arrow") ? "an arrow key" : key === " " ? "Space" : key;
}
