import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, it } from "vitest";

const root = fileURLToPath(new URL("..", import.meta.url));

// A package may import only from the layers beneath its own.
const layers = [
  /^packages\/search$/,
  /^packages\/(puzzle-kit|constraints|rules)$/,
  /^packages\/puzzles\/river-crossing$/,
  /^packages\/(puzzles\/|puzzle-runner$)/,
  /^packages\/doctor$/,
  /^packages\/catalog$/,
  /^packages\/compare$/,
  /^packages\/queue$/,
  /^apps\//,
];
const layerOf = (folder) => layers.findIndex((pattern) => pattern.test(folder));

const packages = ["apps", "packages", "packages/puzzles"]
  .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => folder !== "packages/puzzles")
  .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8")) }));
const folderOf = (name) => packages.find(({ manifest }) => manifest.name === name).folder;

const pathsImportedBy = (source) => ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);

function importsOf(folder) {
  return readdirSync(join(root, folder, "src"), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.tsx?$|testing[\\/]/.test(file))
    .map((file) => join(root, folder, "src", file))
    .flatMap((file) => pathsImportedBy(readFileSync(file, "utf8")).map((path) => ({ file, path })));
}

describe.each(packages)("$folder", ({ folder, manifest }) => {
  // A package whose types alone are imported is declared by its @types, where `a__b` stands for `@a/b`.
  const typed = Object.keys(manifest.devDependencies ?? {}).flatMap((name) => name.match(/(?<=^@types\/).*/) ?? []);
  const declared = [
    ...Object.keys(manifest.dependencies ?? {}),
    ...typed.map((name) => name.replace(/(.*)__/, "@$1/")),
  ];

  it("depends only on the layers beneath it", () => {
    expect(layerOf(folder)).not.toBe(-1);
    const ours = declared.filter((name) => name.startsWith("@statespace/")).map(folderOf);
    expect(ours.filter((other) => layerOf(other) >= layerOf(folder))).toEqual([]);
    // An app reaches puzzles through the catalog, and so names none.
    if (folder.startsWith("apps/")) expect(ours.filter((other) => other.includes("puzzles/"))).toEqual([]);
  });

  it("imports only its own files and what it declares", () => {
    const strays = importsOf(folder).filter(({ file, path }) => {
      if (path.startsWith("node:")) return false;
      if (!path.startsWith(".")) return !declared.some((name) => path === name || path.startsWith(`${name}/`));
      return !path.endsWith(".json") && relative(join(root, folder), join(dirname(file), path)).startsWith("..");
    });
    expect(strays).toEqual([]);
  });

  // The layers rule out a cycle through two packages.
  it("has no cycle of imports", () => {
    const importsByFile = new Map();
    for (const { file, path } of importsOf(folder)) {
      if (!path.startsWith(".")) continue;
      const [from, to] = [file, join(dirname(file), path)].map((each) => relative(root, each));
      importsByFile.set(from, [...(importsByFile.get(from) ?? []), to]);
    }
    expect(findCycle(importsByFile)).toBeUndefined();
  });
});

it("the engine imports nothing but itself", () => {
  expect(importsOf("packages/search").filter(({ path }) => !path.startsWith("."))).toEqual([]);
});

/** A circle of files that import one another, if there is one. */
function findCycle(importsByFile) {
  const cleared = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return [...trail.slice(trail.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const next of importsByFile.get(file) ?? []) {
      const cycle = visit(next, [...trail, file]);
      if (cycle) return cycle;
    }
    cleared.add(file);
  };
  return [...importsByFile.keys()].reduce((cycle, file) => cycle ?? visit(file, []), undefined);
}

it("every kind of import counts towards a cycle", () => {
  const sources = {
    a: 'import type { B } from "b";',
    b: 'export { type C } from "c";',
    c: 'const load = () => import("d");',
    d: 'type A = typeof import("a");',
  };
  const importsByFile = new Map(Object.entries(sources).map(([file, source]) => [file, pathsImportedBy(source)]));
  expect(findCycle(importsByFile)).toEqual(["a", "b", "c", "d", "a"]);
});
