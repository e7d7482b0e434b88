import type { PuzzleRoute, Texts } from "../shell/route.ts";
import type { PuzzleInfo } from "../worker/puzzle-info.ts";
import type { Source } from "../worker/source.ts";

/** What each view of a puzzle is given. A view is made afresh for another source or other parameters. */
export interface ViewProps {
  source: Source;
  info: PuzzleInfo;
  route: PuzzleRoute;
  /** The route's parameters or, if it has none, those of the puzzle's opening instance. */
  params: Texts;
}
