import { describe, expect, test } from "vitest";
import {
  accept,
  binaryLink,
  cell,
  cells,
  playLink,
  runCode,
  secondTab,
  tileIsAt,
  tilesLink,
  typeIn,
} from "../testing/games.ts";
import { browserPath, counters, eventually, goTo, press, sees, seriousFindings, useSite } from "../testing/site.ts";
import stored from "./fixtures/storage-v1.json";

const view = (page, name) => page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();
const stairs = (steps) => `export default {
  initial: 0, isGoal: (n) => n === 99, successors: (n) => ${JSON.stringify(steps)}.map((by) => ({ action: "up " + by, state: n + by })).filter(({ state }) => state < 100),
};`;

describe.skipIf(!browserPath)("nothing that a person made is lost", () => {
  const open = useSite();

  test("a puzzle is kept once it is typed, pasted or generated, and is listed with a picture until it is removed", async () => {
    const page = await open("#/v1/play/binary-puzzle");
    await typeIn(page, 6, 6, "1  0");
    await accept(page, "Play this puzzle");
    await press(page, "Paste one");
    await page.getByRole("textbox").fill("0___\n____\n____\n___1");
    await accept(page, "Use this puzzle");
    await press(page, "New puzzle");
    await page.getByLabel("Size").fill("8");
    await accept(page, "Make a puzzle");
    await typeIn(page, 10, 10, " 1");
    await accept(page, "Play this puzzle");
    await eventually(() => cells(page)).toBe("_1".padEnd(100, "_"));

    await press(page, "Unfinished (3)");
    await eventually(() => page.locator(".thumbnail .cell").count()).toBe(64 + 16 + 36);
    expect(await seriousFindings(page)).toEqual([]);
    for (const button of ["Remove", "Remove", "Put it back", "Close", "Unfinished (2)"]) await press(page, button);
    expect(await page.getByRole("dialog").getByRole("link").allTextContents()).toEqual([
      expect.stringContaining("8 by 8"),
      expect.stringContaining("6 by 6, 34 cells to go"),
    ]);
    await page.getByRole("link", { name: "6 by 6" }).click();
    await eventually(() => cells(page)).toBe("1__0".padEnd(36, "_"));
  });

  test("correcting the clues, or changing a rule, keeps the entries and their undo", async () => {
    const page = await open(binaryLink(["XX__", "____", "_O__", "___O"]));
    await cell(page, 1, 3).press("o");
    await cell(page, 2, 1).press("x");
    await cell(page, 4, 1).press("o");
    await press(page, "Correct the clues");
    expect(await cells(page)).toBe("XX_______O_____O");
    await cell(page, 1, 2).press("Delete");
    await cell(page, 2, 1).click();
    await accept(page, "Use these clues");
    await eventually(() => cells(page)).toBe("X_O_O____O__O__O");
    expect(await page.getByRole("button", { name: "Unfinished" }).count()).toBe(0);
    await press(page, "Settings");
    await page.getByLabel("Allow repeats").check();
    await accept(page, "Use this puzzle");
    await page.reload();
    await press(page, "Undo");
    await eventually(() => cells(page)).toBe("X_O_O____O_____O");
    await page.goBack();
    await page.goBack();
    await eventually(() => cells(page)).toBe("XXO_X____O__O__O");
  });

  test("two tabs follow each other, on a sheet and in moves", async () => {
    const first = await open(binaryLink(["00__", "1_0_", "_1_0", "___1"]));
    const second = await secondTab(first);
    await cell(second, 1, 1).waitFor();
    await cell(first, 1, 3).press("1");
    await eventually(() => cells(second)).toBe("001_1_0__1_0___1");
    await cell(second, 1, 4).press("1");
    await eventually(() => cells(first)).toBe("00111_0__1_0___1");

    for (const page of [first, second]) await goTo(page, tilesLink("1 4 2 3 0 5 6 7 8"));
    await tileIsAt(second, 4, 1, 2);
    await first.getByRole("button", { name: "Tile 5," }).click();
    await tileIsAt(second, 5, 2, 2);
    await second.getByRole("button", { name: "Tile 8," }).click();
    await tileIsAt(first, 8, 2, 3);
    expect(await counters(first)).toMatchObject({ moves: 2 });
  });

  test("a tab that has missed a change doesn't write over it, and says so", async () => {
    const page = await open(binaryLink(["00__", "1_0_", "_1_0", "___1"]));
    await cell(page, 1, 3).press("1");
    // A tab is not told of its own writes, so this one is as if from a tab whose event was missed.
    await page.evaluate(() => {
      const [[name, text]] = Object.entries(localStorage);
      localStorage.setItem(name, text.replace('["0","0","1",""]', '["0","0","1","1"]'));
      document.querySelector("[aria-label^='Row 4, column 1']").click();
    });
    await sees(page, "This was changed in another tab");
    expect(await cells(page)).toBe("00111_0__1_0___1");
  });

  test("a game in moves outlasts a reload, a look at Watch, another puzzle and a restart", async () => {
    const page = await open(tilesLink("1 4 2 3 0 5 6 7 8"));
    await page.getByRole("button", { name: "Tile 5," }).click();
    await tileIsAt(page, 5, 2, 2);
    await page.reload();
    await tileIsAt(page, 5, 2, 2);
    await view(page, "Watch");
    await page.locator(".lane").waitFor();
    await view(page, "Play");
    await tileIsAt(page, 5, 2, 2);
    await press(page, "New puzzle");
    await accept(page, "Make a puzzle");
    await press(page, "Unfinished (1)");
    await page.getByRole("link", { name: "1 move made" }).click();
    await page.getByRole("button", { name: "Unfinished (1)" }).waitFor();
    await tileIsAt(page, 5, 2, 2);
    await press(page, "Restart");
    await tileIsAt(page, 5, 2, 3);
    await press(page, "Undo");
    await tileIsAt(page, 5, 2, 2);
  });

  test("a game of the editor's puzzle keeps the moves that an edit leaves it, until it is solved", async () => {
    const page = await open("#/v1/play/own");
    await runCode(page, stairs([1, 2]));
    for (const move of ["up 2", "up 1"]) await press(page, move);
    await eventually(() => counters(page)).toMatchObject({ moves: 2 });
    await runCode(page, stairs([2, 3]));
    await sees(page, "The puzzle has changed");
    expect(await page.locator(".stage").innerText()).toBe("2");
    await runCode(page, stairs([2, 3, 97]));
    await press(page, "up 97");
    await sees(page, "Solved in 2 moves!");
    await runCode(page, stairs([2, 97]));
    await eventually(() => page.locator(".stage").innerText()).toBe("0");
  });

  test("a pasted graph is listed even once it is solved", async () => {
    const page = await open(playLink("graph", { graph: "S,G,1", from: "S", to: "G" }));
    await press(page, "Settings");
    await page.getByRole("textbox").first().fill("S,G,1\nG,H,1");
    await accept(page, "Use this puzzle");
    await page.locator(".moves button").click();
    await sees(page, "Solved in 1 move!");
    await goTo(page, "#/v1/play/graph");
    await press(page, "Unfinished (1)");
    await page.getByRole("link", { name: "Solved in 1 move: from S, to G" }).waitFor();
  });

  test("a hint that fails to load leaves the board, and can be tried again", async () => {
    const page = await open("");
    const breakWorkers = (isBroken) =>
      page.evaluate((isBroken) => {
        globalThis.RealWorker ??= Worker;
        class Unloadable extends globalThis.RealWorker {
          postMessage() {
            setTimeout(() => this.dispatchEvent(new Event("error")));
          }
        }
        globalThis.Worker = isBroken ? Unloadable : globalThis.RealWorker;
      }, isBroken);
    for (const [link, ready, move, board, hint] of [
      [tilesLink("1 4 2 3 0 5 6 7 8"), /^2$/, "Tile 5,", "Tile 5, row 2, column 2", "Next: 5 right"],
      [binaryLink(["__", "__"]), "more than one", "Row 1, column 1:", "Row 1, column 1: 0", "Count the 0s"],
    ]) {
      await goTo(page, link);
      await page.locator("dd, .notice", { hasText: ready }).waitFor();
      await breakWorkers(true);
      await page.getByRole("button", { name: move }).click();
      await press(page, "Hint");
      await sees(page, "couldn't be loaded");
      expect(await page.getByRole("button", { name: board }).count()).toBe(1);
      await breakWorkers(false);
      await press(page, "Try again");
      await sees(page, hint);
    }
  });

  test("what version 1 stores opens", async () => {
    const page = await open("");
    await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
    await goTo(page, playLink("binary-puzzle", { grid: "XX__/____/_O__/___O" }));
    await eventually(() => cells(page)).toBe("XXO______O_____O");
    await press(page, "Unfinished (1)");
    await page.getByRole("link", { name: "4 by 4, 8 cells to go" }).click();
    await eventually(() => cells(page)).toBe("001_1_0__1_0___1");
    await press(page, "Type one in");
    expect(await cells(page)).toBe("_1______");
    await goTo(page, tilesLink("1 4 2 3 0 5 6 7 8"));
    await tileIsAt(page, 5, 2, 2);
  });
});
