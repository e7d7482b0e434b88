import { commandAdvice, countOf } from "@statespace/puzzle-kit/words";
import { cheaper } from "@statespace/search/internal";
import { type Case, puzzleName, type Row } from "../runs/row.ts";
import { contradiction } from "./known-cost.ts";
import { labelsFor } from "./labels.ts";

/** An instance on which one algorithm's solution refutes what another promised, or a run contradicts the known cost. */
export interface Disagreement extends Pick<Case, "puzzle" | "file" | "id"> {
  message: string;
}

type SolvedRow = Row & Required<Pick<Row, "cost" | "moves">>;

/** `rows` are those of one instance. Every solution among them has been replayed, so it is evidence. */
export function findDisagreement(rows: readonly Row[]): Disagreement | undefined {
  const { rowLabel } = labelsFor(rows);
  const refuted = refutedRows(rows, rowLabel);
  const contradicted = rows.flatMap((row) => {
    const text = contradiction(row);
    return text === undefined ? [] : [{ row, text: `${rowLabel(row)} ${text}` }];
  });
  const faults = [...refuted, ...contradicted.filter(({ row }) => !refuted.some((fault) => fault.row === row))];
  if (faults.length === 0) return undefined;
  const [{ puzzle, file, id }] = rows;
  const suspects = new Set(faults.map(({ row }) => row.algorithmFile ?? puzzleName(row)));
  const commands = [...suspects].map((name) => `"statespace doctor ${name}"`).join(" and ");
  const advice = commandAdvice(
    `${refuted.length > 0 ? "Run" : "Check the known cost, or run"} ${commands} to find the cause.`,
    "The doctor may find the cause.",
  );
  return { puzzle, file, id, message: [...faults.map(({ text }) => text), advice].join(" ") };
}

function refutedRows(rows: readonly Row[], label: (row: Row) => string): { row: Row; text: string }[] {
  const solved = rows.filter((row): row is SolvedRow => row.status === "solved");
  if (solved.length === 0) return [];
  const cheapest = solved.reduce((best, row) => (row.cost < best.cost ? row : best));
  const shortest = solved.reduce((best, row) => (row.moves.length < best.moves.length ? row : best));
  return rows.flatMap((row) => {
    const text = refutation(row, cheapest, shortest, label);
    return text === undefined ? [] : [{ row, text }];
  });
}

function refutation(
  row: Row,
  cheapest: SolvedRow,
  shortest: SolvedRow,
  label: (row: Row) => string,
): string | undefined {
  const { status, guarantee, cost = 0, moves = [], bound = Infinity } = row;
  const name = label(row);
  const but = `but ${label(cheapest)} found one that costs ${cheapest.cost}.`;
  if (status === "unsolvable") return `${name} says that there is no solution, ${but}`;
  if (guarantee === "cheapest" && cheaper(cheapest.cost, cost))
    return `${name} says that the cheapest solution costs ${cost}, ${but}`;
  if (guarantee === "within-weight" && cheaper(cheapest.cost * bound, cost))
    return `${name} says that a solution of cost ${cost} is within ${bound} times the cheapest, ${but}`;
  // A constraint puzzle's moves are free guesses, and on a hard one each search learns its way to its own tree.
  if (guarantee === "fewest-moves" && cost > 0 && shortest.moves.length < moves.length)
    return (
      `${name} says that the shortest solution has ${countOf(moves.length, "move")}, ` +
      `but ${label(shortest)} found one with ${shortest.moves.length}.`
    );
  return undefined;
}
