import type { BrokenRule, SheetCells } from "@statespace/puzzle-kit";
import { countOf } from "@statespace/puzzle-kit/words";
import { caveat } from "@statespace/puzzle-runner/claims";
import type { Hints } from "@statespace/puzzle-runner/hints";
import {
  blanksIn,
  type Change,
  clearing,
  isWon,
  markedRows,
  type SheetProgress,
  startSheet,
  undoOn,
  writeOn,
} from "@statespace/puzzle-runner/sheet-progress";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../connection/connection.ts";
import { useAnswer, useConnection, useSearch } from "../connection/hooks.ts";
import type { ViewProps } from "../puzzle/view-props.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Notice, Working } from "../ui/notice.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { loadSheet, saveSheet } from "./saved-sheets.ts";
import { SheetGrid } from "./sheet-grid.tsx";

const MOST_RULES_LISTED = 3;

/** A hint is given a little at a time. */
type Stage = "none" | "nudge" | "explanation";
const hintLabels: Record<Stage, string> = { none: "Hint", nudge: "Tell me why", explanation: "Fill it in" };

export function SheetGame(props: ViewProps): VNode {
  const rules = useConnection(props.source);
  const sheet = useAnswer(rules, (puzzle) => puzzle.sheet(props.params), []);
  if (sheet.error) return <Failure error={sheet.error} />;
  return sheet.value ? <Sheet {...props} {...sheet.value} rules={rules} /> : <Working>Setting up…</Working>;
}

interface SheetProps extends ViewProps {
  rules: Connection;
  clues: SheetCells;
  warnings: string[];
  note?: string;
}

function Sheet({ source, info, params, route, rules, clues, warnings, note }: SheetProps): VNode {
  const symbols = info.sheet?.symbols ?? [];
  // An edit may change the clues of the editor's puzzle, so only a built-in one is saved.
  const isSaved = source.script === undefined;
  const [progress, setProgress] = useState<SheetProgress>(
    () => (isSaved && loadSheet(route.puzzle, params, clues, symbols)) || startSheet(clues),
  );
  const [wantedStage, setStage] = useState<Stage>("none");
  const { cells, history } = progress;
  const check = useAnswer(rules, (puzzle) => puzzle.brokenRules(params, cells), [cells]);
  const hints = useSearch(source, wantedStage === "none" ? undefined : (puzzle) => puzzle.sheetHint(params, cells), [
    cells,
  ]);
  const broken = check.value ?? [];
  const blanks = blanksIn(cells);
  const isSolved = !check.isPending && check.value !== undefined && isWon(cells, check.value);
  useEffect(() => {
    if (isSolved && isSaved) saveSheet(route.puzzle, params, progress, true);
  }, [isSolved]);

  const goOnTo = (next: SheetProgress): void => {
    if (isSaved) saveSheet(route.puzzle, params, next);
    setProgress(next);
    setStage("none");
  };
  const write = (changes: Change[]): void => goOnTo(writeOn(progress, changes));
  const entries = clearing(cells, clues);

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
          rows={markedRows(cells, clues, broken, stage === "nudge" ? hint?.nudgeScene : hint?.scene)}
          symbols={symbols}
          onWrite={(y, x, text) => write([[y, x, text]])}
        />
      </div>
      <div class="panel stack large">
        <div class="actions">
          <Button icon="hint" primary disabled={isSolved} onClick={moreHelp}>
            {hintLabels[stage]}
          </Button>
          <Button icon="undo" disabled={history.length === 0} onClick={() => goOnTo(undoOn(progress))}>
            Undo
          </Button>
        </div>
        <div role="status" class="stack">
          {error !== undefined && <Failure error={error} />}
          {hints.isPending && <Working onStop={() => setStage("none")}>Thinking…</Working>}
          {hints.value && <HintText hints={hints.value} stage={stage} />}
          <Warnings texts={[...warnings, ...(hints.value?.verdict.warnings ?? [])]} />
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
        {note && <p class="muted">{note}</p>}
      </div>
    </div>
  );
}

function HintText({ hints, stage }: { hints: Hints; stage: Stage }): VNode | null {
  const { verdict } = hints;
  if (verdict.status === "unsolvable")
    return (
      <Notice tone="bad">
        This puzzle has no solution, so check its clues. {verdict.reason}
        {caveat(verdict)}
      </Notice>
    );
  if (verdict.status === "stopped")
    return <Notice tone="info">This one is too hard to find a hint for in time.</Notice>;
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
