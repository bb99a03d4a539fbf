import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,test}/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/dist/**", "**/.next/**"],
    // Generous on purpose: these bound a hang. Speed is measured by the benchmarks.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    maxWorkers: 2,
  },
});
