import { defineConfig } from "tsup";
import root from "../../package.json";

// The pool's entry points, shared by the command line and the library.
export default defineConfig({
  entry: ["src/workers/process.ts", "src/workers/thread.ts"],
  outDir: "../../dist/worker",
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  // Every run loads this anew, so zod is bundled, and shaken down to what is used.
  noExternal: [/^@statespace\//, /^zod$/],
  external: Object.keys(root.dependencies),
});
