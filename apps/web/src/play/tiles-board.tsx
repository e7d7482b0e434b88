import type { GridScene } from "@statespace/puzzle-kit";
import type { VNode } from "preact";
import { cellClass, gridStyle } from "../scenes/grid-view.tsx";
import { isRepeatClick } from "../ui/clicks.ts";
import type { Position } from "../worker/position.ts";
import { useMoveKeys } from "./move-keys.ts";
import { Stage } from "./stage.tsx";
import type { Game } from "./use-game.ts";
import { useInTurn } from "./use-queue.ts";

export function TilesBoard({ game, position }: { game: Game; position: Position }): VNode {
  const { rows } = position.scene as GridScene;
  const seen = new Map<string, number>();
  const tiles = rows
    .flatMap((row, y) => row.map((cell, x) => ({ cell, x, y })))
    .filter(({ cell }) => cell.text !== "")
    .map((tile) => {
      const copy = seen.get(tile.cell.text) ?? 0;
      seen.set(tile.cell.text, copy + 1);
      return { ...tile, key: `${tile.cell.text} ${copy}` };
    })
    // A tile that keeps its place in the document keeps the focus, and is seen to slide.
    .sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true }));

  const after = (move: number, y: number, x: number): string | undefined =>
    (position.moves[move].scene as GridScene).rows[y]?.[x]?.text;
  const moveEmptying = (y: number, x: number): number =>
    position.moves.findIndex((_, move) => after(move, y, x) === "");
  const slide = (tile: { x: number; y: number } | undefined): void => {
    if (!tile || position.isGoal) return;
    const move = moveEmptying(tile.y, tile.x);
    if (move >= 0) game.play(move);
    else game.say("That tile can't slide.");
  };
  const choose = useInTurn(game.queue, (key: string) => slide(tiles.find((tile) => tile.key === key)));
  useMoveKeys(game, position, ([down, right]) =>
    slide(tiles.find(({ x, y }) => rows[y + down]?.[x + right]?.text === "")),
  );

  return (
    <div class="board">
      <Stage kind="grid" rows={rows}>
        <fieldset class="grid tiles sliding" style={gridStyle(rows)} aria-label="Tiles">
          {tiles.map(({ cell, x, y, key }) => {
            const move = moveEmptying(y, x);
            return (
              <button
                key={key}
                type="button"
                class={cellClass(move === game.advice?.move ? { ...cell, mark: "target" } : cell)}
                style={{ "--x": x, "--y": y }}
                aria-label={`Tile ${cell.text}, row ${y + 1}, column ${x + 1}${move < 0 ? "" : ", can slide"}`}
                onClick={(event) => isRepeatClick(event) || choose(key)}
              >
                {cell.text}
              </button>
            );
          })}
        </fieldset>
      </Stage>
    </div>
  );
}
