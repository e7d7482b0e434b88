import type { Scene } from "@statespace/puzzle-kit";
import { countOf, shortened } from "@statespace/puzzle-kit/words";
import { blanksIn, labelled, markedRows } from "@statespace/puzzle-runner/sheet-progress";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Connection, Question } from "../connection/connection.ts";
import { useAnswer, useConnection } from "../connection/hooks.ts";
import { entryName, type Shelf, type Shelved, useUnfinishedGames } from "../play/saved-games.ts";
import { moveShelf, type SavedMoves } from "../play/saved-moves.ts";
import { progressOn, type SavedSheet, sheetShelf } from "../play/saved-sheets.ts";
import { SceneView } from "../scenes/scene-view.tsx";
import { linkTo, puzzleRoute } from "../shell/route.ts";
import { save } from "../shell/storage.ts";
import { Button } from "../ui/button.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Boundary } from "../ui/failure.tsx";
import type { ToolProps } from "./instance-form.tsx";
import type { ViewProps } from "./view-props.ts";

const LONGEST_SETTINGS = 60;

type Game = Shelved<SavedSheet | SavedMoves>;

/** The way back to the puzzles that were left for another. */
export function Unfinished(props: ViewProps): VNode | null {
  const { source, info, params } = props;
  const shelf: Shelf<SavedSheet | SavedMoves> = info.sheet ? sheetShelf : moveShelf;
  const onShow = entryName(shelf, source, params);
  const games = useUnfinishedGames(shelf, source).filter(({ name }) => name !== onShow);
  // One that is removed stays in the open list, so that a slip of the finger can be taken back.
  const [removed, setRemoved] = useState<Game[]>([]);
  const gone = removed.filter(({ name }) => !games.some((game) => game.name === name));
  if (games.length + gone.length === 0) return null;
  const toggle = (game: Game): void => {
    const wasGone = gone.includes(game);
    setRemoved(wasGone ? gone.filter((other) => other !== game) : [...gone, game]);
    save(game.name, wasGone ? game.saved : undefined);
  };
  const listed = [...games, ...gone].sort((a, b) => b.saved.savedAt - a.saved.savedAt);
  return (
    <DialogButton icon="undo" label={`Unfinished (${games.length})`} onClose={() => setRemoved([])}>
      {(close) => <List {...props} close={close} games={listed} gone={gone} onToggle={toggle} />}
    </DialogButton>
  );
}

interface ListProps extends ToolProps {
  games: Game[];
  gone: Game[];
  onToggle(game: Game): void;
}

function List({ source, route, close, games, gone, onToggle }: ListProps): VNode {
  const connection = useConnection(source);
  return (
    <ul class="unfinished">
      {games.map((game) => (
        <li key={game.name}>
          {gone.includes(game) ? (
            <p class="muted" role="status">
              Removed.
            </p>
          ) : (
            <a href={linkTo(puzzleRoute(route.puzzle, "play", game.params))} onClick={close}>
              <Picture connection={connection} game={game} />
              <span>
                {summaryOf(game)}
                <small>
                  {new Date(game.saved.savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
                </small>
              </span>
            </a>
          )}
          <Button once onClick={() => onToggle(game)}>
            {gone.includes(game) ? "Put it back" : "Remove"}
          </Button>
        </li>
      ))}
    </ul>
  );
}

function summaryOf({ saved, params }: Game): string {
  if ("cells" in saved)
    return `${saved.cells.length} by ${saved.cells[0].length}, ${countOf(blanksIn(saved.cells), "cell")} to go`;
  const settings = Object.entries(params).flatMap(([name, text]) => (text.includes("\n") ? [] : [`${name} ${text}`]));
  const moves = countOf(saved.moves.length, "move");
  const made = saved.isSolved ? `Solved in ${moves}` : saved.moves.length > 0 ? `${moves} made` : "Not started";
  return [made, shortened(settings.join(", "), LONGEST_SETTINGS)].filter(Boolean).join(": ");
}

function sceneOf({ saved, params }: Game): Question<Scene> {
  return async (puzzle) => {
    if ("moves" in saved) return (await puzzle.position(params, saved)).scene;
    const start = await puzzle.sheet(params);
    return { kind: "grid", rows: markedRows(labelled(progressOn(start.clues, saved).cells, start), start.clues) };
  };
}

/** One that can't be drawn is left blank: following its link says why. */
function Picture({ connection, game }: { connection: Connection; game: Game }): VNode {
  const scene = useAnswer(connection, sceneOf(game), [game.saved.savedAt]).value;
  return (
    <div class="thumbnail" inert>
      <Boundary>{scene && <SceneView scene={scene} isThumbnail />}</Boundary>
    </div>
  );
}
