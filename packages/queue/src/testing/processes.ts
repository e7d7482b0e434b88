import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";

export const timings = { lockMs: 2000, stallCheckMs: 250, pollMs: 25, outageMs: 60_000, retryMs: 200 };

export const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 25 });

/** A loopback port that nothing listens on. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const running = new Set();

export function start(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const started = {
    pid: child.pid,
    stdout: "",
    stderr: "",
    exit: once(child, "close").then(([code]) => code),
    says: (text) => until(() => (started.stdout + started.stderr).includes(text)),
    stop(signal = "SIGKILL") {
      running.delete(started);
      child.kill(signal);
      return started.exit;
    },
  };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => {
      started[name] += text;
    });
  running.add(started);
  return started;
}

export const stopAll = () => Promise.all([...running].map((started) => started.stop()));

export async function startRedis(program, port, password) {
  // A replica saves what it is sent, and a later server in the same folder would start with that.
  const dir = mkdtempSync(join(tmpdir(), "statespace-redis-"));
  const settings = { bind: "127.0.0.1", port, requirepass: password, save: "", dir };
  const redis = start(
    program,
    Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
  );
  redis.exit.then(() => rmSync(dir, { recursive: true }));
  await redis.says("Ready to accept");
  return redis;
}
