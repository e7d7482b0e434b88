import type { ComponentChildren, VNode } from "preact";
import { gridStyle } from "../scenes/grid-view.tsx";

interface Props {
  /** The class by which play.css gives it a shape. */
  kind: string;
  /** A grid's rows, which give it theirs. */
  rows?: readonly (readonly unknown[])[];
  children: ComponentChildren;
}

/** The box that a board's picture fills. It is as tall as the picture would like, or as the screen allows. */
export function Stage({ kind, rows, children }: Props): VNode {
  return (
    <div class={`stage for-${kind}`} style={rows && gridStyle(rows)}>
      {children}
    </div>
  );
}
