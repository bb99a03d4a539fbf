import { describe, expect, it } from "vitest";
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

it("rejects when the person can't be looked up", async () => {
  const parts = await connect();
  parts.slack.refuseNext("users.info", "internal_error");
  await expect(lookUp(parts, parts.ada)).rejects.toThrow("internal_error");
});

it("keeps a member's standing when groups can't be listed, and says that they are unchecked", async () => {
  const parts = await connect();
  const bo = parts.slack.addPerson({ name: "Bo", groups: ["support"] });
  parts.slack.refuseNext("usergroups.list", "internal_error");
  expect(await lookUp(parts, bo)).toMatchObject({ standing: "member", groups: [bo.rule], unchecked: true });
  const again = await lookUp(parts, bo);
  expect([again.groups, again.unchecked]).toEqual([[bo.rule, bo.groupRules.support], undefined]);
  expect(parts.slack.calls.filter((name) => name === "users.info")).toHaveLength(1);
});

it("serves any instance's last list while Slack fails, but not for good", async () => {
  const parts = await connect();
  const { slack, clock } = parts;
  const bo = slack.addPerson({ name: "Bo", groups: ["support"] });
  await lookUp(parts, parts.ada);
  const other = { ...parts, adapter: await parts.newInstance() };
  for (const groups of [[bo.rule, bo.groupRules.support], [bo.rule]]) {
    await clock.advance(10 * 60_000);
    slack.refuseNext("usergroups.list", "internal_error");
    expect(await lookUp(other, bo)).toMatchObject({ groups, unchecked: true });
  }
});

describe.each(["workspace", "organisation"])("in Enterprise Grid, installed in the %s", (grid) => {
  it("counts a colleague from a sibling workspace as a member, but no guest or outsider", async () => {
    const parts = await connect({ grid });
    const standings = [];
    for (const traits of [{}, { sibling: true }, { sibling: true, guest: true }, { external: true }]) {
      const person = parts.slack.addPerson({ name: "Bo", ...traits });
      const { id, standing } = await lookUp(parts, person);
      expect(id).toBe(person.account);
      standings.push(standing);
    }
    expect([standings, parts.slack.violations]).toEqual([["member", "member", "signed-in", "signed-in"], []]);
  });

  it("knows the groups of each workspace that the token reaches", async () => {
    const parts = await connect({ grid });
    const bo = parts.slack.addPerson({ name: "Bo", groups: ["support"] });
    const cy = parts.slack.addPerson({ name: "Cy", groups: ["finance"], sibling: true });
    expect((await lookUp(parts, bo)).groups).toContain(bo.groupRules.support);
    expect((await lookUp(parts, cy)).groups.includes(cy.groupRules.finance)).toBe(grid === "organisation");
  });
});

it("looks up a crowd from four instances within Slack's limit on listing groups, and sees changes within a minute", async () => {
  const parts = await connect({ rateLimits: true });
  const crowd = Array.from({ length: 40 }, () => parts.slack.addPerson({ name: "Bo", groups: ["support"] }));
  const instances = await Promise.all(Array.from({ length: 4 }, parts.newInstance));
  for (const [index, person] of crowd.entries()) {
    const { groups, unchecked } = await lookUp({ ...parts, adapter: instances[index % 4] }, person);
    expect([groups.at(-1), unchecked]).toEqual([person.groupRules.support, undefined]);
  }
  const late = parts.slack.addPerson({ name: "Cy", groups: ["finance"] });
  await parts.clock.advance(60_000);
  expect((await lookUp(parts, late)).groups).toContain(late.groupRules.finance);
  expect(parts.slack.violations).toEqual([]);
});
