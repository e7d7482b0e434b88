import { defineConfig } from "tsup";
import root from "../../package.json";

export default defineConfig({
  entry: ["src/bin/*.ts"],
  outDir: "../../dist/cli",
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  // What every command needs is bundled, so that it is tree-shaken and starts quickly. The heavy rest is installed.
  noExternal: [/^@statespace\//, "commander", "picocolors", /^zod$/],
  external: Object.keys(root.dependencies),
  define: { STATESPACE_VERSION: JSON.stringify(root.version) },
  // commander is CommonJS, and requires only Node's own modules.
  banner: { js: "const require = process.getBuiltinModule;" },
});
