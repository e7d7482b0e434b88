import { InputError, type RiverGroup } from "@statespace/puzzle-kit";
import { countOf, sentences } from "@statespace/puzzle-kit/words";
import * as z from "zod";
import { type Banks, MOST_IN_A_GROUP, readBanks } from "./banks-file.ts";
import type { Crossing, Group, RiverState } from "./model.ts";

/** Who plays the guards, and who the threats. */
export type Cast = Record<keyof Group, Omit<RiverGroup, "banks">>;

/** Listing one state's moves takes time that grows with the square of this. */
const LARGEST_BOAT = 1000;

export function groupSize(): z.ZodInt {
  return z.int().min(0).max(MOST_IN_A_GROUP);
}

type RuleShape = {
  boat: z.ZodDefault<z.ZodInt>;
  margin: z.ZodDefault<z.ZodInt>;
  boatRule: z.ZodDefault<z.ZodBoolean>;
  start: z.ZodOptional<z.ZodString>;
  goal: z.ZodOptional<z.ZodString>;
};

/** The parameters that every river puzzle has, after its two counts. */
export function ruleParams({ guards, threats }: Cast): RuleShape {
  const banks = `two lines, left bank then right, each ${guards.plural},${threats.plural},boat`;
  return {
    boat: z.int().min(1).max(LARGEST_BOAT).default(2).describe("how many the boat carries"),
    margin: z.int().min(0).default(0).describe(`how far the ${guards.plural} must lead in a mixed group`),
    boatRule: z.boolean().default(false).describe("apply the rule in the boat too"),
    start: z.string().optional().describe(`the starting position: ${banks}`),
    goal: z.string().optional().describe("the position to reach, in the same form"),
  };
}

export type RuleParams = z.output<z.ZodObject<RuleShape>>;

/** The counts that the user gave, and those to fall back on. */
export interface Counts {
  given: Partial<Group>;
  usual?: Group;
}

export function readCrossing(cast: Cast, counts: Counts, params: RuleParams): Crossing & { warning?: string } {
  const columns = [cast.guards.plural, cast.threats.plural, "boat"];
  const read = (name: "start" | "goal"): Banks | undefined => {
    const text = params[name];
    return text === undefined ? undefined : readBanks(text, name, columns);
  };
  const [start, goal] = [read("start"), read("goal")];
  const totalOf = (role: keyof Group): number => {
    const { name, plural } = cast[role];
    const fromFile = (start ?? goal)?.total[role];
    const given = counts.given[role];
    if (fromFile === undefined) {
      if (given === undefined)
        throw new InputError(`${plural} is missing. Say how many there are, or give a start position.`, {
          code: "missing",
          parameter: plural,
        });
      return given;
    }
    if (goal && goal.total[role] !== fromFile)
      throw new InputError(`start has ${countOf(fromFile, name, plural)}, but goal has ${goal.total[role]}.`, {
        parameter: "goal",
      });
    if (given !== undefined && given !== fromFile && given !== counts.usual?.[role])
      throw new InputError(
        `${plural} is ${given}, but ${start ? "start" : "goal"} has ${fromFile}. Leave the number out.`,
        { parameter: plural },
      );
    return fromFile;
  };
  const total = { threats: totalOf("threats"), guards: totalOf("guards") };
  const everyoneOpposite = (boat: RiverState["boat"]): RiverState =>
    boat === "left"
      ? { guards: 0, threats: 0, boat: "right" }
      : { guards: total.guards, threats: total.threats, boat: "left" };
  const first = start?.state ?? everyoneOpposite(goal?.state.boat ?? "right");
  const nobody = total.guards + total.threats === 0;
  const last = nobody ? first : (goal?.state ?? everyoneOpposite(first.boat));
  return {
    total,
    start: first,
    goal: last,
    capacity: params.boat,
    margin: params.margin,
    boatRule: params.boatRule,
    warning: sentences(start?.warning, goal?.warning),
  };
}
