import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** A folder that is removed after the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "statespace-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, text) => {
    writeFileSync(path(name), text);
    return path(name);
  };
  /** A puzzle that counts from 0 to 2. `members` add to its problem, or replace parts of it. */
  const puzzle = (name, members = "", preamble = "") =>
    write(
      name,
      `${preamble}
      export default { initial: 0, isGoal: (n) => n === 2, successors: (n) => [{ action: "up", state: n + 1 }], ${members} };`,
    );
  return { folder, path, write, puzzle };
}
