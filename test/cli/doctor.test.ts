import { discordInviteLink } from "@skillway/discord";
import { slackManifest } from "@skillway/slack";
import {
  findProgram,
  startDiscordEmulator,
  startRedis,
  startScriptedModel,
  startSlackEmulator,
  startTeamsEmulator,
} from "@skillway/testkit";
import { expect, it, onTestFinished } from "vitest";
import { greeter, useProject } from "./support.ts";

const SCOPES = slackManifest({ name: "Wren" }).oauth_config.scopes.bot;
const PERMISSIONS = BigInt(new URL(discordInviteLink("1")).searchParams.get("permissions"));

async function use(starting) {
  const started = await starting;
  onTestFinished(() => started.close());
  return started;
}

/** Each finding that isn't `ok` as one line, and the checks that are. */
async function doctor(options) {
  const { status, stdout } = await (await useProject(options)).run(["doctor", "--json"]);
  const { ok, findings } = JSON.parse(stdout);
  expect(status).toBe(ok ? 0 : 1);
  const troubles = findings.filter(({ status }) => status !== "ok");
  return { ok, findings, troubles: troubles.map(({ status, check, message }) => `${status} ${check}: ${message}`) };
}

const skill = (name, execution) => ({
  [`skills/${name}/skill.yaml`]: JSON.stringify({ name, version: "1.0.0", description: name, execution }),
});

it("passes a sound project, without connecting to a gateway", async () => {
  const slack = await use(startSlackEmulator({ mode: "socket", scopes: SCOPES }));
  const discord = await use(startDiscordEmulator({ permissions: String(PERMISSIONS) }));
  const teams = await use(startTeamsEmulator());
  const model = await use(startScriptedModel([{ call: "ping" }]));
  const env = {
    ...slack.env,
    ...discord.env,
    ...teams.env,
    OPENAI_BASE_URL: model.baseURL,
    SKILLWAY_MODEL: "m",
    SKILLWAY_URL: "https://bot.example.com",
  };

  const { ok, troubles, findings } = await doctor({ files: greeter("1.0.0"), env });
  expect({ ok, troubles }).toEqual({ ok: true, troubles: [] });
  expect(findings.map(({ message }) => message).join("\n")).toMatch(
    /m answers.*every scope.*Socket Mode.*Microsoft accepts.*every permission/s,
  );
  expect(new Set(slack.calls)).toEqual(new Set(["apps.connections.open", "auth.test", "blocks.validate"]));
  expect(discord.calls).toEqual(["GET /applications/@me", "GET /users/@me/guilds"]);
});

