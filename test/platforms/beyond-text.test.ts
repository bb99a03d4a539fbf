import { createHmac } from "node:crypto";
import { startDiscordEmulator, startSlackEmulator, startTeamsEmulator } from "@skillway/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { createProject } from "../support/project.ts";

const SECRET = "the monitor's secret";
const FIVE_LINES = "It fails at start.\n1. Open the lid\n2. Press *on* & <wait>\n3. Press it again\nNothing happens.";
const LOG = "ERROR [payments] a*b";
const STARTERS = { slack: startSlackEmulator, teams: startTeamsEmulator, discord: startDiscordEmulator };

/** By platform: its emulator, Ada, who is on call and may see orders, and Bo, who may do neither. */
const casts = {};
let project: Awaited<ReturnType<typeof createProject>>;
let server: Awaited<ReturnType<typeof project.start>>;

function settingsWith(triggerTo: (channel: string) => object) {
  const all = Object.entries(casts);
  return stringify({
    roles: { ops: ["orders:read", "alerts:ack"], staff: [], monitoring: ["alerts:raise"] },
    members: { ops: all.map(([, { ada }]) => ada.rule), staff: all.map(([, { bo }]) => bo.rule) },
    triggers: Object.fromEntries(all.map(([name, { emulator }]) => [name, triggerTo(emulator.channel)])),
  });
}

beforeAll(async () => {
  for (const [name, start] of Object.entries(STARTERS)) {
    const emulator = await start();
    casts[name] = { emulator, ada: emulator.addPerson({ name: "Ada" }), bo: emulator.addPerson({ name: "Bo" }) };
  }
  const emulators = Object.values(casts).map(({ emulator }) => emulator);
  const alerts = (to) => ({
    ...{ webhook: { secret: "ALERT_SECRET" }, skill: "alert-card", roles: ["monitoring"], to },
    params: { id: `\${event.id}`, text: `\${event.summary}` },
  });
  project = await createProject({
    bundled: true,
    executable: true,
    files: { "skillway.yaml": settingsWith(alerts) },
    env: Object.assign({ ALERT_SECRET: SECRET }, ...emulators.map(({ env }) => env)),
  });
  server = await project.start();
  await Promise.all(emulators.map((emulator) => emulator.connect(server.url)));
});

afterAll(async () => {
  await project?.remove();
  for (const { emulator } of Object.values(casts)) await emulator.close();
});

/** Does something, and gives the first of the bot's messages from then on that reads as expected. */
async function after(emulator, act: () => Promise<unknown>, expected: RegExp) {
  const position = emulator.messages.length;
  const since = () => emulator.messages.slice(position);
  await act();
  await expect
    .poll(() =>
      since()
        .map(({ text }) => text)
        .join("\n\n"),
    )
    .toMatch(expected);
  return since().find(({ text }) => expected.test(text));
}

const buttonOf = ({ buttons }, label: RegExp) => buttons.find((button) => label.test(button.label));

