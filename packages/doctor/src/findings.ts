export interface Finding {
  check:
    | "problem"
    | "mutation"
    | "determinism"
    | "cost"
    | "key"
    | "heuristic"
    | "admissible"
    | "consistent"
    | "copy"
    | "undo"
    | "pack"
    | "inverse"
    | "predecessors"
    | "goals"
    | "impossible"
    | "preset";
  severity: "error" | "warning";
  message: string;
}

/** A fault after which nothing more that the problem says can be trusted, so the examination ends. */
export class Fault extends Error {
  constructor(
    readonly check: Finding["check"],
    message: string,
  ) {
    super(message);
  }
}

export function error(check: Finding["check"], message: string): Finding {
  return { check, severity: "error", message };
}

export function warning(check: Finding["check"], message: string): Finding {
  return { check, severity: "warning", message };
}
