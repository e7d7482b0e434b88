import "./grid.css";
import type { GridCell, GridScene } from "@statespace/puzzle-kit";
import type { VNode } from "preact";

/** The variables by which grid.css sizes a grid. */
export function gridStyle(rows: readonly (readonly unknown[])[]): Record<string, number> {
  return { "--rows": rows.length, "--columns": Math.max(1, ...rows.map((row) => row.length)) };
}

export function cellClass({ text, look, mark }: GridCell): string {
  return ["cell", look, mark, text === "" && "blank"].filter(Boolean).join(" ");
}

export function GridView({ scene }: { scene: GridScene }): VNode {
  const { rows, sliding } = scene;
  const spoken = rows.map((row) => row.map((cell) => cell.text || (cell.look === "wall" ? "wall" : "blank")).join(" "));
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