describe.each(Object.keys(STARTERS))("with the bundled skills on %s", (platform) => {
  function stage() {
    const { emulator, ada, bo } = casts[platform];
    return {
      ...{ emulator, ada, bo },
      say: (person, text, expected, options?) => after(emulator, () => emulator.say(person, text, options), expected),
      press: (person, message, label, expected) =>
        after(emulator, () => emulator.press(person, buttonOf(message, label)), expected),
    };
  }

  test("an expense is filed with a receipt that is sent one message later", async () => {
    const { ada, say } = stage();
    const files = [{ name: "taxi.pdf", type: "application/pdf", bytes: Buffer.from("%PDF-1.7") }];
    await say(ada, "file a $40 taxi expense", /Please attach the receipt/);
    await say(ada, "", /taxi\.pdf.*Shall I go ahead/s, { files });
    await say(ada, "yes", /Filed EX-\d+: \$40 for travel, with taxi\.pdf/);
  });

  test("a ticket of five lines is opened through a form", async () => {
    const { emulator, ada, say, press } = stage();
    const question = await say(ada, "open a ticket", /subject/i);
    const form = await emulator.openForm(ada, buttonOf(question, /form/));
    const submit = () => form.submit({ Subject: "Laptop is dead", Details: FIVE_LINES });
    const confirmation = await after(emulator, submit, /Shall I go ahead/);
    const { text } = await press(ada, confirmation, /^Yes/, /Opened ticket IT-\d+: Laptop is dead/);
    expect(text).toContain(FIVE_LINES);
  });

  test("a signed webhook posts an alert that only a permitted person can acknowledge", async () => {
    const { emulator, ada, bo, say, press } = stage();
    const raise = (id) => {
      const body = JSON.stringify({ id, summary: LOG });
      const headers = { "x-hub-signature-256": `sha256=${createHmac("sha256", SECRET).update(body).digest("hex")}` };
      const send = () => fetch(`${server.url}/v1/hooks/${platform}`, { method: "POST", headers, body });
      return after(emulator, send, new RegExp(`Alert ${id}`));
    };
    const showsWhoActed = (alert) =>
      expect.poll(() => emulator.messages.find(({ id }) => id === alert.id).text).toMatch(/✓ Acknowledge: Ada\s*$/);

    // The bot knows an alert's thread once the platform has answered its post, which is so by the time of the next.
    const answered = await raise(`${platform}-2`);
    const pressed = await raise(`${platform}-1`);
    expect(pressed).toMatchObject({ place: "channel", text: expect.stringContaining(LOG) });
    expect((await press(bo, pressed, /Acknowledge/, /aren't permitted/)).onlyFor).toBe(bo.id);
    const done = await press(ada, pressed, /Acknowledge/, new RegExp(`Ada has acknowledged alert ${platform}-1\\.`));
    if (platform === "slack") expect(done.place).toBe("thread");
    await showsWhoActed(pressed);

    const inThread = { place: { threadOf: answered } };
    await say(bo, "ack", /aren't permitted/, inThread);
    await say(ada, "ack", new RegExp(`Ada has acknowledged alert ${platform}-2\\.`), inThread);
    await showsWhoActed(answered);
  });

  test("90 orders and more come back as a CSV", async () => {
    const { emulator, ada, say } = stage();
    const { text } = await say(ada, "orders from the last 90 days as a csv", /The CSV file has all \d+ rows/);
    const count = Number(/(\d+) orders/.exec(text)[1]);
    const sheet = async () => {
      await emulator.acceptFiles?.(ada);
      return emulator.messages.flatMap(({ files = [] }) => files).find(({ name }) => name.endsWith(".csv"));
    };
    await expect.poll(sheet).toBeDefined();
    const [, ...rows] = Buffer.from((await sheet()).bytes)
      .toString()
      .trimEnd()
      .split("\r\n");
    expect(count).toBeGreaterThanOrEqual(90);
    expect(new Set(rows).size).toBe(count);
  });
});

test("a digest arrives once on each platform from two instances", async () => {
  await server.stop();
  const digest = (to) => ({ schedule: "*/4 * * * * *", skill: "daily-digest", roles: ["ops"], to });
  await project.write({ "skillway.yaml": settingsWith(digest) });
  const [one] = [await project.start(), await project.start()];
  const posted = (name) => casts[name].emulator.messages.filter(({ text }) => text.includes("Digest for")).length;

  for (const name of Object.keys(casts)) {
    const before = posted(name);
    await expect.poll(() => posted(name)).toBeGreaterThan(before);
    // Between two firings, when all that has run has also been posted.
    const postsPerFiring = async () => {
      const { runs } = (await one.request("GET", "/v1/admin/runs")).body;
      const own = runs.filter(({ skill, platform }) => skill === "daily-digest" && platform === name);
      return posted(name) / new Set(own.map(({ startedAt }) => Math.floor(startedAt / 4000))).size;
    };
    await expect.poll(postsPerFiring).toBe(1);
  }
  expect(Object.values(casts).flatMap(({ emulator }) => emulator.violations)).toEqual([]);
});
