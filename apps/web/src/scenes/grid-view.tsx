import "./grid.css";
import type { GridCell, GridScene } from "@statespace/puzzle-kit";
import type { VNode } from "preact";
import { choose, type Playable } from "./playable.ts";

/** The variables by which grid.css sizes a grid. */
export function gridStyle(rows: readonly (readonly unknown[])[]): Record<string, number> {
  return { "--rows": rows.length, "--columns": Math.max(1, ...rows.map((row) => row.length)) };
}

export function cellClass({ text, look, mark }: GridCell): string {
  return ["cell", look, mark, text === "" && "blank"].filter(Boolean).join(" ");
}

function spokenText({ text, look }: GridCell): string {
  return text || (look === "wall" ? "wall" : "blank");
}

export function GridView({ scene, playable }: { scene: GridScene; playable?: Playable }): VNode {
  const { rows, sliding } = scene;
  if (playable && !sliding && rows.some((row) => row.some((cell) => cell.move !== undefined)))
    return <PlayableGrid rows={rows} playable={playable} />;
  const spoken = rows.map((row) => row.map(spokenText).join(" "));
  return (
    <div
      class={sliding ? "grid tiles" : "grid ruled"}
      style={gridStyle(rows)}
      role="img"
      aria-label={spoken.join("; ")}
    >
      {rows.map((row, y) =>
        row.map((cell, x) => (
          <span key={`${y} ${x}`} class={cellClass(cell)} style={{ gridArea: `${y + 1} / ${x + 1}` }}>
            {cell.text}
          </span>
        )),
      )}
    </div>
  );
}

/** Every cell is a button, so that the one that was chosen keeps the focus when its move is gone. */
function PlayableGrid({ rows, playable }: { rows: GridCell[][]; playable: Playable }): VNode {
  return (
    <fieldset class="grid ruled playable" style={gridStyle(rows)} aria-label="The board">
      {rows.map((row, y) =>
        row.map((cell, x) => {
          const { look, ...choice } = choose(playable, cell.move);
          const place = `Row ${y + 1}, column ${x + 1}: ${spokenText(cell)}`;
          return (
            <button
              key={`${y} ${x}`}
              type="button"
              class={`${cellClass(cell)} ${look}`}
              style={{ gridArea: `${y + 1} / ${x + 1}` }}
              aria-label={choice.onClick ? `${place}, ${cell.move}` : place}
              {...choice}
            >
              {cell.text}
            </button>
          );
        }),
      )}
    </fieldset>
  );
}
