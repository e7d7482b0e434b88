// Runs the examples in the README and the docs. The conventions are in docs/extending.md.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { afterAll, describe, expect, it } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(root, page), "utf8");

const home = mkdtempSync(join(tmpdir(), "statespace-docs-"));
afterAll(() => rmSync(home, { recursive: true, force: true }));
mkdirSync(join(home, "node_modules/.bin"), { recursive: true });
symlinkSync(root, join(home, "node_modules/statespace"));
for (const [name, path] of Object.entries(JSON.parse(read("package.json")).bin))
  writeFileSync(
    join(home, "node_modules/.bin", name),
    `#!/bin/sh\nexec "${process.execPath}" "${join(root, path)}" "$@"\n`,
    { mode: 0o755 },
  );
const env = {
  PATH: join(home, "node_modules/.bin") + delimiter + process.env.PATH,
  XDG_CACHE_HOME: join(home, "cache"),
  NO_COLOR: "1",
};

const blocksOf = (page) =>
  [...read(page).matchAll(/^```(\w+)(?: (.*))?\n([\s\S]*?)^```$/gm)].map(([, language, note = "", text]) => ({
    language,
    note,
    text,
  }));

const tidy = (text) => text.replace(/[ \t]+$/gm, "").trim();

/** `...` stands for any text within a line, and a line of nothing else for any lines. */
function expectOutput(actual, expected, source) {
  const lines = tidy(expected)
    .split("\n")
    .map((line) => {
      if (line.trim() === "...") return "(?:.*\\n)*?";
      return `${line
        .split("...")
        .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
        .join(".*")}\\n`;
    });
  if (!new RegExp(`^${lines.join("")}$`).test(`${tidy(actual)}\n`)) expect(tidy(actual), source).toBe(tidy(expected));
}

function runConsole(text, cwd) {
  for (const [, command, expected] of text.matchAll(/^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm))
    expectOutput(
      spawnSync("bash", ["-c", `exec 2>&1; ${command}`], { cwd, env, input: "", encoding: "utf8" }).stdout,
      expected,
      command,
    );
}

function runProgram(text, cwd) {
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext };
  writeFileSync(join(cwd, "program.mjs"), ts.transpileModule(text, { compilerOptions }).outputText);
  const { status, stdout, stderr } = spawnSync(process.execPath, ["program.mjs"], { cwd, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  const expected = [...text.matchAll(/\/\/ => (.*)/g)].map(([, output]) => output);
  if (expected.length > 0) expectOutput(stdout, expected.join("\n"), text);
}

describe.each(pages)("%s", (page) => {
  const blocks = blocksOf(page).filter(
    ({ language, note }) => note.startsWith("file=") || (note === "" && /^(console|ts)$/.test(language)),
  );

  it.runIf(blocks.length > 0)("has examples that do what it says", () => {
    const cwd = mkdtempSync(join(home, "page-"));
    symlinkSync(join(root, "examples"), join(cwd, "examples"));
    for (const { language, note, text } of blocks) {
      if (note) {
        const file = join(cwd, note.slice("file=".length));
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, text);
      } else if (language === "console") runConsole(text, cwd);
      else runProgram(text, cwd);
    }
  });

  it("links only to files and headings that exist", () => {
    const prose = read(page).replace(/^```[\s\S]*?^```$|`.*?`/gm, "");
    for (const [, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      expect(readdirSync(join(root, dirname(target))), target).toContain(target.split("/").filter(Boolean).at(-1));
      if (!anchor) continue;
      const headings = [...read(target).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
      expect(headings, target).toContain(anchor);
    }
  });
});
