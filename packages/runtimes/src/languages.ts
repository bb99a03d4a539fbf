import { fileURLToPath } from "node:url";
import type { Startup } from "./host/protocol.ts";

export interface Language {
  name: "node" | "python";
  /** What an entry's name may end in. */
  extensions: string[];
  /** How many calls one process takes at once. */
  callsAtOnce: number;
  program: string;
  hostArguments(startup: Startup): string[];
}

export const built = (name: string) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

/** The language of a manifest's `execution.runtime`, if it is one that runs in a child process. */
export function languageOf(runtime: string): Language | undefined {
  if (runtime === "node") {
    return {
      name: "node",
      extensions: [".ts", ".js", ".mjs", ".mts", ".cjs", ".cts"],
      callsAtOnce: 100,
      program: process.execPath,
      // A heap limit under the cap makes V8 collect its garbage before the cap is reached.
      // Reaching it ends the process, so where writes lie side by side the watchdog must get there first.
      hostArguments: ({ memoryMb, crowded }) => [
        `--max-old-space-size=${Math.ceil(memoryMb * (crowded ? 2 : 0.75))}`,
        built("node-host.js"),
      ],
    };
  }
  if (!/^python(3(\.\d+)?)?$/.test(runtime)) return undefined;
  return {
    name: "python",
    extensions: [".py"],
    callsAtOnce: 1,
    program: runtime === "python" && process.platform !== "win32" ? "python3" : runtime,
    hostArguments: () => ["-B", "-X", "utf8", built("skillway_host.py")],
  };
}
