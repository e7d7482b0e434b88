import { defineConfig, type Plugin } from "vite";
import { licenseNotices } from "../cli/licenses.ts";

// Vite's own list of licences leaves out what only a worker bundles.
const bundled = new Set<string>();

const noteBundled = (): Plugin => ({
  name: "note-bundled",
  renderChunk(_code, { moduleIds }) {
    for (const id of moduleIds) bundled.add(id);
  },
});

const writeLicenses: Plugin = {
  name: "write-licenses",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "licenses.md", source: licenseNotices(bundled) });
  },
};

export default defineConfig({
  // Relative addresses, so that the site works from any folder of any static host.
  base: "./",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 800,
  },
  plugins: [noteBundled(), writeLicenses],
  worker: { format: "es", plugins: () => [noteBundled()] },
});
