import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/*.ts"],
  outDir: "dist/lib",
  format: "esm",
  target: "es2023",
  clean: true,
  noExternal: [/^@statespace\//],
  removeNodeProtocol: false,
});
