/** A fault in a problem's own code, such as a negative cost. */
export class ProblemError extends Error {
  override readonly name = "ProblemError";
}

/** A search that can't be run as asked: a bad option, or an algorithm that needs something that the problem lacks. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}
