import {
  compiledFormOf,
  type NextRound,
  type Round,
  withCompiledForm,
  withGrowth,
  withStanding,
} from "@statespace/search/internal";
import type { Compiled } from "../compiled.ts";
import type { Cursor } from "../machine/machine.ts";
import { Series, type Stage } from "./series.ts";

/** The heuristic that `fromRules` gives. Called directly it reads the first round's tables; a search may grow more. */
export function deriveHeuristic<State>(compiled: Compiled<State, unknown>, renames: boolean): (state: State) => number {
  const { machine, encode } = compiled;
  const values = new Int32Array(compiled.model.sizes.length);
  const heuristicBy = (estimate: (values: Int32Array) => number): ((state: State) => number) => {
    const packed = (cursor: Cursor): number => estimate(machine.valuesAt(cursor, values));
    const heuristic = withStanding("admissible", (state: State) => packed(encode(state)));
    return withCompiledForm(heuristic, compiled, packed);
  };
  let series: Series | undefined;
  const theSeries = (): Series => {
    series ??= new Series(compiled, renames);
    return series;
  };

  const roundOf = (
    stage: () => Stage,
    starts: () => Int32Array[],
    heuristic: Round<State>["heuristic"],
  ): Round<State> => ({
    heuristic,
    size: () => stage().size,
    next(): NextRound<State> | undefined {
      const next = theSeries().after(stage(), starts());
      if (next === undefined) return undefined;
      const load: NextRound<State>["load"] = (bytes) => {
        const stage = next.load(bytes);
        return { round: roundOf(() => stage, starts, heuristicBy(stage.estimate)), isBetter: stage.isBetter };
      };
      return { ...next, load };
    },
  });

  return withGrowth(
    heuristicBy((state) => theSeries().first.estimate(state)),
    {
      isFor: (isGoal) => compiledFormOf(isGoal)?.codec === compiled,
      firstRound(starts, onUse) {
        const heuristic = heuristicBy((state) => {
          onUse();
          return theSeries().opening.estimate(state);
        });
        const numbered = (): Int32Array[] => starts.map((start) => machine.valuesAt(encode(start)));
        return roundOf(() => theSeries().opening, numbered, heuristic);
      },
    },
  );
}
