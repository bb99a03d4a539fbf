import { expect, it } from "vitest";
import { proxyFor } from "./proxies.ts";

const HTTPS_PROXY = "http://proxy.test:3128";

it.each([
  ["", "https://localhost:8443", false],
  ["", "https://127.0.0.2", false],
  ["", "https://[::1]", false],
  ["", "https://localhost.corp.test", true],
  ["", "http://plain.test", false],
  ["*", "https://a.test", false],
  ["other.test, Corp.test", "https://wiki.corp.test.", false],
  [".corp.test", "https://corp.test", false],
  ["*.corp.test", "https://a.b.corp.test", false],
  ["corp.test", "https://notcorp.test", true],
  ["corp.test:443", "https://corp.test", false],
  ["corp.test:8443", "https://corp.test", true],
  ["192.0.2.0/24", "https://192.0.2.7", false],
  ["192.0.2.0/30,2.7,192.0.2.7/99", "https://192.0.2.7", true],
  ["2001:db8::/32", "https://[2001:db8::5]", false],
  ["[2001:db8::5]:443", "https://[2001:db8::5]", false],
])("with NO_PROXY=%s, %s is proxied: %s", (NO_PROXY, url, isProxied) => {
  expect(proxyFor({ HTTPS_PROXY, NO_PROXY }, new URL(url)) !== undefined).toBe(isProxied);
});

it("falls back on HTTP_PROXY for https", () => {
  expect(proxyFor({ http_proxy: HTTPS_PROXY }, new URL("https://a.test"))?.url.origin).toBe(HTTPS_PROXY);
});
