import type { Puzzle, RiverScene } from "@statespace/puzzle-kit";
import { onceEach } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import type * as z from "zod";
import { type Cast, type Counts, type RuleParams, readCrossing } from "./crossing.ts";
import { type Crossing, crossingProblem, type Group, isSafe, type RiverState } from "./model.ts";

export type RiverPuzzle<Schema extends z.ZodObject> = Puzzle<Schema, RiverState, Group>;

/** A river puzzle, from its cast and the few things that are its own. Its schema must include `ruleParams`. */
export function defineRiverPuzzle<Schema extends z.ZodObject>(
  cast: Cast,
  countsIn: (params: z.output<Schema>) => Counts,
  own: Required<Pick<RiverPuzzle<Schema>, "id" | "title" | "rules" | "params" | "positional" | "presets">>,
): RiverPuzzle<Schema> {
  const crossingOf = onceEach((params: z.output<Schema>) => readCrossing(cast, countsIn(params), params as RuleParams));
  const moveText = (load: Group): string =>
    cast.guards.letter.repeat(load.guards) + cast.threats.letter.repeat(load.threats);
  return {
    ...own,
    positionalFiles: ["start", "goal"],
    problem: (params) => crossingProblem(crossingOf(params)),
    impossible: (params) => unsafePosition(cast, crossingOf(params)),
    warning: (params) => crossingOf(params).warning,
    review: (result, params) =>
      result.status === "unsolvable" ? { reason: noWayAcross(cast, crossingOf(params)) } : {},
    moveText,
    answer: ({ actions }) => actions.map(moveText).join(","),
    stateText: (state, params) => stateText(cast, crossingOf(params), state),
    scene: (state, params) => scene(cast, crossingOf(params), state),
  };
}

function rightBank({ total }: Crossing, state: RiverState): Group {
  return { guards: total.guards - state.guards, threats: total.threats - state.threats };
}

function groupText({ guards, threats }: Cast, group: Group): string {
  return `${countOf(group.threats, threats.name, threats.plural)} and ${countOf(group.guards, guards.name, guards.plural)}`;
}

function ruleText({ guards, threats }: Cast, margin: number): string {
  return margin === 0
    ? `the ${threats.plural} outnumber the ${guards.plural}`
    : `the ${guards.plural} lead the ${threats.plural} by fewer than ${margin}`;
}

function unsafePosition(cast: Cast, crossing: Crossing): string | undefined {
  for (const end of ["start", "goal"] as const)
    for (const bank of [crossing[end], rightBank(crossing, crossing[end])])
      if (!isSafe(bank.guards, bank.threats, crossing.margin))
        return `At the ${end}, ${groupText(cast, bank)} share a bank, so ${ruleText(cast, crossing.margin)}.`;
  return undefined;
}

function noWayAcross(cast: Cast, { total, capacity, margin }: Crossing): string {
  const who = `${groupText(cast, total)} can't cross in a boat for ${capacity}`;
  return capacity === 1
    ? `${who}: whoever crosses has to bring it back.`
    : `${who}: every way ends in a position where ${ruleText(cast, margin)}.`;
}

function stateText({ guards, threats }: Cast, crossing: Crossing, state: RiverState): string {
  const bank = (group: Group): string => `${group.guards}${guards.letter} ${group.threats}${threats.letter}`;
  return `${bank(state)} ${state.boat === "left" ? "|B~|" : "|~B|"} ${bank(rightBank(crossing, state))}`;
}

function scene(cast: Cast, crossing: Crossing, state: RiverState): RiverScene {
  const right = rightBank(crossing, state);
  return {
    kind: "river",
    groups: [
      { ...cast.guards, banks: [state.guards, right.guards] },
      { ...cast.threats, banks: [state.threats, right.threats] },
    ],
    boat: { bank: state.boat === "left" ? 0 : 1, capacity: crossing.capacity },
    danger: { prey: 0, predator: 1, margin: crossing.margin, inBoat: crossing.boatRule },
  };
}
