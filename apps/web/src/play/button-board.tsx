import { countOf } from "@statespace/puzzle-kit/words";
import type { VNode } from "preact";
import { SceneView } from "../scenes/scene-view.tsx";
import { Button } from "../ui/button.tsx";
import { numberText } from "../ui/text.ts";
import type { Position } from "../worker/position.ts";
import type { Game } from "./use-game.ts";

export function ButtonBoard({ game, position }: { game: Game; position: Position }): VNode {
  const moves = position.isGoal ? [] : position.moves;
  const hasCosts = moves.some(({ cost }) => cost !== 1 && cost !== 0);
  return (
    <div class="board stack">
      <div class="panel stage">
        <SceneView scene={position.scene} />
      </div>
      <fieldset class="row moves" aria-label="Moves">
        {moves.map(({ text, cost }, index) => {
          const isAdvised = game.advice?.move === index;
          return (
            <Button
              key={index}
              icon={isAdvised ? "hint" : undefined}
              primary={isAdvised}
              onClick={() => game.play(index)}
            >
              {text}
              {hasCosts && <small> costs {numberText(cost)}</small>}
            </Button>
          );
        })}
      </fieldset>
      {position.movesLeftOut > 0 && (
        <p class="muted">There is no room to list {countOf(position.movesLeftOut, "more move")}.</p>
      )}
    </div>
  );
}
