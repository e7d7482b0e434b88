import type { HintStep, SheetCells } from "@statespace/puzzle-kit";
import type { Hints } from "@statespace/puzzle-runner/hints";
import { type Change, differences } from "@statespace/puzzle-runner/sheet-progress";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSearch } from "../connection/hooks.ts";
import type { Texts } from "../shell/route.ts";
import type { Source } from "../worker/source.ts";
import { isAt, type Place } from "./use-open-entry.ts";

/** A hint is given a little at a time. */
export type Stage = "none" | "nudge" | "explanation";

export interface SheetHint {
  stage: Stage;
  /** The search's answer, which has no step if there is no hint to give. */
  answer?: Hints;
  step?: HintStep;
  /** The entry that the step asks for. */
  change?: Change;
  /** Whether the player has written something since asking. */
  isTried: boolean;
  isPending: boolean;
  error?: unknown;
  ask(): void;
  explain(): void;
  dismiss(): void;
}

export function useSheetHint(source: Source, params: Texts, cells: SheetCells, open: Place | undefined): SheetHint {
  const [asked, setAsked] = useState<{ cells: SheetCells } | undefined>(undefined);
  const [isExplained, setExplained] = useState(false);
  const search = useSearch(source, asked && ((puzzle) => puzzle.sheetHint(params, asked.cells)), [asked]);
  const step = search.value?.steps[0];
  const change: Change | undefined =
    step?.row && step.column ? [step.row - 1, step.column - 1, String(step.value ?? "")] : undefined;
  const stage = !step ? "none" : step.nudge && !isExplained ? "nudge" : "explanation";

  // A hint outlasts the symbols that a tap passes on the way to the one that it asks for, however slow the taps.
  const leavesHint = ([y, x, text]: Change): boolean => {
    if (!change || !isAt([change[0], change[1]], y, x)) return isAt(open, y, x);
    if (text === change[2]) return stage === "nudge" && isAt(open, y, x);
    return step?.kind === "move" || isAt(open, y, x);
  };
  const written = asked ? differences(asked.cells, cells) : [];
  const stands = written.every(leavesHint);
  const dismiss = (): void => setAsked(undefined);
  useLayoutEffect(() => {
    if (!stands) dismiss();
  }, [stands]);

  return {
    stage,
    answer: search.value,
    step,
    change,
    isTried: written.length > 0,
    isPending: search.isPending,
    error: search.error,
    ask() {
      if (search.isPending && written.length === 0) return;
      // A worker whose puzzle failed to load would only fail again.
      if (search.error !== undefined) search.stop();
      setAsked({ cells });
      setExplained(false);
    },
    explain: () => setExplained(true),
    dismiss,
  };
}
