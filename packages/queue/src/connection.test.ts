import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { connect, parseAddress } from "./connection.ts";
import { freePort } from "./testing/processes.ts";

test("an address gives its host, port, database and decoded credentials", () => {
  expect(parseAddress("rediss://me:p%40ss@[::1]/2")).toEqual({
    name: "[::1]:6379/2",
    options: { host: "::1", port: 6379, db: 2, username: "me", password: "p@ss", tls: {} },
  });
});

test.each([
  "me:secret@localhost",
  "http://:secret@localhost",
  "redis://me:12/secret@localhost",
  "redis://:secret%@localhost",
])("%s is refused without being repeated", (url) => {
  expect(() => parseAddress(url)).toThrow(/^The queue's address must(?!.*secret)/);
});

test("a port that refuses is an error that names it", async () => {
  const port = await freePort();
  await expect(connect(parseAddress(`redis://127.0.0.1:${port}`), () => {})).rejects.toThrow(
    new RegExp(`Can't connect to Redis at 127.0.0.1:${port}: .*ECONNREFUSED`),
  );
});

test("a server that never answers is given up on", async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(silent, "listening");
  const address = parseAddress(`redis://127.0.0.1:${silent.address().port}`);
  await expect(connect(address, () => {})).rejects.toThrow("no answer");
  silent.close();
});
