import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { silentLogger } from "@skillway/core";
import { createTestEngine } from "@skillway/testkit";
import { Hono } from "hono";
import { describe, expect, it, onTestFinished } from "vitest";
import { answerError } from "../errors.ts";
import { mcpRoutes } from "./routes.ts";

const double = (version) => ({
  name: "double",
  version,
  input: [
    { name: "amount", type: "number", required: true },
    { name: "who", type: "string", required: true, "x-caller": "id" },
  ],
  errors: { TOO_MUCH: "That is too much." },
  run({ amount, who }) {
    if (amount > 5000) throw Object.assign(new Error(), { code: "TOO_MUCH" });
    return { twice: 2 * amount, who };
  },
});

const INFO = { name: "test", version: "1.0.0" };
/** Neither falls back to the other's revision. */
const REVISIONS = {
  current: () => [
    new Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    StreamableHTTPClientTransport,
  ],
  older: () => [new OlderClient(INFO), OlderTransport],
};

async function connectIn(revision, options, overrides = {}) {
  const test = await createTestEngine(options);
  const routes = mcpRoutes({ ...test.engine, ...overrides }, []);
  const app = new Hono().onError(answerError(silentLogger)).route("/mcp", routes);
  const [client, Transport] = REVISIONS[revision]();
  const transport = new Transport(new URL("http://localhost/mcp"), { fetch: app.request });
  await client.connect(transport);
  onTestFinished(() => client.close().then(test.close));
  return { ...test, client, call: (name, args) => client.callTool({ name, arguments: args }) };
}

describe.each(Object.keys(REVISIONS))("in the %s revision", (revision) => {
  const connect = (...given) => connectIn(revision, ...given);

  it("offers and runs only what the client may use", async () => {
    const run = () => null;
    const { client, call, calls } = await connect({
      settings: { roles: { agent: ["orders:read"] }, members: { agent: ["mcp:client"] } },
      skills: [
        { name: "granted", permissions: ["orders:read"], run },
        { name: "denied", permissions: ["orders:flag"], run },
        { name: "elsewhere", platforms: ["slack"], run },
      ],
    });
    expect((await client.listTools()).tools).toMatchObject([{ name: "granted", annotations: { readOnlyHint: true } }]);
    for (const name of ["denied", "elsewhere", "absent"]) expect((await call(name)).isError).toBe(true);
    expect((await call("granted")).isError).toBe(false);
    expect(calls).toMatchObject([{ skill: "granted", caller: "mcp:client" }]);
  });

  it("answers with the envelope, at the pin of mcp and with the caller's own identity", async () => {
    const { client, call, engine } = await connect({ skills: [double("1.0.0"), double("2.0.0")] });
    await engine.registry.change("double", { action: "pin", platform: "mcp", range: "^1" }, { actor: "test" });
    const [{ inputSchema }] = (await client.listTools()).tools;
    expect([Object.keys(inputSchema.properties), inputSchema.required]).toEqual([
      ["amount", "_request_id"],
      ["amount"],
    ]);

    const { structuredContent, content } = await call("double", { amount: "1,200" });
    expect(structuredContent).toMatchObject({ version: "1.0.0", output: { twice: 2400, who: "mcp:client" } });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  });

  it.each([
    [{ amount: 9000 }, "TOO_MUCH"],
    [{}, "INVALID_PARAMS"],
    [{ amount: 1, _request_id: [] }, "MALFORMED"],
  ])("gives %j the tool error %s", async (args, code) => {
    const { call } = await connect({ skills: [double("1.0.0")] });
    expect(await call("double", args)).toMatchObject({ isError: true, structuredContent: { error: { code } } });
  });

  it("lets a pending call be polled, and runs it once", async () => {
    let finish;
    const run = () => new Promise((resolve) => (finish = resolve));
    const { call, calls } = await connect({ skills: [{ name: "slow", effect: "write", run }] });
    const repeat = () => call("slow", { _request_id: "r1" });
    const first = repeat();
    await expect.poll(() => finish).toBeDefined();
    expect(await repeat()).toMatchObject({
      isError: false,
      structuredContent: { status: "pending", request_id: "r1" },
    });
    finish("done");
    await first;
    await expect.poll(async () => (await repeat()).structuredContent.output).toBe("done");
    expect(calls).toHaveLength(1);
  });

  it("has a call that needs approval decided by an API caller, and runs it once", async () => {
    const skill = { ...double("1.0.0"), effect: "write", approval: { permission: "sums:approve" } };
    const { call, calls, engine } = await connect({ skills: [skill], settings: { roles: { boss: ["sums:approve"] } } });
    const { status, approvals, request_id } = (await call("double", { amount: 2 })).structuredContent;
    expect([status, calls]).toEqual(["pending", []]);
    const approve = async (id) => {
      const caller = await engine.identify({ id, standing: "member", roles: ["boss"] });
      return engine.approvals.decide(approvals[0], caller, { agreed: true, source: id });
    };
    for (const id of ["mcp:client", "slack:T1:meg"])
      await expect(approve(id)).rejects.toMatchObject({ code: "FORBIDDEN" });
    await approve("api:meg");
    const repeat = async () => (await call("double", { amount: 2, _request_id: request_id })).structuredContent;
    await expect.poll(repeat).toMatchObject({ status: "ok", output: { twice: 4 } });
    expect(calls).toHaveLength(1);
  });

  it("keeps the cause of its own failure from the client", async () => {
    const { client } = await connect({}, { identify: () => Promise.reject(new Error("A private detail.")) });
    await expect(client.listTools()).rejects.toThrow("Something went wrong on the server.");
  });

  it("serves a flat schema for an input with alternatives, and still holds a call to them", async () => {
    const oneOf = [{ required: ["id"] }, { required: ["email"] }];
    const input = { type: "object", properties: { id: { type: "integer" }, email: { type: "string" } }, oneOf };
    const { client, call } = await connect({ skills: [{ name: "find", input, run: () => "found" }] });
    const [{ inputSchema, description }] = (await client.listTools()).tools;
    expect(inputSchema).toEqual({
      type: "object",
      properties: expect.objectContaining(input.properties),
      required: [],
    });
    expect(description).toContain(JSON.stringify(oneOf));
    const results = [await call("find", { id: 1 }), await call("find", { id: 1, email: "a@example.com" })];
    expect(results).toMatchObject([{ isError: false }, { isError: true }]);
  });
});
