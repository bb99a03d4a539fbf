import { relative, sep } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/**
 * How the paths of the slow test files begin, roughly the longest first. `npm run test:fast` leaves them out.
 * They need a browser, a database server or the model, start many processes, wait on timers, or work on very large input.
 */
const SLOW = [
  "test/browser/",
  "test/cli/eval-bundled",
  "test/load/crash",
  "packages/stores/src/redis/",
  "packages/stores/src/postgres/",
  "packages/models/src/embeddings/",
  "packages/models/src/reranking/",
  "packages/runtimes/src/process/",
  "test/platforms/",
  "test/connections/",
  "test/knowledge/slack",
  "test/knowledge/reading",
  "test/limits/",
  "test/network/",
  "test/docs/examples",
  "test/cli/orders",
  "test/cli/llm",
  "test/cli/bundled-playbooks",
  "test/cli/start",
  "test/cli/chinese",
  "test/cli/executable",
  "test/cli/instances",
  "test/cli/triggers",
  "test/cli/authoring",
  "test/cli/eval",
  "test/cli/import",
  "test/cli/mcp-conformance",
  "apps/discord/src/adapter",
  "test/engine/llm-guards",
  "test/release/",
  "test/engine/meaning",
  "test/engine/figures",
  "test/compatibility/stores",
  "packages/runtimes/test/",
  "packages/runtimes/src/mcp/",
  "packages/stores/test/",
  "packages/stores/src/sqlite/",
  "apps/discord/src/outbound",
  "test/cli/commands",
  "packages/core/src/reply/split",
  "packages/core/src/base/escape",
  "packages/core/src/monitor/simulation",
  "apps/slack/src/render",
  "apps/slack/test/",
];

/** So that no long file is left to run alone at the end. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => {
      const path = relative(this.ctx.config.root, moduleId).replaceAll(sep, "/");
      const index = SLOW.findIndex((start) => path.startsWith(start));
      return index < 0 ? SLOW.length : index;
    };
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    include: ["{packages,apps,test}/**/*.test.{ts,tsx}"],
    exclude: [
      ...["**/node_modules/**", "**/dist/**", "**/.next/**"],
      ...(mode === "fast" ? SLOW.map((start) => `${start}**`) : []),
    ],
    sequence: { sequencer: SlowFirst },
    globalSetup: ["packages/stores/test/shared-postgres.ts"],
    // Generous on purpose: these bound a hang. Speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    // Many tests wait on a server or a browser, so there is a worker more than CI has cores.
    maxWorkers: 3,
    // No test mocks a module, and loading them all afresh for each file would take longer than most tests.
    isolate: false,
    // Room for short-lived objects, so that less time goes to collecting them.
    execArgv: ["--max-semi-space-size=64"],
    // The build is loaded as it is, without being transformed.
    server: { deps: { external: [/\/dist\//] } },
    experimental: { fsModuleCache: true },
    // Commands that run in a test's process take its time zone.
    env: { TZ: "UTC" },
    unstubEnvs: true,
  },
}));
