import type { BrokenRule, GridCell, HintStep, SheetCells } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import type { Hints } from "@statespace/puzzle-runner/hints";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../connection/connection.ts";
import { useAnswer, useConnection, useSearch } from "../connection/hooks.ts";
import type { ViewProps } from "../puzzle/view-props.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Notice, Working } from "../ui/notice.tsx";
import { type Change, loadSheet, type SheetProgress, saveSheet } from "./saved-sheets.ts";
import { SheetGrid } from "./sheet-grid.tsx";

const MOST_RULES_LISTED = 3;

/** A hint is given a little at a time. */
type Stage = "none" | "nudge" | "explanation";
const hintLabels: Record<Stage, string> = { none: "Hint", nudge: "Tell me why", explanation: "Fill it in" };

export function SheetGame(props: ViewProps): VNode {
  const rules = useConnection(props.source);
  const clues = useAnswer(rules, (puzzle) => puzzle.clues(props.params), []);
  if (clues.error) return <Failure error={clues.error} />;
  return clues.value ? <Sheet {...props} rules={rules} clues={clues.value} /> : <Working>Setting up…</Working>;
}

function Sheet({
  source,
  info,
  params,
  route,
  rules,
  clues,
}: ViewProps & { rules: Connection; clues: SheetCells }): VNode {
  const symbols = info.sheet?.symbols ?? [];
  // An edit may change the clues of the editor's puzzle, so only a built-in one is saved.
  const isSaved = source.script === undefined;
  const [progress, setProgress] = useState<SheetProgress>(
    () => (isSaved && loadSheet(route.puzzle, params, clues, symbols)) || { cells: clues, history: [] },
  );
  const [wantedStage, setStage] = useState<Stage>("none");
  const { cells, history } = progress;
  const check = useAnswer(rules, (puzzle) => puzzle.brokenRules(params, cells), [cells]);
  const hints = useSearch(source, wantedStage === "none" ? undefined : (puzzle) => puzzle.sheetHint(params, cells), [
    cells,
  ]);
  const broken = check.value ?? [];
  const blanks = cells.flat().filter((text) => text === "").length;
  const isSolved = blanks === 0 && !check.isPending && check.value?.length === 0;
  useEffect(() => {
    if (isSolved && isSaved) saveSheet(route.puzzle, params, progress, true);
  }, [isSolved]);

  const change = (changes: Change[], newHistory: Change[][]): void => {
    const next = { cells: cells.map((row) => [...row]), history: newHistory };
    for (const [y, x, text] of changes) next.cells[y][x] = text;
    if (isSaved) saveSheet(route.puzzle, params, next);
    setProgress(next);
    setStage("none");
  };
  const write = (changes: Change[]): void =>
    change(changes, [...history, changes.map(([y, x]): Change => [y, x, cells[y][x]])]);
  const entries = cells.flatMap((row, y) =>
    row.flatMap((text, x): Change[] => (text === clues[y][x] ? [] : [[y, x, ""]])),
  );

  const hint = hints.value?.steps[0];
  const stage = !hint ? "none" : hint.nudge ? wantedStage : "explanation";
  const moreHelp = (): void => {
    if (!hint) setStage("nudge");
    else if (stage === "nudge") setStage("explanation");
    else if (hint.row && hint.column) write([[hint.row - 1, hint.column - 1, String(hint.value ?? "")]]);
    else setStage("none");
  };

  const error = check.error ?? hints.error;
  return (
    <div class="game">
      <div class={isSolved ? "board solved" : "board"}>
        <SheetGrid
          rows={marked(cells, clues, broken, hint, stage)}
          symbols={symbols}
          onWrite={(y, x, text) => write([[y, x, text]])}
        />
      </div>
      <div class="panel stack large">
        <div class="actions">
          <Button icon="hint" primary disabled={isSolved} onClick={moreHelp}>
            {hintLabels[stage]}
          </Button>
          <Button
            icon="undo"
            disabled={history.length === 0}
            onClick={() => change(history[history.length - 1], history.slice(0, -1))}
          >
            Undo
          </Button>
        </div>
        <div role="status" class="stack">
          {error !== undefined && <Failure error={error} />}
          {hints.isPending && <Working onStop={() => setStage("none")}>Thinking…</Working>}
          {hints.value && <HintText hints={hints.value} stage={stage} />}
          {hints.value?.warning && <Notice tone="info">{hints.value.warning}</Notice>}
          {isSolved && (
            <Notice tone="good">
              <strong>Solved!</strong> Every cell is filled and every rule is kept. Well done.
            </Notice>
          )}
          {!hint && <BrokenRules broken={broken} />}
          {blanks > 0 && !hints.value && (
            <p class="muted">
              Tap a cell to change it: {[...symbols, "blank"].join(", then ")}. {countOf(blanks, "cell")} to go.
            </p>
          )}
        </div>
        <div class="actions">
          <Button icon="restart" disabled={entries.length === 0} onClick={() => write(entries)}>
            Clear
          </Button>
          <Button icon="print" onClick={print}>
            Print
          </Button>
        </div>
      </div>
    </div>
  );
}

/** A hint's marks stand in for those of the broken rules, so that only one thing asks for attention. */
function marked(
  cells: SheetCells,
  clues: SheetCells,
  broken: BrokenRule[],
  hint: HintStep | undefined,
  stage: Stage,
): GridCell[][] {
  const picture = stage === "nudge" ? hint?.nudgeScene : hint?.scene;
  const wrong = new Set(broken.flatMap((rule) => rule.cells.map(({ row, column }) => `${row - 1} ${column - 1}`)));
  const markAt = (y: number, x: number): GridCell["mark"] => {
    if (picture?.kind === "grid") return picture.rows[y]?.[x]?.mark;
    return wrong.has(`${y} ${x}`) ? "error" : undefined;
  };
  return cells.map((row, y) =>
    row.map((text, x) => ({ text, look: clues[y][x] ? "given" : undefined, mark: markAt(y, x) })),
  );
}

function HintText({ hints, stage }: { hints: Hints; stage: Stage }): VNode | null {
  if (hints.status === "unsolvable")
    return <Notice tone="bad">This puzzle has no solution, so check its clues. {hints.reason}</Notice>;
  if (hints.status === "stopped") return <Notice tone="info">This one is too hard to find a hint for in time.</Notice>;
  const [hint] = hints.steps;
  return hint ? <Notice tone="hint">{stage === "nudge" ? hint.nudge : hint.explanation}</Notice> : null;
}

function BrokenRules({ broken }: { broken: BrokenRule[] }): VNode | null {
  if (broken.length === 0) return null;
  return (
    <Notice tone="bad">
      {broken.slice(0, MOST_RULES_LISTED).map(({ message }, index) => (
        <p key={index}>{message}</p>
      ))}
      {broken.length > MOST_RULES_LISTED && <p>And {broken.length - MOST_RULES_LISTED} more.</p>}
    </Notice>
  );
}
