import { describe, expect, test } from "vitest";
import { accept, binaryLink, cell, cells, typeIn } from "../testing/games.ts";
import { browserPath, eventually, press, sees, seriousFindings, useSite } from "../testing/site.ts";

const GRID = ["00__", "1_0_", "_1_0", "___1"];
const marked = (page) => page.locator(".cell.error").count();

/** Makes a pause last until the test calls `endPause`, however busy the machine is, and notes any cell that is striped. */
function holdPauses() {
  const { setTimeout, clearTimeout } = globalThis;
  const held = new Map();
  globalThis.setTimeout = (action, ms) => {
    const timer = setTimeout(ms >= 1000 ? () => {} : action, ms);
    if (ms >= 1000) held.set(timer, action);
    return timer;
  };
  globalThis.clearTimeout = (timer) => held.delete(timer) || clearTimeout(timer);
  globalThis.endPause = async () => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 100)));
    for (const action of held.values()) action();
  };
  new MutationObserver(() => {
    globalThis.wasStriped ||= document.querySelector(".cell.error") !== null;
  }).observe(document, { attributes: true, childList: true, subtree: true });
}

describe.skipIf(!browserPath)("filling in a sheet", () => {
  const open = useSite();

  test("two taps are one entry: no rule is shown broken between them, the hint stays, and one undo takes both", async () => {
    const page = await open(binaryLink(GRID), { before: holdPauses });
    const endPause = () => page.evaluate("endPause()");
    await press(page, "Hint");
    await press(page, "Tell me why");
    const hint = page.getByText("(row 1, column 3) must be 1");
    await cell(page, 1, 3).click();
    await endPause();
    expect(await hint.count()).toBe(1);
    await cell(page, 1, 3).click();
    await hint.waitFor({ state: "detached" });
    await press(page, "Undo");
    expect(await cells(page)).toBe(GRID.join(""));

    await cell(page, 1, 3).click();
    await page.waitForTimeout(200);
    await cell(page, 1, 3).click();
    await endPause();
    expect([await cells(page), await page.evaluate("wasStriped")]).toEqual(["001_1_0__1_0___1", false]);
    await cell(page, 1, 4).click();
    await endPause();
    await sees(page, "Row 1 has three 0s");
    await press(page, "Undo");
    expect([await cells(page), await marked(page)]).toEqual(["001_1_0__1_0___1", 0]);
  });

  test("clues are checked as they are typed, Space skips a cell, and no solution is told of at once", async () => {
    const page = await open("#/v1/play/binary-puzzle");
    await typeIn(page, 2, 6, "1 000       ");
    expect(await cells(page)).toBe("1_000_______");
    await page.getByRole("dialog").getByText("Row 1 has three 0s side by side").waitFor();
    expect(await marked(page)).toBe(3);
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, "Close");
    await typeIn(page, 2, 6, "  .00 0");
    expect(await cells(page)).toBe("1__00_0_____");
    await eventually(() => marked(page)).toBe(0);
    await accept(page, "Play this puzzle");
    await sees(page, "This puzzle has no solution");
    await press(page, "Hint");
    await sees(page, "There is no hint to give.");
    await press(page, "Type one in");
    expect(await cells(page)).toBe("_".repeat(12));
  });

  test("a grid of X and O is played and explained in X and O, and is printed with nothing marked", async () => {
    const page = await open(binaryLink(["OO__", "X_O_", "_X_O", "___X"]));
    await sees(page, "Tap a cell to change it: O, then X, then blank.");
    await page.emulateMedia({ media: "print" });
    const looks = () =>
      page
        .locator(".cell")
        .evaluateAll((all) =>
          all.map((one) => [
            ...["background", "color", "outlineStyle"].map((name) => getComputedStyle(one)[name]),
            ...["::before", "::after"].map((part) => getComputedStyle(one, part).content),
          ]),
        );
    const unmarked = await looks();
    await page.emulateMedia({ media: "screen" });
    await press(page, "Hint");
    await press(page, "Tell me why");
    await sees(page, "Row 1 has two Os side by side, so the cell after them (row 1, column 3) must be X.");
    await page.emulateMedia({ media: "print" });
    expect(await looks()).toEqual(unmarked);
    await page.emulateMedia({ media: "screen" });
    await press(page, "Fill it in");
    expect(await cells(page)).toBe("OOX_X_O__X_O___X");
  });

  test("with two wrong entries, a reason calls no filled cell empty", async () => {
    const page = await open(binaryLink(["1__0__", "__00_1", "_00__1", "______", "00_1__", "_1__00"]));
    await cell(page, 4, 5).press("0");
    await cell(page, 5, 5).press("1");
    await press(page, "Hint");
    await press(page, "Tell me why");
    await sees(page, "is a mistake");
    const [shown, reason] = [await cells(page), await page.locator(".notice.hint").innerText()];
    const supposed = [...reason.matchAll(/row (\d), column (\d) would be/gi)];
    expect(supposed.filter(([, row, column]) => shown[6 * row + Number(column) - 7] !== "_")).toEqual([]);
    expect(supposed).not.toEqual([]);
  });
});
