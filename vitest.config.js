import { defineConfig } from "vitest/config";

/** Real compilers, browsers and time limits are slow by nature. */
const SLOW = "test/**/*.slow.test.js";

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["test/**/*.test.js"], exclude: [SLOW], isolate: false },
      },
      {
        extends: true,
        test: { name: "slow", include: [SLOW], globalSetup: ["test/support/skipped.js"] },
      },
      {
        extends: true,
        test: { name: "soak", include: ["test/soak/*.soak.js"], testTimeout: 1_800_000 },
      },
    ],
    maxWorkers: "100%",
    chaiConfig: { truncateThreshold: 80 },
    setupFiles: ["test/support/setup.js"],
    // Generous, since no test measures time: this only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
