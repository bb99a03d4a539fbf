import { fileURLToPath } from "node:url";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { TestClock } from "@skillway/core";
import { expect, it, onTestFinished } from "vitest";
import { openLoopback } from "../../../testkit/src/loopback.ts";
import { createDepot } from "../../test/depot.mjs";
import { invokerOf, skillWith, startApi } from "../../test/remote.ts";
import { listMcpTools } from "./list-tools.ts";
import { createMcpRuntime } from "./mcp-runtime.ts";

const DEPOT = fileURLToPath(new URL("../../test/depot.mjs", import.meta.url));
const input = [{ name: "region", type: "string" }];

function call(server, tool, params = {}, overrides = {}) {
  const invoke = invokerOf(createMcpRuntime({ cwd: ".", clock: new TestClock(), env: {} }));
  return invoke(skillWith({ runtime: "mcp", tool, ...server }, { input, effect: "write" }), params, overrides);
}

/** `before` may answer in the server's place. */
async function atUrl(legacy, before = () => undefined) {
  const handler = createMcpHandler(createDepot, { legacy });
  const server = await openLoopback(async (request) => (await before(request)) ?? handler.fetch(request));
  onTestFinished(server.close);
  return { url: `${server.origin}/mcp` };
}

it.each([
  ["a program with only the current revision", () => ({ command: process.execPath, args: [DEPOT, "serve"] })],
  ["an address with only the current revision", () => atUrl("reject")],
  ["an address with both, in the current revision", () => atUrl("stateless")],
])("lists and calls the tools of %s", async (_, serve) => {
  const server = await serve();
  const tools = await listMcpTools({ args: [], headers: {}, env: [], ...server }, { cwd: ".", env: {} });
  expect(tools).toMatchObject([{ name: "stock" }]);
  const attached = [];
  const services = { attach: async (upload) => attached.push(upload) };
  // Over HTTP, this server wants the region in a header too.
  expect(await call(server, "stock", { region: "north" }, { services })).toMatchObject({ value: ["modern", "north"] });
  expect(attached).toMatchObject([{ type: "image/png" }]);
});

it("falls back to the older handshake at an address that fails at what it doesn't know", async () => {
  const server = await atUrl("stateless", ({ headers }) =>
    headers.get("mcp-method") ? new Response("No such method", { status: 500 }) : undefined,
  );
  expect(await call(server, "stock", { region: "north" })).toMatchObject({ value: { result: ["legacy", "north"] } });
});

it.each(["server/discover", "tools/call"])("asks for a new token when %s is answered with 401", async (method) => {
  const server = await atUrl("reject", ({ headers }) =>
    headers.get("mcp-method") === method ? new Response(null, { status: 401 }) : undefined,
  );
  expect(await call(server, "stock")).toMatchObject({ code: "NOT_STARTED", unauthorized: true });
});

it("follows a redirect within the server's origin, and no other", async () => {
  const elsewhere = await startApi();
  const redirects = { "/mcp": "/mcp/", "/mcp/away": elsewhere.url };
  const { url } = await atUrl("reject", (request) => {
    const location = redirects[new URL(request.url).pathname];
    return location && new Response(null, { status: 307, headers: { location } });
  });
  expect(await call({ url }, "stock", { region: "north" })).toMatchObject({ kind: "returned" });
  expect(await call({ url: `${url}/away` }, "stock")).toMatchObject({
    code: "NOT_STARTED",
    message: expect.stringContaining(`Redirect to ${elsewhere.url}`),
  });
  expect(elsewhere.requests).toEqual([]);
});

it.each(["check", "run"])("stops the timeout of a %s while the server starts, and only then", async (handler) => {
  const events = [];
  const server = await atUrl("reject", ({ headers }) => void events.push(headers.get("mcp-method")));
  const pause = () => {
    events.push("paused");
    return () => events.push("resumed");
  };
  const invoke = invokerOf(createMcpRuntime({ cwd: ".", clock: new TestClock(), env: {} }));
  const attempt = () => invoke(skillWith({ runtime: "mcp", tool: "stock", ...server }), {}, { handler, pause });
  expect([await attempt(), await attempt()]).toMatchObject([{ cold: true }, { cold: false }]);
  expect(events.filter((each) => each !== "tools/call")).toEqual(["paused", "server/discover", "resumed"]);
});
