import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { teamsManifest } from "@skillway/teams";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { useProject } from "../cli/support.ts";

const appId = "0b7c3a52-6d1e-4f08-9a34-5c2e8d7f1b60";

it("prints Slack's manifest and nothing else on standard output", async () => {
  const project = await useProject();
  const { stdout } = await project.run(["manifest", "slack", "--name", "Wren", "--url", "https://bot.example.com"]);
  expect(JSON.parse(stdout)).toMatchObject({
    display_information: { name: "Wren" },
    settings: { event_subscriptions: { request_url: "https://bot.example.com/slack/events" } },
  });
});

it("writes the Teams zip from the app's id alone", async () => {
  const project = await useProject({ files: { ".env": `TEAMS_APP_ID=${appId}\r\n` } });
  const file = join(project.dir, "teams-app.zip");
  expect(await project.run(["manifest", "teams"])).toMatchObject({ status: 0, stdout: `${file}\n` });
  const manifest = JSON.parse(strFromU8(unzipSync(await readFile(file))["manifest.json"]));
  const version = expect.stringMatching(/^2\.20\d{6}\.\d+$/);
  expect(manifest).toEqual({ ...teamsManifest({ name: "Skillway", appId, madeAt: 0 }), version });
  const { status, stderr } = await project.run(["manifest", "teams", "--out", project.dir]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: The zip can't be written/)]);
});

it("prints Discord's invite link", async () => {
  const project = await useProject({ env: { DISCORD_TOKEN: `${btoa("900000000000000001")}.a.b` } });
  const { link } = JSON.parse((await project.run(["manifest", "discord", "--json"])).stdout);
  expect(new URL(link).searchParams.get("client_id")).toBe("900000000000000001");
});

it.each([
  ["teams", 1, "TEAMS_APP_ID is not set"],
  ["discord", 1, "DISCORD_TOKEN is not set"],
  ["irc", 2, "unknown command 'irc'"],
])("says what is wrong with manifest %s", async (platform, status, cause) => {
  const project = await useProject();
  expect(await project.run(["manifest", platform])).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
