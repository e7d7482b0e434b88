import { describe, expect, test } from "vitest";
import { accept, playLink } from "../../testing/games.ts";
import { browserPath, eventually, goTo, press, sees, seriousFindings, useSite } from "../../testing/site.ts";
import { TOWN_ROADS } from "../../testing/towns.ts";

const map = (page) => page.getByRole("group", { name: "A graph." });
const town = (page, name) => map(page).getByRole("button", { name, exact: true });
/** A field becomes a menu only after a pause in the typing, and this waits for that. */
const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
const namePixels = (page) => map(page).evaluate((svg) => 14 * svg.getScreenCTM().a);

describe.skipIf(!browserPath)("the graph puzzle in the browser", () => {
  const open = useSite();

  test("a pasted graph starts clean, takes its ends from its nodes, and is played on the map", async () => {
    const page = await open("#/v1/play/graph");
    await press(page, "Paste one");
    for (const label of ["Graph", "From", "To", "Estimates"])
      expect(await page.getByLabel(label, { exact: true }).inputValue()).toBe("");
    expect(await page.getByLabel("Undirected").isChecked()).toBe(false);
    await page.getByLabel("Graph", { exact: true }).fill("S,A,4\nA,G,-4");
    await page.getByRole("alert").getByText("line 2").waitFor();
    await page.getByLabel("Graph", { exact: true }).fill("S,A,4\nA,G,4\nG,S,1");
    await menu(page, "From").selectOption("S");
    await menu(page, "To").selectOption("G");
    expect(await menu(page, "To").locator("option").allTextContents()).toEqual(["Choose…", "A", "G", "S"]);
    await accept(page, "Use this puzzle");

    expect(await town(page, "G").isDisabled()).toBe(true);
    await town(page, "A").click();
    await eventually(() => town(page, "G").isEnabled()).toBe(true);
    expect(await page.locator(".road.travelled").count()).toBe(1);
    expect(await seriousFindings(page)).toEqual([]);
    await town(page, "G").press("Enter");
    await sees(page, "Solved in 2 moves!");
    expect(await page.locator(".road.travelled").count()).toBe(2);
  });

  test("twenty towns can be read on a laptop and on a phone, and zoomed", async () => {
    const params = { graph: TOWN_ROADS, from: "Coldharbour", to: "Thornbury", undirected: true };
    const page = await open(playLink("graph", params), { viewport: { width: 1280, height: 800 } });
    expect(await namePixels(page)).toBeGreaterThanOrEqual(12);
    expect(await page.getByRole("button", { name: "Fit the whole graph" }).isDisabled()).toBe(true);
    const before = await namePixels(page);
    await press(page, "Zoom in");
    await eventually(() => namePixels(page)).toBeGreaterThan(before * 1.2);
    await page.setViewportSize({ width: 390, height: 720 });
    await page.reload();
    expect(await namePixels(page)).toBeGreaterThanOrEqual(12);
    await town(page, "Coldharbour").evaluate(
      (node) =>
        new Promise((seen) =>
          new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && seen()).observe(node),
        ),
    );
    await press(page, "Fit the whole graph");
    await eventually(() => page.locator(".pane").evaluate((pane) => pane.scrollWidth - pane.clientWidth)).toBe(0);
  });

  test("a loop stays on its node, long names differ, and a message names a setting and no flag", async () => {
    const [north, south] = ["North", "South"].map((side) => `The Royal Infirmary, ${side} Entrance`);
    const graph = `"${north}","${north}",2\n"${north}","${south}",3`;
    const page = await open(playLink("graph", { graph, from: south, to: north }));
    await eventually(() => town(page, north).locator("text").allTextContents()).toContainEqual(
      expect.stringContaining("North"),
    );
    const [loop, node] = await Promise.all(
      [page.locator(".road").first(), town(page, north).locator("rect")].map((part) =>
        part.evaluate((shape) => {
          const { x, y, width, height } = shape.getBBox();
          return { middle: x + width / 2, top: y, bottom: y + height };
        }),
      ),
    );
    expect([loop.middle, loop.bottom]).toEqual([expect.closeTo(node.middle, 0), expect.closeTo(node.top, 0)]);
    await sees(page, "use “Undirected” in Settings");
    for (const [link, message] of [
      [playLink("sliding-tiles", { tiles: "1 2 3 4 5 0" }), "“Width” in Settings"],
      [playLink("sliding-tiles", { tiles: "1 0 2 3\n".repeat(2000) }), "Give one board at a time."],
    ]) {
      await goTo(page, link);
      await sees(page, message);
      expect(await page.locator("main").innerText()).not.toMatch(/--\w|statespace \w/);
    }
  });
});
