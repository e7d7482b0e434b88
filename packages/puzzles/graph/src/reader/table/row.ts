import type { Way } from "../listing.ts";

/** One line of a table. */
export interface Row {
  fields: string[];
  line: number;
  /** Where it ends, if a quoted field runs over several lines. */
  lastLine?: number;
  /** The arrow that stood between its first two fields. */
  way?: Way;
}

/** Leaving aside rows of one field, which may be titles. */
export function hasOneWidth(rows: readonly Row[]): boolean {
  const widths = rows.map(({ fields }) => fields.length).filter((width) => width > 0);
  const body = widths.slice(widths.findIndex((width) => width > 1));
  return body.length > 0 && body.every((width) => width > 1 && width === body[0]);
}
