import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { browserPath, counters, eventually, press, sees, seriousFindings, useSite } from "../testing/site.ts";

const KINDS = `import { definePuzzle, z } from "statespace";
enum Way { Up, Down }
export default definePuzzle({
  id: "kinds",
  params: z.object({
    way: z.enum(Way).default(Way.Up),
    by: z.union([z.literal(3), z.literal(4)]).default(3),
    far: z.bigint().default(1n),
    cap: z.int().nullable().default(9).describe("the most"),
    sure: z.boolean().nullable().default(true),
  }),
  problem: (params) => ({ initial: 0, isGoal: (n) => n === 1, successors: () => [{ action: params, state: 1 }] }),
});`;

const NO_GOAL_IN_REACH = `export default {
  initial: 0, isGoal: (n) => n === -1, heuristic: () => 5, successors: (n) => [{ action: "up", state: n + 1 }],
};`;

const TOWERS = `import { definePuzzle, fromRules, z } from "statespace";
const pegs = [0, 1, 2, 3];
const rulesFor = (disc) => pegs.flatMap((from) => pegs.map((to) => ({
  when: [...Array(disc).fill(pegs.filter((peg) => peg !== from && peg !== to)), from], set: { [disc]: to },
})));
export default definePuzzle({
  id: "towers",
  params: z.object({ discs: z.int() }),
  problem({ discs }) {
    const initial = Array(discs).fill(0);
    return fromRules({ initial, goal: initial.map(() => 3), rules: initial.flatMap((_, disc) => rulesFor(disc)) });
  },
});`;

describe.skipIf(!browserPath)("a user's own puzzle", () => {
  const open = useSite();
  const run = async (code, hash = "#/v1/play/own") => {
    const page = await open(hash);
    await page.getByRole("textbox", { name: "The puzzle's code" }).press("ControlOrMeta+a");
    await page.keyboard.insertText(code);
    await press(page, "Run");
    return page;
  };

  test("takes an enum, a literal, a bigint and null from the form, the link and a comparison", async () => {
    const page = await run(KINDS);
    await press(page, "Settings");
    expect(await page.getByLabel("Way").locator("option").allTextContents()).toEqual(["Up", "Down"]);
    for (const [label, choice] of Object.entries({ Way: "Down", By: "4", Sure: "null" }))
      await page.getByLabel(label, { exact: true }).selectOption(choice);
    await page.getByLabel("Far").fill("9007199254740993");
    await page.getByLabel("Cap").fill("none");
    await press(page, "Use this puzzle");
    await sees(page, "must be a number or null");
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByLabel("Cap").fill("null");
    await press(page, "Use this puzzle");
    await sees(page, "{way: 1, by: 4, far: 9007199254740993, cap: null, sure: null}");
    expect(page.url()).toContain("way=Down");
    await page.getByRole("navigation", { name: "Views" }).getByRole("link", { name: "Compare" }).click();
    await press(page, "Run the comparison");
    await sees(page, /^(\d) of \1 runs/);
    expect(await page.getByRole("cell", { name: "solved" }).count()).toBeGreaterThan(0);
  });

  test("is told what the doctor could not check", async () => {
    const page = await run(NO_GOAL_IN_REACH, "#/v1/doctor/own");
    await sees(page, "Warning: heuristic not tested");
    await sees(page, "Whether the heuristic overestimates: no goal was reached.");
  });

  test("plays the manual's sheet, with a hint that fills a cell in", async () => {
    const [, code] = /file=latin\.ts\n([\s\S]*?)```/.exec(readFileSync("docs/scenes-and-sheets.md", "utf8"));
    const page = await run(code);
    await press(page, "Row 1, column 3: blank");
    await sees(page, "A line has two 1s.");
    for (const step of ["Hint", "Tell me why", "Fill it in"]) await press(page, step);
    await page.getByRole("button", { name: "Row 1, column 3: 3", exact: true }).waitFor();
  });

  test("as rules, asks for its first instance, and shows its tables being built until it is stopped", async () => {
    const page = await run(TOWERS, "#/v1/watch/own");
    await page.getByLabel("Discs").fill("15");
    await press(page, "Use this puzzle");
    await press(page, "Finish");
    const bar = page.getByRole("progressbar", { name: "Building the heuristic's tables" });
    await bar.waitFor();
    await press(page, "Reset");
    await eventually(() => counters(page)).toMatchObject({ expanded: 0 });
    expect(await bar.count()).toBe(0);
  });
});
