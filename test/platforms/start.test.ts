import { startDiscordEmulator, startSlackEmulator, startTeamsEmulator } from "@skillway/testkit";
import { expect, it, onTestFinished } from "vitest";
import { greeter, useProject } from "../cli/support.ts";

/** Someone's direct conversation with the bot. */
function chatOn(emulator, options = {}) {
  const person = emulator.addPerson({ name: "Ada", email: "ada@example.com", ...options });
  return async (text) => {
    const position = emulator.messages.length;
    await emulator.say(person, text);
    await expect.poll(() => emulator.messages[position]).toBeDefined();
    return emulator.messages[position].text;
  };
}

async function setUp() {
  const emulators = await Promise.all([startSlackEmulator(), startTeamsEmulator(), startDiscordEmulator()]);
  onTestFinished(() => Promise.all(emulators.map((emulator) => emulator.close())));
  const settings = `roles: { hosts: [greet] }
members: { hosts: ["email:ada@example.com"] }
pins: { slack: { greet: ^1.0.0 }, discord: { greet: ^2.0.0 } }`;
  const project = await useProject({
    files: {
      ...greeter("1.0.0", "permissions: [greet]"),
      ...greeter("2.0.0", "permissions: [greet]"),
      ...greeter("3.0.0", "permissions: [greet]"),
      "skillway.yaml": settings,
    },
    env: Object.assign({}, ...emulators.map(({ env }) => env)),
  });
  const [slack, teams, discord] = emulators;
  return { project, slack, teams, discord };
}

it("serves three platforms at their own versions, through one's outage, to one person with the same roles", async () => {
  const { project, slack, teams, discord } = await setUp();
  const [onSlack, onTeams, onDiscord] = [slack, teams, discord].map((emulator) => chatOn(emulator));
  const question = "say hello to Grace";

  discord.setOutage(true);
  const server = await project.start();
  await Promise.all([slack.connect(server.url), teams.connect(server.url)]);
  expect(await onSlack(question)).toBe("Hello Grace, from 1.0.0");
  expect(await onTeams(question)).toBe("Hello Grace, from 3.0.0");
  expect(server.printed.stderr).toMatch(/discord.*out of reach|out of reach.*discord/);

  discord.setOutage(false);
  await discord.connect();
  expect(await onDiscord(question)).not.toContain("Hello");
  const [link] = (await onSlack("!link")).match(/!link [\w-]+/);
  expect(await onDiscord(link)).toContain("linked to ada@example.com");
  expect(await onDiscord(question)).toBe("Hello Grace, from 2.0.0");

  // What Slack delivers while its API is down is answered once that is back.
  slack.setOutage(true);
  const waiting = onSlack("!greet name=Later");
  expect(await onTeams("!greet name=Now")).toBe("Hello Now, from 3.0.0");
  await expect.poll(() => server.printed.stderr).toContain("couldn't be sent");
  slack.setOutage(false);
  expect(await waiting).toBe("Hello Later, from 1.0.0");

  expect([slack, teams, discord].flatMap(({ violations }) => violations)).toEqual([]);
  expect(await server.stop()).toMatchObject({ status: 0 });
});

it("names each rejected variable, and serves the platform that remains", async () => {
  const { project, slack } = await setUp();
  const server = await project.start({ env: { DISCORD_TOKEN: "not.the.token", TEAMS_APP_PASSWORD: "expired" } });
  await slack.connect(server.url);
  expect(await chatOn(slack)("!greet name=Grace")).toBe("Hello Grace, from 1.0.0");
  for (const variable of ["DISCORD_TOKEN", "TEAMS_APP_PASSWORD"]) expect(server.printed.stderr).toContain(variable);
});

it("loads the SDK of the one platform that is configured, and no other", async () => {
  const slack = await startSlackEmulator();
  onTestFinished(() => slack.close());
  const listLoaded = 'process.on("exit", () => console.log(Object.keys(require.cache).join("\\n")));';
  const project = await useProject({ files: { "loaded.cjs": listLoaded }, env: slack.env });
  const server = await project.start({ env: { NODE_OPTIONS: `--require "${project.dir}/loaded.cjs"` } });
  const { stdout } = await server.stop();
  expect(["@slack/bolt", "botbuilder", "discord.js"].filter((sdk) => stdout.includes(sdk))).toEqual(["@slack/bolt"]);
});
