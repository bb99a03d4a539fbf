import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface RedisServer {
  readonly url: string;
  readonly pid: number;
  /** Where it keeps its append-only file. */
  readonly folder: string;
  /** Sends the process a signal: `SIGSTOP` freezes it with its connections open, and `SIGCONT` thaws it. */
  signal(signal: NodeJS.Signals): void;
  /** Kills it, as a crash would. Its files stay. */
  stop(): Promise<void>;
  /** Kills it if it is running, and starts it again on the same port and files. */
  restart(): Promise<void>;
  /** Kills it and removes its files. */
  close(): Promise<void>;
}

/**
 * A real `redis-server` on a free loopback port, with an append-only file. `settings` are those of redis.conf.
 * Guard its tests with `findProgram("redis-server")`.
 */
export async function startRedis(settings: Record<string, string> = {}): Promise<RedisServer> {
  const folder = await mkdtemp(join(tmpdir(), "skillway-redis-"));
  const port = await freePort();
  const all = { bind: "127.0.0.1", port: String(port), dir: folder, appendonly: "yes", save: "", ...settings };
  const flags = Object.entries(all).flatMap(([name, value]) => [`--${name}`, value]);
  const removeFiles = () => rm(folder, { recursive: true, force: true });
  let child = await launch(flags).catch(async (error) => {
    await removeFiles();
    throw error;
  });

  const stop = async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
  };
  return {
    url: `redis://127.0.0.1:${port}`,
    get pid() {
      return child.pid ?? 0;
    },
    folder,
    signal: (signal) => void child.kill(signal),
    stop,
    async restart() {
      await stop();
      child = await launch(flags);
    },
    close: () => stop().then(removeFiles),
  };
}

function launch(flags: string[]): Promise<ChildProcess> {
  const child = spawn("redis-server", flags, { stdio: ["ignore", "pipe", "pipe"] });
  return new Promise((resolve, reject) => {
    let log = "";
    for (const output of [child.stdout, child.stderr]) {
      output.on("data", (text) => {
        log += text;
        if (log.includes("Ready to accept connections")) resolve(child);
      });
    }
    child.on("error", reject);
    child.on("close", () => reject(new Error(`redis-server didn't start:\n${log}`)));
  });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  if (typeof address !== "object" || !address) throw new Error("No loopback port is free.");
  return address.port;
}
