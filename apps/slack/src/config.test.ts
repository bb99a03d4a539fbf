import { Network } from "@skillway/core/network";
import { expect, it } from "vitest";
import { slackConfig } from "./index.ts";

const SLACK_BOT_TOKEN = "xoxb-1";

it("leaves Slack off when its variables are absent or blank", () => {
  expect(slackConfig({ PORT: "3000", SLACK_BOT_TOKEN: "", SLACK_APP_TOKEN: " " })).toBeUndefined();
});

it("reads tokens that were pasted with spaces around them", () => {
  expect(slackConfig({ SLACK_BOT_TOKEN: " xoxb-1\n", SLACK_APP_TOKEN: "xapp-1 " })).toEqual({
    botToken: "xoxb-1",
    appToken: "xapp-1",
    apiUrl: "https://slack.com/api/",
    network: expect.any(Network),
  });
});

it.each([
  [{ SLACK_SIGNING_SECRET: "abc" }, /SLACK_BOT_TOKEN is not set/],
  [{ SLACK_BOT_TOKEN }, /SLACK_APP_TOKEN.*SLACK_SIGNING_SECRET/],
  [{ SLACK_BOT_TOKEN: "xoxp-1", SLACK_APP_TOKEN: "xapp-1" }, /SLACK_BOT_TOKEN doesn't start with xoxb-/],
  [{ SLACK_BOT_TOKEN, SLACK_APP_TOKEN: "xoxb-1" }, /SLACK_APP_TOKEN doesn't start with xapp-/],
  [{ SLACK_BOT_TOKEN, SLACK_SIGNING_SECRET: "xapp-1" }, /SLACK_SIGNING_SECRET holds a token/],
  [{ SLACK_BOT_TOKEN, SLACK_SIGNING_SECRET: "abc", SLACK_API_URL: "slack.com" }, /SLACK_API_URL/],
])("names the variable at fault in %j", (env, message) => {
  expect(() => slackConfig(env)).toThrow(
    expect.objectContaining({ code: "INVALID_SETTINGS", message: expect.stringMatching(message) }),
  );
});
