import type { SheetCells } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import { nudgeOf } from "@statespace/puzzle-runner/hints";
import type { SheetGame } from "@statespace/puzzle-runner/sheet-game";
import {
  blanksIn,
  type Change,
  faultIn,
  isWon,
  labelled,
  markedRows,
  type SheetProgress,
  startSheet,
  symbolTyped,
  undoOn,
  writeOn,
} from "@statespace/puzzle-runner/sheet-progress";
import type { AnySearchOptions } from "@statespace/search/internal";
import { drawHint, remarkOnHints } from "../../draw/hint.ts";
import { drawScene } from "../../draw/scene.ts";
import { indent, oneLine } from "../../terminal/layout.ts";
import { colors, print, warnOnce } from "../../terminal/output.ts";
import { withProgress } from "../../terminal/search-progress.ts";
import type { Dialogue } from "./dialogue.ts";

const RUB_OUT = "_";
const MOST_COMPLAINTS = 3;

/** For a puzzle that is played by writing in the cells of a grid. */
export class SheetDialogue implements Dialogue {
  readonly instructions: string;
  private progress: SheetProgress;
  private hintsTaken = 0;
  /** The cells that the last nudge was for. Asking again about them gets the whole hint. */
  private nudgedAt: SheetCells | undefined;

  constructor(
    private readonly game: SheetGame,
    private readonly options: AnySearchOptions,
  ) {
    this.progress = startSheet(game.clues);
    warnOnce(game.warnings);
    const example = oneLine(`2 3 ${game.labels.at(-1)}`);
    this.instructions = `Type the row, the column and what goes there, such as "${example}", or ${RUB_OUT} to rub it out.`;
  }

  show(): void {
    const { cells } = this.progress;
    const broken = this.game.brokenRules(cells);
    const complaints = broken.slice(0, MOST_COMPLAINTS).map(({ message }) => colors.red(`! ${printable(message)}`));
    const rows = markedRows(labelled(cells, this.game), this.game.clues, broken);
    print("", ...indent(drawScene({ kind: "grid", rows }, { numbered: true })), "", ...complaints);
  }

  move(line: string): boolean {
    const [, row, column, typed] = /^r?(\d+)[\s,]*(?:[\s,]|c)(\d+)[\s,=:]+(\S+)$/i.exec(line) ?? [];
    if (typed === undefined) return false;
    const { clues, symbols, labels } = this.game;
    const symbol = symbolTyped(typed, this.game);
    const change: Change = [Number(row) - 1, Number(column) - 1, symbol ?? (typed === RUB_OUT ? "" : typed)];
    const fault = faultIn(change, clues, symbols);
    if (fault === "outside") print(`The grid has ${clues.length} rows and ${clues[0].length} columns.`);
    else if (fault === "clue") print(`Row ${row}, column ${column} is a clue, so it can't be changed.`);
    else if (fault === "symbol") print(`A cell holds one of: ${oneLine(labels.join(" "))}`);
    else {
      this.progress = writeOn(this.progress, [change]);
      this.show();
    }
    return true;
  }

  undo(): boolean {
    if (this.progress.history.length === 0) return false;
    this.progress = undoOn(this.progress);
    this.show();
    return true;
  }

  hint(): void {
    const { cells } = this.progress;
    const hints = this.game.hints(cells, this.options, withProgress);
    const [step] = hints.steps;
    warnOnce(hints.verdict.warnings);
    if (step === undefined) remarkOnHints(hints);
    else if (step.nudge && String(this.nudgedAt) !== String(cells)) {
      print(...drawHint(nudgeOf(step)), colors.dim("Type hint again for the move and its reason."));
      this.nudgedAt = cells;
      this.hintsTaken++;
    } else print(...drawHint(step));
  }

  isWon(): boolean {
    const { cells } = this.progress;
    return isWon(cells, this.game.brokenRules(cells));
  }

  congratulate(): void {
    const entries = countOf(this.progress.history.length, "entry", "entries");
    print(
      colors.green(`Solved in ${entries}, with ${countOf(this.hintsTaken, "hint")}.`),
      `The best possible is ${blanksIn(this.game.clues)}.`,
    );
  }
}
