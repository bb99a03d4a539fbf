import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { findProgram, startSlackEmulator } from "@skillway/testkit";
import { expect, onTestFinished, test } from "vitest";
import { useProject } from "../cli/support.ts";
import { ADMIN_TOKEN } from "../support/project.ts";
import { AS_THEM, BALANCE, browse, codeIn, connect, execute, linkIn, SETTINGS, skill, startHr } from "./support.ts";

async function setUp(files = {}, env = {}) {
  const hr = await startHr();
  const project = await useProject({
    files: { "skillway.yaml": SETTINGS, ...BALANCE, ...files },
    env: { ...hr.env, ...env },
  });
  return { hr, project };
}

test("two people in one Slack thread each get their own balance, one of them connecting across a restart", async () => {
  const slack = await startSlackEmulator();
  onTestFinished(() => slack.close());
  const { project } = await setUp({}, { ...slack.env, LOG_LEVEL: "debug" });
  const [ada, bob] = ["Ada", "Bob"].map((name) => slack.addPerson({ name, email: `${name}@example.com` }));
  async function answerTo(person, text, options = {}) {
    const position = slack.messages.length;
    const said = await slack.say(person, text, options);
    await expect.poll(() => slack.messages[position]?.text).toBeTruthy();
    return { ...slack.messages[position], said };
  }

  const first = await project.start();
  await slack.connect(first.url);
  const adas = await browse(linkIn(await answerTo(ada, "!connect hr")), first, { cookies: { user: "ada" } });
  expect((await answerTo(ada, codeIn(adas))).text).toBe("Acme HR is connected.");

  const opening = await answerTo(ada, "what's my leave balance?", { place: "channel", mention: true });
  const inThread = { place: { threadOf: opening.said }, mention: true };
  const asked = await answerTo(bob, "how many days of leave do I have left", inThread);
  expect(asked.onlyFor).toBe(bob.id);
  await first.stop();

  const second = await project.start();
  await slack.connect(second.url);
  const bobs = await browse(linkIn(asked), second, { cookies: { user: "bob" } });
  await answerTo(bob, codeIn(bobs), inThread);
  await answerTo(ada, "what's my leave balance?", inThread);

  const shown = () => slack.messages.filter(({ thread, onlyFor }) => thread === opening.said.thread && !onlyFor);
  await expect
    .poll(() => shown().map(({ text }) => text.split("\n").at(-1)))
    .toEqual(["ada has 12 days left.", "bob has 27 days left.", "ada has 12 days left."]);
  expect(await browse(linkIn(asked), second)).toMatchObject({ status: 410 });
  expect(slack.violations).toEqual([]);

  const traces = await second.request("GET", "/v1/admin/traces");
  const { stderr } = await second.stop();
  const stored = await readFile(join(project.dir, ".skillway/store.db"), "latin1");
  expect(JSON.stringify([stored, traces, stderr, first.printed, slack.messages])).not.toMatch(/hr-(access|refresh)/);
  expect(JSON.stringify([traces, stderr, first.printed])).not.toContain(linkIn(asked).slice(-40));
  expect((await stat(join(project.dir, ".skillway/encryption.key"))).mode & 0o777).toBe(0o600);
});

test("each runtime gets its own caller's token, with calls at once, and gives none away", async () => {
  const node = `export default async (_, ctx) => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const authorization = "Bearer " + ctx.connections.hr.token;
    ctx.log(encodeURIComponent(authorization));
    return (await fetch(process.env.HR_URL + "/balance", { headers: { authorization } })).json();
  }`;
  const python = `import json, os, urllib.request
def run(params, ctx):
    ctx.log(ctx.connections)
    request = urllib.request.Request(os.environ["HR_URL"] + "/balance", headers={"Authorization": "Bearer " + ctx.connections.hr.token})
    return json.load(urllib.request.urlopen(request))`;
  const { hr, project } = await setUp({
    ...skill("node", { runtime: "node", entry: "run.js", env: ["HR_URL"] }),
    "skills/node/run.js": node,
    ...skill("python", { runtime: "python", entry: "run.py", env: ["HR_URL"] }),
    "skills/python/run.py": python,
    ...skill("mcp", { runtime: "mcp", url: "${env.HR_URL}/mcp", ...AS_THEM }),
    ...skill("plain", { runtime: "node", entry: "run.js", env: ["HR_URL"] }, { connections: [] }),
    "skills/plain/run.js":
      "export default (_, ctx) => [ctx.connections, JSON.stringify(process.env).includes('hr-access')]",
  });
  const server = await project.start();
  for (const id of ["ada", "bob"]) await connect(server, id);

  const people = ["ada", "bob", "bob", "ada"];
  for (const name of ["leave-balance", "node", "mcp", ...(findProgram("python3") ? ["python"] : [])]) {
    const answers = await Promise.all(people.map((id) => execute(server, name, id)));
    expect(
      answers.map(({ body }) => body.output?.user ?? body),
      name,
    ).toEqual(people);
    expect(JSON.stringify(answers)).not.toContain("hr-access");
  }
  expect((await execute(server, "plain", "ada")).body.output).toEqual([{}, false]);
  expect(server.printed.stderr).toContain("Bearer%20••••");
  expect(server.printed.stderr).not.toContain("hr-access");

  hr.end("ada", "access");
  expect((await execute(server, "mcp", "ada")).body.output).toEqual({ user: "ada", days: 12 });
  hr.end("bob");
  expect(await execute(server, "mcp", "bob")).toMatchObject({ status: 403 });
});

