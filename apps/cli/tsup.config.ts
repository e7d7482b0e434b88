import { mkdirSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";
import root from "../../package.json";
import { licenseNotices } from "./licenses.ts";

const outDir = "../../dist/cli";
const bins = Object.keys(root.bin).map((name) => [name, `src/bin/${name}.ts`]);

// The program is split at each `import()`, so that a command reads only the code that it runs. It is CommonJS, because
// the same chunks as ES modules start about 40% slower on Node 20. No compiled code is saved: V8 accepts a cache from
// another release of Node 20, or from another processor, and then crashes.
export default defineConfig({
  entry: {
    ...Object.fromEntries(bins),
    "batch-worker": "src/batch/worker.ts",
    "identify-process": "src/verbs/web/identify-process.ts",
  },
  outDir,
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  target: "es2023",
  clean: true,
  splitting: true,
  // With this, Rollup turns the chunks into CommonJS. Without it Sucrase does, and makes each `?.` and `??` a slow call.
  treeshake: true,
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
      // The chunks hold every package, so this also covers what dist/lib and dist/worker bundle.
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
  },
});
