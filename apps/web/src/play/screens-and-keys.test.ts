import { describe, expect, test } from "vitest";
import { binaryLink, boatIsAt, cell, focused, playLink, runCode, tileIsAt, tilesLink } from "../testing/games.ts";
import { browserPath, counters, eventually, goTo, press, sees, useSite } from "../testing/site.ts";

const SCREENS = [
  [390, 720],
  [820, 1100],
  [1024, 700],
  [1280, 800],
];

const WALK = `import { definePuzzle } from "statespace";
export default definePuzzle({
  id: "walk",
  problem: () => ({ initial: 0, isGoal: (at) => at === 4, successors: (at) => [{ action: "to " + (at + 1), state: at + 1 }] }),
  scene: (at) => ({
    kind: "grid",
    rows: [[0, 1, 2, 3, 4].map((x) => ({ text: x === at ? "@" : "", move: "to " + x }))],
    keys: { [at === 2 ? "j" : "ArrowRight"]: "to " + (at + 1) },
  }),
});`;

/** The parts of the game that can't be seen whole without scrolling the page or a box in it. */
const hiddenParts = (page) =>
  page.locator(".game :is(.stage, button, .notice, .aim, .route-taken):visible").evaluateAll((parts) =>
    parts
      .filter((part) => {
        const box = part.getBoundingClientRect();
        const frames = [part.closest(".messages, .moves, .sheet-frame"), part.closest(".board"), part.closest(".game")];
        const screen = new DOMRect(0, -scrollY, innerWidth, innerHeight);
        return [screen, ...frames.flatMap((frame) => frame?.getBoundingClientRect() ?? [])].some(
          ({ top, bottom, right }) => box.top < top - 1 || box.bottom > bottom + 1 || box.right > right + 1,
        );
      })
      .map((part) => part.ariaLabel ?? part.textContent),
  );

/** Presses the keys within one task, so that no answer from a worker can come between them. */
const pressAtOnce = (page, keys) =>
  page.evaluate((keys) => {
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }, keys);

describe.skipIf(!browserPath)("small screens and keys", () => {
  const open = useSite();

  test("the board, its buttons and its message fit each screen together", async () => {
    const page = await open("#/v1/play/missionaries-cannibals");
    const fitsWith = async (message) => {
      await sees(page, message);
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await eventually(async () => [width, message, ...(await hiddenParts(page))]).toEqual([width, message]);
      }
    };
    await press(page, "Missionary on the left bank");
    await press(page, "Cross the river");
    await fitsWith("Oh no!");
    await goTo(page, tilesLink("1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15"));
    await page.getByRole("button", { name: "Tile 1," }).click();
    await fitsWith("Nobody can do better");
    await goTo(page, "#/v1/play/graph");
    await page.locator(".moves button").first().click();
    await press(page, "Hint");
    await fitsWith("Next:");
    await goTo(page, "#/v1/play/binary-puzzle");
    await page.getByLabel("Ready-made").selectOption({ index: 5 });
    await cell(page, 14, 14).waitFor();
    await press(page, "Hint");
    await press(page, "Tell me why");
    await fitsWith("must be");
  });

  test("arrow keys work on arrival and after a hint, none is dropped, and Alt+Left is the browser's", async () => {
    const page = await open(tilesLink("1 4 2 3 0 5 6 7 8"));
    await tileIsAt(page, 5, 2, 3);
    await page.keyboard.press("ArrowLeft");
    await tileIsAt(page, 5, 2, 2);
    await press(page, "Hint");
    await sees(page, "Next:");
    await page.keyboard.press("ArrowUp");
    await tileIsAt(page, 8, 2, 3);
    await page.evaluate(() => addEventListener("keydown", (event) => (globalThis.wasTaken = event.defaultPrevented)));
    await page.getByRole("button", { name: "Tile 8," }).press("Alt+ArrowRight");
    expect(await page.evaluate("wasTaken")).toBe(false);
    await page.keyboard.press("ArrowRight");
    await pressAtOnce(page, ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowRight"]);
    await sees(page, "Solved in 8 moves!");
    expect(await focused(page)).toContain("Tile 8");

    await goTo(page, binaryLink(["00__", "1_0_", "_1_0", "___1"]));
    await cell(page, 1, 1).waitFor();
    await page.keyboard.press("ArrowRight");
    await press(page, "Hint");
    await page.keyboard.press("ArrowDown");
    expect(await focused(page)).toContain("Row 2, column 2");

    await goTo(page, "#/v1/watch/sliding-tiles");
    await page.getByRole("slider", { name: "The selected state" }).press("ArrowRight");
    expect(await page.evaluate("wasTaken")).toBe(true);
    await page.keyboard.press("Alt+ArrowRight");
    expect(await page.evaluate("wasTaken")).toBe(false);
  });

  test("a scene's own cells and keys make its moves, each key as of the state that it meets", async () => {
    const page = await open("#/v1/play/own");
    await runCode(page, WALK);
    await page.getByRole("button", { name: "Row 1, column 2" }).click();
    await pressAtOnce(page, ["ArrowRight", "J", "ArrowRight"]);
    await sees(page, "Solved in 4 moves!");
  });

  test("a route is listed with its cost, and the focus outlasts the button that it was on", async () => {
    const page = await open(playLink("graph", { graph: "S,X,1\nS,A,2\nA,B,3\nB,G,1.5", from: "S", to: "G" }));
    await page.locator(".moves").getByRole("button", { name: "S -> A" }).press("Enter");
    await eventually(() => focused(page)).toContain("A -> B");
    await page.locator(".moves").getByRole("button", { name: "A -> B" }).dblclick();
    await sees(page, "Route: S → A → B, which costs 5.");
    await page.keyboard.press("Enter");
    await sees(page, "Route: S → A → B → G, which costs 6.5.");
    expect(await page.evaluate(() => document.activeElement.closest(".game") !== null)).toBe(true);
  });

  test("a double click is one action, however slow, and the boat shows its free seats", async () => {
    const page = await open(playLink("missionaries-cannibals", { boat: 3 }));
    const freeSeats = () => page.locator(".board .seat:not(.taken)").count();
    /** Its second click comes only once the first has had its effect. */
    const doubleClick = async (name, effect) => {
      await page.getByRole("button", { name }).first().click();
      await effect();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    };
    await eventually(freeSeats).toBe(3);
    await doubleClick("Cannibal on the left bank", () => eventually(freeSeats).toBe(2));
    await doubleClick("Cross the river", () => boatIsAt(page, "right"));
    await press(page, "Hint");
    await sees(page, "Next:");
    expect([await freeSeats(), (await counters(page)).crossings]).toEqual([2, 1]);

    await goTo(page, binaryLink(["00__", "1_0_", "_1_0", "___1"]));
    await press(page, "Hint");
    await doubleClick("Tell me why", () => sees(page, "must be 1"));
    expect(await cell(page, 1, 3).textContent()).toBe("");
  });

  test("on an impossible puzzle, Hint and Show me say so", async () => {
    const page = await open(tilesLink("0 2 1 3 4 5 6 7 8"));
    await press(page, "Hint");
    await sees(page, "There is no hint to give. This one has no solution.");
    await page.keyboard.press("ArrowUp");
    await press(page, "Show me");
    await sees(page, "There is nothing to show. This one has no solution.");
    expect(await page.getByRole("button", { name: "Pause" }).count()).toBe(0);
  });
});
