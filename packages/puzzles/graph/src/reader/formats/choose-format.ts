import { InputError } from "@statespace/puzzle-kit";
import { setting } from "@statespace/puzzle-kit/words";
import { type Listing, nodesOf, type ReadingOptions } from "../listing.ts";
import { isComment, refuseManyLines } from "../table/table.ts";
import { isDimacs, listDimacs } from "./dimacs.ts";
import { isDot, listDot } from "./dot.ts";
import { listEdges } from "./edge-list.ts";
import { refuseForeignFormat } from "./foreign.ts";
import { listMatrix } from "./matrix.ts";
import { isMatrixMarket, listMatrixMarket } from "./matrix-market.ts";
import { MOST_MATRIX_NODES, matrixRows } from "./matrix-rows.ts";
import { isNetworkx, listNetworkx } from "./networkx.ts";

interface Format {
  /** Goes by the first lines. */
  recognises(head: readonly string[]): boolean;
  list(lines: readonly string[], options: ReadingOptions): Listing;
  /** What to call it, if it can't be a matrix. */
  name?: string;
}

/** The formats that say what they are. Any other file is a table. */
const FORMATS: Format[] = [
  { recognises: isDot, list: listDot, name: "DOT" },
  { recognises: isDimacs, list: listDimacs, name: "DIMACS" },
  { recognises: isMatrixMarket, list: listMatrixMarket },
  { recognises: isNetworkx, list: listNetworkx, name: "a list of edges" },
];
const HEAD_LINES = 2000;
const MATRIX = setting("matrix");

export function listGraph(lines: readonly string[], options: ReadingOptions): Listing {
  refuseManyLines(lines, "graph");
  const head = lines.slice(0, HEAD_LINES);
  refuseForeignFormat(head);
  const format = FORMATS.find(({ recognises }) => recognises(head));
  if (format?.name && options.matrix)
    throw new InputError(`The graph is ${format.name}, not a matrix, so leave out ${MATRIX}.`, {
      code: "invalid",
      parameter: "matrix",
    });
  if (format) return format.list(lines, options);

  return options.matrix ? listMatrix(lines, options) : listTable(lines, options);
}

/** A table of figures may be edges or a matrix, so both are tried. */
function listTable(lines: readonly string[], options: ReadingOptions): Listing {
  const rowCount = lines.reduce((count, line) => count + (isComment(line) ? 0 : 1), 0);
  const matrix = rowCount > 2 * MOST_MATRIX_NODES ? undefined : attempt(() => listMatrix(lines, options));
  const isMatrix = matrix !== undefined && !(matrix instanceof InputError);
  if (isMatrix && matrix.evidence === "labels") return matrix;
  const edges = attempt(() => listEdges(lines, options));
  if (!(edges instanceof InputError) && (!isMatrix || edges.hasNamedEnds)) return edges;
  if (!isMatrix) throw matrix && looksLabelled(lines) ? matrix : withMatrixAdvice(edges as InputError, lines);

  const fits = (listing: Listing | InputError): boolean =>
    !(listing instanceof InputError) && (options.ends ?? []).every((end) => nodesOf(listing).has(end));
  const { size, line, evidence } = matrix;
  const asMatrix = `a ${size}x${size} adjacency matrix`;
  const isLikelier = evidence === "diagonal" && (!fits(edges) || (size > 2 && fits(matrix)));
  if (isLikelier)
    return withDoubt(
      matrix,
      `From line ${line}, the graph was read as ${asMatrix}. Pass ${MATRIX} to confirm it or, ` +
        "if its lines are edges, put a header such as from, to, cost above them.",
    );
  if (edges instanceof InputError) throw withMatrixAdvice(edges, lines);
  if (fits(edges) && !fits(matrix) && (evidence !== "diagonal" || size === 2)) return edges;
  return withDoubt(edges, `From line ${line}, each line was read as an edge. If they are ${asMatrix}, pass ${MATRIX}.`);
}

/** Whether a row begins with an empty corner, and the rows beneath it with its first two labels. */
function looksLabelled(lines: readonly string[]): boolean {
  const table = attempt(() => matrixRows(lines));
  if (table instanceof InputError) return false;
  const { rows } = table;
  return rows.some(
    ({ fields }, at) => fields[0] === "" && [1, 2].every((by) => fields[by] && fields[by] === rows[at + by]?.fields[0]),
  );
}

function withDoubt(listing: Listing, doubt: string): Listing {
  return { ...listing, doubts: [doubt, ...(listing.doubts ?? [])] };
}

function withMatrixAdvice(error: InputError, lines: readonly string[]): InputError {
  const figures =
    lines.findLast((line) => /\d/.test(line) && !isComment(line))?.match(/\d+(\.\d*)?(e[-+]?\d+)?/g) ?? [];
  if (figures.length >= 3) error.message += ` If the file is an adjacency matrix, pass ${MATRIX}.`;
  return error;
}

function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
