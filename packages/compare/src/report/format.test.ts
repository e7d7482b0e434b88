import fc from "fast-check";
import { parseHTML } from "linkedom";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { summarize } from "../analysis/comparison.ts";
import { solved, unsolved } from "../testing/rows.ts";
import { comparisonFormats, formatComparison } from "./format.ts";
import { lessons } from "./lessons.ts";
import { formatCount, formatTime } from "./numbers.ts";
import { runsTable } from "./tables.ts";

/** A comparison with this text wherever a user's can go, and with everything that a report can show. */
function comparisonNaming(text) {
  const names = (step) => ({ puzzle: text, id: text, params: { step }, sweep: { [text]: step }, machine: text + step });
  return summarize(
    [1, 2].flatMap((step) => [
      solved("astar", { ...names(step), heuristic: text, guarantee: "cheapest", cost: 5 }),
      solved("astar", { ...names(step), heuristic: `${text}2`, generated: 12_345_678 * step }),
      { ...unsolved("bfs", "error", names(step)), message: text },
      unsolved("iddfs", "stopped", { ...names(step), reason: "time" }),
    ]),
  );
}

test("the page has its three kinds of chart, needs no other file, and holds no markup from a user", async () => {
  const text = `"'></title></style></svg><script>x</script><img src=x>&lt;`;
  const html = await formatComparison(comparisonNaming(text), "html");
  expect(html).not.toMatch(/<script|<img|<link|url\(|href=/);
  const { document } = parseHTML(html);
  expect(document.querySelectorAll('svg[role="img"]')).toHaveLength(3);
  expect(document.querySelector(".note").textContent).toBe(text);
  expect(document.querySelector("h2").textContent).toBe("The algorithms disagree");
});

test.each(["=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "\t=1", "=1\n+2", 'a",=1'])(
  "CSV keeps %j as text",
  async (text) => {
    const { data } = Papa.parse((await formatComparison(comparisonNaming(text), "csv")).trim());
    expect(data).toHaveLength(9);
    expect(data.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    expect(data[1][data[0].indexOf("id")]).toContain(text.trim());
  },
);

test("Markdown keeps its columns, and holds no markup from a user", async () => {
  const markdown = await formatComparison(comparisonNaming("a|b\n<b>[x](y)`"), "markdown");
  expect(markdown).not.toMatch(/<b>|[^\\][[`]/);
  const tables = markdown.split("\n\n").filter((block) => block.startsWith("|"));
  expect(tables).toHaveLength(3);
  for (const table of tables) {
    const cellCounts = table
      .trim()
      .split("\n")
      .map((line) => line.split(/(?<!\\)\|/).length);
    expect(new Set(cellCounts).size).toBe(1);
  }
});

test("the terminal's table fits 100 columns whatever the names, and can't drive the terminal", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ maxLength: 250, size: "max" }), async (text) => {
      const pretty = await formatComparison(comparisonNaming(`\x1b[2J${text}`));
      expect(pretty).not.toContain("\x1b");
      expect(pretty.split("\n").filter((line) => line.length > 100)).toEqual([]);
      expect(pretty).toContain("DISAGREE");
    }),
    { numRuns: 40 },
  );
});

test.each(comparisonFormats)("%s copes with no rows, no counts and no costs", async (format) => {
  const impossible = unsolved("bfs", "unsolvable", { generated: 0, ms: 0 });
  const free = solved("bfs", { cost: 0, length: 0, generated: 1, ms: 0, id: "b" });
  for (const rows of [[], [impossible], [impossible, free]])
    expect(await formatComparison(summarize(rows), format)).not.toMatch(/NaN|Infinity|undefined|∞|⚠/);
});

test("the best of a group is one that finished, and a tie of all marks none", () => {
  const rows = [solved("bfs"), solved("astar", { generated: 4 }), unsolved("dfs", "stopped", { generated: 2 })];
  const { columns, groups } = runsTable(summarize(rows));
  const marked = groups[0].lines.map(({ cells }) => columns.filter((_, at) => cells[at].best).map((c) => c.heading));
  expect(marked).toEqual([[], ["Expanded", "Generated", "Stored"], []]);
});

test("the lessons give no win to a costlier answer", () => {
  const rows = ["a", "b"].flatMap((id) => [
    solved("bfs", { id, generated: 100, ms: 0.5 }),
    solved("astar", { id }),
    solved("greedy", { id, generated: 5, cost: 3, ms: 0.1 }),
  ]);
  expect(lessons(summarize(rows)).map(({ text }) => text)).toEqual([
    "It was the fastest on 2 instances. At worst it generated 10 times as many states as the best (toy: a).",
    "It generated the fewest states on 2 instances and stored the fewest states on 2.",
    "It missed the best cost on 2 instances (up to +50%).",
  ]);
});

test("figures change unit as they round", () => {
  expect([999_999, 999_999.7, 12_345_678].map(formatCount)).toEqual(["999,999", "1M", "12.3M"]);
  expect([0.01234, 0.9999, 999.9].map(formatTime)).toEqual(["12.3 µs", "1 ms", "1 s"]);
});

test("CSV gives a row's warning in a last column", async () => {
  const csv = await formatComparison(summarize([solved("bfs"), solved("dfs", { warning: "Look out." })]), "csv");
  expect(
    csv
      .trim()
      .split("\n")
      .map((line) => line.split(",").at(-1)),
  ).toEqual(["warning", "", "Look out."]);
});
