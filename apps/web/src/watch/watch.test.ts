import { catalog } from "@statespace/catalog";
import { solvePuzzle } from "@statespace/puzzle-runner";
import { describe, expect, test } from "vitest";
import { browserPath, counters, eventually, goTo, press, sees, seriousFindings, useSite } from "../testing/site.ts";

const tiles = "3 1 2 6 0 8 7 5 4";
const puzzle = await catalog["sliding-tiles"]();

function countsOf(options) {
  const { expanded, generated, duplicates, stored } = solvePuzzle(puzzle, { tiles }, options).stats;
  return { expanded, generated, duplicates, stored };
}

describe.skipIf(!browserPath)("watching a search in the browser", () => {
  const open = useSite();

  test("a route that high estimates spoilt is not called the cheapest", async () => {
    const params = { graph: "S,A,1\nA,G,1\nS,G,100", from: "S", to: "G", estimates: "S,0\nA,500" };
    const page = await open(`#/v1/watch/graph/astar?${new URLSearchParams(params)}`);
    await sees(page, 'The estimate is too high for "A"');
    await press(page, "Finish");
    await sees(page, "at a cost of 100. A cheaper one may exist.");
    await sees(page, "The estimates hid a route that costs 2.");
  });

  test("stepping A* ends with the counts of solve, and it steps back", async () => {
    const page = await open(`#/v1/watch/sliding-tiles/astar?tiles=${tiles}`);
    const expected = countsOf({ algorithm: "astar" });
    for (let expanded = 0; expanded <= expected.expanded; expanded++) {
      await eventually(() => counters(page)).toMatchObject({ expanded });
      await press(page, "Step");
    }
    await sees(page, "Solved in 8 moves.");
    expect(await counters(page)).toEqual(expected);
    expect(await page.locator(".state-graph .solution").count()).toBe(9);
    await press(page, "Back");
    await press(page, "Back");
    await eventually(() => counters(page)).toMatchObject({ expanded: expected.expanded - 1 });
    expect(await seriousFindings(page)).toEqual([]);

    const waiting = page.getByRole("region", { name: "Frontier" }).getByRole("button").last();
    await waiting.click();
    const board = (await waiting.textContent()).replaceAll(" /", ";").replace("_", "blank");
    await page.getByRole("img", { name: board }).waitFor();
  });

  test("two algorithms run side by side, and the back button returns to one", async () => {
    const page = await open(`#/v1/watch/sliding-tiles/astar:misplaced?tiles=${tiles}`);
    await press(page, "Side by side");
    await page.getByLabel("Second algorithm").selectOption("iddfs");
    await sees(page, "Bound 0");
    await press(page, "Finish");
    await sees(page, "No solution has fewer moves.");
    const [first, second] = await page.locator(".lane").all();
    expect(await counters(first)).toEqual(countsOf({ algorithm: "astar", heuristic: "misplaced" }));
    expect(await counters(second)).toEqual({ ...countsOf({ algorithm: "iddfs" }), bound: 8, restarts: 8 });
    await page.goBack();
    await page.goBack();
    await eventually(() => page.locator(".lane").count()).toBe(1);
  });

  test("a search with no end in sight goes on past its drawing, and is cancelled", async () => {
    const page = await open("#/v1/watch/sliding-tiles/iddfs?tiles=14+1+9+6+4+8+12+5+7+2+3+0+10+11+13+15");
    await press(page, "Finish");
    await sees(page, "The search goes on.");
    await eventually(async () => (await counters(page)).expanded).toBeGreaterThan(5000);
    const ended = Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
    await press(page, "Reset");
    await ended;
    await eventually(() => counters(page)).toMatchObject({ expanded: 0 });
  });

  test("an ending leaves open only what is open, and one side's error leaves the other", async () => {
    const page = await open("");
    const graph = (params) => new URLSearchParams({ graph: "S,A,0\nA,G,0\nX,S,1", from: "S", to: "G", ...params });
    const wide = Array.from({ length: 120 }, (_, n) => `S,n${n},1\n`).join("");
    for (const [link, ...messages] of [
      [`graph/greedy?${graph()}`, "at a cost of 0. No solution is cheaper."],
      ["sliding-tiles/beam?tiles=0+2+1+3+4+5+6+7+8&goal=first", "There is no solution, for the reason above."],
      [`graph/beam/bfs?${graph({ graph: `${wide}G,S,1` })}`, "every way has been ruled out", "go by the other search"],
      [`sliding-tiles/astar:best/bfs?tiles=1+0+2+3`, 'There is no heuristic "best"', "Solved in 1 move."],
    ]) {
      await goTo(page, `#/v1/watch/${link}`);
      await eventually(() => counters(page)).toMatchObject({ expanded: 0 });
      await press(page, "Finish");
      for (const message of messages) await sees(page, message);
      expect(await page.getByText(/may (still )?exist/).count()).toBe(0);
    }
  });

  test("ties, the goal test and tree search give the counts of solve, and go into the link", async () => {
    const page = await open(`#/v1/watch/sliding-tiles/astar:misplaced?tiles=${tiles}`);
    await press(page, "Conventions");
    await page.getByLabel("Ties").selectOption("alphabetical");
    await page.getByLabel("Goal test").selectOption("generate");
    await page.getByLabel("Tree search").click();
    await eventually(() => page.url()).toContain("astar:misplaced;ties=alphabetical;goal-test=generate;tree?");
    await press(page, "Finish");
    await sees(page, "A cheaper one may exist.");
    const options = {
      algorithm: "astar",
      heuristic: "misplaced",
      ties: "alphabetical",
      goalTest: "generate",
      tree: true,
    };
    expect(await counters(page)).toEqual(countsOf(options));
  });
});
