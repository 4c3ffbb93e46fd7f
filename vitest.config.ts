import { defineConfig } from "vitest/config";

export default defineConfig({
  // Vitest would otherwise transform the built package; Node must load it as it does for users.
  test: {
    include: ["tests/**/*.test.ts"],
    server: { deps: { external: [/\/dist\//] } },
    // Generous, because a timeout must mean a hang and never a busy machine.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
