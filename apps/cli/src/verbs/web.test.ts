import { expect } from "vitest";
import { test } from "../testing/commands.ts";

test("web serves the built site, and nothing outside it, until Ctrl-C", async ({ sh }) => {
  const { child, until, ended } = sh.start("statespace web --port 0");
  const address = await until("stdout", /http:\/\/127\.0\.0\.1:\d+\//);
  const page = await fetch(`${address}?any=query`);
  expect(page.headers.get("content-type")).toMatch(/^text\/html/);
  const script = await fetch(new URL(/src="(.*?\.js)"/.exec(await page.text())[1], address));
  expect(script.headers.get("content-type")).toMatch(/^text\/javascript/);
  for (const path of ["missing.js", "..%2fcli%2fprogram.js", "%"])
    expect((await fetch(address + path)).status).toBe(404);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
  await sh.refuses(`statespace web --port ${new URL(address).port}`, /is in use/);
  child.kill("SIGINT");
  expect((await ended).exit).toBe(130);
});
