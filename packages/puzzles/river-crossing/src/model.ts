import type { PlainProblem, Successor } from "@statespace/search";
import { withStanding } from "@statespace/search/internal";

/** Guards, such as chickens, are in danger when the threats, such as wolves, are too many. */
export interface Group {
  guards: number;
  threats: number;
}

/** Who is on the left bank, and where the boat is. */
export interface RiverState extends Group {
  boat: "left" | "right";
}

export interface Crossing {
  total: Group;
  start: RiverState;
  goal: RiverState;
  capacity: number;
  /** How far the guards must lead in a mixed group. */
  margin: number;
  /** Whether the rule holds in the boat too. */
  boatRule: boolean;
}

export function isSafe(guards: number, threats: number, margin: number): boolean {
  return guards === 0 || threats === 0 || guards - threats >= margin;
}

/** A move is the boat's load. */
export function crossingProblem(crossing: Crossing): PlainProblem<RiverState, Group> {
  const { total, start, goal, capacity, margin, boatRule } = crossing;

  function* successors(state: RiverState): Iterable<Successor<RiverState, Group>> {
    const fromLeft = state.boat === "left";
    const guardsHere = fromLeft ? state.guards : total.guards - state.guards;
    const threatsHere = fromLeft ? state.threats : total.threats - state.threats;
    for (let guards = Math.min(capacity, guardsHere); guards >= 0; guards--)
      for (let threats = Math.min(capacity - guards, threatsHere); threats >= (guards === 0 ? 1 : 0); threats--) {
        const leftGuards = fromLeft ? state.guards - guards : state.guards + guards;
        const leftThreats = fromLeft ? state.threats - threats : state.threats + threats;
        if (
          isSafe(leftGuards, leftThreats, margin) &&
          isSafe(total.guards - leftGuards, total.threats - leftThreats, margin) &&
          (!boatRule || isSafe(guards, threats, margin))
        )
          yield {
            action: { guards, threats },
            state: { guards: leftGuards, threats: leftThreats, boat: fromLeft ? "right" : "left" },
          };
      }
  }

  return {
    initial: start,
    goals: [goal],
    isGoal: (state) => state.guards === goal.guards && state.threats === goal.threats && state.boat === goal.boat,
    // Its states are few beside its moves, so copying them would save nothing.
    compact: false,
    successors,
    // The same load can always row straight back.
    predecessors: successors,
    key: (state) => (state.guards * (total.threats + 1) + state.threats) * 2 + (state.boat === "left" ? 0 : 1),
    heuristic: withStanding("admissible", (state: RiverState) => crossingsIfNobodyEats(state, goal, capacity)),
  };
}

/**
 * The exact answer to an easier puzzle, in which only the number of heads matters. Being a true distance there, it is
 * consistent here. After the one crossing that may be needed to bring the boat to its final side, each round trip
 * shifts at most `capacity - 1` heads either way.
 */
function crossingsIfNobodyEats(state: RiverState, goal: RiverState, capacity: number): number {
  const toGoRight = state.guards + state.threats - goal.guards - goal.threats;
  const oneWay = state.boat === goal.boat ? 0 : 1;
  const toGoWithBoat = state.boat === "left" ? toGoRight : -toGoRight;
  const remainder = Math.max(toGoWithBoat - oneWay * capacity, oneWay - toGoWithBoat);
  return remainder <= 0 ? oneWay : oneWay + 2 * Math.ceil(remainder / (capacity - 1));
}
