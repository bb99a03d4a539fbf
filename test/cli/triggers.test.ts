import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, startPostgres, startRedis, startSlackEmulator } from "@skillway/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { root } from "../support/project.ts";
import { greeter, useProject } from "./support.ts";

const DIGEST = Object.fromEntries(
  [
    ...["skill.yaml", "run.ts"].map((file) => `daily-digest/${file}`),
    ...["calendar", "customers", "draw", "orders", "products"].map((name) => `sample-data/${name}.ts`),
    "handler.ts",
  ].map((path) => [`skills/${path}`, readFileSync(join(root, "skills", path))]),
);
const SECRET = "the hook's secret";

async function started(starting) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

describe.each([
  { store: "SQLite", program: "node", env: async () => ({}) },
  { store: "Redis", program: "redis-server", env: async () => ({ REDIS_URL: (await started(startRedis())).url }) },
  {
    store: "PostgreSQL",
    program: "postgres",
    env: async () => ({ DATABASE_URL: (await started(startPostgres())).url }),
  },
])("on $store", ({ program, env }) => {
  test.skipIf(!findProgram(program))("a digest arrives once from two instances", { timeout: 180_000 }, async () => {
    const slack = await started(startSlackEmulator());
    const trigger = `{ schedule: "*/4 * * * * *", skill: daily-digest, roles: [ops], to: "${slack.channel}" }`;
    const project = await useProject({
      env: { ...slack.env, ...(await env()) },
      files: { ...DIGEST, "skillway.yaml": `roles: { ops: [orders:read] }\ntriggers: { digest: ${trigger} }` },
      executable: true,
    });
    const one = await project.start();
    const two = await project.start();
    const runs = async () => (await two.request("GET", "/v1/admin/runs")).body.runs;
    const comeMore = async (count) => {
      const { length } = slack.messages;
      await expect.poll(() => slack.messages.length, { timeout: 60_000 }).toBeGreaterThanOrEqual(length + count);
    };
    await comeMore(2);
    await one.stop();
    await comeMore(1);

    // Between two firings, when all that has run has also been posted.
    const tally = async () => {
      const all = await runs();
      const times = new Set(all.map(({ startedAt }) => Math.floor(startedAt / 4000)));
      return { runsPerTime: all.length / times.size, postsPerRun: slack.messages.length / all.length };
    };
    await expect.poll(tally, { timeout: 30_000 }).toEqual({ runsPerTime: 1, postsPerRun: 1 });
    for (const { text } of slack.messages) expect(text).toContain("Digest for");
    const { triggers } = (await two.request("GET", "/v1/admin/triggers")).body;
    expect(triggers).toMatchObject([{ name: "digest", nextAt: expect.any(Number), last: {}, problems: [] }]);
  });
});

test("a webhook takes its secret as a token or a signature, and each event once", async () => {
  const slack = await started(startSlackEmulator());
  const hook = (secret) =>
    `{ webhook: { secret: ${secret} }, skill: greet, params: { name: "\${event.who}" }, to: "${slack.channel}" }`;
  const project = await useProject({
    env: { ...slack.env, HOOK_SECRET: SECRET },
    files: {
      ...greeter("1.0.0"),
      "skillway.yaml": `triggers: { hello: ${hook("HOOK_SECRET")}, open: ${hook("UNSET")} }`,
    },
  });
  const server = await project.start();
  const send = async (body, headers, name = "hello") =>
    (await fetch(`${server.url}/v1/hooks/${name}`, { method: "POST", headers, body })).status;
  const signed = (body, secret = SECRET) => ({
    "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
  });
  const bearer = { authorization: `Bearer ${SECRET}` };
  const [ada, zoe] = ['{"who": "Ada"}', '{"who": "Zoë <!channel>"}'];

  expect([
    await send(ada, {}),
    await send(ada, { authorization: "Bearer wrong" }),
    await send(ada, signed(zoe)),
    await send(ada, signed(ada, ""), "open"),
    await send(ada, bearer, "absent"),
    await send("who=Ada", bearer),
    await send(`"${"x".repeat(2 ** 20)}"`, bearer),
  ]).toEqual([401, 401, 401, 401, 404, 400, 413]);
  const deliveries = [1, 2, 3].flatMap(() => [
    send(ada, { ...bearer, "idempotency-key": "1" }),
    send(zoe, { ...signed(zoe), "x-github-delivery": "2" }),
  ]);
  expect(new Set(await Promise.all(deliveries))).toEqual(new Set([202]));

  await expect.poll(() => slack.messages.length, { timeout: 30_000 }).toBe(2);
  expect((await server.request("GET", "/v1/admin/runs")).body.runs).toHaveLength(2);
  expect(slack.messages.map(({ text }) => text).sort()).toEqual([
    "Hello Ada, from 1.0.0",
    expect.stringMatching(/^Hello Zoë <.?!channel>/),
  ]);
  expect(server.printed.stderr).toContain("The trigger open can't work. UNSET isn't set");
});

test("doctor says when each trigger runs next, or why it can't, and start refuses a wrong schedule", async () => {
  const triggers = `triggers:
  fine: { schedule: "0 9 * * *", timezone: Asia/Tokyo, skill: greet, params: { name: Ada } }
  lost: { schedule: "0 9 * * *", skill: gret, to: "slack:channel:C1" }
  bare: { webhook: { secret: HOOK_SECRET }, skill: greet }`;
  const project = await useProject({ files: { ...greeter("1.0.0"), "skillway.yaml": triggers } });
  const { status, stdout } = await project.run(["doctor"]);
  expect(status).toBe(1);
  for (const finding of [
    /fine runs next at \S+ 09:00:00 in Asia\/Tokyo/,
    /lost: It posts to slack:channel:C1, but slack isn't connected/,
    /lost: No skill "gret" is served/,
    /bare: HOOK_SECRET isn't set/,
    /bare: .*name/,
    /channels.alerts isn't set/,
  ])
    expect(stdout).toMatch(finding);

  await project.write({ "skillway.yaml": triggers.replace("0 9 * * *", "9am") });
  await expect(project.start()).rejects.toThrow(/skillway.yaml:2.*triggers.fine.schedule: must be cron/);
});
