import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { EXEMPTION, GUARD_GLOBAL } from "./guard.ts";
import { guardLoops } from "./loop-guard.ts";

const stopAfter1000 = (turns) => {
  if (turns > 1000) throw new Error("stopped");
  return 1;
};
const guard = { loop: stopAfter1000, yieldingLoop: stopAfter1000, growing: (list) => list };
const run = (code) => runInNewContext(`(async () => { ${code}\n })()`, { [GUARD_GLOBAL]: guard }, { timeout: 20_000 });

test.each([
  "let s = 0; for (let i = 0; i < 300; i++) for (let j = 0; j < 300; j++) s += j\nreturn s",
  "let s = 0; a: b: for (;;) { for (const n of [1, 2]) { if (++s > 200) break a; continue b } } return s",
  "let s = 0; if (s) while (s) s--; else do s++; while (s < 99) \n return s",
  "let s = 0; do s++\nwhile (s < 99) return s",
  "let s = 0; for (; s < 99; s++); return s",
  "let s = 0; while (s < 99) // why\n s++ // and how\n return s",
  "for (var i = 0; i < 99; i++) {} return i",
  "const a = [[]]\nfor (const k in 'ab') a[0].push(k), a.push(a.push(1));(a).push(2)\nreturn a",
  "const a = {}; a.b?.c.push(1); a.b?.push(1); class L extends Array { push(n) { super.push(n + 1) } }; const l = new L(); l.push(1); return [...l]",
  "const a = [[]]\na[0][1] = [1], a[1] = a[2] = { b: 1 }; a[3] ??= Array(1); [a[4]] = [5]; return a",
  "function* g() { for (let i = 0; i < 5000; i++) yield* [i] } return [...g()].length",
  "function* g() { let i = 0; while (i < 99) { i++; yield } } return [...g()].length",
  "let s = 0; for (let i = 0; i < 5000; i++) for (const j of await [1]) s += await j + 1; return s",
  "let s = 0; for await (const n of [1, 2]) s += n; return s",
  `return "for (;;) a.push(1)" + \`while (1) \${/for (;;)/.source}\``,
  "let s = 0; switch (s) { case 0: while (s < 9) s++; default: s++ } return s",
  `let s = 0; while (s < 5000) s++; ${EXEMPTION}\nreturn s`,
])("code that ends gives what it gave, on the same lines: %s", async (code) => {
  const guarded = guardLoops(`async function f() { ${code}\n}`, "js");
  expect(await run(`${guarded} return f()`)).toEqual(await run(code));
  expect(guarded.split("\n")).toHaveLength(code.split("\n").length + 1);
});

test.each([
  "for (;;);",
  "while (true) { try { continue } catch {} }",
  "do {} while (1)",
  "const a = [1]; for (const n of a) a.push(n)",
  "function* g() { while (true) yield 1 } [...g()]",
  "function* g() { while (true) if (false) yield* [] } [...g()]",
  "while (true) (function* () { yield* [] })().next()",
])("an endless loop is stopped: %s", (code) => expect(run(guardLoops(code, "js"))).rejects.toThrow("stopped"));

test("each example is still TypeScript, and has a check in every loop", () => {
  for (const name of readdirSync("examples", { recursive: true }).filter((file) => file.endsWith(".ts"))) {
    const { code } = transformSync(guardLoops(readFileSync(`examples/${name}`, "utf8"), "ts"), { loader: "ts" });
    expect(code.match(/\+\+\$turns/g)?.length, name).toBe(code.match(/\b(for|while) \(/g)?.length);
  }
});
