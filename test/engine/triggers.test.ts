import { DAY, HOUR, MINUTE, parseSettings, SECOND, TestClock } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { cluster, failure, gate, startBot } from "./support.ts";

const digest = {
  name: "digest",
  permissions: ["ops:read"],
  reply: "All {{ output.count }} are up.",
  run: () => ({ count: 3 }),
};
const settingsWith = (trigger) => ({
  roles: { ops: ["ops:read"] },
  channels: { alerts: "slack:channel:ALERTS" },
  triggers: { morning: { skill: "digest", roles: ["ops"], to: "slack:channel:C1", ...trigger } },
});
const HOOK = { webhook: { secret: "HOOK_SECRET" } };
const postsIn = ({ adapter }, channel = "C1") => adapter.sent.filter(({ address }) => address.channel === channel);
const textsIn = (bot, channel?) => postsIn(bot, channel).map(({ markdown }) => markdown.replaceAll("\\", ""));
const minutesOf = (bot) => postsIn(bot).map(({ createdAt }) => new Date(createdAt).toISOString().slice(5, 16));

/** Moves the clock while no server runs, or while nothing is due. */
async function skipTo(bot, time) {
  await bot.pass(Date.parse(time) - bot.clock.now());
}

describe("a schedule", () => {
  test("posts its skill's reply at each of its times, as the trigger's own member", async () => {
    const settings = settingsWith({ schedule: "5,10 10 * * 1-5", timezone: "Europe/Berlin" });
    const bot = await startBot({ skills: [digest], settings });
    await skipTo(bot, "2027-03-10T09:15Z");
    expect(minutesOf(bot)).toEqual(["03-10T09:05", "03-10T09:10"]);
    expect(textsIn(bot)[0]).toBe("All 3 are up.");
    expect(bot.calls[0]?.caller).toBe("trigger:morning");
    expect(await bot.engine.triggers.list()).toMatchObject([
      { name: "morning", nextAt: Date.parse("2027-03-11T09:05Z"), last: { status: "ok" }, problems: [] },
    ]);
  });

  test("fires once across instances, and goes on when one of them dies", async () => {
    const start = cluster({ skills: [digest], settings: settingsWith({ schedule: "*/2 * * * *" }) });
    const [first, second] = [await start(), await start()];
    await first.pass(5 * MINUTE);
    await first.store.close();
    await second.pass(4 * MINUTE);
    expect(minutesOf(second)).toEqual(["02", "04", "06", "08"].map((minute) => `03-10T09:${minute}`));
    expect(first.calls.length + second.calls.length).toBe(4);
  });

  test("makes one late run after downtime, and none after a restart that missed nothing", async () => {
    const start = cluster({ skills: [digest], settings: settingsWith({ schedule: "0 * * * *" }) });
    const first = await start();
    await first.engine.stop();
    await first.store.close();
    await first.clock.advance(3 * DAY + 10 * MINUTE);
    for (let restarts = 0; restarts < 2; restarts++) {
      const next = await start();
      await next.pass(2 * SECOND);
      await next.store.close();
    }
    expect(minutesOf(first)).toEqual(["03-13T09:10"]);
  });

  test("counts from now when its cron has changed", async () => {
    const start = cluster({ skills: [digest] });
    const first = await start({ settings: settingsWith({ schedule: "30 9 * * *" }) });
    await first.engine.stop();
    await first.store.close();
    await first.clock.advance(HOUR);
    const second = await start({ settings: settingsWith({ schedule: "2 10 * * *" }) });
    await second.pass(3 * MINUTE);
    expect(minutesOf(second)).toEqual(["03-10T10:02"]);
  });

  test.each([
    ["skipped", "2027-03-28T00:58Z", "03-28T01:00", "2027-03-29T00:30Z"],
    ["repeated", "2027-10-31T00:28Z", "10-31T00:30", "2027-11-01T01:30Z"],
  ])("fires once in the %s hour, also across a restart within it", async (_, from, fired, next) => {
    const settings = settingsWith({ schedule: "30 2 * * *", timezone: "Europe/Berlin" });
    const start = cluster({ skills: [digest], settings, clock: new TestClock(from) });
    const first = await start();
    await first.pass(3 * MINUTE);
    await first.engine.stop();
    await first.store.close();
    await first.clock.advance(57 * MINUTE);
    const second = await start();
    await second.pass(5 * MINUTE);
    expect(minutesOf(second)).toEqual([fired]);
    expect((await second.engine.triggers.list())[0]?.nextAt).toBe(Date.parse(next));
  });

  test("leaves a run out while the one before is still at work", async () => {
    const { open, opened } = gate();
    const slow = { ...digest, execution: { timeout: "1m" }, run: () => opened };
    const bot = await startBot({ skills: [slow], settings: settingsWith({ schedule: "* * * * * *" }) });
    await bot.pass(4500);
    expect(bot.calls).toHaveLength(1);
    open();
    await bot.pass(SECOND);
    expect(bot.calls).toHaveLength(2);
  });
});

