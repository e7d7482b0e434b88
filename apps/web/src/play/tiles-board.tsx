import type { GridScene } from "@statespace/puzzle-kit";
import type { VNode } from "preact";
import { cellClass, gridStyle } from "../scenes/grid-view.tsx";
import { arrowSteps } from "../ui/keys.ts";
import type { Position } from "../worker/position.ts";
import type { Game } from "./use-game.ts";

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
  const slide = (move: number): void => {
    if (position.isGoal) return;
    if (move >= 0) game.play(move);
    else game.say("That tile can't slide.");
  };
  const slideByKey = (event: KeyboardEvent): void => {
    const step = arrowSteps[event.key];
    if (!step) return;
    event.preventDefault();
    const tile = tiles.find(({ x, y }) => rows[y + step[0]]?.[x + step[1]]?.text === "");
    if (tile) slide(moveEmptying(tile.y, tile.x));
  };

  return (
    <div class="board">
      <fieldset class="grid tiles sliding" style={gridStyle(rows)} aria-label="Tiles" onKeyDown={slideByKey}>
        {tiles.map(({ cell, x, y, key }) => {
          const move = moveEmptying(y, x);
          return (
            <button
              key={key}
              type="button"
              class={cellClass(move === game.advice?.move ? { ...cell, mark: "target" } : cell)}
              style={{ "--x": x, "--y": y }}
              aria-label={`Tile ${cell.text}, row ${y + 1}, column ${x + 1}${move < 0 ? "" : ", can slide"}`}
              onClick={() => slide(move)}
            >
              {cell.text}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
