import type { Puzzle } from "@statespace/puzzle-kit";
import { InputError } from "@statespace/puzzle-kit";
import { asPuzzle } from "@statespace/puzzle-runner/as-puzzle";
import { parseParams } from "@statespace/puzzle-runner/params";
import type { Problem, TableCache } from "@statespace/search";
import { equalValues } from "@statespace/search/internal";
import type * as z from "zod";
import { type Case, type Examined, examine, type Supervisor } from "./examine.ts";
import { error, type Finding } from "./findings.ts";

export type { Finding };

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

export interface Diagnosis {
  findings: Finding[];
  examined: Examined[];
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
  const diagnosis: Diagnosis = { findings: [], examined: [] };
  const reported = new Set<string>();
  for (const subject of cases) {
    const isPreset = Object.hasOwn(puzzle.presets ?? {}, subject.name);
    let findings: Finding[];
    try {
      const result = examine(puzzle, subject, { maxStates, timeoutMs, heuristic, cache, supervise });
      diagnosis.examined.push(result.examined);
      findings = result.findings;
    } catch (thrown) {
      if (!isInputError(thrown) || !isPreset || heuristic) throw thrown;
      findings = [error("preset", `The preset ${subject.name} has bad parameters: ${thrown.message}`)];
    }
    // One mistake shows in every instance, and one counter-example is enough.
    const fresh = findings.filter(({ check }) => check === "preset" || !reported.has(check));
    for (const finding of fresh) {
      reported.add(finding.check);
      const needsPlace = finding.check !== "preset" && isPreset;
      diagnosis.findings.push(
        needsPlace ? { ...finding, message: `In the preset ${subject.name}: ${finding.message}` } : finding,
      );
    }
  }
  return diagnosis;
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
    throw new InputError(`There is no instance to examine, as ${puzzle.id} has no presets: ${thrown.message}`);
  }
  return presets.some(({ params }) => equalValues(params, {}))
    ? presets
    : [{ name: "default", params: {} }, ...presets];
}
