// A comparison's types as they are published: `algorithm` is a built-in id, unless `Id` says that it may be any.
import type { AlgorithmId } from "@statespace/search";
import type { Comparison as AnyComparison } from "./analysis/comparison.ts";
import type { AlgorithmSummary, Summary as AnySummary } from "./analysis/summaries.ts";
import type { Row as AnyRow } from "./runs/row.ts";

/** How a run went: what `solve` reports, or an error with a `message`. */
export interface Row<Id extends string = AlgorithmId> extends AnyRow {
  algorithm: Id;
}

export interface Summary<Id extends string = AlgorithmId> extends AnySummary {
  algorithms: (AlgorithmSummary & { algorithm: Id })[];
}

export interface Comparison<Id extends string = AlgorithmId> extends AnyComparison {
  rows: Row<Id>[];
  summaries: Summary<Id>[];
}
