// The options of each run, where a comparison gives several values for a setting.
import { InputError } from "@statespace/puzzle-kit";
import { parseParams } from "@statespace/puzzle-runner/params";
import type { Entrant } from "../runs/contenders.ts";
import { inEffect, SWEPT_SETTINGS, type SweptSetting } from "../runs/options.ts";
import type { RunOptions } from "../runs/row.ts";
import { optionsSchema } from "../runs/schema.ts";
import type { Job } from "../workers/job.ts";
import { MOST_RUNS, tooMany } from "./cases.ts";

export interface Settings extends Omit<RunOptions, SweptSetting> {
  /** With a list, each algorithm that takes the setting runs with each value. */
  weight?: number | readonly number[];
  beamWidth?: number | readonly number[];
}

/** The options for each of an algorithm's runs on one instance. */
export function optionsFor({ algorithmFile, tunings }: Entrant, settings: Settings): Job["options"][] {
  let all = [settings];
  for (const name of SWEPT_SETTINGS) {
    const given = settings[name];
    const values = Array.isArray(given) ? [...new Set<number>(given)] : [given];
    if (values.length === 0) throw new InputError(`The sweep of ${name} has no values.`, { parameter: name });
    // A lone value is in every built-in algorithm's key, as results files have it.
    const own = tunings.includes(name) || values.length === 1 ? values : [undefined];
    if (all.length * own.length > MOST_RUNS) throw tooMany(all.length * own.length, "run");
    all = all.flatMap((options) => own.map((value) => ({ ...options, [name]: value })));
  }
  // A row is read without its algorithm's file, so only now can it be known which settings that one takes.
  return (all as RunOptions[]).map((options) => checked(algorithmFile ? inEffect(options, tunings) : options));
}

/** Checked, and in a fixed order and form, since a job's key is a hash of them. */
function checked(options: RunOptions): Job["options"] {
  const given: RunOptions = { ...options, once: options.once || undefined, tree: options.tree || undefined };
  if (given.tree && given.duplicates !== undefined)
    throw new InputError("tree makes no check for repeated states, so it can't go with duplicates.", {
      parameter: "tree",
    });
  const names = Object.keys(optionsSchema.shape) as (keyof RunOptions)[];
  // JSON has no Infinity.
  const values = names.map((name) => [name, given[name] === Infinity ? Number.MAX_SAFE_INTEGER : given[name]]);
  return parseParams(optionsSchema, Object.fromEntries(values)) as unknown as Job["options"];
}
