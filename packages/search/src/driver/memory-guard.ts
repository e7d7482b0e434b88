import { type NodeMemory, nodeMemory } from "./node-memory.ts";

const MB = 2 ** 20;
/** A page can't ask how much memory it has, so it keeps to an amount that a phone survives. */
const BROWSER_BYTES = 768 * MB;
const SHARE_OF_MACHINE = 0.6;
// Collect at the first share of the heap, and stop if more than the second is still in use. Without the gap between
// them, a search near the limit would do little but collect.
const COLLECT_AT = 0.8;
const STOP_AT = 0.7;

/** Decides when a search has used its memory: the user's limit, the machine's, or the JavaScript heap's. */
export class MemoryGuard {
  private readonly limit: number;
  private readonly heapAtStart: number;
  /** How far the heap may grow past the user's limit on garbage alone before it is measured again. */
  private measureAbove = 0;

  constructor(maxMemoryMb: number | undefined) {
    this.limit = (maxMemoryMb ?? Infinity) * MB;
    this.heapAtStart = maxMemoryMb === undefined ? 0 : (nodeMemory()?.heapUsed() ?? 0);
  }

  /** The most that may be held outside the heap. */
  get ceiling(): number {
    const node = nodeMemory();
    if (node === undefined) return this.limit === Infinity ? BROWSER_BYTES : this.limit;
    return Math.min(this.limit, node.total * SHARE_OF_MACHINE);
  }

  /** `bytes` is exact and outside the heap. `heapGuess` stands in for the heap where that can't be measured. */
  isSpent(bytes: number, heapGuess: number): boolean {
    const node = nodeMemory();
    if (node === undefined) return bytes + heapGuess > this.ceiling;
    const used = node.heapUsed();
    if (bytes > this.limit || bytes + used > node.total * SHARE_OF_MACHINE) return true;
    if (used > node.heapLimit * COLLECT_AT && liveHeap(node) > node.heapLimit * STOP_AT) return true;
    if (heapGuess === 0 || bytes + used - this.heapAtStart <= Math.max(this.limit, this.measureAbove)) return false;
    const held = bytes + liveHeap(node) - this.heapAtStart;
    this.measureAbove = held + Math.max(8 * MB, this.limit / 8);
    return held > this.limit;
  }
}

/** Garbage, such as an earlier search's, must not stop this one. */
function liveHeap(node: NodeMemory): number {
  node.collectGarbage();
  return node.heapUsed();
}
