import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";

async function lookUp({ slack, adapter, received }, person) {
  await slack.say(person, "hello");
  return adapter.lookUp(received.at(-1).sender, received.at(-1).address);
}

it("tells a member's name, email, time zone, locale and groups", async () => {
  const parts = await connect();
  const details = { name: "Bo", email: "bo@example.com", timezone: "Asia/Tokyo", locale: "ja-JP" };
  parts.slack.addPerson({ name: "Cy", groups: ["finance"] });
  const bo = parts.slack.addPerson({ ...details, groups: ["support"] });
  const groups = [bo.rule, bo.groupRules.support];
  expect(await lookUp(parts, bo)).toEqual({ ...details, id: bo.account, standing: "member", groups });
  expect(await parts.adapter.findAccount("bo@example.com")).toMatchObject({ account: { id: bo.account } });
  expect(await parts.adapter.findAccount("nobody@example.com")).toBeUndefined();
});

it.each(["guest", "external"])("counts a %s as only signed in, with no email vouched for", async (kind) => {
  const parts = await connect();
  const person = parts.slack.addPerson({ name: "Bo", email: "bo@example.com", [kind]: true });
  expect(await lookUp(parts, person)).toMatchObject({ standing: "signed-in", email: undefined });
  expect(await parts.adapter.findAccount("bo@example.com")).toBeUndefined();
});

it("knows members in a workspace whose plan has no user groups", async () => {
  const parts = await connect();
  parts.slack.refuseNext("usergroups.list", "plan_upgrade_required");
  expect(await lookUp(parts, parts.ada)).toMatchObject({ standing: "member", groups: [parts.ada.rule] });
});

it.each(["users.info", "usergroups.list"])(
  "rejects when %s fails, so that no half answer is cached",
  async (method) => {
    const parts = await connect();
    parts.slack.refuseNext(method, "internal_error");
    await expect(lookUp(parts, parts.ada)).rejects.toThrow("internal_error");
    expect(await lookUp(parts, parts.ada)).toMatchObject({ standing: "member" });
  },
);

it("looks up a crowd within Slack's limit on listing groups, and sees changes within a minute", async () => {
  const parts = await connect({ rateLimits: true });
  const crowd = Array.from({ length: 40 }, () => parts.slack.addPerson({ name: "Bo", groups: ["support"] }));
  for (const person of crowd) expect((await lookUp(parts, person)).groups).toContain(person.groupRules.support);
  const late = parts.slack.addPerson({ name: "Cy", groups: ["finance"] });
  await parts.clock.advance(60_000);
  expect((await lookUp(parts, late)).groups).toContain(late.groupRules.finance);
  expect(parts.slack.violations).toEqual([]);
});
