import * as Plot from "@observablehq/plot";
import { countOf } from "@statespace/puzzle-kit/words";
import type { TradeOff, TradeOffPoint } from "../analysis/trade-off.ts";
import { type Chart, type ChartOptions, canvasFor, logScale } from "./canvas.ts";
import { formatCostRatio, formatCount } from "./numbers.ts";

const HEIGHT = 380;
const MOST_NAMED = 5;
/** In pixels: marks that are nearer than this, both across and up, share a label. */
const CROWDED = { across: 34, up: 16 };

export function tradeOffChart({ setting, instances, points, leftOut }: TradeOff, options: ChartOptions): Chart {
  const { width, plot } = canvasFor([...new Set(points.map(({ line }) => line))], options);
  const title = `Cost against work, by ${setting}`;
  const work = points.map(({ generated }) => generated);
  const x = logScale(work, width - 64, formatCount);
  const highest = points.reduce((most, { costRatio }) => Math.max(most, costRatio), 1.01);
  const [least, most] = x.domain as number[];
  const isNear = (a: TradeOffPoint, b: TradeOffPoint): boolean =>
    Math.abs(Math.log(a.generated / b.generated) / Math.log(most / least)) * width < CROWDED.across &&
    (Math.abs(a.costRatio - b.costRatio) / (highest - 1)) * HEIGHT < CROWDED.up;
  const swept = points.filter(({ value }) => value !== undefined);
  const place = { x: "generated", y: "costRatio" };
  const element = plot(title, {
    height: HEIGHT,
    marginLeft: 64,
    marginTop: 30,
    x: { ...x, label: "States generated", inset: 16 },
    y: { label: "Cost above the best known", domain: [1, highest], inset: 22, grid: true, tickFormat: percentAbove },
    marks: [
      Plot.line(swept, { ...place, z: "line", stroke: "line" }),
      Plot.dot(points, {
        ...place,
        fill: "line",
        symbol: "line",
        r: 4,
        title: ({ line, value, generated, costRatio }: TradeOffPoint) =>
          `${line}${value === undefined ? "" : ` ${setting}=${value}`}\n${formatCount(generated)}, ${formatCostRatio(costRatio)}`,
      }),
      Plot.text(labelsOf(swept, isNear), { ...place, text: "text", dx: 5, dy: -11, textAnchor: "start" }),
    ],
  });
  const over = instances === 1 ? "one instance" : `geometric means over ${countOf(instances, "instance")}`;
  const named = leftOut.slice(0, MOST_NAMED).join(", ") + (leftOut.length > MOST_NAMED ? ", and others" : "");
  const missing = leftOut.length > 0 ? ` With no mark, for want of a solution: ${named}.` : "";
  const caption = `Marks are labelled by ${setting}, and are for ${over}. Lower and further left is better.${missing}`;
  return { title, caption, element };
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
