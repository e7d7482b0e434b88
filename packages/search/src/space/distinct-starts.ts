import type { Space } from "./space.ts";

/** The starts in order, without those that repeat an earlier one. If there are several, the cursor is moved. */
export function distinctStarts<State>(space: Space<State, unknown>): readonly State[] {
  if (space.starts.length === 1) return space.starts;
  const table = space.createTable();
  return space.starts.filter((start) => {
    const known = table.size;
    space.place(start);
    return table.intern() === known;
  });
}
