import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { readManifest } from "@skillway/core";
import { onTestFinished } from "vitest";
import { CALLER } from "./fixtures.ts";

/** A loopback server that lasts as long as the test. `answer` gives `[status, body, headers]`, or answers by itself. */
export async function startApi(answer = () => [200, {}]) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const seen = { method: request.method, url: request.url, headers: request.headers, body: await text(request) };
    requests.push(seen);
    const [status, body = "", headers] = answer(seen, response) ?? [];
    if (!status) return;
    const isText = typeof body === "string";
    response.writeHead(status, { "content-type": isText ? "text/plain" : "application/json", ...headers });
    response.end(isText ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** A read skill, checked as publishing checks it. */
export function skillWith(execution, fields = {}) {
  const written = { name: "test", version: "1.0.0", description: "Test.", effect: "read", execution, ...fields };
  return { ...readManifest({ manifest: { file: "skill.yaml", text: JSON.stringify(written) } }).manifest, hash: "" };
}

/** Gives a function that makes one attempt. The runtime lasts as long as the test. */
export function invokerOf(runtime) {
  onTestFinished(() => runtime.close());
  return (skill, params = {}, overrides = {}) =>
    runtime.invoke({
      ...{ skill, params, handler: "run", requestId: "request-1", caller: CALLER, env: {}, connections: {} },
      services: { progress() {}, attach: async () => undefined },
      pause: () => () => {},
      signal: new AbortController().signal,
      ...overrides,
    });
}
