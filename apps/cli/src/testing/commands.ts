// Runs the built commands as a user does, each test in a folder of its own with nothing installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "vitest";

const DIST = fileURLToPath(new URL("../../../../dist/cli", import.meta.url));

/** Words are split at spaces, except within single quotes. */
const wordsOf = (line) => line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""));

function shellIn(folder) {
  const children = [];
  const start = (line, env = {}) => {
    const [program, ...args] = wordsOf(line);
    const child = spawn(process.execPath, [join(DIST, `${program}.js`), ...args], {
      cwd: folder,
      env: { PATH: process.env.PATH, XDG_CACHE_HOME: join(folder, "cache"), ...env },
    });
    children.push(child);
    const seen = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"])
      child[name].setEncoding("utf8").on("data", (text) => {
        seen[name] += text;
      });
    child.stdin.on("error", () => {});
    const until = async (name, pattern) => {
      while (!pattern.test(seen[name])) await once(child[name], "data");
      return seen[name].match(pattern)[0];
    };
    return { child, until, ended: once(child, "close").then(([exit]) => ({ exit, ...seen })) };
  };
  const run = (line, { input = "", env } = {}) => {
    const { child, ended } = start(line, env);
    child.stdin.end(input);
    return ended;
  };
  return {
    folder,
    start,
    run,
    write: (name, content) => writeFileSync(join(folder, name), content),
    async json(line, options) {
      const { exit, stdout } = await run(`${line} --format json`, options);
      return { ...JSON.parse(stdout), exit };
    },
    async refuses(line, cause, options) {
      const { exit, stdout, stderr } = await run(line, options);
      expect({ exit, stdout, stderr }).toEqual({ exit: 2, stdout: "", stderr: expect.stringMatching(cause) });
      expect(stderr).not.toMatch(/\n\s+at /);
    },
    close() {
      for (const child of children) child.kill("SIGKILL");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern
  sh: async ({}, use) => {
    const shell = shellIn(realpathSync(mkdtempSync(join(tmpdir(), "statespace-cli-"))));
    await use(shell);
    shell.close();
  },
});

export function linesOf(text) {
  return text.trimEnd().split("\n");
}

/** A puzzle file that counts from 0 to 3, with some members replaced. */
export function counting(members = "") {
  return `export default { initial: 0, isGoal: (n) => n === 3, successors: (n) => [{ action: "up", state: n + 1 }],\n${members} };`;
}

export const CLUES = "1__0__\n__00_1\n_00__1\n______\n00_1__\n_1__00\n";
export const FILLED = "101010\n010011\n100101\n011010\n001101\n110100\n";
export const ROADS = "from,to,cost\nS,A,1\nS,B,4\nA,B,2\nA,G,12\nB,G,5\n";
