// Against a real redis-server. These use the command line and the workers in dist/, so they need a build.
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { compare } from "@statespace/compare";
import { Redis } from "ioredis";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { findProgram } from "../../../tests/testing/programs.ts";
import { scratchFolder } from "../../../tests/testing/scratch.ts";
import { parseAddress } from "./connection.ts";
import { queueExecutor } from "./coordinator.ts";
import { freePort, start, startRedis, stopAll, timings, until } from "./testing/processes.ts";
import { work } from "./worker.ts";

const redisServer = findProgram("The queue's suite", "redis-server");
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { folder, path, puzzle, write } = scratchFolder();
const PASSWORD = "open-sesame";
const sweep = { puzzles: [{ puzzle: "missionaries-cannibals", sweep: { missionaries: [2, 3] } }] };

let port: number;
let url: string;
let server: ReturnType<typeof start>;
let redis: Redis;
let stopWorkers: (() => Promise<void>)[];

const cli = (args, machine = "coordinator") =>
  start(process.execPath, [here("../../../dist/cli/statespace.js"), ...args, "--queue", url], {
    cwd: folder,
    env: { ...process.env, STATESPACE_MACHINE: machine },
  });

function workHere(files = []) {
  const controller = new AbortController();
  const stopped = work(url, { files, jobs: 1, signal: controller.signal }, timings);
  stopWorkers.push(() => {
    controller.abort();
    return stopped;
  });
}

const executor = (changes) => queueExecutor(parseAddress(url), { ...timings, ...changes });
const queued = (options) =>
  compare({ algorithms: ["bfs"], once: true, timeoutMs: 100_000, executor: executor(), ...options });
const jobKeys = () => redis.keys("bull:statespace:*-????????????????????????");

/** A puzzle that notes each search as it begins, and holds it there until it is released. */
function heldPuzzle(name) {
  const [log, gate] = [path(`${name}.log`), path(`${name}.gate`)];
  const hold = `fs.appendFileSync(${JSON.stringify(log)}, "x");
    while (!fs.existsSync(${JSON.stringify(gate)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);`;
  const members = `isGoal(n) { if (n === 0 && !begun++) { ${hold} } return n === 2; }`;
  return {
    file: puzzle(`${name}.mjs`, members, 'import fs from "node:fs"; let begun = 0;'),
    searches: () => (existsSync(log) ? readFileSync(log, "utf8").length : 0),
    release: () => mkdirSync(gate),
  };
}

