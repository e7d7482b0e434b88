export interface Diagnosis {
  findings: Finding[];
  examined: Examined[];
  /** What could not be checked. Only if this is empty too does a lack of findings clear the instances. */
  unchecked: Unchecked[];
  /** Ways to make a sound puzzle faster. */
  suggestions: string[];
}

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
    | "compact"
    | "copy"
    | "undo"
    | "pack"
    | "inverse"
    | "predecessors"
    | "reversible"
    | "goals"
    | "impossible"
    | "preset";
  severity: "error" | "warning";
  message: string;
}

export interface Examined {
  /** A preset's name, `default`, or `given`. */
  instance: string;
  states: number;
  /** Whether that is every reachable state. If not, it is those nearest to the start, and to a solution. */
  complete: boolean;
  /** The named heuristics that were examined, and those that were left out because they build tables. */
  heuristics: string[];
  skippedHeuristics: string[];
}

export interface Unchecked {
  check: Finding["check"];
  /** What was not checked, and why. */
  message: string;
  /** Named as in `examined`. */
  instances: string[];
}
