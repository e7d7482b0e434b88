import type { Puzzle } from "@statespace/puzzle-kit";

/** The built-in puzzles by id. Each is loaded when it is asked for, so that a command starts quickly. */
export const catalog: Readonly<Record<string, () => Promise<Puzzle>>> = {
  "wolves-chickens": async () => (await import("@statespace/wolves-chickens")).wolvesChickens,
  "missionaries-cannibals": async () => (await import("@statespace/missionaries-cannibals")).missionariesCannibals,
  "binary-puzzle": async () => (await import("@statespace/binary-puzzle")).binaryPuzzle,
  "sliding-tiles": async () => (await import("@statespace/sliding-tiles")).slidingTiles,
  graph: async () => (await import("@statespace/graph")).graph,
  pddl: async () => (await import("@statespace/pddl")).pddl,
};
