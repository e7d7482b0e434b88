import {
  type Chart,
  caseName,
  charts,
  lessons,
  type Row,
  runsTable,
  summarize,
  summaryTables,
  type Table,
  toCsv,
} from "@statespace/compare/browser";
import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useSize } from "../ui/hooks.ts";
import { Notice } from "../ui/notice.tsx";
import { Scroller } from "../ui/scroller.tsx";

/** A panel's padding and border, from side to side, and the gap between two of them. */
const PANEL_EDGES = 42;
const GAP = 16;
const TWO_COLUMNS_FROM = 1000;

export function csvOf(rows: Row[]): string {
  return toCsv(summarize(rows));
}

/** The same summaries, charts and tables as the command line's report. */
export function Report({ rows }: { rows: Row[] }): VNode {
  const [frame, { width }] = useSize<HTMLDivElement>();
  const comparison = useMemo(() => summarize(rows), [rows]);
  // With one instance, only the first chart says anything that the table doesn't.
  const isSingle = new Set(rows.map(caseName)).size === 1;
  const columns = width >= TWO_COLUMNS_FROM && !isSingle ? 2 : 1;
  const drawn = useMemo(
    () => (width > 0 ? charts(comparison, { document, width: (width + GAP) / columns - GAP - PANEL_EDGES }) : []),
    [comparison, width],
  );
  const learned = lessons(comparison);
  return (
    <div ref={frame} class="stack">
      {comparison.disagreements.map((disagreement) => (
        <Notice key={caseName(disagreement)} tone="bad">
          <strong>The algorithms disagree on {caseName(disagreement)}.</strong> {disagreement.message}
        </Notice>
      ))}
      <div class="charts" style={{ "--columns": columns }}>
        {drawn.slice(0, isSingle ? 1 : undefined).map((chart) => (
          <ChartPanel key={chart.title} chart={chart} />
        ))}
        {learned.length > 0 && (
          <section class="panel">
            <h2>Where each wins, and what it pays</h2>
            <dl class="lessons">
              {learned.map(({ name, text }) => (
                <Fragment key={name}>
                  <dt>{name}</dt>
                  <dd>{text}</dd>
                </Fragment>
              ))}
            </dl>
          </section>
        )}
      </div>
      {[runsTable(comparison), ...summaryTables(comparison)].map((table) => (
        <TablePanel key={table.title} table={table} />
      ))}
    </div>
  );
}

function ChartPanel({ chart }: { chart: Chart }): VNode {
  return (
    <section class="panel">
      <h2>{chart.title}</h2>
      <p class="muted">{chart.caption}</p>
      <div ref={(holder) => holder?.replaceChildren(chart.element)} />
    </section>
  );
}

function TablePanel({ table: { title, caption, columns, groups } }: { table: Table }): VNode {
  const align = (at: number): string | undefined => (columns[at].numeric ? "number" : undefined);
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p class="muted">{caption} The best of each group is in bold.</p>
      <Scroller label={`Table: ${title}`}>
        <table>
          <thead>
            <tr>
              {columns.map(({ heading }, at) => (
                <th key={heading} scope="col" class={align(at)}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          {groups.map((group) => (
            <tbody key={group.title}>
              {group.title && (
                <tr>
                  <th scope="rowgroup" colSpan={columns.length}>
                    {group.title}
                  </th>
                </tr>
              )}
              {group.lines.map(({ cells, note }, line) => (
                <Fragment key={line}>
                  <tr>
                    {cells.map(({ text, best }, at) => (
                      <td key={at} class={align(at)}>
                        {best ? <strong class="best">{text}</strong> : text}
                      </td>
                    ))}
                  </tr>
                  {note && (
                    <tr>
                      <td class="note" colSpan={columns.length}>
                        {note}
                      </td>
                    </tr>
                  )}
                </Fragment>
              ))}
            </tbody>
          ))}
        </table>
      </Scroller>
    </section>
  );
}
