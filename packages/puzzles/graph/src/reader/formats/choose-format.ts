import { InputError } from "@statespace/puzzle-kit";
import { setting } from "@statespace/puzzle-kit/words";
import { type Listing, nodesOf, type ReadingOptions } from "../listing.ts";
import { isComment, refuseManyLines } from "../table/table.ts";
import { isDimacs, listDimacs } from "./dimacs.ts";
import { isDot, listDot } from "./dot.ts";
import { listEdges } from "./edge-list.ts";
import { refuseForeignFormat } from "./foreign.ts";
import { listMatrix } from "./matrix.ts";
import { looksLabelled } from "./matrix-labels.ts";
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

  return options.matrix ? listMatrix(matrixRows(lines), options) : listTable(lines, options);
}

/** A table of figures may be edges or a matrix, so both are tried. */
function listTable(lines: readonly string[], options: ReadingOptions): Listing {
  const rowCount = lines.reduce((count, line) => count + (isComment(line) ? 0 : 1), 0);
  const cut = rowCount > 2 * MOST_MATRIX_NODES ? undefined : attempt(() => matrixRows(lines));
  const table = cut instanceof InputError ? undefined : cut;
  const matrix = table && attempt(() => listMatrix(table, options));
  const isMatrix = matrix !== undefined && !(matrix instanceof InputError);
  if (isMatrix && matrix.evidence === "labels") return matrix;
  const edges = attempt(() => listEdges(lines, options));
  if (!(edges instanceof InputError) && (!isMatrix || edges.hasNamedEnds)) return edges;
  if (!isMatrix) throw table && looksLabelled(table.rows) ? matrix : withMatrixAdvice(edges as InputError, lines);

  const edgesFit = !(edges instanceof InputError) && hasEnds(edges, options);
  const matrixFits = hasEnds(matrix, options);
  const { size, line, evidence } = matrix;
  const asMatrix = `a ${size}x${size} adjacency matrix`;
  const isLikelier = evidence === "diagonal" && (!edgesFit || (size > 2 && matrixFits));
  if (isLikelier)
    return withDoubt(
      matrix,
      `From line ${line}, the graph was read as ${asMatrix}. Use ${MATRIX} to confirm it or, ` +
        "if its lines are edges, put a header such as from, to, cost above them.",
    );
  if (edges instanceof InputError) throw withMatrixAdvice(edges, lines);
  if (edgesFit && !matrixFits && (evidence !== "diagonal" || size === 2)) return edges;
  return withDoubt(edges, `From line ${line}, each line was read as an edge. If they are ${asMatrix}, use ${MATRIX}.`);
}

function hasEnds(listing: Listing, { ends = [] }: ReadingOptions): boolean {
  const nodes = nodesOf(listing);
  return ends.every((end) => nodes.has(end));
}

function withDoubt(listing: Listing, doubt: string): Listing {
  return { ...listing, doubts: [doubt, ...(listing.doubts ?? [])] };
}

function withMatrixAdvice(error: InputError, lines: readonly string[]): InputError {
  const figures =
    lines.findLast((line) => /\d/.test(line) && !isComment(line))?.match(/\d+(\.\d*)?(e[-+]?\d+)?/g) ?? [];
  if (figures.length >= 3) error.message += ` If the file is an adjacency matrix, use ${MATRIX}.`;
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
