import { No } from "../storage/state-table.ts";
import type { RouteMap } from "./cheapest-routes.ts";

// Each walk here is a generator that yields `undefined` now and then, which gives the driver its chance to stop it.

type MovesFrom = RouteMap["movesFrom"];

/** Every route to a goal that repeats no state, its first step to a start. `stepsAfter` gives none at a goal, and only there. */
export function* listRoutes<Step extends { to: number }>(
  stepsAfter: (last: Step | undefined) => Step[],
): Generator<Step[] | undefined, void> {
  const route: Step[] = [];
  const choices = [{ steps: stepsAfter(undefined), next: 0 }];
  const onRoute = new Set<number>();
  for (let choice = choices.at(-1); choice !== undefined; choice = choices.at(-1)) {
    yield choice.steps.length === 0 ? route : undefined;
    const step = choice.steps[choice.next++];
    if (step === undefined) {
      choices.pop();
      onRoute.delete(route.pop()?.to ?? No.State);
    } else if (!onRoute.has(step.to)) {
      choices.push({ steps: stepsAfter(step), next: 0 });
      route.push(step);
      onRoute.add(step.to);
    }
  }
}

/**
 * The number of those routes. Ways flow forward from the starts, one strongly connected group at a time; a group has
 * more than one state only where moves that cost nothing form a cycle.
 */
export function* countRoutes(movesFrom: MovesFrom): Generator<undefined, bigint> {
  if (movesFrom.size === 0) return 0n;
  const waysIn = new Map<number, bigint>([[No.State, 1n]]);
  let total = 0n;
  for (const group of yield* connectedGroups(movesFrom)) {
    const places = new Map(group.map((state, place) => [state, BigInt(place)]));
    // Routes that are at one state, having used the same states of the group, have the same future and are merged.
    let routes = new Map<string, { state: number; used: bigint; ways: bigint }>();
    for (const [state, place] of places) {
      routes.set(`${state}`, { state, used: 1n << place, ways: waysIn.get(state) ?? 0n });
      waysIn.delete(state);
    }
    while (routes.size > 0) {
      const longer: typeof routes = new Map();
      for (const { state, used, ways } of routes.values()) {
        if (ways === 0n) continue;
        const moves = movesFrom.get(state) ?? [];
        if (moves.length === 0) total += ways;
        for (const { to } of moves) {
          const place = places.get(to);
          if (place === undefined) waysIn.set(to, (waysIn.get(to) ?? 0n) + ways);
          else if (((used >> place) & 1n) === 0n) {
            const nowUsed = used | (1n << place);
            const key = `${to} ${nowUsed.toString(32)}`;
            longer.set(key, { state: to, used: nowUsed, ways: ways + (longer.get(key)?.ways ?? 0n) });
          }
        }
        yield;
      }
      routes = longer;
    }
  }
  return total;
}

/** The strongly connected groups, each before those that it leads to (Tarjan's algorithm). */
function* connectedGroups(movesFrom: MovesFrom): Generator<undefined, number[][]> {
  const groups: number[][] = [];
  const ungrouped: number[] = [No.State];
  /** A state's position in `ungrouped`, or Infinity once it has a group. */
  const positions = new Map<number, number>([[No.State, 0]]);
  const path = [{ state: No.State as number, next: 0, lowest: 0 }];
  for (let frame = path.at(-1); frame !== undefined; frame = path.at(-1)) {
    yield;
    const move = movesFrom.get(frame.state)?.[frame.next++];
    if (move === undefined) {
      path.pop();
      if (frame.lowest < (positions.get(frame.state) ?? 0)) {
        const parent = path[path.length - 1];
        parent.lowest = Math.min(parent.lowest, frame.lowest);
        continue;
      }
      const group = ungrouped.splice(frame.lowest);
      for (const state of group) positions.set(state, Infinity);
      groups.push(group);
    } else if (positions.has(move.to)) frame.lowest = Math.min(frame.lowest, positions.get(move.to) ?? 0);
    else {
      positions.set(move.to, ungrouped.length);
      path.push({ state: move.to, next: 0, lowest: ungrouped.length });
      ungrouped.push(move.to);
    }
  }
  return groups.reverse();
}
