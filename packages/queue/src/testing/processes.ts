import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { vi } from "vitest";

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
  const settings = { bind: "127.0.0.1", port, requirepass: password, save: "", dir: tmpdir() };
  const redis = start(
    program,
    Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
  );
  await redis.says("Ready to accept");
  return redis;
}
