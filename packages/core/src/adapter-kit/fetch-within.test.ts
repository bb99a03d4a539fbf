import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { Network } from "../network/network.ts";
import { fetchWithin, isWithin } from "./fetch-within.ts";

/** Redirects to the address in `?to=`, and keeps the authorization of each request. */
async function serve() {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request.headers.authorization);
    const location = new URLSearchParams(request.url.split("?")[1]).get("to");
    response.writeHead(location ? 302 : 200, location ? { location } : {}).end("bytes");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, seen };
}

it("follows a redirect among the platform's hosts without the token, and none beyond them", async () => {
  const [api, store, other] = await Promise.all([serve(), serve(), serve()]);
  const options = {
    network: new Network({}),
    origins: [api.origin, store.origin],
    token: { origins: [api.origin], get: () => "secret" },
  };
  expect(await (await fetchWithin(`${api.origin}/?to=${store.origin}`, options)).text()).toBe("bytes");
  for (const url of [other.origin, `${api.origin}/?to=${other.origin}`])
    await expect(fetchWithin(url, options)).rejects.toThrow("isn't one of the platform's own hosts");
  expect([api.seen, store.seen, other.seen]).toEqual([["Bearer secret", "Bearer secret"], [undefined], []]);
});

it.each([
  ["https://a.b.files.example/x", true],
  ["https://one.example/x", true],
  ["http://a.files.example/x", false],
  ["https://a.files.example:8443/x", false],
  ["https://afiles.example/x", false],
  ["https://a.files.example.other.example/x", false],
  ["https://one.example@other.example/x", false],
  ["no address", false],
])("takes %s as within the origins: %s", (url, expected) => {
  expect(isWithin(url, ["https://*.files.example", "https://one.example"])).toBe(expected);
});
