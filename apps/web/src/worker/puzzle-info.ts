import type { Puzzle } from "@statespace/puzzle-kit";
import { defaultParams } from "@statespace/puzzle-runner/input";
import { defaultAlgorithm, heuristicNames } from "@statespace/puzzle-runner/instance";
import { type Field, fieldsOf, fromTexts, positionalFields, toTexts } from "@statespace/puzzle-runner/params";
import { attemptNames } from "@statespace/puzzle-runner/sheet-game";
import type { AlgorithmId } from "@statespace/search";
import type { Texts } from "../shell/route.ts";

/** All that a page needs to know of a puzzle before an instance is chosen. */
export interface PuzzleInfo {
  title: string;
  rules?: string;
  fields: Field[];
  /** The instance is a text, which may be pasted in. */
  isWritten: boolean;
  /** It lists what some parameters may be. */
  hasChoices: boolean;
  presets: { name: string; description?: string; params: Texts }[];
  /** The instance to show when a link names none. */
  opening: Texts;
  algorithm: AlgorithmId;
  heuristics: string[];
  /** Present if the puzzle can make new instances. */
  generatorFields?: Field[];
  /** Present if the puzzle is filled in, not played in moves. */
  sheet?: { symbols: readonly string[]; cluesField?: Field };
}

export function describePuzzle(puzzle: Puzzle): PuzzleInfo {
  const presets = Object.entries(puzzle.presets ?? {}).map(([name, { description, params }]) => ({
    name,
    description,
    params: toTexts(puzzle.params, params),
  }));
  const opening = toTexts(puzzle.params, defaultParams(puzzle));
  const hidden = hiddenNames(puzzle, opening);
  const [first] = positionalFields(puzzle);
  return {
    title: puzzle.title ?? puzzle.id,
    rules: puzzle.rules,
    fields: fieldsOf(puzzle.params).filter(({ name }) => !hidden.includes(name)),
    isWritten: first?.kind === "text" && !first.literal,
    hasChoices: puzzle.choices !== undefined,
    presets,
    opening,
    algorithm: defaultAlgorithm(puzzle),
    heuristics: heuristicNames(puzzle),
    generatorFields: puzzle.generator && fieldsOf(puzzle.generator.params),
    sheet: puzzle.sheet && {
      symbols: puzzle.sheet.symbols,
      cluesField: positionalFields(puzzle).find((field) => field.kind === "text"),
    },
  };
}

/** The parameters that carry a player's entries. On a page, the grid itself stands for them. */
function hiddenNames({ sheet, params: schema }: Puzzle, opening: Texts): string[] {
  const params = sheet && schema?.safeParse(fromTexts(schema, opening)).data;
  return sheet && params ? attemptNames(sheet, params) : [];
}
