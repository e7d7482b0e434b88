import type { Finding, Unchecked } from "./diagnosis.ts";

/** What could not be checked in one instance. */
export interface Gap extends Omit<Unchecked, "instances"> {
  /** The instance has no solution, so another that has one makes up for it. */
  isForWantOfSolution?: boolean;
}

/** What a check has to say. */
export type Note = Finding | Gap | { suggestion: string };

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

export function gap(check: Finding["check"], message: string): Gap {
  return { check, message };
}

export function isFinding(note: Note): note is Finding {
  return "severity" in note;
}
