// Telling apart the rows of one algorithm. Across puzzles it is one contender, though each puzzle has its own default
// heuristic and each command its own limits. So a thing counts only where an instance was run with several values of it.
import { contenderName } from "../runs/contenders.ts";
import { algorithmKey, type Contender, caseKey, type Row, type RunOptions } from "../runs/row.ts";
import { groupBy } from "./statistics.ts";

export interface LabelledContender extends Contender {
  /** Those of its options in which it differs from another contender with the same algorithm. */
  options?: RunOptions;
}

export interface Labels {
  contenderOf(row: Row): LabelledContender;
  /** Names the row's heuristic even where that tells nothing apart. */
  rowLabel(row: Row): string;
  /** Every option that is in some label. */
  optionNames: (keyof RunOptions)[];
}

/** Such as "Weighted A* manhattan weight=1.5". */
export function contenderLabel(contender: LabelledContender): string {
  const settings = Object.entries(contender.options ?? {}).map(([name, value]) => `${name}=${value}`);
  return [contenderName(contender), ...settings].join(" ");
}

export function labelsFor(rows: readonly Row[]): Labels {
  const namesakes = groupBy(rows, (row) => row.algorithm).filter((own) => new Set(own.map(algorithmKey)).size > 1);
  const sharedIds = new Set(namesakes.map(([{ algorithm }]) => algorithm));
  const hasSeveralHeuristics = new Set<string>();
  const varying = new Map<string, Set<keyof RunOptions>>();
  for (const rivals of groupBy(rows, (row) => algorithmKey(row) + caseKey(row))) {
    const [first] = rivals;
    const key = algorithmKey(first);
    if (rivals.some((row) => row.heuristic !== first.heuristic)) hasSeveralHeuristics.add(key);
    for (const name of rivals.flatMap(namesOfOptions))
      if (rivals.some((row) => row.options?.[name] !== first.options?.[name]))
        varying.set(key, (varying.get(key) ?? new Set()).add(name));
  }
  const contenderOf = (row: Row): LabelledContender => {
    const { algorithm, algorithmFile, heuristic } = row;
    const key = algorithmKey(row);
    const names = namesOfOptions(row).filter((name) => varying.get(key)?.has(name));
    return {
      algorithm,
      ...(sharedIds.has(algorithm) && { algorithmFile }),
      ...(hasSeveralHeuristics.has(key) && { heuristic }),
      ...(names.length > 0 && { options: Object.fromEntries(names.map((name) => [name, row.options?.[name]])) }),
    };
  };
  return {
    contenderOf,
    rowLabel: (row) => contenderLabel({ ...contenderOf(row), heuristic: row.heuristic }),
    optionNames: [...new Set([...varying.values()].flatMap((names) => [...names]))],
  };
}

function namesOfOptions({ options = {} }: Row): (keyof RunOptions)[] {
  return Object.keys(options) as (keyof RunOptions)[];
}