describe("an event", () => {
  const card = { name: "digest", input: [{ name: "id", type: "integer", required: true }], run: (params) => params };
  const params = { id: `\${event.alert.id}` };

  async function fire(skill, trigger, event = {}) {
    const bot = await startBot({ skills: [skill], settings: settingsWith({ ...HOOK, ...trigger }) });
    bot.person("ada");
    await bot.engine.triggers.receive("morning", event);
    await bot.pass(500);
    return bot;
  }

  test("fills the parameters, and is handled once for its key", async () => {
    const bot = await startBot({ skills: [card], settings: settingsWith({ ...HOOK, params }) });
    for (const key of ["a", "a", "b"]) {
      await bot.engine.triggers.receive("morning", { alert: { id: "7" } }, key);
      await bot.pass(300);
    }
    expect(bot.calls.map((call) => call.params)).toEqual([{ id: 7 }, { id: 7 }]);
    expect(postsIn(bot)).toHaveLength(2);
  });

  test.each([
    ["a skill that fails", { ...digest, run: () => Promise.reject(failure({})) }, {}, /It broke/],
    ["a role that lacks the permission", digest, { roles: [] }, /FORBIDDEN: digest needs the permission ops:read/],
    ["a skill that isn't served", digest, { skill: "absent" }, /NOT_FOUND: No skill "absent"/],
    ["an event that lacks a field", card, { params }, /INVALID_EXPRESSION.*event.alert.id/],
    ["a value that the schema refuses", card, { params: { id: "many" } }, /INVALID_PARAMS: id/],
    ["a destination that doesn't exist", digest, { to: "slack:T1:nobody" }, /UNDELIVERED: No one can be reached/],
    ["a private result for a channel", { ...digest, private: true }, {}, /FORBIDDEN/],
  ])("%s reaches channels.alerts, and nothing is posted", async (_, skill, trigger, cause) => {
    const bot = await fire(skill, trigger);
    expect(textsIn(bot, "ALERTS")).toEqual([expect.stringMatching(cause)]);
    expect(bot.adapter.sent).toHaveLength(1);
    expect((await bot.engine.triggers.list())[0]?.last?.status).toBe("error");
  });

  test("sends a private result to a person, and keeps its failure's words from the alert", async () => {
    const to = "slack:T1:ada";
    expect(textsIn(await fire({ ...digest, private: true }, { to }), `D-${to}`)).toEqual(["All 3 are up."]);
    const failing = { ...digest, private: true, run: () => Promise.reject(failure({}, "Case 771 is sealed.")) };
    expect(textsIn(await fire(failing, { to }), "ALERTS")).toEqual([expect.not.stringContaining("771")]);
  });

  test("masks a sensitive output in the post", async () => {
    const output = { type: "object", properties: { token: { "x-sensitive": true } } };
    const bot = await fire({ name: "digest", output, run: () => ({ token: "tulip-harbour", user: "ada" }) }, {});
    expect(textsIn(bot)).toEqual([expect.stringMatching(/^(?!.*tulip).*ada/s)]);
  });

  test("cuts a long post, and says how much is left", async () => {
    const rows = Array.from({ length: 90 }, (_, id) => ({ id, name: "row" }));
    expect(textsIn(await fire({ name: "digest", run: () => rows }, {})).join()).toContain("…and 40 more rows.");
  });

  test("waits for an approval as any other call does", async () => {
    const bot = await fire({ ...digest, effect: "write", approval: { permission: "approve" } }, {});
    const [approval] = await bot.engine.approvals.pending();
    expect(bot.calls).toEqual([]);
    const boss = await bot.engine.identify({ id: "slack:T1:boss", standing: "member", permissions: ["approve"] });
    await bot.engine.approvals.decide(approval?.id ?? "", boss, { agreed: true, source: "test" });
    await bot.pass(500);
    expect(textsIn(bot)).toEqual([expect.stringContaining("All 3 are up.")]);
  });
});

describe("a mistake", () => {
  test.each([
    ['{ schedule: "every day", skill: a }', /triggers\.x\.schedule: must be cron/],
    ['{ schedule: "0 25 * * *", skill: a }', /must be cron.*25/],
    ['{ schedule: "0 9 31 2 *", skill: a }', /no such day/],
    ['{ schedule: "0 9 * * *", timezone: CEST, skill: a }', /IANA time zone/],
    ["{ skill: a }", /needs either schedule or webhook/],
    ['{ webhook: { secret: "s3-cr.et" }, skill: a }', /name of the variable/],
    [`{ schedule: "@daily", skill: a, params: { id: "\${event.id}" } }`, /can't read event/],
    [`{ webhook: { secret: S }, skill: a, params: { id: "\${event.}" } }`, /triggers\.x\.params/],
    ['{ webhook: { secret: S }, skill: a, to: "#ops" }', /PLATFORM:channel:ID/],
  ])("in %s is named when the settings are read", (trigger, cause) => {
    expect(() => parseSettings(`triggers:\n  x: ${trigger}`)).toThrow(cause);
  });

  test("that depends on the skills or the environment is listed with its trigger", async () => {
    const skill = { ...digest, private: true, input: [{ name: "team", required: true }] };
    const trigger = { ...HOOK, roles: ["opps"], to: "teams:channel:C1", params: { taem: "a" } };
    const bot = await startBot({ skills: [skill], settings: settingsWith(trigger) });
    expect((await bot.engine.triggers.list())[0]?.problems).toEqual(
      [/HOOK_SECRET isn't set/, /teams isn't connected/, /no opps under roles/, /is private/, /taem.*team/s].map(
        (cause) => expect.stringMatching(cause),
      ),
    );
  });
});
