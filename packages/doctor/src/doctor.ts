import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { asPuzzle } from "@statespace/puzzle-runner/as-puzzle";
import { parseParams } from "@statespace/puzzle-runner/params";
import type { Problem, TableCache } from "@statespace/search";
import { equalValues } from "@statespace/search/internal";
import type * as z from "zod";
import type { Diagnosis, Finding, Unchecked } from "./diagnosis.ts";
import { type Case, type Examination, examine, type Supervisor } from "./examine.ts";
import { error, isFinding } from "./findings.ts";

export interface DoctorOptions<Input = Record<string, unknown>> {
  /**
   * One instance to examine. If a preset has just these parameters, its stated cost is checked too.
   * Without it: the default instance, if there is one, and every preset.
   */
  params?: Input;
  /** One heuristic to examine. Without it: the default, and every other that builds no tables. */
  heuristic?: string;
  /** For each instance. The default is 20,000. */
  maxStates?: number;
  /** For each instance, roughly. The default is 20 seconds. */
  timeoutMs?: number;
  cache?: TableCache;
}

/** Looks for the mistakes that make a search silently wrong, and gives the smallest counter-example of each. */
export function doctor<State, Action, Schema extends z.ZodObject, GeneratorOptions extends z.ZodObject>(
  patient: Puzzle<Schema, State, Action, GeneratorOptions> | Problem<State, Action>,
  options: DoctorOptions<NoInfer<z.input<Schema>>> = {},
): Diagnosis {
  return doctorUnder(unsupervised, asPuzzle(patient, "problem"), options);
}

function unsupervised(work: () => void): "finished" {
  work();
  return "finished";
}

/** For a host that can break into a puzzle's endless loop. */
export function doctorUnder(supervise: Supervisor, puzzle: Puzzle, options: DoctorOptions): Diagnosis {
  const { params, heuristic, cache, maxStates = 20_000, timeoutMs = 20_000 } = options;
  const cases = params ? givenCases(puzzle, params) : usualCases(puzzle);
  const findings: Finding[] = [];
  const examinations: Examination[] = [];
  for (const subject of cases) {
    const isPreset = Object.hasOwn(puzzle.presets ?? {}, subject.name);
    try {
      const examination = examine(puzzle, subject, { maxStates, timeoutMs, heuristic, cache, supervise });
      examinations.push(examination);
      const fresh = examination.notes.filter(isFinding).filter((finding) => !isRepeat(finding, findings));
      findings.push(...fresh.map((finding) => (isPreset ? inPreset(finding, subject.name) : finding)));
    } catch (thrown) {
      if (!isInputError(thrown) || !isPreset || heuristic) throw thrown;
      findings.push(error("preset", `The preset ${subject.name} has bad parameters: ${thrown.message}`));
    }
  }
  const examined = examinations.map(({ examined }) => examined);
  return { findings, examined, unchecked: uncheckedIn(examinations), suggestions: suggestionsIn(examinations) };
}

/** A suggestion changes the puzzle's code, so it must suit every instance. */
function suggestionsIn(examinations: Examination[]): string[] {
  const [first = [], ...others] = examinations.map(({ notes }) =>
    notes.flatMap((note) => ("suggestion" in note ? [note.suggestion] : [])),
  );
  return first.filter((suggestion) => others.every((made) => made.includes(suggestion)));
}

/** One mistake shows in every instance, and one counter-example is enough. */
function isRepeat({ check, severity }: Finding, earlier: Finding[]): boolean {
  return check !== "preset" && earlier.some((known) => known.check === check && known.severity === severity);
}

function inPreset(finding: Finding, name: string): Finding {
  return finding.check === "preset" ? finding : { ...finding, message: `In the preset ${name}: ${finding.message}` };
}

/** Each gap once, with the instances that have it. */
function uncheckedIn(examinations: Examination[]): Unchecked[] {
  const isAnySolved = examinations.some(({ hasReachedGoal }) => hasReachedGoal);
  const byMessage = new Map<string, Unchecked>();
  for (const { notes, examined } of examinations)
    for (const note of notes) {
      if (isFinding(note) || "suggestion" in note || (note.isForWantOfSolution && isAnySolved)) continue;
      const { check, message } = note;
      const instances = [...(byMessage.get(message)?.instances ?? []), examined.instance];
      byMessage.set(message, { check, message, instances });
    }
  return [...byMessage.values()];
}

function isInputError(thrown: unknown): thrown is InputError {
  return thrown instanceof Error && thrown.name === "InputError";
}

function presetCases(puzzle: Puzzle): Case[] {
  return Object.entries(puzzle.presets ?? {}).map(([name, { params, cost }]) => ({ name, params, cost }));
}

function givenCases(puzzle: Puzzle, params: Case["params"]): Case[] {
  const presets = presetCases(puzzle).filter((preset) => equalValues(preset.params, params));
  return presets.length > 0 ? presets : [{ name: "given", params }];
}

function usualCases(puzzle: Puzzle): Case[] {
  const presets = presetCases(puzzle);
  try {
    puzzle.problem(parseParams(puzzle.params, {}));
  } catch (thrown) {
    if (!isInputError(thrown)) throw thrown;
    if (presets.length > 0) return presets;
    throw new InputError(`There is no instance to examine, as ${puzzle.id} has no presets: ${thrown.message}`, {
      code: thrown.code,
      parameter: thrown.parameter,
    });
  }
  return presets.some(({ params }) => equalValues(params, {}))
    ? presets
    : [{ name: "default", params: {} }, ...presets];
}
