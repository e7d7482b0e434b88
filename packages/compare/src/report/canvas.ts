// What every chart shares: its colours and shapes, its legend, and its scales.
import * as Plot from "@observablehq/plot";

export interface Chart {
  title: string;
  caption: string;
  /** The legend and the SVG. Its text and axes take the page's colour. */
  element: Element;
}

export interface ChartOptions {
  document: Document;
  /** In pixels. The default is 860. */
  width?: number;
}

// Each has a contrast of at least 3 against both white and near-black. The shapes carry the same meaning.
const colours = ["#3b7ddd", "#d9660b", "#1a9663", "#c653a8", "#8a6fe0", "#a68500", "#e0524d", "#1593a8", "#7f858f"];
const shapes = ["circle", "square", "triangle", "diamond", "star", "cross", "wye"] as const;

export interface Canvas {
  width: number;
  /** What the legend lists. */
  names: string[];
  plot(description: string, options: Plot.PlotOptions): Element;
}

export function canvasFor(names: string[], { document, width = 860 }: ChartOptions): Canvas {
  const shared = {
    document,
    style: { fontSize: "12px", background: "transparent" },
    color: { type: "categorical", domain: names, range: colours },
    symbol: { domain: names, range: names.map((_, at) => shapes[at % shapes.length]) },
  } satisfies Plot.PlotOptions;
  const plot: Canvas["plot"] = (ariaLabel, options) => {
    const figure = document.createElement("figure");
    figure.append(
      Plot.legend({ ...shared, fill: "color" }),
      Plot.plot({ ...shared, width, ariaLabel, marginRight: 30, marginBottom: 44, ...options }),
    );
    return asImage(figure);
  };
  return { width, names, plot };
}

/** Plot labels each group of marks, which ARIA forbids without a role. The tables hold the same figures. */
function asImage(figure: Element): Element {
  for (const group of figure.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  for (const svg of figure.querySelectorAll("svg"))
    if (svg.hasAttribute("aria-label")) svg.setAttribute("role", "img");
    else svg.setAttribute("aria-hidden", "true");
  return figure;
}

/** A log scale between whole powers of ten, with no more ticks than fit. */
export function logScale(values: number[], room: number, tickFormat: (value: number) => string): Plot.ScaleOptions {
  const low = Math.floor(Math.log10(values.reduce((a, b) => Math.min(a, b))));
  const high = Math.max(low + 1, Math.ceil(Math.log10(values.reduce((a, b) => Math.max(a, b)))));
  const stride = Math.ceil((high - low) / Math.max(1, Math.floor(room / 60)));
  const ticks = Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, at) => 10 ** (low + at * stride));
  return { type: "log", domain: [10 ** low, 10 ** high], ticks, tickFormat, grid: true };
}
