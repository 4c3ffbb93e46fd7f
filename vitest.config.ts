import { defineConfig } from "vitest/config";

const PACKAGING = "tests/packaging/**/*.test.ts";

export default defineConfig({
  test: {
    // Vitest would otherwise transform the built package; Node must load it as it does for users.
    server: { deps: { external: [/\/dist\//] } },
    // Generous, because a timeout must mean a hang and never a busy machine.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: { name: "built", include: ["tests/**/*.test.ts"], exclude: [PACKAGING] },
      },
      {
        extends: true,
        test: { name: "packed", include: [PACKAGING], globalSetup: "tests/packaging/setup.ts" },
      },
    ],
  },
});
