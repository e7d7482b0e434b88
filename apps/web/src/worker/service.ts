import { catalog } from "@statespace/catalog";
import type { AlgorithmTraits } from "@statespace/catalog/site-files";
import { type Case, measure, presetCases, type Row, type Run, type RunOptions } from "@statespace/compare/browser";
import { type Diagnosis, doctor } from "@statespace/doctor";
import type { BrokenRule, Puzzle, Scene, SheetCells } from "@statespace/puzzle-kit";
import { choose } from "@statespace/puzzle-kit/reading";
import { messageOf } from "@statespace/puzzle-kit/words";
import { generatePuzzle } from "@statespace/puzzle-runner";
import { asAlgorithm, isAlgorithm } from "@statespace/puzzle-runner/as-algorithm";
import { asPuzzle } from "@statespace/puzzle-runner/as-puzzle";
import type { Hints } from "@statespace/puzzle-runner/hints";
import { createInstance, type Instance } from "@statespace/puzzle-runner/instance";
import { type GameRecord, MoveGame, type Path } from "@statespace/puzzle-runner/move-game";
import { fromTexts, type Params, paramsToJson, toTexts } from "@statespace/puzzle-runner/params";
import { type Plan, planAfter } from "@statespace/puzzle-runner/plan";
import { brokenByClues, paramsWithClues, SheetGame } from "@statespace/puzzle-runner/sheet-game";
import { markedRows } from "@statespace/puzzle-runner/sheet-progress";
import type { Verdict } from "@statespace/puzzle-runner/verdict";
import type { AlgorithmId, OwnAlgorithm } from "@statespace/search";
import { descriptorOf } from "@statespace/search/internal";
import type { SearchChoice, Texts } from "../shell/route.ts";
import { locate } from "./places.ts";
import { type Frame, Playback } from "./playback.ts";
import { type Position, positionOf } from "./position.ts";
import { describePuzzle, type PuzzleInfo } from "./puzzle-info.ts";
import { type SheetStart, sheetStartOf } from "./sheet-start.ts";
import { placeText, type Source } from "./source.ts";
import { tableCache } from "./table-cache.ts";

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

async function exportOf(source: Source): Promise<unknown> {
  if (source.edition === undefined) return choose("puzzle", source.id, catalog)();
  return (await import("./user-code/index.ts")).runUserCode(source);
}

/** Everything that a page may ask of a puzzle, built in or the user's. Only plain data goes in and comes out. */
export class PuzzleService {
  private puzzle!: Puzzle;
  private own: OwnAlgorithm | undefined;
  private readonly instances = new Latest<Instance>();
  private readonly playbacks = new Latest<Playback>();

  /** The editor's code may turn out to be an algorithm. Then only `algorithm` may be asked. */
  async load(source: Source, algorithm?: Source): Promise<void> {
    const exported = await exportOf(source);
    if (isAlgorithm(exported)) this.own = asAlgorithm(exported);
    else this.puzzle = asPuzzle(exported, source.id);
    if (algorithm) this.own = asAlgorithm(await exportOf(algorithm));
  }

  algorithm(): (AlgorithmTraits & { id: string }) | undefined {
    if (!this.own) return undefined;
    const { usesHeuristic, options } = descriptorOf(this.own);
    return { id: this.own.id, usesHeuristic, options };
  }

  /** What each parameter may be, where that depends on the others. */
  choices(texts: Texts): Partial<Record<string, readonly string[]>> {
    return this.puzzle.choices?.(this.params(texts)) ?? {};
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

  position(texts: Texts, record: GameRecord): Position {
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

  frame(texts: Texts, search: SearchChoice, step: number, selected?: number): Frame {
    const { algorithm, heuristic, ...conventions } = search;
    const options = { ...conventions, algorithm: this.own ?? (algorithm as AlgorithmId) };
    return this.playbacks
      .get([texts, search], () => new Playback(this.newInstance(texts, heuristic), options))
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
      const place = locate(error);
      return (place ? `${placeText(place)}: ` : "") + messageOf(error);
    };
    return measure(this.puzzle, run, { ...options, own: this.own, cache: tableCache, describeError });
  }

  private params(texts: Texts): Params {
    return fromTexts(this.puzzle.params, texts);
  }

  private newInstance(texts: Texts, heuristic?: string): Instance {
    return createInstance(this.puzzle, this.params(texts), { heuristic, cache: tableCache });
  }

  private instance(texts: Texts): Instance {
    return this.instances.get(texts, () => this.newInstance(texts));
  }
}
