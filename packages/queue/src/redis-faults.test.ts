// Against real redis-servers that are full, read-only, or behind a proxy. The workers in dist/ need a build.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { fileURLToPath } from "node:url";
import { compare } from "@statespace/compare";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";
import { afterEach, describe, expect, test } from "vitest";
import { findProgram } from "../../../tests/testing/programs.ts";
import { scratchFolder } from "../../../tests/testing/scratch.ts";
import { parseAddress, QUEUE_NAME } from "./connection.ts";
import { queueExecutor, WIDEST_WINDOW } from "./coordinator.ts";
import { freePort, start, startRedis, stopAll, timings, until } from "./testing/processes.ts";
import { work } from "./worker.ts";

const redisServer = findProgram("The queue's suite", "redis-server");
const openssl = findProgram("The queue's test of TLS", "openssl");
const program = fileURLToPath(new URL("../../../dist/cli/statespace.js", import.meta.url));
const { path } = scratchFolder();
const cleanUps = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  await stopAll();
});

async function newRedis() {
  const port = await freePort();
  await startRedis(redisServer, port, "");
  const url = `redis://127.0.0.1:${port}`;
  const redis = new Redis(url, { maxRetriesPerRequest: null }).on("error", () => {});
  cleanUps.push(() => redis.disconnect());
  const info = async (section, pattern) => Number(pattern.exec(await redis.info(section))?.[1] ?? 0);
  /** Leaves it this many bytes to spare, or short. */
  const limit = async (spare) => redis.config("SET", "maxmemory", (await info("memory", /used_memory:(\d+)/)) + spare);
  return { port, url, redis, info, limit, waiting: () => redis.llen("bull:statespace:wait") };
}

