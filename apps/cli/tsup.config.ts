import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import root from "../../package.json";
import { licenseNotices } from "./licenses.ts";

const outDir = "../../dist/cli";
const bins = Object.keys(root.bin).map((name) => [name, `src/bin/${name}.ts`]);

// The program is one CommonJS file, because Node 20 can keep the compiled form of nothing else: see src/launch.ts.
export default defineConfig({
  entry: { ...Object.fromEntries(bins), program: "src/main.ts", precompile: "src/precompile.ts" },
  outDir,
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  target: "es2023",
  clean: true,
  shims: true,
  removeNodeProtocol: false,
  // What every command needs is bundled and tree-shaken. The heavy rest is installed, and required when first used.
  noExternal: [/^@statespace\//, "commander", /^zod$/],
  external: Object.keys(root.dependencies),
  define: { STATESPACE_VERSION: JSON.stringify(root.version) },
  esbuildOptions(options) {
    options.supported = { "dynamic-import": false };
  },
  esbuildPlugins: [
    {
      // The program holds every package, so this also covers what dist/lib and dist/worker bundle.
      name: "licenses",
      setup(build) {
        build.initialOptions.metafile = true;
        build.onEnd(({ metafile }) => {
          mkdirSync(outDir, { recursive: true });
          writeFileSync(`${outDir}/licenses.md`, licenseNotices(Object.keys(metafile?.inputs ?? {})));
        });
      },
    },
    {
      // commander loads child_process, and with it Node's networking, for subcommands that are other programs.
      name: "commander-without-child-process",
      setup(build) {
        build.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
          importer.includes("commander") ? { path, namespace: "unused" } : undefined,
        );
        build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
      },
    },
  ],
  async onSuccess() {
    writeFileSync(`${outDir}/package.json`, '{ "type": "commonjs" }\n');
    execFileSync(process.execPath, [`${outDir}/precompile.js`]);
    rmSync(`${outDir}/precompile.js`);
  },
});
