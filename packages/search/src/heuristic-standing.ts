/** What is known of a heuristic: that it never overestimates, that it sometimes does, or neither. */
export type Standing = "admissible" | "overestimates" | "unchecked";

// On the function and not the problem, so that it goes when the heuristic is replaced. A registered symbol is the same
// in every copy of the library.
const STANDING = /* @__PURE__ */ Symbol.for("statespace.standing");

/** Records what has been proved of a heuristic, and returns it. */
export function withStanding<Estimate extends (state: never) => number>(
  standing: Standing,
  heuristic: Estimate,
): Estimate {
  return Object.assign(heuristic, { [STANDING]: standing });
}

/** Having no heuristic is admissible. */
export function standingOf(heuristic: ((state: never) => number) | undefined): Standing {
  return heuristic === undefined ? "admissible" : (Reflect.get(heuristic, STANDING) ?? "unchecked");
}
