// Start-up is held by what a command loads, which doesn't depend on how busy the machine is.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../testing/scratch.ts";
import { manifest, root } from "./testing/installed.ts";

const { path, write } = scratchFolder();
const built = join(root, "dist", "cli");
const KB = 1024;

const spy = write(
  "spy.cjs",
  `process.on("exit", () => require("fs").writeFileSync(process.env.LOADED, Object.keys(require.cache).join("\\n")));`,
);

function filesLoadedBy(line) {
  const [command, ...args] = line.split(" ");
  const { status, stderr } = spawnSync(process.execPath, ["-r", spy, join(root, manifest.bin[command]), ...args], {
    encoding: "utf8",
    env: { LOADED: path("loaded") },
  });
  expect(status, stderr).toBe(0);
  return readFileSync(path("loaded"), "utf8")
    .split("\n")
    .filter((file) => !file.endsWith("spy.cjs"));
}

test.each([
  ["statespace --version", 400 * KB],
  ["wolves-chickens 2 3", 770 * KB],
  ["statespace solve sliding-tiles --preset easy", 820 * KB],
])("%s loads no installed library, and only part of the program", (line, mostBytes) => {
  const files = filesLoadedBy(line);
  expect(files.filter((file) => !file.startsWith(built))).toEqual([]);
  expect(files.reduce((bytes, file) => bytes + readFileSync(file).length, 0)).toBeLessThan(mostBytes);
});

test("a command gives V8 no saved compiled code, which crashes another release of Node", () => {
  const sources = filesLoadedBy("wolves-chickens 2 3").map((file) => readFileSync(file, "utf8"));
  expect(sources.join()).not.toContain("cachedData");
});
