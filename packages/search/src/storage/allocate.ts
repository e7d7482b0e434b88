/** Thrown inside a search to end it at a limit. The driver turns it into a result. */
export class LimitReached extends Error {
  constructor(readonly reason: "time" | "memory" | "aborted") {
    super(`The search reached its ${reason} limit.`);
  }
}

/** A new typed array. Where the system refuses the memory, the search stops instead of throwing. */
export function allocate<List>(kind: new (length: number) => List, length: number): List {
  try {
    return new kind(length);
  } catch {
    throw new LimitReached("memory");
  }
}

/** A copy of the list with room for at least `length` items. */
export function enlarged<List extends Int32Array | Float64Array>(list: List, length: number): List {
  const larger = allocate(list.constructor as new (length: number) => List, Math.max(length, list.length * 2));
  larger.set(list);
  return larger;
}
