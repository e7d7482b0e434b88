import { describe, expect, test } from "vitest";
import { binaryLink, boatIsAt, cell, cells } from "../testing/games.ts";
import { browserPath, counters, eventually, press, sees, seriousFindings, useSite } from "../testing/site.ts";

const names = { M: "Missionary", C: "Cannibal" };
const passengers = (page) =>
  page.getByRole("button", { name: /in seat/ }).evaluateAll((all) => all.map((one) => one.ariaLabel).sort());

/** Empties the boat, seats this load from the boat's bank and crosses. */
async function ferry(page, load, bank) {
  for (const passenger of await passengers(page)) await press(page, passenger);
  for (const letter of load) await press(page, `${names[letter]} on the ${bank} bank`);
  await press(page, "Cross the river");
}

describe.skipIf(!browserPath)("playing in the browser", () => {
  const open = useSite();

  test("estimates that are too high get the command line's warning, and don't spoil the best", async () => {
    const params = { graph: "S,A,1\nA,G,1\nS,G,100", from: "S", to: "G", estimates: "S,0\nA,500" };
    const page = await open(`#/v1/play/graph?${new URLSearchParams(params)}`);
    await sees(page, 'The estimate is too high for "A"');
    await page.getByRole("button", { name: "S -> G" }).click();
    await sees(page, "Solved in 1 move! The best possible is 2.");
  });

  test("missionaries and cannibals is won by clicks", async () => {
    const page = await open("#/v1/play/missionaries-cannibals");
    for (const [trip, load] of "CC C CC C MM MC MM C CC C CC".split(" ").entries()) {
      const bank = trip % 2 === 0 ? "left" : "right";
      await boatIsAt(page, bank);
      await ferry(page, load, bank);
    }
    await sees(page, "Solved in 11 crossings! Nobody can do better.");
    expect(await counters(page)).toEqual({ crossings: 11, "best possible": 11 });
  });

  test("an unsafe crossing shows who was eaten, and undo takes it back", async () => {
    const page = await open("#/v1/play/missionaries-cannibals");
    await boatIsAt(page, "left");
    await ferry(page, "M", "left");
    await sees(page, "The cannibals ate 2 missionaries on the left bank");
    expect(await page.getByRole("button", { name: "Missionary on the left bank, eaten" }).count()).toBe(2);
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, "Undo");
    await boatIsAt(page, "left");
    expect(await counters(page)).toMatchObject({ crossings: 0 });
  });

  test("the boat gives out its first free seat, and refuses what it can't do", async () => {
    const page = await open("#/v1/play/missionaries-cannibals");
    await press(page, "Cross the river");
    await sees(page, "won't go with nobody in it");
    for (const name of ["Missionary", "Cannibal", "Missionary"]) await press(page, `${name} on the left bank`);
    await sees(page, "The boat is full.");
    await press(page, "Missionary in seat 1 of the boat");
    await press(page, "Cannibal on the left bank");
    expect(await passengers(page)).toEqual(["Cannibal in seat 1 of the boat", "Cannibal in seat 2 of the boat"]);
    await press(page, "Cross the river");
    await boatIsAt(page, "right");
    await press(page, "Cannibal in seat 1 of the boat");
    await press(page, "Missionary on the left bank");
    await sees(page, "The boat is at the other bank.");
    expect(await page.getByRole("button", { name: "Cannibal on the right bank" }).count()).toBe(1);
  });

  test("tiles slide by click and by key, and a hint and show me start from where they are", async () => {
    const page = await open("#/v1/play/sliding-tiles?tiles=1+0+2+3+4+5+6+7+8");
    await page.getByRole("button", { name: "Tile 2," }).click();
    await page.getByRole("button", { name: "Tile 2, row 1, column 2" }).press("ArrowUp");
    await page.getByRole("button", { name: "Tile 5, row 1, column 3" }).waitFor();
    await press(page, "Hint");
    await sees(page, "Next: 5 down. After that, the best way takes 2 more moves.");
    await press(page, "Show me");
    await sees(page, "Solved in 5 moves! The best possible is 1.");
  });

  test("a binary puzzle is finished by hints, which point to a mistake first", async () => {
    const page = await open(binaryLink(["00__", "1_0_", "_1_0", "___1"]));
    await cell(page, 1, 3).click();
    await sees(page, "Row 1 has three 0s");
    expect(await cell(page, 1, 3).getAttribute("aria-label")).toContain("breaks a rule");
    for (let hints = 0; hints < 9; hints++) {
      await press(page, "Hint");
      await press(page, "Tell me why");
      if (hints === 1) expect(await seriousFindings(page)).toEqual([]);
      await press(page, "Fill it in");
      if (hints === 0) expect(await cell(page, 1, 3).textContent()).toBe("1");
    }
    await sees(page, "Solved!");
    expect(await cells(page)).toBe("0011110001101001");
  });

  test("any valid completion wins", async () => {
    const page = await open(binaryLink(["__", "__"]));
    for (const solution of ["0110", "1001"]) {
      for (const [at, digit] of [...solution].entries()) await cell(page, 1 + (at >> 1), 1 + (at & 1)).press(digit);
      await sees(page, "Solved!");
      await press(page, "Clear");
      expect(await cells(page)).toBe("____");
    }
  });

  test("a puzzle can be typed in, pasted, or read from a file as Notepad saves it", async () => {
    const page = await open("#/v1/play/binary-puzzle");
    await press(page, "Type one in");
    await page.getByLabel("Rows").selectOption("2");
    await page.getByLabel("Columns").selectOption("4");
    await cell(page, 1, 1).focus();
    await page.keyboard.type("0.1..0");
    await press(page, "Play this puzzle");
    await page.getByRole("button", { name: "Row 2, column 2: 0, a clue" }).waitFor();
    expect(await cells(page)).toBe("0_1__0__");

    await press(page, "Paste one");
    await page.getByRole("textbox").fill("0 1 _ _\n1 _ _");
    await press(page, "Use this puzzle");
    await page.getByRole("dialog").getByRole("alert").waitFor();
    const buffer = Buffer.from("\ufeffX,O,,\r\n,,O,\r\n", "utf16le");
    await page.getByLabel("Read grid from a file").setInputFiles({ name: "grid.csv", mimeType: "text/csv", buffer });
    await eventually(() => page.getByRole("textbox").inputValue()).toContain("X,O");
    await press(page, "Use this puzzle");
    await eventually(() => cells(page)).toBe("XO____O_");
  });
});
