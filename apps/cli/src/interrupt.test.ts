import { expect } from "vitest";
import { counting, test } from "./testing/commands.ts";

/** Sends Ctrl-C once the puzzle has said "ready". */
async function interrupted(sh, source, verb) {
  sh.write("slow.ts", source);
  const { child, until, ended } = sh.start(`statespace ${verb} slow.ts`);
  await until("stderr", /ready/);
  child.kill("SIGINT");
  return ended;
}

const STALL = "{ console.log('ready'); for (;;); }";
// The pause outlasts the interval at which a search reports its counts.
const PAUSE = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150)";
const ENDLESS = counting(`isGoal(n) { if (n === 5) ${PAUSE}; if (n === 5000) console.log("ready"); return false; }`);

for (const verb of ["solve", "count", "explore", "hint"])
  test(`Ctrl-C ends ${verb} with the counts so far`, async ({ sh }) => {
    const { exit, stdout, stderr } = await interrupted(sh, ENDLESS, `${verb} --format json`);
    const { status, reason, stats } = JSON.parse(stdout);
    expect([exit, status, reason]).toEqual([130, "stopped", "aborted"]);
    expect(stats.expanded).toBeGreaterThan(0);
    expect(stderr).toMatch(/^ready\nInterrupted\..*\nSo far: [\d,]+ expanded.*\n$/);
  });

for (const [verb, source] of [
  ["solve", counting(`successors() ${STALL}`)],
  ["doctor", counting(`successors() ${STALL}`)],
  ["count", `export default { problem() ${STALL} };`],
  ["generate", `export default { problem() {}, generator: { instance() ${STALL} } };`],
])
  test(`Ctrl-C ends ${verb} inside the puzzle's own endless loop`, async ({ sh }) => {
    expect((await interrupted(sh, source, verb)).exit).toBe(130);
  });

test("an interrupted anytime search gives its best so far", async ({ sh }) => {
  const source = `export default { initial: "start", isGoal: (at) => at === "end", heuristic: (at) => (at === "detour" ? 3 : 0),
    successors(at) { if (at === "detour") ${STALL}
      return [{ action: "direct", state: "end", cost: 5 }, { action: "detour", state: "detour" }]; } };`;
  const { exit, stdout } = await interrupted(sh, source, "solve --algorithm anytime-astar --format json");
  expect([exit, JSON.parse(stdout)]).toMatchObject([
    130,
    { status: "solved", reason: "aborted", cost: 5, bound: 1.25 },
  ]);
});

test("the time limit holds inside the puzzle's own endless loop", async ({ sh }) => {
  sh.write("stuck.ts", counting(`successors() ${STALL}`));
  expect(await sh.json("statespace solve stuck.ts --timeout 200ms")).toMatchObject({ exit: 3, reason: "time" });
});
