// What a sweep of a setting shows: how the cost of a solution rises as the work falls.
import { SWEPT_SETTINGS, type SweptSetting } from "../runs/options.ts";
import { caseKey, type Row } from "../runs/row.ts";
import { contenderLabel, labelsFor } from "./labels.ts";
import { geometricMean, groupBy } from "./statistics.ts";

export interface TradeOffPoint {
  /** The contender's label without the swept setting, which the points of one line share. */
  line: string;
  /** The setting's value. An algorithm that doesn't take it is a lone point, for reference. */
  value?: number;
  generated: number;
  costRatio: number;
}

export interface TradeOff {
  setting: SweptSetting;
  /** How many instances the means are over. Every point's contender solved them all. */
  instances: number;
  points: TradeOffPoint[];
  /** The contenders that have no point, for failing some of those instances. */
  leftOut: string[];
}

/** One for each setting that has several values among the rows. */
export function findTradeOffs(rows: readonly Row[]): TradeOff[] {
  const { contenderOf, optionNames } = labelsFor(rows);
  return SWEPT_SETTINGS.filter((name) => optionNames.includes(name)).flatMap((setting) => {
    const contenders = groupBy(rows, (row) => contenderLabel(contenderOf(row))).flatMap((own) => {
      const contender = contenderOf(own[0]);
      const { [setting]: value, ...options } = contender.options ?? {};
      const isOfOtherSweep = value === undefined && SWEPT_SETTINGS.some((name) => name in options);
      const solved = new Map(own.filter((row) => row.costRatio !== undefined).map((row) => [caseKey(row), row]));
      const line = contenderLabel({ ...contender, options });
      return isOfOtherSweep ? [] : [{ label: contenderLabel(contender), line, value, solved }];
    });
    const common = commonKeys(contenders.filter(({ value }) => value !== undefined).map(({ solved }) => solved));
    if (common.length === 0) return [];
    const placed = contenders.filter(({ solved }) => common.every((key) => solved.has(key)));
    const points = placed.map(({ line, value, solved }): TradeOffPoint => {
      const mean = (of: (row: Row) => number | undefined): number =>
        geometricMean(common.map((key) => of(solved.get(key) as Row))) ?? 1;
      const generated = mean((row) => Math.max(1, row.stats?.generated ?? 0));
      return { line, value, generated, costRatio: mean((row) => row.costRatio) };
    });
    const leftOut = contenders.filter((contender) => !placed.includes(contender)).map(({ label }) => label);
    return [
      { setting, instances: common.length, points: points.sort((a, b) => (a.value ?? 0) - (b.value ?? 0)), leftOut },
    ];
  });
}

/** The instances that all solved, passing over any contender that would leave none, as a narrow beam may. */
function commonKeys(solved: readonly ReadonlyMap<string, Row>[]): string[] {
  const [most, ...others] = solved.toSorted((a, b) => b.size - a.size);
  let common = [...(most?.keys() ?? [])];
  for (const own of others) if (common.some((key) => own.has(key))) common = common.filter((key) => own.has(key));
  return common;
}
