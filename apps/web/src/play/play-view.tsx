import "./play.css";
import type { VNode } from "preact";
import type { ViewProps } from "../puzzle/view-props.ts";
import { MoveGame } from "./move-game.tsx";
import { SheetGame } from "./sheet-game.tsx";

export function PlayView(props: ViewProps): VNode {
  return props.info.sheet ? <SheetGame {...props} /> : <MoveGame {...props} />;
}
