// What the checks that `guardLoops` put in a user's code call.
import { EXEMPTION, type LoopGuard } from "@statespace/catalog/guard";
import { grouped } from "@statespace/puzzle-kit/words";

const MOST_SECONDS = 4;
/** A browser's tab ends when one array has about a hundred million items, or its worker a few gigabytes. */
const MOST_TURNS = 50_000_000;
const MOST_YIELDS = 2_000_000;
const MOST_MEGABYTES = 500;
const BYTES_IN_SLOT = 8;
const BYTES_IN_OBJECT = 16;
const PUSHES_PER_CHECK = 16;
const SHORTEST_CHECKED = 4;

let pushes = 0;

function stop(what: string): never {
  throw new Error(`${what}, so it was stopped. If that is meant, add the comment ${EXEMPTION} to this line.`);
}

export const guard: LoopGuard = {
  loop(turns, since) {
    if (turns >= MOST_TURNS) stop(`This looks like an endless loop: it went round ${grouped(MOST_TURNS)} times`);
    const now = Date.now();
    if (since > 0 && now - since > MOST_SECONDS * 1000)
      stop(`This looks like an endless loop: it ran for ${MOST_SECONDS} seconds`);
    return since || now;
  },
  yieldingLoop(turns) {
    if (turns >= MOST_YIELDS) stop(`This looks like an endless loop: it went round ${grouped(MOST_YIELDS)} times`);
  },
  growing(list) {
    if (!Array.isArray(list) || list.length < SHORTEST_CHECKED) return list;
    // One push may add several items, so the length itself might never be a round number.
    if (++pushes % PUSHES_PER_CHECK !== 0) return list;
    const { length } = list;
    // An array with holes, such as a table by hash, takes far less room than its length suggests.
    if (list[length >>> 1] === undefined) return list;
    if (length * bytesOf(list[length - 1], list[length - 2], 2) > MOST_MEGABYTES * 2 ** 20)
      stop(
        `This looks like an endless loop: it filled an array with ${grouped(length)} items, or about ${MOST_MEGABYTES} MB`,
      );
    return list;
  },
};

/** A rough size of an item, less what it shares with the one before it. */
function bytesOf(item: unknown, before: unknown, depth: number): number {
  if (item === before || depth < 0) return BYTES_IN_SLOT;
  if (typeof item === "string") return BYTES_IN_SLOT + item.length;
  if (typeof item !== "object" || item === null) return BYTES_IN_SLOT;
  if (ArrayBuffer.isView(item)) return BYTES_IN_OBJECT + item.byteLength;
  if (Array.isArray(item)) return BYTES_IN_OBJECT + item.length * bytesOf(item[0], Object(before)[0], depth - 1);
  return Object.entries(item).reduce(
    (sum, [name, member]) => sum + bytesOf(member, Object(before)[name], depth - 1),
    BYTES_IN_OBJECT,
  );
}
