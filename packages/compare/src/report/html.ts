import { printable } from "@statespace/puzzle-kit/reading";
import { countOf } from "@statespace/puzzle-kit/words";
import { parseHTML } from "linkedom";
import type { Comparison } from "../analysis/comparison.ts";
import { caseKey, caseName } from "../runs/row.ts";
import { charts } from "./charts.ts";
import { lessons } from "./lessons.ts";
import { type Line, runsTable, summaryTables, type Table } from "./tables.ts";

const TITLE = "Comparison of search algorithms";

const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2330; --faint: #596273; --rule: #dde1e8; --band: #f2f4f8;
  --best: #0b6b42; --alarm: #b3261e; --caution: #8a5a00 }
@media (prefers-color-scheme: dark) { :root { --paper: #14171d; --ink: #e4e8ef; --faint: #a0a9b8; --rule: #303642;
  --band: #1e232c; --best: #62d69f; --alarm: #ff8a80; --caution: #f0c060 } }
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif }
main { max-width: 940px; margin: 0 auto; padding: 2rem 1rem 4rem; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.8rem; line-height: 1.2 }
h2 { margin: 2.5rem 0 0; font-size: 1.2rem }
h1 + p, h2 + p { margin: 0.25rem 0 1rem; color: var(--faint); font-size: 0.9rem }
dl { display: grid; grid-template-columns: fit-content(30%) 1fr; gap: 0.5rem 1.5rem }
dt { font-weight: 600 }
dd { margin: 0 }
figure { margin: 0 }
.alarm, .caution { margin: 1.5rem 0; padding: 0.75rem 1rem; border-left: 5px solid var(--caution); background: var(--band) }
.alarm { border-color: var(--alarm) }
.alarm h2 { margin: 0; color: var(--alarm) }
.wide { overflow-x: auto }
.wide > figure { min-width: 640px }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums }
th, td { padding: 0.25rem 0.5rem; text-align: left; white-space: nowrap }
thead th { border-bottom: 2px solid var(--rule); color: var(--faint); font-weight: 500 }
tbody th { background: var(--band); white-space: normal }
td { border-top: 1px solid var(--rule) }
.number { text-align: right }
.note { border: 0; padding: 0 0.5rem 0.4rem 1.5rem; color: var(--caution); white-space: pre-wrap }
strong { color: var(--best) }
`;

type Child = Node | string;
type Make = (tag: string, attributes: Record<string, string>, children: Child[]) => Element;

/** One file that needs nothing else. Text only ever enters it as text nodes, which are escaped as it is written. */
export function toHtml(comparison: Comparison): string {
  const { rows, disagreements, warnings } = comparison;
  const { document } = parseHTML(
    `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${TITLE}</title><style>${STYLE}</style></head><body></body></html>`,
  );
  const make: Make = (tag, attributes, children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    for (const child of children) element.append(typeof child === "string" ? printable(child) : child);
    return element;
  };
  const figure = (title: string, caption: string, content: Element): Element =>
    make("section", {}, [
      make("h2", {}, [title]),
      make("p", {}, [caption]),
      make("div", { class: "wide", tabindex: "0" }, [content]),
    ]);
  const table = (data: Table): Element => figure(data.title, data.caption, drawTable(data, make));
  const list = (kind: string, title: string, items: { name: string; text: string }[]): Element[] => {
    const terms = items.flatMap(({ name, text }) => [make("dt", {}, [name]), make("dd", {}, [text])]);
    return items.length > 0 ? [make("section", { class: kind }, [make("h2", {}, [title]), make("dl", {}, terms)])] : [];
  };

  const scope = `${countOf(rows.length, "run")} on ${countOf(new Set(rows.map(caseKey)).size, "instance")}`;
  const disputed = disagreements.map((entry) => ({ name: caseName(entry), text: entry.message }));
  document.body.append(
    make("main", {}, [
      make("h1", {}, [TITLE]),
      make("p", {}, [`${scope}. In the tables, the best of each group is in bold.`]),
      ...list("alarm", "The algorithms disagree", disputed),
      ...warnings.map((warning) => make("p", { class: "caution" }, [`Warning: ${warning}`])),
      ...list("lessons", "Where each wins, and what it pays", lessons(comparison)),
      ...charts(comparison, { document, width: 940 }).map((chart) => figure(chart.title, chart.caption, chart.element)),
      ...[...summaryTables(comparison), runsTable(comparison)].map(table),
    ]),
  );
  return `${document.toString()}\n`;
}

function drawTable({ columns, groups }: Table, make: Make): Element {
  const align = (at: number): Record<string, string> => (columns[at].numeric ? { class: "number" } : {});
  const across = (tag: string, attributes: Record<string, string>, text: string | undefined): Element[] =>
    text === undefined ? [] : [make("tr", {}, [make(tag, { ...attributes, colspan: `${columns.length}` }, [text])])];
  const draw = ({ cells, note }: Line): Element[] => {
    const drawn = cells.map(({ text, best }, at) => make("td", align(at), [best ? make("strong", {}, [text]) : text]));
    return [make("tr", {}, drawn), ...across("td", { class: "note" }, note)];
  };
  const headings = columns.map(({ heading }, at) => make("th", { scope: "col", ...align(at) }, [heading]));
  return make("table", {}, [
    make("thead", {}, [make("tr", {}, headings)]),
    ...groups.map(({ title, lines }) =>
      make("tbody", {}, [...across("th", { scope: "rowgroup" }, title), ...lines.flatMap(draw)]),
    ),
  ]);
}