test("the API gives a link, makes a write once after a 401, and asks again for a revoked grant", async () => {
  const book = skill(
    "book",
    { runtime: "http", method: "POST", url: "${env.HR_URL}/leave", ...AS_THEM },
    { effect: "write" },
  );
  const { hr, project } = await setUp(book);
  const server = await project.start();
  const ada = { caller: { id: "ada" } };
  const again = () => execute(server, "book", "ada", { request_id: "r1" });
  const refused = await again();
  expect(refused).toMatchObject({ status: 403, body: { error: { code: "CONNECTION_NEEDED", url: linkIn(refused) } } });

  const { url } = refused.body.error;
  expect(await browse(url, server)).toMatchObject({ status: 403, text: expect.stringContaining("was not connected") });
  const wrongCode = `/connect/callback?code=made-up-code&state=${url.slice(-40)}`;
  expect(await browse(server.url + wrongCode, server)).toMatchObject({ status: 502 });
  expect(server.printed.stderr).toContain("invalid_grant: No code ••••");
  await server.say(codeIn(await browse(url, server, { cookies: { user: "ada" } })), ada);

  hr.end("ada", "access");
  expect((await again()).body).toMatchObject({ status: "ok", output: { authorization: "Bearer ••••" } });
  expect(hr.booked).toEqual(["ada"]);

  hr.end("ada");
  await server.say("!book", ada);
  const asked = await server.say("yes", ada);
  expect(asked.pending).toMatchObject({ skill: "book", awaiting: "connection" });
  const page = await browse(linkIn(asked.reply), server, { cookies: { user: "ada" } });
  expect((await server.say(codeIn(page), ada)).pending).toMatchObject({ awaiting: "confirmation" });
  await server.say("yes", ada);
  expect(hr.booked).toEqual(["ada", "ada"]);

  await server.say("!disconnect hr", ada);
  expect(hr.holds("ada")).toBe(false);
});

test("the commands and the console use nobody's token, name a changed key, and revoke on erase", async () => {
  const cases = [
    { user: "what is my leave balance", calls: "leave-balance", stub: { user: "x", days: 3 }, replyHas: "3 days" },
    { user: "how many days of leave do I have left", calls: "leave-balance" },
  ];
  const { hr, project } = await setUp({
    "skills/leave-balance/evals.yaml": JSON.stringify(cases.map((turn) => ({ turns: [turn] }))),
  });
  const server = await project.start({ command: "dev" });
  const ada = { caller: { id: "ada", email: "ada@example.com" } };
  const page = await browse(linkIn(await server.say("!connect hr", ada)), server, { cookies: { user: "ada" } });
  await server.say(codeIn(page), ada);

  const tried = await fetch(`${server.url}/v1/console/try`, {
    method: "POST",
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
    body: JSON.stringify({ skill: "leave-balance", version: "1.0.0", params: {}, platform: "api", as: "*" }),
  });
  expect((await tried.json()).error.code).toBe("CONNECTION_NEEDED");
  expect(await project.run(["eval"])).toMatchObject({ status: 0 });

  const run = () => project.run(["run", "leave-balance", "--email", "ada@example.com"]);
  const own = await browse(linkIn((await run()).stderr), server, { cookies: { user: "bob" } });
  await project.run(["chat"], { input: `${codeIn(own)}\n` });
  expect((await run()).stdout).toBe("bob has 27 days left.\n");

  expect((await project.run(["doctor"])).stdout).toMatch(/Connected accounts: 2.*bot\.test\/connect\/callback/s);
  const env = { SKILLWAY_ENCRYPTION_KEY: "another key" };
  expect((await project.run(["doctor"], { env })).stdout).toMatch(/2 of 2 .* another SKILLWAY_ENCRYPTION_KEY/);
  expect((await project.run(["run", "leave-balance"], { env })).stderr).toContain(
    "SKILLWAY_ENCRYPTION_KEY has changed",
  );
  expect((await project.run(["doctor"], { env: { SKILLWAY_URL: "" } })).stdout).toMatch(
    /failed +connections .*SKILLWAY_URL/,
  );

  // The terminal has used her address, so it counts among her accounts.
  expect((await project.run(["erase", "ada@example.com"])).stdout).toContain("connections: 2");
  expect([hr.holds("ada"), hr.holds("bob")]).toEqual([false, false]);
});
