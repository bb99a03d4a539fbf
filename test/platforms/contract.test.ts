import { createDiscordAdapter, discordConfig, discordInviteLink } from "@skillway/discord";
import { createSlackAdapter, slackConfig, slackManifest } from "@skillway/slack";
import { createTeamsAdapter, teamsConfig, teamsManifest } from "@skillway/teams";
import { adapterContract, startDiscordEmulator, startSlackEmulator, startTeamsEmulator } from "@skillway/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { cardFaults } from "../../apps/teams/test/card-faults.ts";
import { web } from "./web.ts";

// The emulators grant no more than `skillway manifest` asks for.
const scopes = slackManifest({ name: "Wren" }).oauth_config.scopes.bot;
const permissions = new URL(discordInviteLink("1")).searchParams.get("permissions");

const slack = (mode) => ({
  startEmulator: ({ clock }) => startSlackEmulator({ clock, scopes, mode }),
  createAdapter: (parts) => createSlackAdapter(slackConfig(parts.env), parts),
});

const subjects = {
  "Slack over HTTP": slack("http"),
  "Slack in Socket Mode": { ...slack("socket"), lacks: ["webhook"] },
  Teams: {
    async startEmulator(options) {
      const teams = await startTeamsEmulator(options);
      teams.upload(teamsManifest({ name: "Wren", appId: teams.env.TEAMS_APP_ID, madeAt: 0 }));
      onTestFinished(() => expect(teams.cards.flatMap(cardFaults)).toEqual([]));
      return teams;
    },
    createAdapter: (parts) => createTeamsAdapter(teamsConfig(parts.env), parts),
    lacks: ["commands", "idempotent-sends"],
  },
  Discord: {
    startEmulator: ({ clock }) => startDiscordEmulator({ clock, permissions }),
    createAdapter: (parts) => createDiscordAdapter(discordConfig(parts.env), parts),
    lacks: ["webhook"],
  },
  "The web chat": web,
};

describe.each(Object.entries(subjects))("%s", (_, subject) => {
  for (const { name, run } of adapterContract({ ...subject, hasFiles: true })) it(name, run);
});
