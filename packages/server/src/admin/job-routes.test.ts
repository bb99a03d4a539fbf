import { silentLogger } from "@skillway/core";
import { createTestEngine } from "@skillway/testkit";
import { Hono } from "hono";
import { expect, it, onTestFinished } from "vitest";
import { TOKEN_HOLDER } from "../console/admins.ts";
import { answerError } from "../errors.ts";
import { adminRoutes } from "./routes.ts";

const MEG = { id: "meg", name: "Meg", roles: ["boss"] };

async function start(admin = TOKEN_HOLDER) {
  const { engine, store, clock, close } = await createTestEngine({
    skills: [
      {
        name: "buy",
        effect: "write",
        input: [{ name: "quote", "x-file": true }],
        approval: { permission: "sign" },
        run: () => "bought",
      },
    ],
    settings: { roles: { boss: ["sign"] }, members: { boss: ["email:meg@example.com"] } },
  });
  onTestFinished(close);
  const execution = { runtime: "playbook", steps: [{ id: "order", skill: "buy" }] };
  const manifest = { name: "restock", version: "1.0.0", description: "Restocks.", execution };
  await engine.registry.publish({ manifest, sources: {}, built: {} }, { actor: "test" });
  const app = new Hono()
    .onError(answerError(silentLogger))
    .use((c, next) => next(c.set("admin", admin)))
    .route("/", adminRoutes(engine, store, clock));
  async function send(path, body) {
    const response = await app.request(path, { method: body ? "POST" : "GET", body: JSON.stringify(body) });
    return { ...(await response.json()), http: response.status };
  }
  const account = { id: "api:ada", standing: "member", email: "ada@example.com" };
  const request = { skill: "restock", params: {}, account, platform: "api", requestId: "r", patience: 60_000 };
  const [id] = (await engine.execute(request)).approvals;
  return {
    app,
    engine,
    request,
    send,
    id,
    decide: (body) => send(`/approvals/${id}`, body),
    poll: () => engine.execute(request),
  };
}

it("lists a request with its run and graph, and takes one decision from a named approver", async () => {
  const { send, id, decide, poll } = await start();
  expect((await send("/approvals")).approvals).toMatchObject([{ id, skill: "buy", requester: { id: "api:ada" } }]);
  expect(await send("/skills/restock/graph")).toMatchObject({
    steps: [{ id: "order", needs: [] }],
    deadlineMs: 30_000,
  });
  const [run] = (await send("/runs?skill=restock")).runs;
  expect(run).toMatchObject({ status: "waiting", approvals: [id] });

  const statuses = [];
  for (const approver of [undefined, { id: "ben" }, { ...MEG, id: "ada" }, MEG, MEG])
    statuses.push((await decide({ decision: "approve", approver })).http);
  expect(statuses).toEqual([400, 403, 403, 200, 409]);
  expect(await poll()).toMatchObject({ status: "ok", output: { order: "bought" } });
  expect(await send(`/runs/${run.id}`)).toMatchObject({
    steps: [{ status: "done" }],
    grants: [{ by: { name: "Meg" } }],
  });
  for (const path of ["/runs/none", "/skills/buy/graph"]) expect((await send(path)).http).toBe(404);
});

it.each(["@", "meg@", "@example.com", "ada@example.com ", "ada@example.com."])(
  "takes no %j for an approver's address",
  async (email) => {
    const { decide } = await start();
    const { error } = await decide({ decision: "approve", approver: { ...MEG, email } });
    expect(error.message).toContain("approver.email: must be an email address");
  },
);

it("has a signed-in admin decide as themselves", async () => {
  const { decide, poll } = await start({ id: "web:meg", name: "Meg", email: "meg@example.com" });
  expect((await decide({ decision: "approve", approver: MEG })).http).toBe(403);
  expect((await decide({ decision: "refuse", reason: "Too dear" })).by.id).toBe("web:meg");
  expect((await poll()).error).toEqual({ code: "APPROVAL_REFUSED", message: "Step order: Meg refused it: Too dear" });
});

it.each([
  [TOKEN_HOLDER, 200],
  [{ id: "web:meg", email: "meg@example.com" }, 200],
  [{ id: "web:ben", email: "ben@example.com" }, 403],
])("gives a request's files, and no others, to an admin who may decide it: %o", async (admin, status) => {
  const { app, engine, request } = await start(admin);
  const upload = (name) => engine.files.receive(request.account, { name, body: Buffer.from(name) });
  const [quote, other] = [await upload("quote.pdf"), await upload("other.pdf")];
  const [id] = (await engine.execute({ ...request, skill: "buy", params: { quote: quote.id }, requestId: "q" }))
    .approvals;
  const [given, refused] = await Promise.all(
    [quote, other].map((file) => app.request(`/approvals/${id}/files/${file.id}`)),
  );
  expect([given.status, refused.ok]).toEqual([status, false]);
  expect((await given.text()) === "quote.pdf").toBe(status === 200);
});
