import { Connection } from "./connection.ts";
import { locate } from "./location.ts";

const OLDEST_VERSION = "6.2";

/** What about this Redis puts data at risk, in words for `doctor`. Rejects as `openRedisStore` does. Writes nothing. */
export async function inspectRedis(url: string): Promise<string[]> {
  const redis = await Connection.open(locate(url));
  try {
    const report = await redis.run((client) => client.info());
    // Managed services often refuse CONFIG, and only it tells whether snapshots are made.
    const snapshots = await redis.run((client) => client.config("GET", "save")).catch(() => undefined);
    return warningsOf(report, Array.isArray(snapshots) && snapshots[1] === "");
  } finally {
    redis.close();
  }
}

function warningsOf(report: string, noSnapshots: boolean): string[] {
  const info = Object.fromEntries(report.split("\r\n").map((line) => line.split(":")));
  const { redis_version: version = OLDEST_VERSION, maxmemory_policy: policy = "noeviction" } = info;
  const warnings = [];
  if (version.localeCompare(OLDEST_VERSION, "en", { numeric: true }) < 0) {
    warnings.push(`Redis ${version} is too old. Skillway needs ${OLDEST_VERSION} or later.`);
  }
  if (info.cluster_enabled === "1") warnings.push("Skillway can't use Redis Cluster. Give it a single primary.");
  if (policy !== "noeviction") {
    warnings.push(
      `Redis evicts keys when its memory is full (maxmemory-policy ${policy}), which can lose messages or run them twice. Set maxmemory-policy to noeviction.`,
    );
  }
  if (info.aof_enabled === "0") {
    warnings.push(
      noSnapshots
        ? "Redis keeps nothing on disk, so a restart loses every skill, pin and unanswered message. Set appendonly to yes."
        : "Redis has no append-only file, so a crash loses all that came after its last snapshot. Set appendonly to yes.",
    );
  }
  return warnings;
}
