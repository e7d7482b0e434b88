import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";

/** Where each workspace import leads. Without this, the declarations would import packages that aren't published. */
function workspacePaths(): Record<string, string[]> {
  const folders = ["packages", "packages/puzzles"].flatMap((parent) =>
    readdirSync(parent, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && readdirSync(join(parent, entry.name)).includes("package.json"))
      .map((entry) => join(parent, entry.name)),
  );
  return Object.fromEntries(
    folders.flatMap((folder) => {
      const { name, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      return Object.entries<string>(exports).map(([path, file]) => [name + path.slice(1), [`./${join(folder, file)}`]]);
    }),
  );
}

export default defineConfig({
  entry: ["src/*.ts"],
  outDir: "dist/types",
  format: "esm",
  clean: true,
  dts: { only: true, compilerOptions: { paths: workspacePaths() } },
});
