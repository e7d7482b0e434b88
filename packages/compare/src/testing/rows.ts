/** A solved row. `length` is its number of moves, which is its cost unless that is given. */
export function solved(algorithm, { length = 2, generated = 10, ms = 1, ...rest } = {}) {
  return {
    puzzle: "toy",
    id: "a",
    params: {},
    algorithm,
    status: "solved",
    moves: Array(length).fill("step"),
    cost: length,
    guarantee: "none",
    stats: {
      expanded: generated >> 1,
      generated,
      duplicates: 0,
      reopened: 0,
      maxFrontier: 3,
      stored: generated,
      iterations: 1,
      elapsedMs: ms,
    },
    timing: { medianMs: ms, spreadMs: 0, repeats: 5 },
    ...rest,
  };
}

export function unsolved(algorithm, status, rest = {}) {
  return { ...solved(algorithm, rest), status, moves: undefined, cost: undefined, guarantee: undefined };
}
