import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const entries = fileURLToPath(new URL("src", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^statespace$/, replacement: `${entries}/index.ts` },
      { find: /^statespace\/(.+)$/, replacement: `${entries}/$1.ts` },
    ],
  },
  test: {
    setupFiles: ["tests/testing/seed.ts"],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    // A guard against hangs on a busy machine. No test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
