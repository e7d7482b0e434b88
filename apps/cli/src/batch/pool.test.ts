import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { linesOf, test } from "../testing/commands.ts";

const toLines = (objects) => objects.map((object) => JSON.stringify(object)).join("\n");
const resultsIn = (stdout) => linesOf(stdout).map((line) => JSON.parse(line));
const untimed = ({ stdout, ...rest }) => ({ ...rest, stdout: stdout.replace(/"elapsedMs":[\d.e-]+/g, "") });

/** Each line names the way in which it behaves. Lines meet through files, so nothing depends on the clock. */
const MOODY = `import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { z } from "statespace";
const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
const until = (file) => { while (!existsSync(file)) pause(); };
const up = (n) => [{ action: "up", state: n + 1 }];
const moods = {
  fine: () => ({}),
  waits: () => until("go"),
  releases: () => writeFileSync("go", ""),
  throws() { throw new Error("boom"); },
  exits: () => process.exit(7),
  hoards() { for (let list = null; ; ) list = { list }; },
  stalls: () => ({ successors() { console.log("ready"); for (;;); } }),
  endless: () => ({ isGoal(n) { if (n === 100) console.log("ready"); return false; } }),
  forks: () => ({ isGoal: (n) => n === 60, successors: (n) => [...up(n), { action: "hop", state: n + 1 }] }),
};
export default {
  params: z.object({ mood: z.string(), builder: z.string().default("fine") }),
  problem: ({ mood }) => ({ initial: 0, isGoal: (n) => n === 3, successors: up, ...moods[mood]() }),
  heuristics: {
    zero: () => () => 0,
    table({ builder }, cache) {
      const table = cache("steps", () => {
        appendFileSync("builds", builder + " ");
        moods[builder]();
        return Uint8Array.of(3, 2, 1, 0);
      });
      console.log(table.buffer.constructor.name);
      return (n) => table[n];
    },
  },
};`;

function start(sh, lines, flags = "", env = {}) {
  sh.write("moody.ts", MOODY);
  sh.write("lines.jsonl", toLines(lines.map((line) => (typeof line === "string" ? { id: line, mood: line } : line))));
  return sh.start(`statespace solve moody.ts --batch lines.jsonl --jobs 2 ${flags}`, env);
}

for (const verb of ["solve --max-expanded 9 --weight 2", "solve --all", "solve --trace", "hint", "count", "explore"])
  test(`${verb} prints the same with workers as without`, async ({ sh }) => {
    const rivers = [1, 4, "x", 3, 2].map((wolves) => ({ id: wolves, wolves, chickens: wolves }));
    const input = `# rivers\n${toLines(rivers)}\noops`;
    const run = (jobs) => sh.run(`wolves-chickens ${verb} --batch - --jobs ${jobs}`, { input }).then(untimed);
    const [alone, together] = await Promise.all([run(1), run(2)]);
    expect([alone.exit, linesOf(alone.stdout).length]).toEqual([2, 6]);
    expect(together).toEqual(alone);
  });

test("a default that came from standard input reaches the workers", async ({ sh }) => {
  sh.write("lines.jsonl", "{}\n{}");
  const line = "statespace solve sliding-tiles - --batch lines.jsonl --jobs 2";
  expect(resultsIn((await sh.run(line, { input: "1 0 2 3" })).stdout)).toMatchObject([{ cost: 1 }, { cost: 1 }]);
});

test("lines run at once, and a fault or a death spoils only its own", async ({ sh }) => {
  const moods = ["waits", "throws", "exits", "hoards", "releases"];
  const { exit, stdout, stderr } = await start(sh, moods, "", { NODE_OPTIONS: "--max-old-space-size=64" }).ended;
  expect(resultsIn(stdout)).toMatchObject([
    { id: "waits", cost: 3 },
    { id: "throws", message: "Line 2: moody.ts:10: boom" },
    { id: "exits", message: "Line 3: moody.ts:11: The puzzle called process.exit(7)." },
    { id: "hoards", status: "error", message: expect.stringMatching(/^Line 4: .* ran out of memory/) },
    { id: "releases", cost: 3 },
  ]);
  expect([exit, stderr]).toEqual([4, "3 of 5 lines gave an error.\n"]);
});

test("a table is built once, into shared memory, by the first worker that survives building it", async ({ sh }) => {
  const lines = [{ mood: "fine", builder: "hoards" }, { mood: "waits" }, { mood: "releases" }, { mood: "fine" }];
  const env = { NODE_OPTIONS: "--max-old-space-size=64" };
  const { stdout, stderr } = await start(sh, lines, "--heuristic table", env).ended;
  expect(resultsIn(stdout).map(({ status }) => status)).toEqual(["error", "solved", "solved", "solved"]);
  expect(readFileSync(join(sh.folder, "builds"), "utf8")).toBe("hoards fine ");
  expect(stderr).toMatch(/^(SharedArrayBuffer\n){3}1 of 4/);
});

for (const mood of ["endless", "stalls"])
  test(`results stream, and Ctrl-C ends them with the line that ${mood === "stalls" ? mood : "runs on"}`, async ({
    sh,
  }) => {
    const { child, until, ended } = start(sh, ["fine", mood, "fine"]);
    await Promise.all([until("stdout", /solved/), until("stderr", /ready/)]);
    child.kill("SIGINT");
    const { exit, stdout, stderr } = await ended;
    const counts = mood === "endless" && { stats: { expanded: expect.any(Number) } };
    expect(resultsIn(stdout)).toMatchObject([
      { cost: 3 },
      { id: mood, status: "stopped", reason: "aborted", ...counts },
    ]);
    expect([exit, stderr]).toEqual([130, "ready\nInterrupted.\n"]);
  });

test("the time limit holds inside a puzzle's own loop", async ({ sh }) => {
  const { exit, stdout } = await start(sh, ["stalls", "fine"], "--timeout 200ms").ended;
  expect([exit, resultsIn(stdout)]).toMatchObject([0, [{ status: "stopped", reason: "time" }, { id: "fine" }]]);
});

test("a list with no end is printed as it grows, until the reader has enough", async ({ sh }) => {
  const { child, until, ended } = start(sh, ["forks", "forks"], "--all");
  await until("stdout", /hop/);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ exit: 0, stderr: "" });
});

test("a file that can't be loaded on a thread is reported once", async ({ sh }) => {
  sh.write("moves.ts", 'process.chdir("."); export default { initial: 0, isGoal: () => true, successors: () => [] };');
  expect(await sh.run("statespace solve moves.ts --batch - --jobs 2", { input: "{}\n{}" })).toEqual({
    exit: 4,
    stdout: "",
    stderr: expect.stringMatching(/^error: .*try without --jobs.*chdir.*\n$/),
  });
});

test("--jobs is checked", async ({ sh }) => {
  await sh.refuses("wolves-chickens --batch - --jobs 0", /--jobs must be a whole number from 1/);
  expect((await sh.run("wolves-chickens 2 3 --jobs 2")).stderr).toMatch(/no effect without --batch/);
});
