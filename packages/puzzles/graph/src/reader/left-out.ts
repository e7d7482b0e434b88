// Titles, comments and extra columns are left out of an edge list. These make sure that no edge or cost went with them.
import { type Columns, isNumbering } from "./columns.ts";
import { isNumber } from "./numbers.ts";
import type { Row, Table } from "./table.ts";
import { faultAt, quote, tidyName } from "./written-graph.ts";

/** A first edge with other separators than the rest is one field, as a title is. */
export function refuseEdgeAsTitle(titles: readonly Row[], nodes: ReadonlySet<string>): void {
  for (const { fields, line } of titles.filter((title) => title.fields.length === 1)) {
    const [from, to, cost, ...rest] = fields[0].split(/[\s,;|]+/);
    const known = [from, to].filter((name) => nodes.has(name)).length;
    if (cost === undefined ? known === 2 : known > 0 && rest.length === 0 && isNumber(cost))
      throw faultAt("graph", line, "This looks like an edge, but its fields are not separated as the others' are.");
  }
}

/** Spreadsheets put no quotes round a name such as "#1 Dock", so its row looks like a comment. */
export function edgeAsComment({ lines, rows, separator }: Table, nodes: ReadonlySet<string>): string | undefined {
  const width = rows[rows.length - 1].fields.length;
  const advice = "If it is an edge, put quotes round its first name.";
  let doubt: string | undefined;
  for (const [index, text] of lines.entries()) {
    if (!/^\s*[#%][^\s#%][^"]*$/.test(text)) continue;
    const fields = text.split(separator).map(tidyName).filter(Boolean);
    if (nodes.has(fields[0]))
      throw faultAt("graph", index + 1, `This may be a comment, or an edge from ${quote(fields[0])}. ${advice}`);
    if (fields.length === width && nodes.has(fields[1]))
      doubt ??= `Line ${index + 1} of the graph was left out as a comment. ${advice}`;
  }
  return doubt;
}

/** A column of times such as 0:30 holds no numbers, and its heading may be a word that we don't know. */
export function unreadCosts(header: Row, body: readonly Row[], { from, to, cost }: Columns): string | undefined {
  const mayBeCosts = (heading: string, index: number): boolean =>
    index !== from &&
    index !== to &&
    !isNumbering(heading) &&
    body.some(({ fields }) => /\d/.test(fields[index] ?? ""));
  const heading = cost === undefined ? header.fields.find(mayBeCosts) : undefined;
  return heading && `The column ${quote(heading)} was not read as the cost, so every edge costs 1.`;
}
