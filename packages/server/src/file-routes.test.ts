import { DirectLine, isStoredFile, LIMITS, silentLogger } from "@skillway/core";
import { createTestEngine } from "@skillway/testkit";
import { expect, it, onTestFinished } from "vitest";
import { createApp } from "./app.ts";
import { createWebChat } from "./chat/index.ts";

const shout = {
  name: "shout",
  description: "Puts a page in capitals.",
  input: [{ name: "page", "x-file": { accept: ["text/*"] }, required: true }],
  reply: "Shouted",
  async run({ page }, ctx) {
    const text = isStoredFile(page) ? Buffer.from(await ctx.readFile(page.id)).toString() : "";
    await ctx.attach({ name: '"雪".html', body: Buffer.from(text.toUpperCase()) });
  },
};

async function start() {
  const test = await createTestEngine({
    skills: [shout, { name: "ping", run() {} }],
    env: { SKILLWAY_URL: "http://bot.test" },
  });
  onTestFinished(test.close);
  const api = new DirectLine("api", test.store.feeds);
  await test.engine.serve(api);
  const chat = createWebChat({ ...test, webSecret: "a secret" });
  const keys = { apiKey: "key", adminToken: "token" };
  const app = createApp({ ...test, logger: silentLogger, api, chat, keys, adapters: [], ready: () => true });
  const request = (path, { headers, ...init } = {}) =>
    app.request(path, { ...init, headers: { authorization: "Bearer key", ...headers } });
  async function post(path, body, headers) {
    const response = await request(path, { method: "POST", body, headers });
    return { http: response.status, ...(await response.json()) };
  }
  return {
    ...{ ...test, app, request, post },
    upload: (query = "name=a.txt", type = "text/plain") =>
      post(`/v1/files?${query}`, "hello", { "content-type": type }),
    execute: (page, id = 1) =>
      post("/v1/execute", JSON.stringify({ skill: "shout", params: { page }, caller: { id } })),
    say: (body) => post("/v1/turns", JSON.stringify({ conversation: "c", ...body })),
  };
}

it("takes a file by its id, and serves what was attached as a download", async () => {
  const { upload, execute, request } = await start();
  const file = await upload();
  expect(file).toEqual({ http: 201, id: expect.any(String), name: "a.txt", type: "text/plain", size: 5 });
  const { files } = await execute(file.id);
  expect(files).toEqual([{ id: expect.any(String), name: '"雪".html', type: "text/html", size: 5 }]);
  const response = await request(`/v1/files/${files[0].id}`);
  expect(await response.text()).toBe("HELLO");
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-disposition": `attachment; filename="___.html"; filename*=UTF-8''%22%E9%9B%AA%22.html`,
    "content-security-policy": expect.stringContaining("sandbox"),
    "x-content-type-options": "nosniff",
  });
});

it("gives an upload to the caller that it names, or else to the first who uses it", async () => {
  const { upload, execute, say } = await start();
  const [named, open] = [await upload("name=a.txt&caller=2"), await upload()];
  const statuses = [];
  for (const [{ id }, caller] of [
    [named, 1],
    [named, 2],
    [open, 1],
    [open, 2],
    [open, 1],
  ])
    statuses.push((await execute(id, caller)).http);
  expect(statuses).toEqual([422, 200, 200, 422, 200]);
  expect((await say({ text: "!shout", files: [open.id] })).http).toBe(404);
});

it("refuses with the cause: no key, no name, too large, the wrong type, a chat user's file", async () => {
  const { app, upload, post, execute, request, engine } = await start();
  const { id } = await upload("name=a.png", "image/png");
  expect((await app.request(`/v1/files/${id}`)).status).toBe(401);
  expect((await app.request("/v1/files?name=a", { method: "POST", body: "a" })).status).toBe(401);
  expect((await upload("")).error.message).toContain("name");
  expect((await post("/v1/files?name=a", new Uint8Array(LIMITS.fileBytes + 1))).http).toBe(413);
  expect((await execute(id)).error.message).toBe("page: The page must be text/*, not image/png.");
  const hers = await engine.files.receive(
    { id: "slack:T1:U1", standing: "member" },
    { name: "a", body: Buffer.from("a") },
  );
  expect((await request(`/v1/files/${hers.id}`)).status).toBe(404);
});

it("takes files in a turn, names one that is unused, and gives a link that needs no key", async () => {
  const { upload, say, app } = await start();
  expect(await say({ text: "!ping", files: [(await upload()).id] })).toMatchObject({ unused: ["a.txt"], files: [] });
  expect((await say({ text: "!shout" })).pending.missing).toEqual(["page"]);
  const { reply, files, calls } = await say({ files: [(await upload()).id] });
  expect(files).toEqual(calls[0].files);
  const [link] = /http:[^)]+/.exec(reply);
  expect(await (await app.request(link)).text()).toBe("HELLO");
  expect((await app.request(`/files/${files[0].id}`)).status).toBe(404);
});

it("takes and gives files over MCP", async () => {
  const { post } = await start();
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const rpc = async (method, params) =>
    (await post("/mcp", JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }), headers)).result;
  const { tools } = await rpc("tools/list", {});
  expect(tools.find(({ name }) => name === "shout").inputSchema.properties.page.properties).toHaveProperty("data");
  const { content } = await rpc("tools/call", {
    name: "shout",
    arguments: { page: { name: "a.txt", data: btoa("hi") } },
  });
  expect(content[1]).toMatchObject({ type: "resource", resource: { mimeType: "text/html", text: "HI" } });
});
