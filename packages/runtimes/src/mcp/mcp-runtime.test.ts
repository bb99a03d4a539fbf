// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders of skill.yaml
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MINUTE, TestClock } from "@skillway/core";
import { expect, it } from "vitest";
import { folderWith, isRunning } from "../../test/fixtures.ts";
import { EVERYTHING, FILESYSTEM, startEverything } from "../../test/mcp-servers.ts";
import { invokerOf, skillWith, startApi } from "../../test/remote.ts";
import { createMcpRuntime } from "./mcp-runtime.ts";

/** `pid` says which process answers, `die` ends it, and `hang` never answers. */
const FRAGILE = `
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const answer = (result) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  if (method === "initialize") answer({ ...params, serverInfo: params.clientInfo });
  if (params?.name === "pid") answer({ content: [], structuredContent: { pid: process.pid } });
  if (params?.name === "die") process.stderr.write("Out of luck.", () => process.exit(1));
});`;

function start(files = {}) {
  const [cwd, clock] = [folderWith(files), new TestClock()];
  const invoke = invokerOf(createMcpRuntime({ cwd, clock, env: { PATH: process.env.PATH, OTHER: "undeclared" } }));
  const toolsOf =
    (server, effect = "read") =>
    (tool, params, overrides) =>
      invoke(skillWith({ runtime: "mcp", tool, ...server }, { effect }), params, overrides);
  return { cwd, clock, toolsOf };
}
const node = (...args) => ({ command: process.execPath, args });

it("calls the tools of server-everything over stdio", async () => {
  const run = start().toolsOf({ ...node(EVERYTHING), env: ["REGION"] });
  const call = (tool, params, overrides) => run(tool, params, { env: { REGION: "north" }, ...overrides });
  expect(await call("get-sum", { a: 2, b: 3 })).toMatchObject({ value: "The sum of 2 and 3 is 5." });
  expect((await call("get-structured-content", { location: "Chicago" })).value).toHaveProperty("temperature");
  const attached = [];
  const files = { services: { attach: async (upload) => attached.push(upload) } };
  await call("get-tiny-image", {}, files);
  await call("get-resource-reference", { resourceType: "Blob", resourceId: 2 }, files);
  expect(attached).toMatchObject([{ name: expect.stringMatching(/\.png$/), type: "image/png" }, { name: "2.txt" }]);
  expect(attached[0].body.subarray(1, 4).toString()).toBe("PNG");
  expect(await call("get-sum", { a: "two" })).toMatchObject({ kind: "threw", code: "TOOL_ERROR" });

  const { value: seen } = await call("get-env");
  expect([seen.REGION, seen.OTHER]).toEqual(["north", undefined]);

  const notes = [];
  const services = { progress: (text) => notes.push(text) };
  await call("trigger-long-running-operation", { duration: 0.2, steps: 2 }, { services });
  expect(notes).toContain("1 of 2");
});

it("writes and reads through server-filesystem, which starts in the project folder", async () => {
  const { cwd, toolsOf } = start({ "notes/old.txt": "", "apart.txt": "" });
  const call = toolsOf(node(FILESYSTEM, "notes"));
  await call("write_file", { path: "new.txt", content: "雪\n" });
  expect(readFileSync(join(cwd, "notes/new.txt"), "utf8")).toBe("雪\n");
  expect(await call("read_text_file", { path: "new.txt" })).toMatchObject({ value: { content: "雪\n" } });
  expect(await call("read_text_file", { path: join(cwd, "apart.txt") })).toMatchObject({ code: "TOOL_ERROR" });
});

it("calls a server over HTTP, also after its restart", async () => {
  const server = await startEverything();
  const call = start().toolsOf({ url: server.url }, "write");
  expect(await call("echo", { message: "one" })).toMatchObject({ value: "Echo: one" });
  await server.stop();
  const again = await startEverything(server.port);
  expect(await call("echo", { message: "two" })).toMatchObject({ value: "Echo: two" });
  await again.stop();
  await call("echo", { message: "three" });
  expect(await call("echo", { message: "four" })).toMatchObject({ code: "NOT_STARTED" });
});

it("sends its headers, and keeps their secret out of an error", async () => {
  const api = await startApi(({ headers }) => [401, `Who is ${headers.authorization}?`]);
  const call = start().toolsOf({ url: api.url, headers: { Authorization: "${env.TOKEN}" }, env: ["TOKEN"] });
  const { message } = await call("echo", {}, { env: { TOKEN: "a-long-secret" } });
  expect(api.requests[0].headers.authorization).toBe("a-long-secret");
  expect(message).toContain("HTTP 401");
  expect(message).not.toContain("a-long-secret");
});

it("shares a server's process, and replaces one that dies, hangs or idles", async () => {
  const { clock, toolsOf } = start({ "server.cjs": FRAGILE });
  const call = toolsOf(node("server.cjs"), "write");
  const pid = async () => (await call("pid")).value.pid;
  const [first, shared] = await Promise.all([pid(), pid()]);
  expect(shared).toBe(first);

  expect(await call("die")).toMatchObject({ code: "CRASHED", message: expect.stringContaining("Out of luck.") });
  const second = await pid();
  const timeout = new AbortController();
  const hanging = call("hang", {}, { signal: timeout.signal });
  await pid();
  timeout.abort();
  expect(await hanging).toMatchObject({ code: "TIMEOUT" });

  const third = await pid();
  expect(new Set([first, second, third]).size).toBe(3);
  await clock.advance(10 * MINUTE);
  await expect.poll(() => [second, third].some(isRunning)).toBe(false);
});

it("says when a server's program is missing", async () => {
  const outcome = await start().toolsOf({ command: "./absent" }, "write")("any");
  expect(outcome).toMatchObject({ code: "NOT_STARTED", message: expect.stringContaining("no such program") });
});

it("starts a server's program in a process group of its own, which a signal to ours doesn't reach", async () => {
  const { value } = await start().toolsOf(node("-e", FRAGILE))("pid");
  expect(isRunning(value.pid)).toBe(true);
  expect(process.kill(-value.pid, 0)).toBe(true);
});
