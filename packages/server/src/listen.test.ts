import { LIMITS, silentLogger } from "@skillway/core";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { answerError } from "./errors.ts";
import { listen } from "./listen.ts";
import { readJson } from "./request.ts";

const host = "127.0.0.1";

async function serve(app, options = {}) {
  const listener = await listen(app, { host, port: 0, ...options });
  onTestFinished(() => listener.close());
  return { ...listener, url: `http://${host}:${listener.port}/` };
}

/** An app whose one route answers when the test lets it. */
function slowApp() {
  const waiting = [];
  const app = new Hono().get("/", (c) => new Promise((resolve) => waiting.push(() => resolve(c.text("done")))));
  return { app, waiting };
}

describe("listening", () => {
  it("names a port that is taken", async () => {
    const { port } = await serve(new Hono());
    await expect(listen(new Hono(), { host, port })).rejects.toThrow(`Port ${port} on ${host} is in use`);
  });

  it("ends open streams on closing, without waiting for them", async () => {
    const endless = (stream) => stream.writeSSE({ data: "hello" }).then(() => new Promise(() => {}));
    const app = new Hono().get("/", (c) => streamSSE(c, endless));
    const { url, close } = await serve(app, { graceMs: 3_600_000 });
    const response = await fetch(url);
    await close();
    await expect(response.text()).rejects.toThrow();
  });

  it("lets a request finish before closing", async () => {
    const { app, waiting } = slowApp();
    const { url, close } = await serve(app);
    const answer = fetch(url).then((response) => response.text());
    await expect.poll(() => waiting).toHaveLength(1);
    const closed = close();
    waiting[0]();
    expect(await answer).toBe("done");
    await closed;
  });

  it("cuts off a request that outlasts the grace period", async () => {
    const { app, waiting } = slowApp();
    const { url, close } = await serve(app, { graceMs: 1 });
    const answer = fetch(url).catch(() => "cut off");
    await expect.poll(() => waiting).toHaveLength(1);
    await close();
    expect(await answer).toBe("cut off");
  });
});

describe.each([
  ["of declared length", (body) => body],
  ["in chunks", (body) => new Blob([body]).stream()],
])("a body %s", (_, framed) => {
  async function post(body) {
    const echo = async (c) => c.json(await readJson(c, z.object({ text: z.string() })));
    const { url } = await serve(new Hono().onError(answerError(silentLogger)).post("/", echo));
    const response = await fetch(url, { method: "POST", body: framed(body), duplex: "half" });
    return [response.status, await response.json()];
  }

  it("reads the same with a byte-order mark and Windows line ends", async () => {
    expect(await post('\uFEFF{\r\n"text": "注文"\r\n}')).toEqual([200, { text: "注文" }]);
  });

  it.each([
    ["empty", "", 400, "must be JSON"],
    ["cut short", '{"text":', 400, "must be JSON"],
    ["not UTF-8", Buffer.from('{"text":"é"}', "latin1"), 400, "UTF-8"],
    ["of the wrong shape", "{}", 400, "text: is required"],
    ["too deep", `${"[".repeat(100_000)}${"]".repeat(100_000)}`, 400, "more than 64 deep"],
    ["too large", " ".repeat(LIMITS.bodyBytes + 1), 413, "at most 1 MB"],
  ])("that is %s is refused with the cause", async (_, body, status, cause) => {
    expect(await post(body)).toMatchObject([status, { error: { message: expect.stringContaining(cause) } }]);
  });
});
