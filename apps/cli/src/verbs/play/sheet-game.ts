import type { BrokenRule, GridCell, GridScene, Sheet, SheetCells } from "@statespace/puzzle-kit";
import { printable } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import type { Params } from "@statespace/puzzle-runner/params";
import { attemptNames } from "@statespace/puzzle-runner/sheet-attempt";
import type { SearchOptions } from "@statespace/search";
import { drawScene } from "../../draw/scene.ts";
import { drawHint, hintsFor, nudgeOf, remarkOnHints } from "../../hints.ts";
import { indent, oneLine } from "../../terminal/layout.ts";
import { colors, print, warn } from "../../terminal/output.ts";
import type { Game } from "./game.ts";

const RUB_OUT = "_";
const MOST_COMPLAINTS = 3;

/** A puzzle that is played by writing in the cells of a grid. */
export class SheetGame implements Game {
  readonly instructions: string;
  /** The clues, then the sheet after each entry. */
  private readonly history: SheetCells[];
  private hintsTaken = 0;
  /** The sheet that the last nudge was for. Asking again about it gets the whole hint. */
  private nudgedAt: SheetCells | undefined;

  constructor(
    private readonly instance: Instance,
    private readonly sheet: Sheet<Params>,
    private readonly options: SearchOptions,
  ) {
    this.history = [sheet.clues(instance.params)];
    for (const name of attemptNames(sheet, instance.params))
      if (instance.params[name] !== undefined) warn(`A game starts from the clues alone, so ${name} is not used.`);
    const example = oneLine(`2 3 ${sheet.symbols.at(-1)}`);
    this.instructions = `Type the row, the column and what goes there, such as "${example}", or ${RUB_OUT} to rub it out.`;
  }

  show(): void {
    const broken = this.broken();
    const complaints = broken.slice(0, MOST_COMPLAINTS).map(({ message }) => colors.red(`! ${printable(message)}`));
    print("", ...indent(drawScene(this.scene(broken), { numbered: true })), "", ...complaints);
  }

  move(line: string): boolean {
    const [, row, column, typed] = /^r?(\d+)[\s,]*(?:[\s,]|c)(\d+)[\s,=:]+(\S+)$/i.exec(line) ?? [];
    if (typed === undefined) return false;
    const [y, x] = [Number(row) - 1, Number(column) - 1];
    const { symbols } = this.sheet;
    const symbol =
      symbols.find((known) => known.toLowerCase() === typed.toLowerCase()) ?? (typed === RUB_OUT ? "" : undefined);
    const clue = this.clues[y]?.[x];
    if (clue === undefined) print(`The grid has ${this.clues.length} rows and ${this.clues[0].length} columns.`);
    else if (clue !== "") print(`Row ${row}, column ${column} is a clue, so it can't be changed.`);
    else if (symbol === undefined) print(`A cell holds one of: ${oneLine(symbols.join(" "))}`);
    else {
      this.history.push(this.cells.with(y, this.cells[y].with(x, symbol)));
      this.show();
    }
    return true;
  }

  undo(): boolean {
    if (this.history.length === 1) return false;
    this.history.pop();
    this.show();
    return true;
  }

  hint(): void {
    const { puzzle, params, heuristic } = this.instance;
    const hints = hintsFor(
      createInstance(puzzle, this.sheet.withAttempt(this.cells, params), { heuristic }),
      this.options,
    );
    const [step] = hints.steps;
    if (hints.warning && this.hintsTaken === 0 && hints.warning !== this.instance.warning) warn(hints.warning);
    if (step === undefined) remarkOnHints(hints);
    else if (step.nudge && this.nudgedAt !== this.cells) {
      print(...drawHint(nudgeOf(step)), colors.dim("Type hint again for the move and its reason."));
      this.nudgedAt = this.cells;
      this.hintsTaken++;
    } else print(...drawHint(step));
  }

  isWon(): boolean {
    return !this.cells.flat().includes("") && this.broken().length === 0;
  }

  congratulate(): void {
    const blanks = this.clues.flat().filter((clue) => clue === "").length;
    const entries = countOf(this.history.length - 1, "entry", "entries");
    print(
      colors.green(`Solved in ${entries}, with ${countOf(this.hintsTaken, "hint")}.`),
      `The best possible is ${blanks}.`,
    );
  }

  private get clues(): SheetCells {
    return this.history[0];
  }

  private get cells(): SheetCells {
    return this.history[this.history.length - 1];
  }

  private broken(): BrokenRule[] {
    return this.sheet.check(this.cells, this.instance.params);
  }

  private scene(broken: BrokenRule[]): GridScene {
    const rows = this.cells.map((cells, y) =>
      cells.map((text, x): GridCell => ({ text, look: this.clues[y][x] === "" ? undefined : "given" })),
    );
    for (const { row, column } of broken.flatMap(({ cells }) => cells)) rows[row - 1][column - 1].mark = "error";
    return { kind: "grid", rows };
  }
}
