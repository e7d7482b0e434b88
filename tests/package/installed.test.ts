import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { entries, installInEmptyProject, manifest, root } from "./testing/installed.ts";

const { project, installed } = installInEmptyProject();

function run(program, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: project, encoding: "utf8", ...options });
  expect(status, stdout + stderr).toBe(0);
  return stdout.trim();
}

const tool = (name, ...args) => run(join(root, "node_modules", ".bin", name), args);
const node = (...args) => run(process.execPath, args);

test("every file in src is a subpath, and every subpath imports", () => {
  const sources = readdirSync(join(root, "src")).map((file) => `statespace/${file}`.replace(/(\/index)?\.ts$/, ""));
  expect(entries.map(({ name }) => name).sort()).toEqual(sources.sort());
  node("--input-type=module", "-e", entries.map(({ name }) => `import "${name}";`).join(""));
});

test("the commands run, and solve a user's file", () => {
  for (const path of Object.values(manifest.bin))
    expect(node(join(installed, path), "--version")).toContain(manifest.version);
  const example = join(installed, "examples", "water-jugs.ts");
  const report = node(
    join(installed, manifest.bin.statespace),
    "solve",
    example,
    "--preset",
    "classic",
    "--format",
    "json",
  );
  expect(JSON.parse(report).cost).toBe(6);
});

test("a fault is blamed on the user's file, and nothing shipped names the folder that it was built in", () => {
  writeFileSync(join(project, "goalless.mjs"), "export default { initial: 0, successors: () => [] };");
  const args = [join(installed, manifest.bin.statespace), "solve", "goalless.mjs"];
  expect(spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" }).stderr).toBe(
    "error: goalless.mjs: The problem lacks the function isGoal.\n",
  );
  const shipped = readdirSync(join(installed, "dist"), { recursive: true }).filter((file) => /\.\w+$/.test(file));
  expect(shipped.filter((file) => readFileSync(join(installed, "dist", file)).includes(join(root, "dist")))).toEqual(
    [],
  );
});

test("the built code imports only declared dependencies", () => {
  const { metafile, outputFiles } = buildSync({
    absWorkingDir: installed,
    entryPoints: readdirSync(join(installed, "dist"))
      .filter((folder) => !["web", "types"].includes(folder))
      .map((folder) => `dist/${folder}/*.js`),
    bundle: true,
    external: ["*"],
    platform: "node",
    format: "esm",
    outdir: "unused",
    write: false,
    metafile: true,
    logLevel: "silent",
  });
  // The commands load a library by way of the bundler's own function, which esbuild doesn't follow.
  const required = outputFiles.flatMap(({ text }) =>
    [...text.matchAll(/\.__require\("([^"]+)"\)/g)].map(([, path]) => path),
  );
  const imported = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports.map(({ path }) => path))
    .concat(required)
    .filter((path) => !path.startsWith(".") && !isBuiltin(path))
    .map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  expect([...new Set(imported)].sort()).toEqual(Object.keys(manifest.dependencies).sort());
});

test.each([
  ["cli", ["commander", "zod", "picocolors", "pure-rand", "fastest-levenshtein"]],
  ["web", ["preact", "@fontsource-variable/figtree", "zod", "pure-rand", "dotparser"]],
])("dist/%s carries the licences of what it bundles", (folder, libraries) => {
  const notices = readFileSync(join(installed, "dist", folder, "licenses.md"), "utf8").split(/^## /m);
  for (const name of libraries)
    expect(
      notices.find((notice) => notice.startsWith(`${name} `)),
      name,
    ).toMatch(/copyright/i);
});

test("publint and attw find nothing wrong", () => {
  tool("publint", "--strict", "--pack", "false", installed);
  tool("attw", "--pack", installed, "--profile", "esm-only");
});

test("a strict project compiles the examples, and infers states and actions", () => {
  cpSync(join(root, "examples"), join(project, "src"), { recursive: true });
  cpSync(new URL("fixtures/inference.ts", import.meta.url), join(project, "src", "inference.ts"));
  writeFileSync(
    join(project, "src", "all.ts"),
    entries.map(({ name }, at) => `export * as entry${at} from "${name}";`).join("\n"),
  );
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2023",
    types: [],
    skipLibCheck: false,
    noEmit: true,
  };
  writeFileSync(
    join(project, "tsconfig.json"),
    JSON.stringify({ compilerOptions, include: ["src"], exclude: ["**/*.test.ts"] }),
  );
  tool("tsc", "--project", project);
});

function bundleForBrowser(contents) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: project },
    absWorkingDir: project,
    bundle: true,
    platform: "browser",
    format: "esm",
    write: false,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  return {
    code: outputFiles[0].text,
    files: inputs.filter(([, input]) => input.bytesInOutput > 0).map(([file]) => file),
  };
}

test("a browser bundle that imports only the engine holds nothing else", () => {
  const use = "console.log(solve({ initial: 0, isGoal: (n) => n === 3, successors: (n) => [{ state: n + 1 }] }).cost)";
  const [main, engine] = ["statespace", "statespace/search"].map((name) =>
    bundleForBrowser(`import { solve } from "${name}"; ${use}`),
  );
  expect(main.files).toEqual(engine.files);
  expect(main.files.filter((file) => !/^<stdin>$|statespace\/dist\/lib/.test(file))).toEqual([]);
  expect(run(process.execPath, ["--input-type=module"], { input: main.code })).toBe("3");
});

test("every library but the two that start workers bundles for a browser", () => {
  const names = entries.map(({ name }) => name).filter((name) => !/\/(compare|queue)$/.test(name));
  const { code } = bundleForBrowser(names.map((name, at) => `export * as entry${at} from "${name}";`).join("\n"));
  expect(code).toContain("binary-puzzle");
});

test("a global install from git stops and names --install-links", () => {
  const prepare = (env) =>
    spawnSync(process.execPath, [join(root, "scripts", "run.mjs"), "prepare"], {
      encoding: "utf8",
      env: { _PACOTE_NO_PREPARE_: "git+file:///statespace", ...env },
    });
  for (const env of [{ npm_config_global: "true" }, { npm_config_location: "global" }]) {
    expect(prepare(env)).toMatchObject({ status: 1, stderr: expect.stringContaining("--install-links") });
    expect(prepare({ ...env, npm_config_install_links: "true" }).status).toBe(0);
  }
  expect(prepare({}).status).toBe(0);
});
