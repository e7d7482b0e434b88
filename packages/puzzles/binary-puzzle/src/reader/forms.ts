import type { Alphabet } from "./alphabet.ts";
import type { Layout } from "./layout.ts";
import { readLists } from "./lists.ts";
import type { Span } from "./source-lines.ts";
import { readTable } from "./table.ts";
import { readUnrulyId } from "./unruly-id.ts";

/** The ids in the lines, or else the lists, or else the table that they make. There is always at least one. */
export function layoutsIn(lines: readonly Span[], alphabet: Alphabet): Layout[] {
  const ids = lines.flatMap((line) => readUnrulyId(line) ?? []);
  const found = ids.length > 0 ? ids : readLists(lines, alphabet);
  return found.length > 0 ? found : [readTable(lines, alphabet)];
}
