import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { preview } from "vite";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../../tests/testing/scratch.ts";
import { browserPath, eventually, goTo, press, sees, useSite } from "../testing/site.ts";

const CLI = resolve("dist/cli/statespace.js");

const climb = (id, title) => `import { definePuzzle } from "statespace";
import { label } from "labels";
import { above, TOP } from "./stairs.ts";
export default definePuzzle({
  id: "${id}",
  title: "${title}",
  problem: () => ({ initial: 0, isGoal: (n) => n === TOP, successors: (n) => [{ action: label(n), state: above(n) }] }),
  scene: (n) => ({
    kind: "grid",
    rows: [[0, 1, 2].map((step) => ({ text: step === n ? "@" : "", move: label(step - 1) }))],
    keys: { ArrowRight: label(n) },
  }),
});`;
const stairs = (body = "return n + 1;") =>
  `export const TOP: number = await 2;\nexport function above(n) {\n  ${body}\n}`;

describe.skipIf(!browserPath)("a site with a user's files", () => {
  const open = useSite();
  const { folder, path, write } = scratchFolder();
  mkdirSync(path("node_modules/labels"), { recursive: true });
  write("node_modules/labels/index.js", "exports.label = (n) => 'go to ' + (n + 1);");
  write("mine.ts", readFileSync("examples/algorithms/uniform-cost.ts", "utf8"));
  const view = (page, name) => page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();
  const writeBoth = () => {
    write("stairs.ts", Buffer.from(`\ufeff${stairs()}`, "utf16le"));
    write("puzzle.ts", climb("climb", "Climb the stairs"));
  };

  test("is served, follows edits, and shows each fault with its file and line", async () => {
    writeBoth();
    const server = spawn(process.execPath, [CLI, "web", "puzzle.ts", "--port", "0"], { cwd: folder });
    onTestFinished(() => server.kill("SIGINT"));
    const address = String((await once(server.stdout, "data"))[0]).trim();
    const page = await open("", { address });
    await page.getByRole("link", { name: "Play Climb the stairs" }).click();
    await page.getByRole("button", { name: "Row 1, column 2" }).click();
    await page.getByRole("button", { name: "Row 1, column 2: @" }).waitFor();
    await page.keyboard.press("ArrowRight");
    await sees(page, "Solved in 2 moves!");

    for (const [body, fault] of [
      ["return n +;", /^stairs.ts:3: SyntaxError/],
      ["return n.rest.length;", /^stairs.ts:3: Cannot read/],
      ["const all = []; for (;;) all.push(new Array(1e5).fill(n));", /^stairs.ts:3: This looks like an endless loop/],
    ]) {
      write("stairs.ts", stairs(body));
      await sees(page, fault);
    }
    write("stairs.ts", stairs());
    write("puzzle.ts", climb("ladder", "Climb the ladder"));
    await page.getByRole("heading", { name: "Climb the ladder" }).waitFor();
    expect(page.url()).toContain("#/v1/play/ladder");
  });

  test("is written for a subfolder of a static host, with all four views and the algorithm", async () => {
    writeBoth();
    execFileSync(process.execPath, [CLI, "web", "puzzle.ts", "mine.ts", "--out", "site"], {
      cwd: folder,
      stdio: "pipe",
    });
    const host = await preview({
      configFile: false,
      root: folder,
      base: "/class/7b/",
      build: { outDir: "site" },
      logLevel: "silent",
      preview: { host: "127.0.0.1", port: 0 },
    });
    onTestFinished(() => host.close());
    const page = await open("#/v1/play/climb", { address: host.resolvedUrls.local[0] });
    await press(page, "go to 1");
    await view(page, "Watch");
    await page.getByLabel("Algorithm").selectOption("textbook-ucs");
    await sees(page, "your own");
    await press(page, "Finish");
    await sees(page, "No solution is cheaper, if the algorithm keeps its promise.");
    await view(page, "Doctor");
    await sees(page, "What was examined");
    await goTo(page, "#/v1/compare?puzzles=climb&algorithms=bfs,textbook-ucs");
    await press(page, "Run the comparison");
    await sees(page, "2 of 2 runs");
    await eventually(() => page.getByRole("row", { name: /textbook-ucs.*solved/ }).count()).toBe(1);
  });
});
