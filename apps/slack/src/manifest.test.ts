import { expect, it } from "vitest";
import { slackManifest } from "./index.ts";

it("uses Socket Mode when there is no address", () => {
  const manifest = slackManifest({ name: "Wren" });
  expect(manifest.settings.socket_mode_enabled).toBe(true);
  expect(JSON.stringify(manifest)).not.toContain("url");
});

it.each(["https://example.com/bot", "https://example.com/bot/", "https://example.com/bot/slack/events"])(
  "sends events, presses and commands to one endpoint under %s",
  (url) => {
    const { settings, features } = slackManifest({ name: "Wren", url });
    const urls = [
      settings.event_subscriptions.request_url,
      settings.interactivity.request_url,
      features.slash_commands[0].url,
    ];
    expect(urls).toEqual(Array(3).fill("https://example.com/bot/slack/events"));
    expect(settings.socket_mode_enabled).toBe(false);
  },
);

it.each([
  ["Café Help Desk", "/cafe-help-desk"],
  ["助手", "/skillway"],
])("makes a valid command of the name %s", (name, command) => {
  expect(slackManifest({ name }).features.slash_commands[0].command).toBe(command);
});

it("refuses what Slack would refuse", () => {
  expect(() => slackManifest({ name: "Wren", url: "http://example.com" })).toThrow(/https/);
  expect(() => slackManifest({ name: "w".repeat(36) })).toThrow(/35 characters/);
});

it.each([true, false])("declares the agent's pane with its scope and events, or none of them (%s)", (agent) => {
  const { features, oauth_config, settings } = slackManifest({ name: "Wren", agent });
  const events = ["agent_session_stopped", "app_home_opened"].map((name) =>
    settings.event_subscriptions.bot_events.includes(name),
  );
  expect(["agent_view" in features, oauth_config.scopes.bot.includes("assistant:write"), ...events]).toEqual(
    Array(4).fill(agent),
  );
});
