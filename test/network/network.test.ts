import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";
import { createServer } from "node:tls";
import { messageOf } from "@skillway/core";
import { Network } from "@skillway/core/network";
import { openLoopback } from "@skillway/testkit";
import { expect, it } from "vitest";
import { outside, startProxy, use } from "./proxy.ts";

async function setUp() {
  const echo = (request) => new Response(`got ${request.headers.get("proxy-authorization") ?? "no password"}`);
  const [proxy, { origin }] = await Promise.all([startProxy(), use(openLoopback(echo))]);
  const ask = (url, env) =>
    new Network({ ...proxy.env, ...env }).fetch(url).then((response) => response.text(), messageOf);
  return { proxy, origin, url: outside(origin), plain: outside(origin).replace("https", "http"), ask };
}

it("tunnels https with the password for the proxy alone, and never proxies loopback", async () => {
  const { proxy, origin, url, ask } = await setUp();
  expect(await ask(`${origin}/near`)).toBe("got no password");
  expect(await ask(`${url}/far`)).toBe("got no password");
  expect(proxy.seen).toEqual(["GET /far"]);
});

it("hands plain http to the proxy whole, from fetch and from node:http", async () => {
  const { proxy, plain, ask } = await setUp();
  expect(await ask(`${plain}/a`)).toMatch(/^got /);
  const [response] = await once(get(`${plain}/b`, { agent: new Network(proxy.env).createAgent("http:") }), "response");
  expect(await text(response)).toMatch(/^got /);
  expect(proxy.seen).toEqual([`GET ${plain}/a`, `GET ${plain}/b`]);
});

it("takes lower-case names, an address with no scheme, and SSL_CERT_FILE", async () => {
  const { proxy, url, ask } = await setUp();
  const https_proxy = proxy.env.HTTPS_PROXY.replace("http://", "");
  const env = { HTTPS_PROXY: "bad://", https_proxy, NODE_EXTRA_CA_CERTS: "", SSL_CERT_FILE: proxy.certificate };
  expect(await ask(url, env)).toBe("got no password");
});

it("reaches a proxy that itself speaks TLS", async () => {
  const { proxy, url, ask } = await setUp();
  const { port } = new URL(proxy.origin);
  const front = await use(
    createServer(proxy.identity, (near) => pipeline(near, connect(port, "127.0.0.1"), near, () => {})),
  );
  await once(front.listen(0, "127.0.0.1"), "listening");
  const HTTPS_PROXY = proxy.env.HTTPS_PROXY.replace("http:", "https:").replace(port, front.address().port);
  expect(await ask(url, { HTTPS_PROXY })).toBe("got no password");
});

it("names the proxy and the cause in each failure, and never the password", async () => {
  const { proxy, url, plain, ask } = await setUp();
  const wrong = proxy.origin.replace("//", "//ada:hunter2@");
  const gone = await openLoopback();
  await gone.close();
  const failures = [
    [
      url,
      { HTTPS_PROXY: wrong },
      `The proxy ${proxy.origin} answered 407 for ${new URL(url).host}:443. Check the user`,
    ],
    [plain, { HTTP_PROXY: wrong }, `The proxy ${proxy.origin} answered 407`],
    ["https://other.test", {}, `The proxy ${proxy.origin} answered 403 for other.test:443. Have the proxy allow`],
    [url, { HTTPS_PROXY: gone.origin.replace("//", "//ada:hunter2@") }, `The proxy ${gone.origin} can't be reached`],
    [url, { NODE_EXTRA_CA_CERTS: "" }, "Name your company's certificate authority in NODE_EXTRA_CA_CERTS."],
    [url, { SSL_CERT_FILE: "absent.pem" }, "SSL_CERT_FILE must name a file of certificates"],
    [url, { HTTPS_PROXY: "socks5://ada:hunter2@proxy.test" }, "HTTPS_PROXY must be an http or https address"],
    [plain, { HTTP_PROXY: "http://ada:12#hunter2@proxy.test" }, "HTTP_PROXY must be an http or https address"],
  ];
  for (const [target, env, expected] of failures) {
    const said = await ask(target, env);
    expect(said).toContain(expected);
    expect(said).not.toMatch(/hunter2|w0rd/);
  }
});