it("reports every fault at once, each with its remedy", async () => {
  const slack = await use(startSlackEmulator({ mode: "socket", scopes: SCOPES.filter((each) => each !== "im:write") }));
  const permissions = String(PERMISSIONS & ~(1n << 35n));
  const discord = await use(startDiscordEmulator({ messageContent: false, permissions }));
  const teams = await use(startTeamsEmulator());
  const model = await use(startScriptedModel([{ status: 401, message: "Bad key sk-secret" }]));

  const { troubles } = await doctor({
    files: {
      "skillway.yaml": "rooles: {}",
      ".env": "PORT=eighty",
      ".skillway/store.db": "This is no database, though it is long enough to be taken for one.",
      "skills/broken/skill.yaml": "name: broken\nversion: 1.0\ndescription: x\nexecution: { runtime: prompt }",
      ...skill("leave", { runtime: "http", url: "https://hr.example.com/${env.HR_KEY}", env: ["HR_KEY"] }),
    },
    env: {
      ...{ ...slack.env, SLACK_APP_TOKEN: "xapp-old", ...discord.env, ...teams.env, TEAMS_APP_PASSWORD: "old" },
      ...{ OPENAI_BASE_URL: model.baseURL, OPENAI_API_KEY: "sk-secret", SKILLWAY_EMBEDDINGS: "openai:absent" },
    },
  });
  expect(troubles).toEqual(
    [
      /^failed settings: PORT: must be a port/,
      /^failed settings: skillway.yaml:1: .*Did you mean "roles"/,
      /^failed store: .*Restore it from a backup/,
      /^failed skills: skills.broken.skill.yaml:2: version: must have three parts/,
      /^failed skills: skills.leave declares HR_KEY.*Put it in .env/,
      /^failed embeddings: .*404.*Check SKILLWAY_EMBEDDINGS/,
      /^failed llm: .*Bad key ••••.*Check OPENAI_BASE_URL/,
      /^failed slack: .*scopes: im:write\. Add them/,
      /^failed slack: Slack rejected SLACK_APP_TOKEN.*Copy it again/,
      /^failed teams: Microsoft rejected TEAMS_APP_PASSWORD/,
      /^warning teams: .*Set SKILLWAY_URL/,
      /^warning discord: The Message Content Intent is off.*Turn it on/,
      /^failed discord: .*lacks Create Public Threads\. Invite it again: https:/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it("tells a refused token from an outage, and sends no key to the default of a mistyped address", async () => {
  const discord = await use(startDiscordEmulator());
  const slack = await startSlackEmulator();
  await slack.close();
  const env = { ...slack.env, ...discord.env, DISCORD_TOKEN: "a.b.c", OPENAI_BASE_URL: "llm:80" };

  const { troubles } = await doctor({ files: greeter("1.0.0"), env });
  expect(troubles).toEqual([
    "failed settings: OPENAI_BASE_URL: must be an http or https address",
    "warning embeddings: Not checked. Mend OPENAI_BASE_URL first.",
    "warning llm: Not checked. Mend OPENAI_BASE_URL first.",
    expect.stringMatching(/^failed slack: .*reaches Slack/),
    expect.stringMatching(/^failed discord: DISCORD_TOKEN was rejected by Discord\. Copy/),
  ]);
});

it.skipIf(!findProgram("python3"))("tries each Python that a skill names", async () => {
  const handler = "def run(params, ctx): return {}";
  const { findings } = await doctor({
    files: {
      ...{ ...skill("now", { runtime: "python", entry: "run.py" }), "skills/now/run.py": handler },
      ...{ ...skill("soon", { runtime: "python3.39", entry: "run.py" }), "skills/soon/run.py": handler },
    },
  });
  const said = findings.map(({ status, message }) => `${status} ${message}`);
  expect(said).toContainEqual(expect.stringMatching(/^ok python3 is Python 3\.\d+/));
  expect(said).toContainEqual(expect.stringMatching(/^failed .*python3\.39 is not on PATH/));
});

it.skipIf(!findProgram("redis-server"))(
  "fails a Redis that can lose data, or warns once that is accepted",
  async () => {
    const { url } = await use(startRedis({ "maxmemory-policy": "allkeys-lru" }));
    const examine = (env) => doctor({ files: greeter("1.0.0"), env: { REDIS_URL: url, ...env } });
    const [refused, accepted] = [await examine(), await examine({ SKILLWAY_ALLOW_VOLATILE_REDIS: "1" })];
    expect([refused.ok, accepted.ok]).toEqual([false, true]);
    expect(refused.troubles).toContainEqual(
      expect.stringMatching(/^failed store: .*Set maxmemory-policy to noeviction/),
    );
    expect(accepted.troubles).toContainEqual(expect.stringMatching(/^warning store: .*Set maxmemory-policy to noevi/));
  },
);

it("gives the cure for a model that refuses tools while it reasons", async () => {
  const model = await use(
    startScriptedModel([{ status: 400, message: "Tools with reasoning_effort aren't supported" }]),
  );
  const files = { ...greeter("1.0.0"), "skillway.yaml": "llm: { fields: { reasoning_effort: high } }" };
  const { troubles } = await doctor({ files, env: { OPENAI_BASE_URL: model.baseURL, SKILLWAY_MODEL: "m" } });
  expect(troubles).toEqual([expect.stringMatching(/^failed llm: .*set llm.fields.reasoning_effort to .* none/)]);
});
