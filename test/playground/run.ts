// `npm run check:playground`: holds a Teams conversation in Microsoft's Agents Playground, through Chromium.
// The Playground listens on every interface and starts a telemetry client whatever it is told. So it runs in a network
// namespace that has loopback alone, and in a process namespace that ends with this command. That takes Linux.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { INSTALLED_IN, PACKAGE, PROGRAM } from "./places.ts";

const ISOLATED = ["--user", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"];

if (spawnSync("unshare", [...ISOLATED, "ip", "link", "set", "lo", "up"], { stdio: "inherit" }).status !== 0) {
  console.error(
    "The Playground is run only in a network namespace. That takes Linux with user namespaces, unshare and ip.",
  );
  process.exit(1);
}
if (!existsSync(PROGRAM)) {
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund"];
  execFileSync("npm", ["install", "--prefix", INSTALLED_IN, ...flags, PACKAGE], { stdio: "inherit" });
}
const conversation = [process.execPath, ...process.execArgv, join(import.meta.dirname, "conversation.ts")];
const inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...conversation];
process.exit(spawnSync("unshare", [...ISOLATED, ...inside], { stdio: "inherit" }).status ?? 1);
