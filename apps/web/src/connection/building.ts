import { useLayoutEffect, useState } from "preact/hooks";

/** For each worker that is building tables, the share that is done. */
const shares = new Map<Worker, number>();
const listeners = new Set<(share: number | undefined) => void>();

export function noteBuilding(worker: Worker, share: number | undefined): void {
  if (share === undefined) shares.delete(worker);
  else shares.set(worker, share);
  for (const listener of listeners) listener(shares.size > 0 ? Math.min(...shares.values()) : undefined);
}

/** How far the slowest building of tables has got, if there is any. */
export function useBuilding(): number | undefined {
  const [share, setShare] = useState<number | undefined>(undefined);
  useLayoutEffect(() => {
    listeners.add(setShare);
    return () => void listeners.delete(setShare);
  }, []);
  return share;
}
