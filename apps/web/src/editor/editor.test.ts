import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultAlgorithms } from "@statespace/compare/browser";
import { describe, expect, onTestFinished, test } from "vitest";
import { browserPath, counters, eventually, press, sees, seriousFindings, useSite } from "../testing/site.ts";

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
    ]) {
      await run(page, code);
      await sees(page, new RegExp(`^Line ${line}: .*${cause}`));
      await eventually(() => page.locator(".cm-line:has(.cm-lintRange-error)").textContent()).toBe(
        code.split("\n")[line - 1],
      );
    }
  });

  test("Stop ends an endless loop, and neither a reload nor a link starts it again", async () => {
    const page = await open("#/v1/watch/own");
    await run(page, 'console.log("looping"); for (;;);');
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
    const first = await picker.inputValue();
    await run(page, counting());
    await picker.selectOption({ index: 1 });
    expect(await codeBox(page).textContent()).not.toContain("add one");
    await picker.selectOption(first);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const folder = mkdtempSync(join(tmpdir(), "statespace-web-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    const answer = execFileSync(process.execPath, ["dist/cli/statespace.js", "solve", file, "--format", "plain"]);
    expect(String(answer)).toBe("add one\n".repeat(3));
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
});
