import { faultAt } from "../faults.ts";

const EXPORT = "which is not read. Save it as a table of edges, such as A,B,5 on each line, or as DOT.";

/** Each goes by how a file of its kind begins. */
const FOREIGN: [RegExp, string][] = [
  [
    /^type \w+\s+(height|width) \d+\s+(height|width) \d+\s+map\b/,
    "a Moving AI map: a grid, not a graph. Solve it with examples/grid-map.ts.",
  ],
  [/^<(\?xml|graphml|gexf)\b/, `XML, such as GraphML or GEXF, ${EXPORT}`],
  [/^((Creator|Version) .*\s+)*graph\s*\[/, `GML, ${EXPORT}`],
  [/^(\*network.*\s+)?\*vertices\s+\d/i, `a Pajek network, ${EXPORT}`],
  [/^(\[\s*)?\{\s*["'][^"'\n]*["']\s*:|^\[\s*(\(|\[\s*["'])/, `JSON or a Python value, ${EXPORT}`],
  [/^NAME\s*:.*\n(.*\n){0,10}?DIMENSION\s*:/, `a TSPLIB problem, ${EXPORT}`],
  [/^PK\p{Cc}{2}/u, "a zip file, such as a spreadsheet's workbook. Save the sheet as CSV."],
];

/** Names a format that is known and is not read, since its lines would be refused one by one, or taken for edges. */
export function refuseForeignFormat(head: readonly string[]): void {
  const first = head.findIndex((line) => line.trim() !== "");
  const start = head
    .slice(first, first + 20)
    .map((line) => line.trim().slice(0, 200))
    .join("\n");
  const [, description] = FOREIGN.find(([pattern]) => pattern.test(start)) ?? [];
  if (description) throw faultAt("graph", first + 1, `This is ${description}`);
}
