import { readdirSync, readFileSync } from "node:fs";

const dependenciesOf = (folder) => Object.keys(JSON.parse(readFileSync(`${folder}/package.json`)).dependencies ?? {});
const inner = ["apps", "packages"].flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`));
/** The root installs what the inner packages import and dist/ doesn't bundle. */
const installedForThem = dependenciesOf(".").filter((name) => inner.flatMap(dependenciesOf).includes(name));

export default {
  ignoreExportsUsedInFile: true,
  ignoreBinaries: ["openssl", "redis-server", "redis-cli", "unshare"],
  workspaces: {
    ".": {
      entry: ["skills/**/run.ts"],
      project: ["scripts/**", "skills/**"],
      ignoreDependencies: [...installedForThem, "pnpm", "turbo", "@modelcontextprotocol/conformance"],
    },
    "apps/cli": {
      entry: ["src/main.ts", "src/library/{index,testing}.ts"],
      ignore: ["templates/**"],
      // It makes turbo build the pages first.
      ignoreDependencies: ["@skillway/web"],
    },
    // A test loads its bundle by path.
    "apps/teams": { ignoreDependencies: ["adaptivecards"] },
    "apps/web": { entry: ["src/widget/loader.ts"], ignore: ["src/**/*.d.css.ts"] },
    "packages/runtimes": {
      entry: ["src/host/node-{host,watchdog}.ts", "src/documents/document-reader.ts", "test/server.ts"],
      ignoreDependencies: [/^@modelcontextprotocol\/server-/],
    },
    // The browser tests read axe-core as a file.
    test: {
      entry: [
        "**/*.test.ts",
        "bench/peers/*",
        "package/embedding.ts",
        "platforms/relay/*",
        "playground/conversation.ts",
      ],
      ignoreDependencies: ["axe-core"],
    },
  },
};
