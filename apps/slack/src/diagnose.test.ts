import { expect, it } from "vitest";
import { setUp } from "../test/harness.ts";
import { diagnoseSlack, slackConfig } from "./index.ts";
import { SCOPES } from "./manifest.ts";

async function troubles(options, refusal) {
  const { slack } = await setUp(options);
  if (refusal) slack.refuseNext("blocks.validate", refusal);
  const found = await diagnoseSlack(slackConfig(slack.env));
  return found.filter(({ status }) => status !== "ok").map(({ status, message }) => `${status}: ${message}`);
}

it.each([
  ["nothing", { agent: true }, undefined, []],
  ["an app that is no agent", {}, undefined, [/^warning: .*assistant:write.*stop button/]],
  [
    "the scopes that an older app lacks",
    { scopes: SCOPES.filter((scope) => !scope.startsWith("files:")) },
    undefined,
    [/^failed: .*files:read, files:write, assistant:write/],
  ],
  ["blocks that Slack refuses", { agent: true }, "invalid_blocks", [/^failed: Slack refuses the blocks of a reply/]],
  ["blocks that couldn't be checked", { agent: true }, "unknown_method", [/^warning: Slack didn't check/]],
])("reports %s", async (_, options, refusal, expected) => {
  expect(await troubles(options, refusal)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
