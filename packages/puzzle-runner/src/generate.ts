import type { Puzzle, Random } from "@statespace/puzzle-kit";
import { InputError } from "@statespace/puzzle-kit";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type * as z from "zod";
import { parseParams } from "./params/parse.ts";

const LARGEST_SEED = 2 ** 32 - 1;

export function seededRandom(seed: number): Random {
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED)
    throw new InputError(`The seed must be a whole number from 0 to ${LARGEST_SEED}, not ${seed}.`, {
      parameter: "seed",
    });
  const source = xoroshiro128plus(seed);
  // Nearby seeds begin with nearly the same numbers.
  source.jump();
  return (below) => uniformInt(source, 0, below - 1);
}

/** The parameters of a new instance. The same options and seed always give the same one. */
export function generatePuzzle<Schema extends z.ZodObject, State, Action, GeneratorOptions extends z.ZodObject>(
  puzzle: Puzzle<Schema, State, Action, GeneratorOptions>,
  options: z.input<GeneratorOptions>,
  seed: number,
): z.input<Schema> {
  const { generator } = puzzle;
  if (!generator) throw new InputError(`${puzzle.id} has no generator, so it can't make new instances.`);
  return generator.instance(parseParams(generator.params, options) as z.output<GeneratorOptions>, seededRandom(seed));
}
