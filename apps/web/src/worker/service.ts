import { catalog } from "@statespace/catalog";
import { type Case, measure, presetCases, type Row, type Run, type RunOptions } from "@statespace/compare/browser";
import { type Diagnosis, doctor } from "@statespace/doctor";
import type { BrokenRule, Puzzle, Scene, SheetCells } from "@statespace/puzzle-kit";
import { choose } from "@statespace/puzzle-kit/reading";
import { messageOf } from "@statespace/puzzle-kit/words";
import { generatePuzzle } from "@statespace/puzzle-runner";
import { asPuzzle } from "@statespace/puzzle-runner/as-puzzle";
import type { Hints } from "@statespace/puzzle-runner/hints";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import { MoveGame, type Path, type RecordedMove } from "@statespace/puzzle-runner/move-game";
import { fromTexts, type Params, paramsToJson, toTexts } from "@statespace/puzzle-runner/params";
import { type Plan, planAfter } from "@statespace/puzzle-runner/plan";
import { brokenByClues, paramsWithClues, SheetGame } from "@statespace/puzzle-runner/sheet-game";
import { markedRows } from "@statespace/puzzle-runner/sheet-progress";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import type { SearchChoice, Texts } from "../shell/route.ts";
import { type Frame, Playback } from "./playback.ts";
import { type Position, positionOf } from "./position.ts";
import { describePuzzle, type PuzzleInfo } from "./puzzle-info.ts";
import { type SheetStart, sheetStartOf } from "./sheet-start.ts";
import { lineOf, type Source } from "./source.ts";

const PLAN_LIMITS = { timeoutMs: 8000, maxMemoryMb: 300 };
const SHEET_HINT_LIMITS = { timeoutMs: 30_000 };

/** Keeps the last value made, for as long as it is asked for with the same inputs. */
class Latest<Value> {
  private kept: { key: string; value: Value } | undefined;

  get(inputs: unknown, make: () => Value): Value {
    const key = JSON.stringify(inputs);
    if (this.kept?.key !== key) this.kept = { key, value: make() };
    return this.kept.value;
  }
}

/** Everything that a page may ask of a puzzle, built in or the user's. Only plain data goes in and comes out. */
export class PuzzleService {
  private puzzle!: Puzzle;
  private readonly instances = new Latest<Instance>();
  private readonly playbacks = new Latest<Playback>();

  async load({ id, script }: Source): Promise<void> {
    if (script === undefined) this.puzzle = await choose("puzzle", id, catalog)();
    else this.puzzle = asPuzzle(await (await import("./run-script.ts")).runScript(script), id);
  }

  info(): PuzzleInfo {
    return describePuzzle(this.puzzle);
  }

  /** The instance as it starts. Throws if the parameters are bad. */
  cover(texts: Texts): Scene {
    const instance = this.instance(texts);
    if (!this.puzzle.sheet) return instance.scene(instance.problem.initial);
    const { clues } = this.sheet(texts);
    return { kind: "grid", rows: markedRows(clues, clues) };
  }

  generate(options: Texts, seed: number): Texts {
    return toTexts(
      this.puzzle.params,
      generatePuzzle(this.puzzle, fromTexts(this.puzzle.generator?.params, options), seed),
    );
  }

  position(texts: Texts, record: RecordedMove[]): Position {
    return positionOf(MoveGame.resume(this.newInstance(texts), record));
  }

  plan(texts: Texts, path: Path): Plan {
    return planAfter(() => this.newInstance(texts), path, PLAN_LIMITS);
  }

  sheet(texts: Texts): SheetStart {
    return sheetStartOf(this.instance(texts));
  }

  sheetVerdict(texts: Texts): Verdict {
    return new SheetGame(this.newInstance(texts)).verdict(SHEET_HINT_LIMITS);
  }

  brokenByClues(texts: Texts, clues: SheetCells): BrokenRule[] {
    return brokenByClues(this.puzzle, this.params(texts), clues);
  }

  brokenRules(texts: Texts, cells: SheetCells): BrokenRule[] {
    return new SheetGame(this.instance(texts)).brokenRules(cells);
  }

  withClues(texts: Texts, cells: SheetCells): Texts {
    return toTexts(this.puzzle.params, paramsWithClues(this.puzzle, this.params(texts), cells));
  }

  sheetHint(texts: Texts, cells: SheetCells): Hints {
    return new SheetGame(this.instance(texts)).hints(cells, SHEET_HINT_LIMITS);
  }

  frame(texts: Texts, { algorithm, heuristic }: SearchChoice, step: number, selected?: number): Frame {
    return this.playbacks
      .get([texts, algorithm, heuristic], () => new Playback(this.newInstance(texts, heuristic), algorithm))
      .frameAt(step, selected);
  }

  doctor(texts: Texts | undefined): Diagnosis {
    return doctor(this.puzzle, { params: texts && this.params(texts) });
  }

  /** This instance or, without one, the presets. */
  cases(texts?: Texts): Case[] {
    if (!texts) return presetCases(this.puzzle);
    this.instance(texts);
    return [{ puzzle: this.puzzle.id, id: "this instance", params: paramsToJson(this.params(texts)) }];
  }

  measure(run: Run, options: RunOptions): Row {
    const describeError = (error: unknown): string => {
      const line = lineOf(error);
      return (line ? `Line ${line}: ` : "") + messageOf(error);
    };
    return measure(this.puzzle, run, { ...options, describeError });
  }

  private params(texts: Texts): Params {
    return fromTexts(this.puzzle.params, texts);
  }

  private newInstance(texts: Texts, heuristic?: string): Instance {
    return createInstance(this.puzzle, this.params(texts), { heuristic });
  }

  private instance(texts: Texts): Instance {
    return this.instances.get(texts, () => this.newInstance(texts));
  }
}
