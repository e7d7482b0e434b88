import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { browserPath, eventually, goTo, press, sees, seriousFindings, useSite } from "../testing/site.ts";

describe.skipIf(!browserPath)("comparing in the browser", () => {
  const open = useSite();

  test("the table and the charts fill in, download as CSV, and are there on return", async () => {
    const page = await open("#/v1/compare?puzzles=missionaries-cannibals&algorithms=bfs");
    await page.getByLabel("A*", { exact: true }).click();
    await eventually(() => page.url()).toContain("algorithms=bfs,astar");
    await press(page, "Run the comparison");
    await sees(page, "6 of 6 runs");
    await page.getByRole("img", { name: "Work by algorithm" }).waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
    const [header, ...lines] = readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const column = (name) => lines.map((line) => line[header.indexOf(name)]).join(" ");
    expect(column("algorithm")).toBe("bfs astar bfs astar bfs astar");
    expect(column("cost")).toBe("11 11 11 11 37 37");
    await goTo(page, "#/v1/play/graph");
    await page.reload();
    await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Compare" }).click();
    await sees(page, "6 of 6 runs");
    await page.getByRole("img", { name: "Work by algorithm" }).waitFor();
  });

  test("stopping ends the run's worker", async () => {
    const page = await open("#/v1/compare/sliding-tiles/iddfs?tiles=14+1+9+6+4+8+12+5+7+2+3+0+10+11+13+15");
    await page.getByLabel("Limit for each run").selectOption("60");
    await press(page, "Run the comparison");
    await sees(page, "0 of 1 runs");
    await press(page, "Stop comparing");
    await sees(page, "stopped");
    await eventually(() => page.workers().length).toBe(0);
  });

  test("unticking the last algorithm leaves none ticked", async () => {
    const page = await open("#/v1/compare/graph/bfs");
    const ticked = () => page.getByRole("checkbox", { checked: true }).count();
    await page.getByLabel("BFS", { exact: true }).click();
    await eventually(() => page.getByRole("button", { name: "Run the comparison" }).isDisabled()).toBe(true);
    expect(await ticked()).toBe(0);
    await page.getByLabel("DFS", { exact: true }).click();
    await eventually(ticked).toBe(1);
  });

  test("results and a draft that were stored as version 1 open", async () => {
    const stored = readFileSync(new URL("fixtures/storage-v1.json", import.meta.url), "utf8");
    const page = await open("#/v1/compare");
    await page.evaluate((entries) => void Object.assign(localStorage, entries), JSON.parse(stored));
    await page.reload();
    await page
      .getByRole("row", { name: /BFS.*solved.*11/ })
      .first()
      .waitFor();
    await goTo(page, "#/v1/play/own");
    await sees(page, "a draft of the maze");
  });
});
