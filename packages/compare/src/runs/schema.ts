import type { Duplicates, GoalTest, Ties } from "@statespace/search";
import { duplicatesChoices, goalTestChoices, tiesChoices } from "@statespace/search/internal";
import * as z from "zod";
import { isBuiltIn } from "./contenders.ts";
import { type Contender, errorRow, type Row, type Run, type RunOptions } from "./row.ts";

// Rows and jobs come back from files and from Redis, where anything may have happened to them.

const amount = z.number().min(0);

const runShape = {
  puzzle: z.string(),
  file: z.string().optional(),
  id: z.union([z.string(), z.number()]),
  params: z.record(z.string(), z.unknown()),
  sweep: z.record(z.string(), z.number()).optional(),
  seed: amount.optional(),
  bestCost: amount.optional(),
  knownCost: amount.nullish(),
  algorithm: z.string(),
  algorithmFile: z.string().optional(),
  heuristic: z.string().optional(),
};

/** An own algorithm has a file, and a built-in one has none. */
const namesAlgorithm = ({ algorithm, algorithmFile }: Contender): boolean =>
  isBuiltIn(algorithm) === (algorithmFile === undefined);

export const runSchema: z.ZodType<Run> = z.object(runShape).refine(namesAlgorithm);

export const optionsSchema = z.object({
  timeoutMs: amount,
  maxExpanded: amount.optional(),
  maxDepth: amount.optional(),
  maxMemoryMb: amount.optional(),
  weight: z.number().min(1).optional(),
  beamWidth: z.number().min(1).optional(),
  duplicates: z.enum(duplicatesChoices as Duplicates[]).optional(),
  ties: z.enum(tiesChoices as Ties[]).optional(),
  goalTest: z.enum(goalTestChoices as GoalTest[]).optional(),
  tree: z.boolean().optional(),
  once: z.boolean().optional(),
}) satisfies z.ZodType<RunOptions>;

export const rowSchema: z.ZodType<Row> = z
  .object({
    ...runShape,
    status: z.enum(["solved", "unsolvable", "stopped", "error"]),
    message: z.string().optional(),
    reason: z.string().optional(),
    moves: z.array(z.string()).optional(),
    cost: amount.optional(),
    guarantee: z.enum(["cheapest", "fewest-moves", "within-weight", "none"]).optional(),
    // JSON writes Infinity as null.
    bound: amount
      .nullish()
      .transform((bound) => bound ?? undefined)
      .optional(),
    answer: z.string().optional(),
    details: z.record(z.string(), z.unknown()).optional(),
    warning: z.string().optional(),
    stats: z
      .object({
        expanded: amount,
        generated: amount,
        duplicates: amount,
        reopened: amount,
        maxFrontier: amount,
        stored: amount,
        iterations: amount,
        elapsedMs: amount,
      })
      .optional(),
    timing: z.object({ medianMs: amount, spreadMs: amount, repeats: amount }).optional(),
    machine: z.string().optional(),
  })
  .refine(namesAlgorithm, { path: ["algorithm"] })
  .refine((row) => row.status !== "solved" || (row.moves && row.cost !== undefined && row.stats));

/** What a worker sent back for a run, or an error row if that is no row. */
export function checkedRow(run: Run, sent: unknown): Row {
  const { data, error } = rowSchema.safeParse(sent);
  return data ?? errorRow(run, `The result of this run is malformed, at "${error?.issues[0].path.join(".")}".`);
}
