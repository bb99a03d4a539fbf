import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const programOf = (name) =>
  fileURLToPath(new URL(`../node_modules/@modelcontextprotocol/${name}/dist/index.js`, import.meta.url));

export const EVERYTHING = programOf("server-everything");
export const FILESYSTEM = programOf("server-filesystem");

/** The server takes no host, and can't say which port it got. This keeps it on loopback, and prints the port. */
const ON_LOOPBACK = `
import { Server } from "node:net";
const { listen } = Server.prototype;
Server.prototype.listen = function (port) {
  return listen.call(this, Number(port), "127.0.0.1", () => process.send(this.address().port));
};`;

/** server-everything over HTTP, until it is stopped or the test ends. */
export async function startEverything(wantedPort = 0) {
  const preload = `data:text/javascript,${encodeURIComponent(ON_LOOPBACK)}`;
  const child = spawn(process.execPath, ["--import", preload, EVERYTHING, "streamableHttp"], {
    env: { PORT: String(wantedPort) },
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(stop);
  const [port] = await once(child, "message");
  return { url: `http://127.0.0.1:${port}/mcp`, port, stop };
}
