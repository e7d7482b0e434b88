import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works from any folder of any static host.
  base: "./",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    chunkSizeWarningLimit: 800,
  },
  worker: { format: "es" },
});
