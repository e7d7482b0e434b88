// What guarded code and the worker that runs it agree on. It is apart so that the worker loads no parser.

export const GUARD_GLOBAL = "statespaceGuard";
/** A line with this comment is left as it is. */
export const EXEMPTION = "// no limit";

/** Each throws to stop the code. */
export interface LoopGuard {
  /** `since` is what it gave the last time, or at first 0. */
  loop(turns: number, since: number): number;
  /** For a loop that yields, whose time isn't its own. */
  yieldingLoop(turns: number): void;
  /** Gives back the list, which is about to grow. */
  growing<List>(list: List): List;
}
