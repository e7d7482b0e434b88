import { countOf } from "@statespace/puzzle-kit/words";
import { caveat } from "@statespace/puzzle-runner/claims";
import { blanksIn, clearing, markedRows } from "@statespace/puzzle-runner/sheet-progress";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import type { VNode } from "preact";
import type { Connection } from "../connection/connection.ts";
import { useAnswer, useConnection, useOnce } from "../connection/hooks.ts";
import { CorrectClues } from "../puzzle/sheet-tools.tsx";
import type { ViewProps } from "../puzzle/view-props.ts";
import { gridStyle } from "../scenes/grid-view.tsx";
import { Button } from "../ui/button.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Failure } from "../ui/failure.tsx";
import { Notice, Working } from "../ui/notice.tsx";
import { Warnings } from "../ui/warnings.tsx";
import type { SheetStart } from "../worker/sheet-start.ts";
import { BrokenRules } from "./broken-rules.tsx";
import { GameLayout } from "./game-layout.tsx";
import { SheetGrid } from "./sheet-grid.tsx";
import { Stage } from "./stage.tsx";
import { useSheet } from "./use-sheet.ts";
import { type SheetHint, useSheetHint } from "./use-sheet-hint.ts";

const MOST_RULES_LISTED = 3;
const hintLabels: Record<SheetHint["stage"], string> = {
  none: "Hint",
  nudge: "Tell me why",
  explanation: "Fill it in",
};

export function SheetGame(props: ViewProps): VNode {
  const rules = useConnection(props.source);
  const start = useAnswer(rules, (puzzle) => puzzle.sheet(props.params), []);
  const retry = (): void => {
    rules.stop();
    start.retry();
  };
  if (start.error) return <Failure error={start.error} onRetry={retry} />;
  if (!start.value || start.isPending) return <Working>Setting up…</Working>;
  return <SheetInPlay {...props} start={start.value} rules={rules} />;
}

function SheetInPlay({ start, rules, ...view }: ViewProps & { start: SheetStart; rules: Connection }): VNode {
  const { source, params } = view;
  const { clues, labels } = start;
  const sheet = useSheet(source, params, start, rules);
  const { cells, broken, isSolved } = sheet;
  const hint = useSheetHint(source, params, cells, sheet.open);
  const { stage, step } = hint;
  const survey = useOnce(source, (puzzle) => puzzle.sheetVerdict(params));
  const verdict = hint.answer?.verdict.status === "unsolvable" ? hint.answer.verdict : survey.value;
  const isImpossible = verdict?.status === "unsolvable";

  const moreHelp = (): void => {
    sheet.settle();
    if (!step) hint.ask();
    else if (stage === "nudge") hint.explain();
    else {
      if (hint.change) sheet.write([hint.change]);
      hint.dismiss();
    }
  };
  const undo = (): void => {
    sheet.undo();
    hint.dismiss();
  };
  const failed = [
    { error: sheet.error, retry: sheet.retry },
    { error: hint.error, retry: hint.ask },
    { error: hint.answer ? undefined : survey.error, retry: survey.retry },
  ].find(({ error }) => error !== undefined);
  const entries = clearing(cells, clues);
  const blanks = blanksIn(cells);
  const isHintOnTop = step && (stage === "explanation" || !hint.isTried || broken.length === 0);
  return (
    <GameLayout
      board={
        <div class={isSolved ? "board solved" : "board"} style={gridStyle(cells)}>
          <Stage kind="sheet">
            <SheetGrid
              rows={markedRows(
                cells,
                clues,
                broken,
                isHintOnTop ? (stage === "nudge" ? step.nudgeScene : step.scene) : undefined,
              )}
              notation={start}
              takesArrows
              onTap={sheet.tap}
              onType={(change) => sheet.write([change])}
            />
          </Stage>
        </div>
      }
      controls={
        <div class="actions large">
          <Button icon="hint" primary once disabled={isSolved} onClick={moreHelp}>
            {hintLabels[stage]}
          </Button>
          <Button icon="undo" disabled={!sheet.canUndo} onClick={undo}>
            Undo
          </Button>
        </div>
      }
      messages={
        <>
          {failed && <Failure error={failed.error} onRetry={failed.retry} />}
          {isSolved && (
            <Notice tone="good">
              <strong>Solved!</strong> Every cell is filled and every rule is kept. Well done.
            </Notice>
          )}
          {isImpossible && !isSolved && <NoSolution verdict={verdict} wantsHint={hint.isPending || !!hint.answer} />}
          {hint.isPending && !isImpossible && <Working onStop={hint.dismiss}>Thinking…</Working>}
          {hint.answer?.verdict.status === "stopped" && (
            <Notice tone="info">This one is too hard to find a hint for in time.</Notice>
          )}
          {step && !isSolved && <Notice tone="hint">{stage === "nudge" ? step.nudge : step.explanation}</Notice>}
          {!isHintOnTop && (
            <BrokenRules
              broken={broken.filter(({ message }) => !verdict?.reason?.includes(message))}
              most={MOST_RULES_LISTED}
            />
          )}
          <Warnings texts={[start, survey.value, hint.answer?.verdict].flatMap((told) => told?.warnings)} />
          {blanks > 0 && !hint.answer && broken.length === 0 && !isImpossible && (
            <p class="muted">
              Tap a cell to change it: {[...labels, "blank"].join(", then ")}. {countOf(blanks, "cell")} to go.
            </p>
          )}
          {start.note && <p class="muted note">{start.note}</p>}
        </>
      }
      arePassing={!step && !failed && !isImpossible}
      footer={
        <div class="row lesser">
          <DialogButton icon="pencil" label="Correct the clues">
            {(close) => <CorrectClues {...view} start={start} close={close} />}
          </DialogButton>
          <Button icon="restart" disabled={entries.length === 0} onClick={() => sheet.write(entries)}>
            Clear
          </Button>
          <Button icon="print" once onClick={print}>
            Print
          </Button>
        </div>
      }
    />
  );
}

function NoSolution({ verdict, wantsHint }: { verdict: Verdict; wantsHint: boolean }): VNode {
  return (
    <Notice tone="bad">
      {wantsHint && <strong>There is no hint to give. </strong>}
      This puzzle has no solution, so check its clues. {verdict.reason}
      {caveat(verdict)}
    </Notice>
  );
}
