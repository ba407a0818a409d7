import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: ["test/support/skipped.js"],
    maxWorkers: "100%",
    chaiConfig: { truncateThreshold: 80 },
    setupFiles: ["test/support/setup.js"],
    // Generous, since no test measures time: this only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
