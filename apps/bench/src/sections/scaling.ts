import { insist } from "../answer-checks.ts";
import { seededBoard } from "../instances.ts";
import type { ScalingRequest } from "../probes/scaling.ts";
import { probe } from "../processes.ts";
import { figure, median, repeated, type Section, type Settings } from "../section.ts";

const SMALL = 200_000;
const LARGE = 10 * SMALL;

function perState(request: ScalingRequest, repeats: number): { nanoseconds: number; bytes: number } {
  const runs = repeated(repeats, () => {
    const result = probe("scaling", request);
    insist(result?.expanded === request.expansions, "the search ended early");
    return result;
  });
  return {
    nanoseconds: median(runs.map(({ seconds, stored }) => (1e9 * seconds) / stored)),
    bytes: median(runs.map(({ bytes, stored }) => bytes / stored)),
  };
}

/** The first random board from this seed on that A* doesn't finish within the larger run. */
function hardBoard(firstSeed: number): number[] {
  for (let seed = firstSeed; ; seed++) {
    const { tiles } = seededBoard(seed);
    if (probe("scaling", { form: "in-place", algorithm: "astar", tiles, expansions: LARGE })?.expanded === LARGE)
      return tiles;
  }
}

export function scaling({ seed, repeats }: Settings): Section {
  const tiles = hardBoard(seed);
  const rows = (["in-place", "plain"] as const).flatMap((form) =>
    (["bfs", "astar"] as const).map((algorithm) => {
      const [small, large] = [SMALL, LARGE].map((expansions) =>
        perState({ form, algorithm, tiles, expansions }, repeats),
      );
      const change = (measure: "nanoseconds" | "bytes"): string[] =>
        [small[measure], large[measure], large[measure] / small[measure]].map(figure);
      return [form, algorithm, ...change("nanoseconds"), ...change("bytes")];
    }),
  );
  return {
    title: `Scaling: for each stored state, after ${figure(SMALL)} expansions and after ${figure(LARGE)}`,
    columns: ["form", "algorithm", "ns, small", "ns, large", "ratio", "bytes, small", "bytes, large", "ratio"],
    rows,
    notes: [],
  };
}
