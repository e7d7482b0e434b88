// The marks that people write between the two nodes of an edge.
import type { Way } from "../listing.ts";

/** These need no spaces round them. */
export const ARROW = /<(?:-{1,3}|={1,2})>|(?:-{1,3}|={1,2})>|<-{1,3}|[\u2190\u2192\u2194\u21c4\u21d2\u27f5-\u27f7]/;
/** Names have these in them too. */
export const DASH = /-{1,3}|[\u2013\u2014]/;

const MARK = new RegExp(`^(?:${ARROW.source}|${DASH.source})$`);

/** Which way an edge goes, if the whole field is an arrow or a dash. */
export function wayOf(field: string | undefined): Way | undefined {
  if (field === undefined || !MARK.test(field)) return undefined;
  if (/^(<-+|[\u2190\u27f5])$/.test(field)) return "back";
  return /^([-=]+>|[\u2192\u21d2\u27f6])$/.test(field) ? "forward" : "both";
}
