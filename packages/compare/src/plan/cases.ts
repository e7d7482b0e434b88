import { InputError, type Puzzle } from "@statespace/puzzle-kit";
import { choose } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import { generatePuzzle } from "@statespace/puzzle-runner";
import { seededRandom } from "@statespace/puzzle-runner/generate";
import { fieldsOf, type Params, parseParams, toText } from "@statespace/puzzle-runner/params";
import { describeBriefly } from "@statespace/search/internal";
import { presetCases } from "../runs/contenders.ts";
import type { Case } from "../runs/row.ts";

/** Which instances of a puzzle to run. With only `puzzle`, they are its presets. */
export interface Selection {
  /** A built-in puzzle's id, or the path of a file. */
  puzzle: string;
  /** A name for the instance. */
  id?: string | number;
  /** A preset, which `params` and `sweep` may alter. */
  preset?: string;
  /** The puzzle's parameters and, with `random`, its generator's. */
  params?: Record<string, unknown>;
  /** Values for parameters to take. Every combination is an instance. */
  sweep?: Record<string, readonly number[]>;
  /** How many instances to generate, for each step of the sweep. */
  random?: number;
  /** The first instance's seed. The next has the next. The default is 1. */
  seed?: number;
  /** The cheapest cost, or `null` for no solution. A run that contradicts it is a disagreement. */
  knownCost?: number | null;
}

export const MOST_RUNS = 200_000;
const LONGEST_ID = 60;

export function tooMany(count: number, what: string): InputError {
  return new InputError(`That makes ${countOf(count, what)}. A comparison has at most ${countOf(MOST_RUNS, "run")}.`);
}

/** An instance that is yet to be generated, or has nothing left to do. Making it may be slow, or throw. */
export interface LazyCase {
  head: Omit<Case, "params">;
  params(): Params;
}

/** Throws `InputError` for a selection that makes no sense. */
export function selectCases(puzzle: Puzzle, { knownCost, ...selection }: Selection): LazyCase[] {
  if (knownCost === undefined) return casesOf(puzzle, selection);
  if (knownCost !== null && !(Number.isFinite(knownCost) && knownCost >= 0))
    throw new InputError(
      `knownCost must be a number, 0 or more, or null for no solution, not ${describeBriefly(knownCost)}.`,
      { parameter: "knownCost" },
    );
  return casesOf(puzzle, selection).map(({ head, params }) => ({ head: { ...head, knownCost }, params }));
}

function casesOf(puzzle: Puzzle, selection: Selection): LazyCase[] {
  const { id, preset, params: given, sweep = {} } = selection;
  const seeds = seedsOf(puzzle, selection);
  if (!given && preset === undefined && !seeds && Object.keys(sweep).length === 0)
    return presetCases(puzzle).map(({ params, ...head }) => ({ head, params: () => params }));
  const count = Object.values(sweep).reduce((product, values) => product * values.length, seeds?.count ?? 1);
  if (count > MOST_RUNS) throw tooMany(count, "instance");

  const base = preset === undefined ? undefined : choose("preset", preset, puzzle.presets);
  const steps = combinations(sweep);
  return steps.flatMap((step): LazyCase[] => {
    const asked = { ...given, ...step };
    const swept = Object.keys(step).length > 0 ? step : undefined;
    const name = (rest: Params): string => [id ?? preset, describeParams(rest)].join(" ").trim() || "default";
    if (seeds) return generated(puzzle, asked, seeds, (seed) => ({ id: name({ ...asked, seed }), sweep: swept }));
    const params = { ...base?.params, ...asked };
    parseParams(puzzle.params, params);
    const bestCost = Object.keys(asked).length === 0 ? (base?.cost ?? undefined) : undefined;
    const head = {
      puzzle: puzzle.id,
      id: id === undefined ? name(asked) : swept ? name(step) : id,
      sweep: swept,
      bestCost,
    };
    return [{ head, params: () => params }];
  });
}

interface Seeds {
  first: number;
  count: number;
}

/** A seed, or a parameter that only the generator has, asks for an instance just as `random` does. */
function seedsOf(puzzle: Puzzle, { random, seed, params, sweep, preset }: Selection): Seeds | undefined {
  const namesGenerator = Object.keys({ ...params, ...sweep }).some(
    (name) => isField(puzzle.generator?.params, name) && !isField(puzzle.params, name),
  );
  if (random === undefined && seed === undefined && !namesGenerator) return undefined;
  if (!puzzle.generator)
    throw new InputError(`${puzzle.id} has no generator, so it has no random instances.`, { parameter: "random" });
  if (preset !== undefined)
    throw new InputError("Choose a preset or random instances, not both.", { parameter: "preset" });
  const seeds = { first: seed ?? 1, count: random ?? 1 };
  if (!Number.isInteger(seeds.count) || seeds.count < 1)
    throw new InputError(`random must be a whole number, 1 or more, not ${random}.`, { parameter: "random" });
  for (const end of [seeds.first, seeds.first + Math.min(seeds.count, MOST_RUNS) - 1]) seededRandom(end);
  return seeds;
}

function isField(schema: Puzzle["params"], name: string): boolean {
  return fieldsOf(schema).some((field) => field.name === name);
}

function generated(
  puzzle: Puzzle,
  asked: Params,
  { first, count }: Seeds,
  headFor: (seed: number) => Pick<Case, "id" | "sweep">,
): LazyCase[] {
  const forGenerator = (name: string): boolean =>
    isField(puzzle.generator?.params, name) || !isField(puzzle.params, name);
  const options = Object.fromEntries(Object.entries(asked).filter(([name]) => forGenerator(name)));
  const overrides = Object.fromEntries(Object.entries(asked).filter(([name]) => !forGenerator(name)));
  parseParams(puzzle.generator?.params, options);
  return Array.from({ length: count }, (_, at) => first + at).map((seed) => ({
    head: { puzzle: puzzle.id, ...headFor(seed), seed },
    params: () => ({ ...generatePuzzle(puzzle, options, seed), ...overrides }),
  }));
}

/** The last parameter changes fastest. */
function combinations(sweep: Record<string, readonly number[]>): Record<string, number>[] {
  let steps: Record<string, number>[] = [{}];
  for (const [name, values] of Object.entries(sweep)) {
    if (values.length === 0) throw new InputError(`The sweep of ${name} has no values.`, { parameter: name });
    steps = steps.flatMap((step) => [...new Set(values)].map((value) => ({ ...step, [name]: value })));
  }
  return steps;
}

/** Such as "wolves=6 chickens=7". A long text is cut short. */
function describeParams(params: Params): string {
  return Object.entries(params)
    .map(([name, value]) => {
      const text = toText(value).slice(0, 1000).trim().replace(/\s+/g, " ");
      return `${name}=${text.length > LONGEST_ID ? `${text.slice(0, LONGEST_ID / 2)}…` : text}`;
    })
    .join(" ");
}