describe.skipIf(!redisServer)("a comparison on a queue", () => {
  beforeEach(async () => {
    port = await freePort();
    url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
    server = await startRedis(redisServer, port, PASSWORD);
    redis = new Redis(url).on("error", () => {});
    stopWorkers = [];
  });

  afterEach(async () => {
    await Promise.all(stopWorkers.map((stop) => stop()));
    redis.disconnect();
    await stopAll();
  });

  test("gives a local run's rows, even to two comparisons at once, and leaves no job behind", async () => {
    workHere();
    const options = { ...sweep, algorithms: ["bfs", "astar"], timeoutMs: 100_000 };
    const all = await Promise.all([queued(options), queued(options), compare({ ...options, once: true, jobs: 1 })]);
    const [first, second, local] = all.map(({ rows }) =>
      rows.map((row) => ({ ...row, timing: undefined, stats: { ...row.stats, elapsedMs: 0 } })),
    );
    expect(local.map((row) => row.status)).toEqual(["unsolvable", "unsolvable", "solved", "solved"]);
    expect([first, second]).toEqual([local, local]);
    expect(await jobKeys()).toEqual([]);
    expect(await redis.xlen("bull:statespace:events")).toBeLessThan(5);
  });

  test("runs an own algorithm with its settings, if the worker was started with its file", async () => {
    const search = "*search({ root, expand }) { return (yield* expand(root))[0]; }";
    const [known, unknown] = ["known", "unknown"].map((id) =>
      write(`${id}.mjs`, `export default { id: "${id}", ${search} };`),
    );
    const fork = puzzle(
      "fork.mjs",
      "isGoal: (n) => n > 0, successors: () => [1, 2].map((n) => ({ action: n, state: n }))",
    );
    workHere([known, fork]);
    const { rows } = await queued({ puzzles: [fork], algorithms: [known, unknown], ties: "newest" });
    expect(rows).toMatchObject([
      { algorithm: "known", moves: ["2"], options: { ties: "newest" } },
      { status: "error", message: expect.stringMatching(/was not started with .*unknown\.mjs/) },
    ]);
  });

  test("waits aloud for workers, records their machines, and never shows the password", async () => {
    const held = heldPuzzle("shared");
    const coordinator = cli(["compare", held.file, "--algorithms=bfs,dfs", "--timeout=2m", "--out=two.jsonl"]);
    await coordinator.says("No worker is connected");
    const workers = ["north", "south"].map((machine) => cli(["worker", "shared.mjs", "--jobs=1"], machine));
    await until(() => held.searches() === 2);
    held.release();
    expect(await coordinator.exit).toBe(0);
    expect(coordinator.stdout).toMatch(/2 machines \((north, south|south, north)\)/);
    expect([await workers[0].stop("SIGTERM"), await workers[1].stop("SIGINT")]).toEqual([0, 130]);
    const logs = [coordinator, ...workers].flatMap(({ stdout, stderr }) => [stdout, stderr]);
    expect([...logs, readFileSync(path("two.jsonl"), "utf8")].join()).not.toContain(PASSWORD);
  });

  test("does a killed worker's run again, once, and lets a long search keep its lock", async () => {
    const held = heldPuzzle("killed");
    const settings = JSON.stringify({ url, files: [held.file], timings });
    const doomed = start(process.execPath, [here("testing/worker-main.mjs"), settings]);
    const comparison = queued({ puzzles: [held.file], out: path("killed.jsonl") });
    await until(() => held.searches() === 1);
    workHere([held.file]);
    await sleep(timings.lockMs * 2);
    expect(held.searches()).toBe(1);
    await doomed.stop();
    await until(() => held.searches() === 2);
    held.release();
    expect((await comparison).rows).toMatchObject([{ status: "solved" }]);
    expect(readFileSync(path("killed.jsonl"), "utf8").match(/"status"/g)).toHaveLength(1);
  });

  test("gets back the run of a worker that is stopped", async () => {
    const held = heldPuzzle("stopped");
    workHere([held.file]);
    const comparison = queued({ puzzles: [held.file] });
    await until(() => held.searches() === 1);
    await stopWorkers.pop()();
    expect(await redis.llen("bull:statespace:wait")).toBe(1);
    held.release();
    workHere([held.file]);
    expect((await comparison).rows).toMatchObject([{ status: "solved" }]);
  });

  test("collects what finished while its coordinator was dead", async () => {
    const args = [
      "compare",
      "missionaries-cannibals",
      "--algorithm=bfs",
      "--once",
      "--out=dead.jsonl",
      "--format=json",
    ];
    const first = cli(args);
    await first.says("No worker is connected");
    await first.stop();
    workHere();
    await until(async () => (await redis.zcard("bull:statespace:completed")) === 3);
    await stopWorkers.pop()();
    const second = cli(args);
    expect(await second.exit).toBe(0);
    expect(JSON.parse(second.stdout).rows.map((row) => row.cost)).toEqual([11, 11, 37]);
    expect(await jobKeys()).toEqual([]);
  });

  test("takes back its jobs when it is interrupted and can't be resumed", async () => {
    const coordinator = cli(["compare", "missionaries-cannibals"]);
    await coordinator.says("No worker is connected");
    expect(await jobKeys()).toHaveLength(9);
    expect(await coordinator.stop("SIGINT")).toBe(130);
    expect(await jobKeys()).toEqual([]);
  });

  test("has a worker run only what it was started with, in the same version", async () => {
    mkdirSync(path("theirs"));
    const ran = path("ran");
    const unlisted = puzzle(
      "unlisted.mjs",
      "",
      `import fs from "node:fs"; fs.writeFileSync(${JSON.stringify(ran)}, "");`,
    );
    workHere([puzzle("theirs/same.mjs"), puzzle("theirs/edited.mjs", "initial: 1")]);
    const changes = [
      {},
      {},
      {},
      { version: "0.0.0" },
      { run: { puzzle: unlisted } },
      { options: { timeoutMs: "soon" } },
    ];
    const { rows } = await queued({
      puzzles: [puzzle("same.mjs"), puzzle("edited.mjs"), unlisted, "missionaries-cannibals"],
      executor(jobs, session) {
        rmSync(ran);
        const changed = jobs.map((job, at) => ({ ...job, ...changes[at], run: { ...job.run, ...changes[at].run } }));
        return executor()(changed, session);
      },
    });
    expect(rows.map((row) => row.message ?? row.status)).toEqual([
      "solved",
      expect.stringContaining("has a different version of"),
      expect.stringContaining("was not started with"),
      expect.stringContaining("planned by version 0.0.0"),
      expect.stringContaining("has no built-in puzzle"),
      expect.stringContaining("could not read this run"),
    ]);
    expect(existsSync(ran)).toBe(false);
  });

  test("outlives a Redis that restarts empty", async () => {
    const notices = [];
    const comparison = queued({ ...sweep, onNotice: (notice) => notices.push(notice) });
    await until(() => notices.length > 0);
    await server.stop();
    await until(() => notices.join().includes("is lost"));
    await startRedis(redisServer, port, PASSWORD);
    workHere();
    expect((await comparison).rows).toHaveLength(2);
  });

  test("ends with an error if Redis stays away", async () => {
    const comparison = queued({ ...sweep, executor: executor({ outageMs: 1500 }), onNotice: () => server.stop() });
    await expect(comparison).rejects.toThrow(`Redis at 127.0.0.1:${port} failed`);
  });

  test("is told when a password is needed", async () => {
    url = `redis://127.0.0.1:${port}`;
    const failed = cli(["worker"]);
    expect(await failed.exit).toBe(2);
    expect(failed.stderr).toContain("it needs a password");
  });

  test("is refused with a wrong password, which is not shown", async () => {
    url = url.replace(PASSWORD, "guess");
    const failed = cli(["worker"]);
    expect(await failed.exit).toBe(2);
    expect(failed.stderr).toContain("WRONGPASS");
    expect(failed.stderr).not.toContain("guess");
  });
});
