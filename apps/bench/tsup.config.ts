import { defineConfig } from "tsup";

export default defineConfig({
  entry: { main: "src/main.ts", probe: "src/probes/main.ts" },
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  noExternal: [/^@statespace\//],
  // The puzzles' own CommonJS dependencies are bundled, and some of them require Node's modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
});