/** Joins each connection to the port that `choosePort` gives for it, and returns its own port. */
async function proxy(server, event, choosePort) {
  server.on(event, (client) => {
    const upstream = connect(choosePort(client), "127.0.0.1");
    for (const socket of [client, upstream]) socket.on("error", () => client.destroy() && upstream.destroy());
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  cleanUps.push(() => server.close());
  return server.address().port;
}

function realWorker(url) {
  const [notices, controller] = [[], new AbortController()];
  const stopped = work(url, { jobs: 1, signal: controller.signal, onNotice: (text) => notices.push(text) }, timings);
  cleanUps.push(() => Promise.all([controller.abort(), stopped]));
  return notices;
}

/** Answers at once and searches nothing, so that a test can have thousands of jobs. */
function instantWorker(redis) {
  const answer = async ({ data }) => ({ ...data.run, status: "unsolvable" });
  const worker = new Worker(QUEUE_NAME, answer, { connection: redis, concurrency: 20, drainDelay: 0.1 });
  cleanUps.push(() => worker.close(true));
  return worker.on("error", () => {});
}

const jobsOf = (count, padding = 0) =>
  Array.from({ length: count }, (_, id) => ({
    key: `${id}`,
    run: { puzzle: "toy", id, params: { text: "x".repeat(padding) }, algorithm: "bfs" },
  }));

function coordinate(url, jobs, changes = {}) {
  const [ids, notices, controller] = [[], [], new AbortController()];
  const done = queueExecutor(parseAddress(url), { ...timings, ...changes })(jobs, {
    resumeId: "file",
    signal: controller.signal,
    onRow: (_, row) => ids.push(row.id),
    onNotice: (text) => notices.push(text),
  });
  const stop = () => Promise.allSettled([controller.abort(), done]);
  cleanUps.push(stop);
  return { ids, notices, done, stop };
}

const everyId = (jobs) => jobs.map(({ run }) => run.id);
const sorted = (ids) => ids.toSorted((a, b) => a - b);

const oneRun = (url, onNotice) =>
  compare({
    puzzles: [{ puzzle: "missionaries-cannibals", preset: "classic" }],
    algorithms: ["bfs"],
    once: true,
    executor: queueExecutor(parseAddress(url), timings),
    onNotice,
  });

describe.skipIf(!redisServer)("a comparison on a queue", () => {
  test("keeps a window of its jobs on Redis, the earliest first", async () => {
    const { url, redis, waiting } = await newRedis();
    const jobs = jobsOf(WIDEST_WINDOW + 100);
    const { ids, notices, done } = coordinate(url, jobs);
    await until(() => notices.length > 0);
    expect(await waiting()).toBe(WIDEST_WINDOW);
    expect(await redis.lindex("bull:statespace:wait", -1)).toBe("file-0");
    instantWorker(redis);
    await done;
    expect(sorted(ids)).toEqual(everyId(jobs));
  });

  test("collects what a full Redis holds when it is resumed", async () => {
    const { url, redis, waiting } = await newRedis();
    const jobs = jobsOf(20);
    const killed = coordinate(url, jobs);
    await until(async () => (await waiting()) === 20);
    await killed.stop();
    instantWorker(redis);
    await until(async () => (await redis.zcard("bull:statespace:completed")) === 20);
    await redis.config("SET", "maxmemory", 1);
    const { ids, done } = coordinate(url, jobs);
    await done;
    expect(sorted(ids)).toEqual(everyId(jobs));
    expect(await redis.keys("bull:statespace:file-*")).toEqual([]);
  });

  test("takes back waiting jobs that have filled Redis, so that workers can go on", async () => {
    const { url, redis, limit } = await newRedis();
    const jobs = jobsOf(200, 20_000);
    const queue = new Queue(QUEUE_NAME, { connection: redis });
    await queue.addBulk(jobs.map((data) => ({ name: "run", data, opts: { jobId: `file-${data.key}` } })));
    await limit(-1_000_000);
    const { ids, notices, done } = coordinate(url, jobs);
    await until(() => notices.join().includes("out of memory"));
    instantWorker(redis);
    await done;
    expect(sorted(ids)).toEqual(everyId(jobs));
    expect(notices.filter((text) => text.includes("out of memory"))).toHaveLength(1);
  });

  test("ends with the cause if Redis stays full of something else", async () => {
    const { url, redis } = await newRedis();
    await redis.config("SET", "maxmemory", 1);
    await expect(coordinate(url, jobsOf(3), { outageMs: 300 }).done).rejects.toMatchObject({
      name: "InputError",
      parameter: "queue",
      message: expect.stringMatching(/failed: it is out of memory.*the same command goes on/),
    });
  });

  test.each([
    ["OOM", "maxmemory"],
    ["NOREPLICAS", "min-replicas-to-write"],
  ])("has a worker rest while Redis answers %s, say so once, and then go on", async (code, setting) => {
    const { url, redis, info } = await newRedis();
    await redis.config("SET", setting, 1);
    const startedAt = performance.now();
    const notices = realWorker(url);
    const refused = () => info("errorstats", new RegExp(`errorstat_${code}:count=(\\d+)`));
    await until(async () => (await refused()) >= 6);
    // Each try asks for a job, and checks for stalled ones.
    expect(await refused()).toBeLessThanOrEqual(4 * (1 + (performance.now() - startedAt) / timings.retryMs));
    expect(notices.filter((text) => text.includes(code))).toHaveLength(1);
    await redis.config("SET", setting, 0);
    expect((await oneRun(url)).rows).toMatchObject([{ cost: 11 }]);
  });

  test("follows its address to the new primary when the old one turns read-only", async () => {
    const [old, promoted] = [await newRedis(), await newRedis()];
    let primary = old;
    const url = `redis://127.0.0.1:${await proxy(createServer(), "connection", () => primary.port)}`;
    await old.redis.hset("bull:statespace:meta", "paused", 1);
    const notices = realWorker(url);
    const comparison = oneRun(url);
    await until(async () => notices.length > 0 && (await old.waiting()) === 1);
    primary = promoted;
    await old.redis.replicaof("127.0.0.1", promoted.port);
    expect((await comparison).rows).toMatchObject([{ cost: 11 }]);
  });

  test("doesn't count a worker that uses another database", async () => {
    const { url, redis } = await newRedis();
    realWorker(`${url}/1`);
    await until(async () => (await redis.client("LIST")).includes("name=bull:"));
    // Paused, so that the comparison outlasts the counting of its workers.
    await redis.multi().select(2).hset("bull:statespace:meta", "paused", 1).exec();
    const { notices } = coordinate(`${url}/2`, jobsOf(1));
    await until(() => notices.length === 1);
    expect(notices[0]).toMatch(/^No worker is connected to \S+\/2, though one uses its database 1\./);
    realWorker(`${url}/2`);
    await until(() => notices.includes("A worker is connected."));
  });

  test.skipIf(!openssl)("names its server over TLS, on each connection", async () => {
    const { port, redis } = await newRedis();
    const [key, cert] = [path("key.pem"), path("cert.pem")];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost";
    execFileSync(openssl, [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
    const names = [];
    const gate = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) });
    const gatePort = await proxy(gate, "secureConnection", ({ servername }) => names.push(servername) && port);
    start(process.execPath, [program, "worker", "--jobs=1", `--queue=rediss://localhost:${gatePort}`], {
      env: { NODE_EXTRA_CA_CERTS: cert },
    });
    await until(async () => (await redis.client("LIST")).includes("name=bull:"));
    expect(names).toEqual(["localhost", "localhost"]);
  });
});
