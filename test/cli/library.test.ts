import { once } from "node:events";
import { createServer } from "node:http";
import { silentLogger } from "@skillway/core";
import { expect, onTestFinished, test } from "vitest";
import { createSkillway } from "../../dist/index.js";
import { greeter, useProject } from "./support.ts";

const env = { PATH: process.env.PATH, SKILLWAY_EMBEDDINGS: "none", SKILLWAY_API_KEY: "key" };

async function embed(options = {}) {
  const files = { "skillway.yaml": "roles: { host: [greet] }", ...greeter("1.0.0", "permissions: [greet]") };
  const { dir } = await useProject({ files });
  const skillway = await createSkillway({ dir, env, logger: silentLogger, ...options });
  onTestFinished(skillway.close);
  return skillway;
}

test("it serves beside a server's own routes, and leaves its globals alone", async () => {
  const before = Response;
  const skillway = await embed();
  const server = createServer((request, response) =>
    request.url === "/mine" ? response.end("mine") : skillway.handle(request, response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const get = (path, init) => fetch(`http://127.0.0.1:${server.address().port}${path}`, init);

  expect(await (await get("/mine")).text()).toBe("mine");
  for (const path of ["/healthz", "/", "/admin", "/widget.js"]) expect((await get(path)).status, path).toBe(200);
  expect((await get(await skillway.signInPath(), { redirect: "manual" })).headers.has("set-cookie")).toBe(true);
  const body = JSON.stringify({ skill: "greet", params: { name: "Ada" }, caller: { id: 1, roles: ["host"] } });
  const called = await get("/v1/execute", { method: "POST", headers: { authorization: "Bearer key" }, body });
  expect(await called.json()).toMatchObject({ output: { text: "Hello Ada, from 1.0.0" } });
  expect(Response).toBe(before);
});

test("a custom adapter's people get their roles from a custom look-up, and nothing when it fails", async () => {
  let inbox;
  const sent = {};
  const adapter = {
    platform: "pager",
    capabilities: { messageSize: 500, buttons: 0, streaming: false, privateReplies: false, tokenBudget: 1000 },
    async start(given) {
      inbox = given;
    },
    async send({ to, markdown }) {
      sent[to] = markdown;
    },
  };
  const identify = async ({ id }) => (id === "pager:ada" ? { roles: ["host"] } : Promise.reject(new Error("Down.")));
  await embed({ adapters: [adapter], identify });

  for (const name of ["ada", "bob"]) {
    await inbox.receive({
      id: name,
      address: { platform: "pager", tenant: "t", channel: name, shared: false },
      sender: { id: `pager:${name}`, standing: "member" },
      content: { kind: "text", text: "!greet name=Grace" },
    });
  }
  await expect.poll(() => Object.keys(sent)).toHaveLength(2);
  expect(sent["pager:ada"]).toContain("Hello Grace");
  expect(sent["pager:bob"]).not.toContain("Hello Grace");
});
