import * as Plot from "@observablehq/plot";
import { countOf } from "@statespace/puzzle-kit/words";
import type { TradeOff, TradeOffPoint } from "../analysis/trade-off.ts";
import { type Chart, type ChartOptions, canvasFor } from "./canvas.ts";
import { formatCostRatio, formatCount } from "./numbers.ts";

const HEIGHT = 380;
const MOST_NAMED = 5;
/** In pixels: marks that are nearer than this, both across and up, share a label. */
const CROWDED = { across: 34, up: 16 };

export function tradeOffChart({ setting, instances, points, leftOut }: TradeOff, options: ChartOptions): Chart {
  const { width, plot } = canvasFor([...new Set(points.map(({ line }) => line))], options);
  const title = `Cost against work, by ${setting}`;
  const swept = points.filter(({ value }) => value !== undefined);
  const references = points.filter(({ value }) => value === undefined);
  // A greedy search may be so dear that it would flatten the sweep, so such a mark waits at the top with its figure.
  const top = Math.min(dearest(points), 1 + 2 * (dearest(swept) - 1));
  const x = workScale(points, width);
  const isNear = (a: TradeOffPoint, b: TradeOffPoint): boolean =>
    Math.abs(Math.log(a.generated / b.generated) / Math.log(x.domain[1] / x.domain[0])) * width < CROWDED.across &&
    (Math.abs(a.costRatio - b.costRatio) / (top - 1)) * HEIGHT < CROWDED.up;
  const place = { x: "generated", y: ({ costRatio }: TradeOffPoint) => Math.min(costRatio, top) };
  const mark = {
    ...place,
    symbol: "line",
    title: ({ line, value, generated, costRatio }: TradeOffPoint) =>
      `${line}${value === undefined ? "" : ` ${setting}=${value}`}\n${formatCount(generated)}, ${formatCostRatio(costRatio)}`,
  };
  const element = plot(title, {
    height: HEIGHT,
    marginLeft: 64,
    marginTop: 30,
    x: { ...x, type: "log", tickFormat: formatCount, grid: true, label: "States generated", inset: 16 },
    y: {
      label: "Cost above the best known",
      domain: [1, top],
      inset: 24,
      ticks: 6,
      grid: true,
      tickFormat: percentAbove,
    },
    marks: [
      // Larger, so that one still shows from under a mark of the sweep.
      Plot.dot(references, { ...mark, fill: "line", r: 7 }),
      Plot.line(swept, { ...place, z: "line", stroke: "line" }),
      Plot.dot(swept, { ...mark, fill: "line", r: 4 }),
      Plot.text(labelsOf(swept, isNear), { ...place, text: "text", dx: 5, dy: -12, textAnchor: "start" }),
      Plot.text(
        references.filter(({ costRatio }) => costRatio > top),
        { ...place, text: ({ costRatio }: TradeOffPoint) => `↑ ${formatCostRatio(costRatio)}`, dy: -16 },
      ),
    ],
  });
  const means = instances === 1 ? "" : ` The figures are geometric means over ${countOf(instances, "instance")}.`;
  const named = leftOut.slice(0, MOST_NAMED).join(", ") + (leftOut.length > MOST_NAMED ? ", and others" : "");
  const missing = leftOut.length > 0 ? ` With no mark, for want of a solution: ${named}.` : "";
  const caption = `Each mark on a line has its ${setting}. Lower and further left is better.${means}${missing}`;
  return { title, caption, element };
}

function dearest(points: readonly TradeOffPoint[]): number {
  return points.reduce((most, { costRatio }) => Math.max(most, costRatio), 1.01);
}

/** A sweep often spans less than a power of ten, so the ends and the ticks are at 1, 2 and 5. */
function workScale(points: readonly TradeOffPoint[], width: number): { domain: number[]; ticks: number[] } {
  const rounds = Array.from({ length: 48 }, (_, at) => [1, 2, 5][at % 3] * 10 ** Math.floor(at / 3));
  const first = rounds.findLastIndex((round) => points.every(({ generated }) => round <= generated));
  const last = rounds.findIndex((round, at) => at > first && points.every(({ generated }) => round >= generated));
  const spanned = rounds.slice(first, last + 1);
  const stride = Math.ceil((spanned.length * 70) / width);
  return { domain: [rounds[first], rounds[last]], ticks: spanned.filter((_, at) => at % stride === 0) };
}

function percentAbove(ratio: number): string {
  return ratio === 1 ? "best" : `+${Number(((ratio - 1) * 100).toPrecision(3))}%`;
}

/** Neighbours on a line that would hide each other's labels have one, such as "3–5". */
function labelsOf(
  points: readonly TradeOffPoint[],
  isNear: (a: TradeOffPoint, b: TradeOffPoint) => boolean,
): (TradeOffPoint & { text: string })[] {
  const labels: (TradeOffPoint & { text: string })[] = [];
  for (const point of points) {
    const last = labels.findLast(({ line }) => line === point.line);
    if (last && isNear(last, point)) last.text = `${last.value}–${point.value}`;
    else labels.push({ ...point, text: String(point.value) });
  }
  return labels;
}
