import { countOf } from "@statespace/puzzle-kit/words";
import type { Comparison } from "../analysis/comparison.ts";
import { contenderLabel, labelsFor } from "../analysis/labels.ts";
import { groupBy, lowest } from "../analysis/statistics.ts";
import { caseKey, caseName, type Row } from "../runs/row.ts";
import { isCold } from "../runs/timing.ts";
import { formatCostRatio, formatCount } from "./numbers.ts";
import { finishers } from "./tables.ts";

const contests = [
  { won: "generated the fewest states", lost: "generated", value: (row: Row) => row.stats?.generated },
  { won: "stored the fewest states", lost: "stored", value: (row: Row) => row.stats?.stored },
  { won: "was the fastest", value: ({ timing }: Row) => (isCold(timing) ? undefined : timing?.medianMs) },
];

/** For each algorithm, a few sentences on where it won and what it paid. Ties are nobody's win. */
export function lessons({ rows }: Comparison): { name: string; text: string }[] {
  const instances = groupBy(rows, caseKey).map(finishers);
  if (instances.length < 2 || instances.every((rivals) => rivals.length < 2)) return [];
  const { contenderOf } = labelsFor(rows);
  return groupBy(rows, (row) => contenderLabel(contenderOf(row))).flatMap((own) => {
    const text = [...strengthsAndPrice(new Set(own), instances), ...shortfalls(own)].join(" ");
    return text ? [{ name: contenderLabel(contenderOf(own[0])), text }] : [];
  });
}

function strengthsAndPrice(own: ReadonlySet<Row>, instances: readonly Row[][]): string[] {
  const wins: string[] = [];
  let worst = { times: 3, text: "" };
  for (const { won, lost, value } of contests) {
    let count = 0;
    for (const rivals of instances) {
      const row = rivals.find((rival) => own.has(rival));
      // A costlier answer is an answer to an easier question, so it neither wins nor sets the mark.
      const others = rivals.filter((rival) => rival !== row && (rival.costRatio ?? 1) === 1);
      const [mine, theirs] = [row && value(row), lowest(others.map(value))];
      if (!row || mine === undefined || theirs === undefined) continue;
      if (mine < theirs && (row.costRatio ?? 1) === 1) count++;
      const times = mine / Math.max(1, theirs);
      if (lost && times > worst.times)
        worst = {
          times,
          text: `At worst it ${lost} ${formatCount(times)} times as many states as the best (${caseName(row)}).`,
        };
    }
    if (count > 0) wins.push(`${won} on ${wins.length === 0 ? countOf(count, "instance") : count}`);
  }
  return [wins.length > 0 ? `It ${new Intl.ListFormat("en").format(wins)}.` : "", worst.text].filter(Boolean);
}

function shortfalls(own: readonly Row[]): string[] {
  const ratios = own.flatMap(({ costRatio = 1 }) => (costRatio > 1 ? [costRatio] : []));
  const stopped = own.filter((row) => row.status === "stopped").length;
  const dearest = formatCostRatio(ratios.reduce((a, b) => Math.max(a, b), 1));
  return [
    ratios.length > 0 ? `It missed the best cost on ${countOf(ratios.length, "instance")} (up to ${dearest}).` : "",
    stopped > 0 ? `It gave up on ${countOf(stopped, "instance")}.` : "",
  ].filter(Boolean);
}
