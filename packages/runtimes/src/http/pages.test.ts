// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders of skill.yaml
import { expect, it } from "vitest";
import { invokerOf, skillWith, startApi } from "../../test/remote.ts";
import { createHttpRuntime } from "./http-runtime.ts";

const env = { KEY: "a-long-secret" };

async function listing(answer) {
  const api = await startApi(() => answer(api.url));
  const execution = {
    runtime: "http",
    url: `${api.url}/items`,
    query: { key: "${env.KEY}", state: "open" },
    env: ["KEY"],
  };
  const invoke = invokerOf(createHttpRuntime({ env: {} }));
  return { api, get: (link) => invoke(skillWith(execution), {}, { env, link }) };
}

it.each([
  ["a Link header", (url) => [200, [1], { link: `<${url}/a>; rel="prev", <${url}/v2/items?page=2>; rel="next"` }]],
  ["a relative link", () => [200, { items: [1], _links: { next: { href: "/v2/items?page=2" } } }]],
  ["a link that repeats the key", (url) => [200, { items: [1], next: `${url}/v2/items?key=${env.KEY}&page=2` }]],
])("follows %s with the skill's key, which the link doesn't hold", async (_, answer) => {
  const { api, get } = await listing(answer);
  const { link } = await get();
  expect(link).toBe("/v2/items?page=2");
  await get(link);
  expect(api.requests[1].url).toBe(`/v2/items?page=2&key=${env.KEY}`);
});

it("offers no page at another origin", async () => {
  const other = await startApi();
  const { get } = await listing(() => [200, { items: [1], next: `${other.url}/items` }]);
  expect(await get()).not.toHaveProperty("link", expect.anything());
  await get(`/${other.url.slice("http:/".length)}/items`);
  expect(other.requests).toEqual([]);
});
