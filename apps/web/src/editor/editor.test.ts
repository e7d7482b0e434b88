import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultAlgorithms } from "@statespace/compare/browser";
import { describe, expect, onTestFinished, test } from "vitest";
import { secondTab } from "../testing/games.ts";
import { browserPath, counters, eventually, goTo, press, sees, seriousFindings, useSite } from "../testing/site.ts";

const counting = (extra = "") => `import { definePuzzle } from "statespace";

const target: number = 3;
export default definePuzzle({
  id: "counting",
  title: "<img src=x> counting",
  problem: () => ({
    initial: 0,
    isGoal: (count: number) => count === target,
    successors: (count: number) => [{ action: "add one", state: count + 1 }],
    ${extra}
  }),
});`;

const codeBox = (page) => page.getByRole("textbox", { name: "The puzzle's code" });
const view = (page, name) => page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();

async function run(page, code) {
  await codeBox(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await press(page, "Run");
}

describe.skipIf(!browserPath)("writing a puzzle in the browser", () => {
  const open = useSite();

  test("an edited puzzle is played, watched, compared and examined", async () => {
    const page = await open("#/v1/play/own");
    await run(page, counting("heuristic: (count: number) => (count === 1 ? 9 : 0),"));
    await page.getByRole("heading", { name: "<img src=x> counting" }).waitFor();
    for (const state of ["0", "1", "2"]) {
      await page.locator(".stage").getByText(state).waitFor();
      await press(page, "add one");
    }
    await sees(page, "Solved in 3 moves!");
    expect(await seriousFindings(page)).toEqual([]);
    await view(page, "Watch");
    await press(page, "Finish");
    await sees(page, "Solved in 3 moves.");
    await view(page, "Compare");
    await press(page, "Run the comparison");
    await sees(page, /^(\d) of \1 runs/);
    expect(await page.getByRole("cell", { name: "solved" }).count()).toBe(defaultAlgorithms.length);
    await view(page, "Doctor");
    await page.getByRole("alert").getByText("heuristic").first().waitFor();
  });

  test("each kind of error is shown at its line", async () => {
    const page = await open("#/v1/play/own");
    for (const [code, line, cause] of [
      [counting("key: (,"), 11, "Unexpected token"],
      [`${counting()}\nconst target = 4;`, 14, "already been declared"],
      [counting("heuristic: (count) => count.rest.length,"), 11, "Cannot read properties"],
      [`\nimport { readFileSync } from "node:fs";\nreadFileSync("x");`, 2, "can't be imported"],
      [`\nimport { maxOff } from "statespace";\n${counting("key: (n) => maxOff && n,")}`, 2, 'named "maxOff".*"maxOf"'],
      [counting(`key: (n) => "n,\n${"\n".repeat(20)}other: "",`), 11, "no closing"],
      [counting("key: (n) => `n,\nother: `a`,"), 11, "no closing `"],
      [counting().replace("{ definePuzzle }", "definePuzzle"), 1, "no default export"],
      [counting().replaceAll("definePuzzle", "definePuzle"), 1, '"definePuzzle"'],
      ['\nimport * as all from "statespace";\nexport default all.definePuzle({});', 2, '"definePuzzle"'],
      [counting().replace("statespace", "statespac"), 1, 'Did you mean "statespace"'],
      [counting("get key() { while (target) {} },"), 11, "endless loop"],
      ["const all = [];\n\n\nfor (;;) all[all.length] = Array(1e6).fill(0);", 4, "filled an array"],
      ["const all = [];\nfor (let n = 0; ; n++) all[n] = n;", 2, "endless loop"],
      [
        "const all = [];\nwhile (true)\n  all.push({ row: new Array(1e6).fill(0) });",
        3,
        "endless loop: it filled an array",
      ],
    ]) {
      await run(page, code);
      await sees(page, new RegExp(`^Line ${line}: .*${cause}`));
      await eventually(() => page.locator(".cm-line:has(.cm-lintRange-error)").textContent()).toBe(
        code.split("\n")[line - 1],
      );
    }
  });

  test("Stop ends a loop that has no limit, and neither a reload nor a link starts it again", async () => {
    const page = await open("#/v1/watch/own");
    await run(page, 'console.log("looping"); for (;;); // no limit');
    await eventually(() => page.workers().length).toBe(1);
    await press(page, "Stop");
    await eventually(() => page.workers().length).toBe(0);
    await page.reload();
    await sees(page, "Nothing is running.");
    expect(await codeBox(page).textContent()).toContain("for (;;);");
    expect(page.workers()).toEqual([]);
  });

  test("edits outlast a look at another example, and download as a file that the command line runs", async () => {
    const page = await open("#/v1/play/own");
    const picker = page.getByLabel("Example");
    await run(page, counting());
    await picker.selectOption("maze");
    expect(await codeBox(page).textContent()).not.toContain("add one");
    await picker.selectOption("counting");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const folder = mkdtempSync(join(tmpdir(), "statespace-web-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    const answer = execFileSync(process.execPath, ["dist/cli/statespace.js", "solve", file, "--format", "plain"]);
    expect(String(answer)).toBe("add one\n".repeat(3));
  });

  test("the examples with a board are played on it", async () => {
    const page = await open("#/v1/play/own");
    for (const name of ["maze", "lights-out", "rush-hour", "sokoban"]) {
      await page.getByLabel("Example").selectOption(name);
      await sees(page, "Nothing is running.");
      await press(page, "Run");
      await page.locator(".cell.open").first().dblclick();
      await eventually(() => counters(page)).toMatchObject({ moves: 1 });
    }
  });

  test("every example runs", async () => {
    const page = await open("#/v1/watch/own");
    for (const file of readdirSync("examples").filter((name) => /^[^.]+\.ts$/.test(name))) {
      await page.getByLabel("Example").selectOption(file.replace(".ts", ""));
      await sees(page, "Nothing is running.");
      await press(page, "Run");
      await page.getByRole("slider", { name: "selected state" }).or(page.getByRole("alert")).waitFor();
      expect(await page.getByRole("alert").allTextContents(), file).toEqual([]);
      expect(await counters(page), file).toMatchObject({ expanded: 0 });
    }
  });

  test("each puzzle is kept under its id, the last one opens, and two tabs follow each other", async () => {
    const page = await open("#/v1/play/own");
    const picker = (tab) => tab.getByLabel("Example");
    const ownFiles = () => picker(page).locator("optgroup[label='Your own'] option").allTextContents();
    await picker(page).selectOption({ label: "Blank file" });
    await sees(page, "Write a puzzle here");
    await run(page, counting());
    const other = await secondTab(page);
    await eventually(() => picker(other).inputValue()).toBe("counting");
    await run(page, counting().replace('"counting"', '"second"').replace("add one", "step"));
    await eventually(ownFiles).toEqual(["Blank file", "counting", "second"]);
    await eventually(() => picker(other).inputValue()).toBe("second");
    for (const [tab, text] of [
      [other, "// here"],
      [page, "// and there"],
    ]) {
      await codeBox(tab).press("ControlOrMeta+End");
      await tab.keyboard.type(text);
      await sees(tab === page ? other : page, text);
    }
    await page.reload();
    await sees(page, "// here// and there");
    await picker(page).selectOption("counting");
    await sees(page, "add one");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Delete");
    await eventually(ownFiles).toEqual(["Blank file", "second"]);
  });

  test("an edited preset and a renamed heuristic take effect, after a reload too", async () => {
    const puzzle = (top, heuristic) => `import { definePuzzle, z } from "statespace";
      export default definePuzzle({
        id: "up", params: z.object({ top: z.int() }), presets: { low: { params: { top: 1 } }, high: { params: { top: ${top} } } },
        heuristics: { ${heuristic}: () => () => 0 },
        problem: ({ top }) => ({ initial: 0, isGoal: (n) => n === top, successors: (n) => [{ action: "up", state: n + 1 }] }),
      });`;
    const page = await open("#/v1/watch/own");
    await run(page, puzzle(5, "zero"));
    await page.getByLabel("Ready-made puzzles").selectOption({ label: "High" });
    await eventually(() => page.url()).toContain("top=5");
    await page.getByLabel("Heuristic").selectOption("zero");
    await eventually(() => page.url()).toContain("astar:zero");
    await run(page, puzzle(6, "nought"));
    await eventually(() => page.url()).toMatch(/astar\?top=6$/);
    await page.reload();
    await run(page, puzzle(7, "nought"));
    await press(page, "Finish");
    await sees(page, "Solved in 7 moves.");
    await sees(page, "(nought)");
  });

  test("an algorithm is watched, joins other pages, and its error leaves the other side going", async () => {
    const page = await open("#/v1/play/own");
    await page.getByLabel("Example").selectOption("algorithms/a-star");
    await press(page, "Run");
    await press(page, "Finish");
    await sees(page, "No solution is cheaper, if the algorithm keeps its promise");
    await run(
      page,
      `export default { id: "clumsy", *search(space) {
      yield* space.expand(space.root);
      space.root.parent.state;
    } };`,
    );
    await page.getByRole("heading", { name: "clumsy", exact: true }).waitFor();
    await press(page, "Side by side");
    await page.getByRole("heading", { name: "BFS" }).waitFor();
    await press(page, "Finish");
    await sees(page, /^Line 3: .*Cannot read/);
    await sees(page, "No solution has fewer moves.");
    await goTo(page, "#/v1/compare/missionaries-cannibals/textbook-astar/clumsy");
    await press(page, "Run the comparison");
    await sees(page, /clumsy.ts:3: .*Cannot read/);
    expect(await page.getByRole("row", { name: /textbook-astar.*solved/ }).count()).toBe(1);
  });
});
