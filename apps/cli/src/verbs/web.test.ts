import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { counting, test } from "../testing/commands.ts";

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

test("web --out writes a site with the files, and replaces only a site", async ({ sh }) => {
  sh.write("one.ts", counting());
  sh.write("two.ts", 'import one from "./one.ts";\nexport default { id: "</script>", problem: () => one };');
  const page = () => readFileSync(join(sh.folder, "site/index.html"), "utf8");
  const listed = () => JSON.parse(/id="site-files">(.*?)<\/script>/s.exec(page())[1]).files;
  expect((await sh.run("statespace web one.ts ./one.ts two.ts --out site")).exit).toBe(0);
  expect(listed().map(({ id }) => id)).toEqual(["one", "</script>"]);
  sh.write("site/CNAME", "");
  expect((await sh.run("statespace web one.ts --out site")).exit).toBe(0);
  const written = readdirSync(join(sh.folder, "site"), { recursive: true });
  const { url } = listed()[0].bundle;
  expect(written.filter((name) => /^(own.|CNAME)/.test(name)).sort()).toEqual(["CNAME", url, `${url}.map`]);
  for (const name of [url, `${url}.map`])
    expect(readFileSync(join(sh.folder, "site", name), "utf8")).not.toContain(sh.folder);
  sh.write("index.html", "mine");
  await sh.refuses("statespace web --out .", /index.html is not a Statespace site's/);
});

test("web --out writes nothing if a file is missing or faulty", async ({ sh }) => {
  await sh.refuses("statespace web lost.ts --out site", /lost.ts: there is no such file/);
  await sh.refuses("statespace web graph --out site", /built-in ones are always there/);
  sh.write("disk.ts", `\nimport { existsSync } from "node:fs";\n${counting("heuristic: () => +existsSync('x')")}`);
  sh.write("quits.ts", "process.exit(0);");
  const { exit, stderr } = await sh.run("statespace web disk.ts quits.ts --out site");
  expect(exit).toBe(4);
  expect(stderr).toMatch(/disk.ts:2: "node:fs" needs Node.*\n.*quits.ts: It crashed or quit/);
  expect(readdirSync(sh.folder)).not.toContain("site");
});
