import { readFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { counting, linesOf, ROADS, test } from "../testing/commands.ts";

const TRACE = "statespace solve graph roads.csv --from S --to G --trace";

test("the conventions reach the search, the guarantee and the handout's caption", async ({ sh }) => {
  sh.write("roads.csv", ROADS);
  sh.write(
    "named.mjs",
    `export default { id: "named", stateText: (n) => "SZYG"[n], problem: () => ({ initial: 0, isGoal: (n) => n === 3,
    successors: (n) => (n === 0 ? [1, 2] : [3]).map((state) => ({ action: state, state })) }) };`,
  );
  const { trace } = await sh.json("statespace solve named.mjs --trace --ties alphabetical");
  expect(trace.map(({ state }) => state)).toEqual(["S", "Y", "Z"]);
  const { stdout } = await sh.run(`${TRACE} --algorithm dijkstra --goal-test generate --tree --format markdown`);
  expect(linesOf(stdout)).toEqual([
    "| step | expanded | g | h | f | frontier, the next first (f) |",
    "| --: | :-- | --: | --: | --: | :-- |",
    "| 1 | S | 0 | 0 | 0 | A (1), B (4) |",
    "| 2 | A | 1 | 0 | 1 | B (3), B (4), G (13) |",
    "| goal | G | 13 |  |  |  |",
    "",
    "Dijkstra, tree search, goal test on generation. Solved in 2 moves at a cost of 13, though there may be a better way.",
  ]);
});

test("the table has a column for the bound of an algorithm of one's own", async ({ sh }) => {
  sh.write("roads.csv", ROADS);
  sh.write("mine.ts", readFileSync(new URL("../../../../examples/algorithms/iterative-deepening.ts", import.meta.url)));
  expect((await sh.run(`${TRACE} --algorithm mine.ts --format markdown`)).stdout).toMatch(/^\| step .* \| bound \|/);
});

test("flags that don't go together are refused", async ({ sh }) => {
  await sh.refuses("statespace solve missionaries-cannibals --tree --duplicates path", /--tree or --duplicates/);
  await sh.refuses("statespace solve missionaries-cannibals --format svg", /Add --trace/);
});

describe("a handout", () => {
  test("keeps a user's text as text", async ({ sh }) => {
    const name = '<b>|*a*</b> &lt; \\N "\u001b\uffff';
    sh.write("odd.mjs", counting(`initial: ${JSON.stringify(name)}, successors: (n) => [{ action: n, state: 3 }]`));
    const [svg, markdown] = await Promise.all(
      ["svg", "markdown"].map((format) => sh.run(`statespace solve odd.mjs --trace --format ${format}`)),
    );
    expect(svg.stdout).toContain(">&lt;b&gt;|*a*&lt;/b&gt; &amp;lt; \\N &quot;\\u001b\ufffd</text>");
    expect(markdown.stdout).toContain("| 1 | &lt;b&gt;\\|\\*a\\*&lt;/b&gt; &amp;lt; \\\\N ");
  });

  test("of a long search says that it is cut short, and is still one table or picture", async ({ sh }) => {
    sh.write("far.mjs", counting("isGoal: (n) => n === 450"));
    const show = (flags) => sh.run(`statespace solve far.mjs --trace --format ${flags}`);
    const [dot, markdown, whole] = await Promise.all(["dot", "markdown", "markdown --full"].map(show));
    expect(dot.stdout).toMatch(/^digraph.*Solved in 450 moves.*cut short, after 149 of 450 expansions.*\}\n$/s);
    expect(markdown.stdout).toContain("The trace shows the first 200 of 450 expansions.");
    expect(whole.stdout.split("\n\n")[0].split("\n")).toHaveLength(2 + 450 + 1);
  });

  test("is drawn when there is no solution", async ({ sh }) => {
    const { exit, stdout } = await sh.run("statespace solve missionaries-cannibals 4 4 --trace --format svg");
    expect([exit, stdout]).toEqual([1, expect.stringMatching(/<svg.*No solution.*<\/svg>\n$/s)]);
  });
});
