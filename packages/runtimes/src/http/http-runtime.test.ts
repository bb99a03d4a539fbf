// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders of skill.yaml
import { LIMITS } from "@skillway/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { invokerOf, skillWith, startApi } from "../../test/remote.ts";
import { createHttpRuntime } from "./http-runtime.ts";

const TOKEN = "a-long-secret";
const input = [{ name: "id", required: true }, { name: "note" }, { name: "tags" }];

async function start(answer) {
  const api = await startApi(answer);
  const invoke = invokerOf(createHttpRuntime({ env: {} }));
  const call = (execution = {}, params = {}, { effect = "read", ...overrides } = {}) => {
    const whole = { runtime: "http", url: "${env.URL}/items/${params.id}", env: ["URL", "TOKEN"], ...execution };
    const env = { URL: `${api.url}/`, TOKEN };
    return invoke(skillWith(whole, { input, effect }), { id: 7, ...params }, { env, ...overrides });
  };
  return { api, call };
}

describe("a request", () => {
  it("is made from parameters, the caller and secrets, without what is absent", async () => {
    const { api, call } = await start(() => [200, { ok: true }]);
    const execution = {
      method: "post",
      query: { tag: "${params.tags}", note: "${params.note}", by: "${caller.email}" },
      headers: { Authorization: "Bearer ${env.TOKEN}" },
      body: { id: "${params.id}", label: "No. ${params.id}", note: "${params.note}", cost: "$${literal}" },
    };
    expect(await call(execution, { tags: ["a b", "c"] })).toMatchObject({ kind: "returned", value: { ok: true } });
    expect(api.requests).toMatchObject([
      {
        method: "POST",
        url: "/items/7?tag=a%20b&tag=c&by=caller%40example.com",
        headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" },
        body: '{"id":7,"label":"No. 7","cost":"${literal}"}',
      },
    ]);
  });

  it("keeps any value in its place", async () => {
    const { api, call } = await start();
    const piece = fc.constantFrom(..."/\\?#&=@:%+ \r\n\"'é雪x", "%2F", "${env.TOKEN}");
    const note = "${params.note}";
    const execution = { method: "PUT", query: { note }, headers: { note }, body: { note }, encoding: "form" };
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: piece, minLength: 1 }), async (text) => {
        await call(execution, { id: text, note: text });
        const { url, body } = api.requests.pop();
        const { pathname, searchParams } = new URL(url, api.url);
        expect(pathname.split("/").map(decodeURIComponent)).toEqual(["", "items", text]);
        expect([...searchParams, ...new URLSearchParams(body)].flat()).toEqual(["note", text, "note", text]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each(["", ".", "..", "a/../b"])("isn't made with %j in its path, which is asked for again", async (id) => {
    const { api, call } = await start();
    expect(await call({}, { id }, { handler: "check" })).toMatchObject({ value: { ask: "id" } });
    expect(await call({}, { id })).toMatchObject({ code: "NOT_STARTED" });
    expect(api.requests).toEqual([]);
  });

  it("isn't made without its variable", async () => {
    const { call } = await start();
    expect(await call({}, {}, { env: {} })).toMatchObject({ message: expect.stringContaining("URL isn't set") });
  });

  it.each([
    ["https://${params.id}.example.com/", "could change the host"],
    ["https://example.com${params.id}", "could change the host"],
    ["${env.URL}${params.id}", "could change the host"],
    ["https://example.com/${params.note}", "is optional"],
    ["https://example.com/${params.other}", "is not among the parameters"],
    ["https://example.com/${env.OTHER}", "is not declared"],
    ["example.com/a", "must start with https://"],
  ])("to %s can't be published", (url, cause) => {
    expect(() => skillWith({ runtime: "http", url, env: ["URL"] }, { input })).toThrow(cause);
  });
});

describe("an answer", () => {
  const json = { "content-type": "application/json" };
  it.each([
    [[204], { value: null }],
    [[200, "plain"], { value: "plain" }],
    [[200, '{"id": 12345678901234567890}', json], { value: { id: "12345678901234567890" } }],
    [[200, '\uFEFF{"a": 1}', { "content-type": "application/json; charset=nonsense" }], { value: { a: 1 } }],
    [[200, "{", json], { code: "INVALID_OUTPUT" }],
    [[200, "x".repeat(LIMITS.outputBytes + 1)], { code: "OUTPUT_TOO_LARGE" }],
    [[404, { error: { message: "No such item." } }], { code: "HTTP_404", message: "No such item.", retryable: false }],
    [[503], { code: "HTTP_503", retryable: true }],
  ])("is read by its status and type (%#)", async (answer, outcome) => {
    expect(await (await start(() => answer)).call()).toMatchObject(outcome);
  });

  it.each([200, 400])("with status %i doesn't repeat a secret", async (status) => {
    const { call } = await start(({ headers }) => [status, { message: `Got ${headers.key}` }]);
    const outcome = JSON.stringify(await call({ headers: { key: "${env.TOKEN}" } }));
    expect(outcome).toContain("Got ");
    expect(outcome).not.toContain(TOKEN);
  });

  it("may redirect within its origin, and nowhere else", async () => {
    const other = await startApi();
    const places = { "/items/1": "/moved", "/items/2": other.url };
    const { call } = await start(({ url }) => (places[url] ? [302, "", { location: places[url] }] : [200, url]));
    expect(await call({}, { id: 1 })).toMatchObject({ value: "/moved" });
    expect(await call({}, { id: 2 })).toMatchObject({ kind: "threw", code: "HTTP_302" });
    expect(other.requests).toEqual([]);
  });

  it("that doesn't come in time is a timeout", async () => {
    const timeout = new AbortController();
    const { call } = await start(() => timeout.abort());
    expect(await call({}, {}, { signal: timeout.signal })).toMatchObject({ code: "TIMEOUT" });
  });
});

it("says that a write didn't start only when that is certain", async () => {
  const { api, call } = await start(({ url }, response) => (url.endsWith("1") ? [401] : void response.destroy()));
  const write = (id) => call({ method: "POST" }, { id }, { effect: "write" });
  expect(await write(1)).toMatchObject({ code: "NOT_STARTED" });
  expect(await write(2)).toMatchObject({ kind: "threw" });
  expect(api.requests).toHaveLength(2);
  await api.close();
  expect(await write(3)).toMatchObject({ code: "NOT_STARTED" });
});
