import * as Plot from "@observablehq/plot";
import type { Comparison } from "../analysis/comparison.ts";
import { contenderLabel, labelsFor } from "../analysis/labels.ts";
import { geometricMean, groupBy } from "../analysis/statistics.ts";
import { positiveTime } from "../analysis/summaries.ts";
import { findTradeOffs } from "../analysis/trade-off.ts";
import { caseKey, caseName, puzzleName, type Row } from "../runs/row.ts";
import { type Canvas, type Chart, type ChartOptions, canvasFor, logScale } from "./canvas.ts";
import { formatCount, formatTime } from "./numbers.ts";
import { tradeOffChart } from "./trade-off-chart.ts";

/** With more instances than this, the chart of work has a line for each algorithm instead. */
const MOST_LINES = 30;

interface Point extends Row {
  name: string;
  work: number;
}

/**
 * Cost against work along each swept setting, work by algorithm, growth along each swept parameter, and instances
 * solved against time: those that have data.
 */
export function charts({ rows }: Comparison, options: ChartOptions): Chart[] {
  const { contenderOf } = labelsFor(rows);
  // A run that generated nothing has no place on a log scale.
  const points = rows
    .map((row): Point => ({ ...row, name: contenderLabel(contenderOf(row)), work: row.stats?.generated ?? 0 }))
    .filter((point) => point.work > 0);
  const canvas = canvasFor([...new Set(points.map((point) => point.name))], options);
  const solved = points.filter((point) => point.status === "solved");
  return [
    ...findTradeOffs(rows).map((tradeOff) => tradeOffChart(tradeOff, options)),
    ...(points.length > 0 ? [workChart(points, canvas)] : []),
    ...growthCharts(points, canvas),
    ...(solved.length > 0 ? [timeChart(solved, canvas)] : []),
  ];
}

function shorten(text: string, length: number): string {
  return text.length <= length ? text : `…${text.slice(1 - length)}`;
}

function workChart(points: Point[], { width, names, plot }: Canvas): Chart {
  const title = "Work by algorithm";
  const instances = new Map(points.map((point) => [caseKey(point), caseName(point)]));
  const byInstance = instances.size <= MOST_LINES;
  const lines = byInstance ? instances : new Map(names.map((name) => [name, name]));
  const longest = Math.min(Math.floor(width / 17), Math.max(...[...lines.values()].map((label) => label.length)));
  const marginLeft = 20 + longest * 6.6;
  // Each algorithm has its own height within a line, so that equal counts don't hide each other.
  const stagger = byInstance ? 6 : 0;
  const dots = names.flatMap((name, at) =>
    [false, true].map((gaveUp) =>
      Plot.dot(
        points.filter((point) => point.name === name && (point.status === "stopped") === gaveUp),
        {
          x: "work",
          y: byInstance ? caseKey : "name",
          dy: (at - (names.length - 1) / 2) * stagger,
          r: 4,
          symbol: "name",
          ...(gaveUp ? { stroke: "name" } : { fill: "name", fillOpacity: byInstance ? 1 : 0.55 }),
          title: (point: Point) => `${caseName(point)}\n${point.name}: ${formatCount(point.work)}`,
        },
      ),
    ),
  );
  const work = points.map((point) => point.work);
  return {
    title,
    caption: "States generated, on a log scale. A hollow mark gave up there, so it needs at least that many.",
    element: plot(title, {
      height: 60 + lines.size * Math.max(30, 14 + names.length * stagger),
      marginLeft,
      marginTop: 10,
      x: { ...logScale(work, width - marginLeft, formatCount), label: "States generated", inset: 8 },
      y: {
        domain: [...lines.keys()],
        tickFormat: (key: string) => shorten(lines.get(key) ?? "", longest),
        tickSize: 0,
        label: null,
        grid: true,
      },
      marks: dots,
    }),
  };
}

function growthCharts(points: Point[], { plot }: Canvas): Chart[] {
  return groupBy(points, puzzleName).flatMap((ofPuzzle) =>
    [...new Set(ofPuzzle.flatMap((point) => Object.keys(point.sweep ?? {})))].flatMap((parameter) => {
      const steps = groupBy(
        ofPuzzle.filter((point) => point.sweep?.[parameter] !== undefined),
        (point) => `${point.sweep?.[parameter]} ${point.name}`,
      )
        // A mean over only the runs that finished would flatter an algorithm that gave up on the hard ones.
        .filter((runs) => runs.every((point) => point.status !== "stopped"))
        .map((runs) => ({
          name: runs[0].name,
          value: runs[0].sweep?.[parameter] ?? 0,
          work: geometricMean(runs.map((point) => point.work)) ?? 1,
        }))
        .sort((a, b) => a.value - b.value);
      if (steps.length === 0) return [];
      const title = `Growth with ${parameter}: ${puzzleName(ofPuzzle[0])}`;
      const work = steps.map((step) => step.work);
      const values = [...new Set(steps.map((step) => step.value))];
      const element = plot("Growth along a parameter", {
        height: 380,
        marginLeft: 64,
        marginTop: 30,
        x: { label: parameter, inset: 8, ticks: values.length <= 12 ? values : undefined, tickFormat: String },
        y: { ...logScale(work, 600, formatCount), label: "States generated" },
        marks: [
          Plot.line(steps, { x: "value", y: "work", z: "name", stroke: "name" }),
          Plot.dot(steps, { x: "value", y: "work", fill: "name", symbol: "name", r: 4 }),
        ],
      });
      const caption = "The geometric mean at each value, on a log scale. A value where a run gave up has no mark.";
      return [{ title, caption, element }];
    }),
  );
}

function timeChart(solved: Point[], { width, plot }: Canvas): Chart {
  const title = "Instances solved against time";
  const curves = groupBy(solved, (point) => point.name).map((own) =>
    own
      .map(positiveTime)
      .sort((a, b) => a - b)
      .map((ms, at) => ({ name: own[0].name, ms, count: at + 1 })),
  );
  const marked = curves.flatMap((curve) =>
    curve.filter(({ count }) => (curve.length - count) % Math.ceil(curve.length / 15) === 0),
  );
  const most = Math.max(...curves.map((curve) => curve.length));
  return {
    title,
    caption: "How many instances each algorithm solves, given this long for each. Higher and further left is better.",
    element: plot(title, {
      height: 340,
      marginLeft: 48,
      marginTop: 30,
      x: { ...logScale(solved.map(positiveTime), width - 80, formatTime), label: "Time for each instance" },
      y: { label: "Instances solved", domain: [0, most], ticks: Math.min(most, 6), tickFormat: "d", grid: true },
      marks: [
        Plot.line(curves.flat(), { x: "ms", y: "count", z: "name", stroke: "name", curve: "step-after" }),
        Plot.dot(marked, { x: "ms", y: "count", fill: "name", symbol: "name", r: 4 }),
      ],
    }),
  };
}
