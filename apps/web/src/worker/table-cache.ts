import { memoryCache } from "@statespace/puzzle-runner/table-cache";

/** What a worker tells its page, apart from its answers, while it builds a heuristic's tables. */
export interface Building {
  /** The share that is done. It is left out once the building has ended. */
  building: { share?: number };
}

/** A message gets through even while its worker is busy, so this gives progress to every view. */
export const tableCache = memoryCache((_name, build) => {
  const tell = (share?: number): void => postMessage({ building: { share } } satisfies Building);
  let percent = -1;
  try {
    return build((share) => {
      if (Math.floor(share * 100) !== percent) tell(share);
      percent = Math.floor(share * 100);
    });
  } finally {
    tell();
  }
});
