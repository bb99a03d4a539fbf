import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { startSlackEmulator } from "@skillway/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { seriousViolations } from "./accessibility.ts";
import { ConsolePage } from "./console-page.ts";
import { chromium, HOSTILE, mirrorSkill, PHONE, useSite } from "./site.ts";

/** Two skills that the bundled ones don't have: one whose next version is broken, and one whose next is fine. */
function released(name, title, codeByVersion) {
  const manifest = { name, title, description: title, effect: "read", execution: { runtime: "node", entry: "run.js" } };
  const files = Object.entries(codeByVersion).flatMap(([version, code], index) => [
    [`skills/${name}/${version}/skill.yaml`, JSON.stringify({ ...manifest, version, hold: index > 0 })],
    [`skills/${name}/${version}/run.js`, `export default async () => { ${code} };`],
  ]);
  return Object.fromEntries(files);
}
const FINE = "return { ok: true };";
const FILES = {
  ...released("badge-status", "Badge status", { "1.4.0": FINE, "1.5.0": "throw new Error('No such column');" }),
  ...released("desk-finder", "Free desks", { "3.1.0": FINE, "3.2.0": FINE }),
  ...released("room-list", "Rooms", { "1.0.0": FINE, "1.1.0": FINE, "1.2.0": FINE, "1.3.0": FINE }),
  ...mirrorSkill("desk-hold", {
    ...{
      description: "Holds a desk for a day.",
      examples: ["hold a desk"],
      effect: "write",
      reply: "The desk is yours.",
    },
    input: [{ name: "date", type: "string", format: "date", required: true }],
  }),
  "skillway.yaml": JSON.stringify({
    roles: { support: ["orders:read"] },
    members: { support: ["email:*@example.com"] },
    limits: { requestsPerSecond: 10_000 },
  }),
};

describe.skipIf(!chromium)("the console", () => {
  let slack;
  beforeAll(async () => {
    slack = await startSlackEmulator();
  });
  afterAll(() => slack.close());
  const site = useSite(() => ({ files: FILES, env: slack.env }));

  // Sign-ins are limited, so the tests share one.
  let storageState;
  async function arrive(options = {}) {
    const admin = await ConsolePage.open(site.browser(), site.url, { storageState, ...options });
    if (!storageState) await admin.signIn();
    await admin.page.getByRole("heading", { name: "Skills" }).waitFor();
    storageState = await admin.page.context().storageState();
    return admin;
  }
  const execute = async (skill, platform, id) =>
    (await site.server.request("POST", "/v1/execute", { skill, params: {}, platform, caller: { id } })).body;
  const latestTrace = async () => (await site.server.request("GET", "/v1/admin/traces?limit=1")).body.traces[0];

  test("a wrong token is refused, and the chat's operator needs none", async () => {
    const admin = await ConsolePage.open(site.browser(), site.url);
    await admin.signIn("guess");
    await admin.page.getByText("That isn't the admin token.").waitFor();
    expect(await seriousViolations(admin.page)).toEqual([]);

    await admin.page.goto(site.link);
    await admin.go();
    expect(await admin.page.locator("h1").innerText()).toBe("Skills");
  });

  test("an admin pins Slack to version 1, and the next Slack message gets it", async () => {
    await slack.connect(site.url);
    const person = slack.addPerson({ name: "Ana", email: "ana@example.com" });
    async function ask() {
      const before = slack.messages.length;
      await slack.say(person, "show me orders from last week");
      await expect.poll(() => slack.messages[before]?.rows[0]).toContain("Order");
      return { headings: slack.messages[before].rows[0], ...(await latestTrace()) };
    }
    expect(await ask()).toMatchObject({ version: "2.1.0", headings: expect.arrayContaining(["Amount"]) });

    const admin = await arrive();
    await admin.draft("order-query", "Slack", "Pin", { "Version or range": "^1.0.0", Reason: "Keep the old columns" });
    await expect
      .poll(() => admin.dialog.getByRole("listitem").allInnerTexts())
      .toEqual([expect.stringMatching(/^Slack\s+2\.1\.0\s+1\.1\.0/)]);
    await admin.submit();

    expect(await ask()).toMatchObject({ version: "1.1.0", headings: expect.not.arrayContaining(["Amount"]) });
    expect(await admin.cell("order-query", "Web").textContent()).toBe("order-query on Web: 2.1.0");
    await admin.go("/audit");
    expect(await admin.page.locator("tbody tr").first().innerText()).toMatch(
      /admin-token.*Slack.*2\.1\.0.*1\.1\.0 · pin \^1\.0\.0.*Keep the old columns/s,
    );
  });

  test("of two admins who edit at once, the second is told, and overwrites nothing", async () => {
    const [first, second] = [await arrive(), await arrive()];
    await second.draft("desk-finder", "Teams", "Shadow", { Version: "3.2.0" });
    await second.dialog.getByRole("listitem").waitFor();
    await first.draft("desk-finder", "Web", "Canary", { Version: "3.2.0", "Percent of callers": "10" });
    await first.submit();

    await second.button("Set shadow").click();
    await second.dialog.getByText("This skill changed while you were editing.").waitFor();
    const trials = async () => (await site.server.request("GET", "/v1/admin/skills/desk-finder")).body;
    expect(await trials()).toMatchObject({ canaries: [{ platform: "web" }], shadows: [] });

    await second.button("Review again").click();
    await second.submit();
    expect(await trials()).toMatchObject({ canaries: [{ platform: "web" }], shadows: [{ platform: "teams" }] });
    expect((await site.project.run(["status", "desk-finder"])).stdout).toMatch(
      /10% on web.*\ncanary 3\.2\.0 .*\nstable 3\.1\.0 .*\nToo few calls.*\n\nShadow 3\.2\.0 on teams/,
    );
  });

  test("a faulty 5% canary rolls itself back, and the console says why", async () => {
    const admin = await arrive({ viewport: { width: 1280, height: 780 }, deviceScaleFactor: 1.5 });
    await admin.draft("badge-status", "Slack", "Canary", { Version: "1.5.0", "Percent of callers": "5" });
    await admin.submit();
    expect(await admin.cell("badge-status", "Slack").innerText()).toContain("1.5.0 · 5%");

    const failed = [];
    for (let id = 0; id < 300; id++) {
      if ((await execute("badge-status", "slack", `${id}`)).status === "error") failed.push(`${id}`);
    }
    const news = admin.page.getByText("1.5.0 rolled itself back on Slack").locator("..");
    expect(await news.innerText()).toMatch(/faulted \d+ times in a row, while the stable version had 0 faults/);
    expect(await admin.cell("badge-status", "Slack").innerText()).not.toContain("1.5.0");
    expect(await execute("badge-status", "slack", failed[0])).toMatchObject({ status: "ok", version: "1.4.0" });

    // The README's picture: SCREENSHOT=docs/images/matrix.png npx vitest run test/browser/console.test
    if (process.env.SCREENSHOT) {
      for (const platform of ["web", "slack", "teams", "discord"]) {
        for (const skill of ["desk-finder", "badge-status"]) await execute(skill, platform, "0");
        for (const text of ["orders from last week", "what is 3pm in Tokyo in London time"]) {
          await site.server.say(text, { platform, caller: { id: platform, roles: ["support"] } });
        }
      }
      await admin.page.getByRole("button", { name: /^time-convert on Discord:.*healthy/ }).waitFor();
      await admin.go();
      await admin.page.screenshot({ path: process.env.SCREENSHOT });
    }

    await news.getByRole("link").click();
    await admin.page.getByRole("link", { name: "See the failed calls" }).click();
    await admin.page.getByRole("link", { name: "Direct call" }).first().click();
    await admin.dialog.getByText("No such column").waitFor();
  });

  test("each trial's card acts on its own version, and a rollback never moves on to another", async () => {
    const change = (method, path, body) => site.server.request(method, `/v1/admin/skills/room-list/${path}`, body);
    await change("POST", "promote", { version: "1.1.0" });
    await change("PUT", "canary/web", { version: "1.2.0", percent: 5 });
    await change("PUT", "shadow/web", { version: "1.3.0" });
    const admin = await arrive();
    const { page, dialog } = admin;
    const press = (card, name) => page.getByRole("region", { name: card }).getByRole("button", { name }).click();
    const versions = () => dialog.getByLabel("Version", { exact: true });

    await admin.go("/skill?name=room-list");
    await press("Canary on Web", "Roll back");
    await dialog.getByText("Withdraws 1.2.0.").waitFor();
    await change("POST", "rollback", { platform: "web" });
    await dialog.locator("[type=submit]").click();
    await admin.button("Review again").click();
    await dialog.getByText("1.2.0 is already withdrawn on web").waitFor();
    expect(await dialog.locator("[type=submit]").isDisabled()).toBe(true);
    await admin.button("Cancel").click();

    await change("PUT", "canary/web", { version: "1.0.0", percent: 5 });
    await admin.go("/skill?name=room-list");
    await press("Shadow on Web", "Promote");
    expect(await versions().inputValue()).toBe("1.3.0");
    expect(await versions().locator("option").allTextContents()).toContain("1.2.0 (withdrawn)");

    await change("POST", "disable", { platform: "web" });
    await admin.go("/skill?name=room-list");
    expect(await page.getByRole("heading", { name: /^Paused (canary|shadow) on Web/ }).count()).toBe(2);
    await change("POST", "enable", {});
    await admin.go("/audit");
    expect(await page.locator("tbody tr").first().innerText()).toMatch(/Enable.*disabled.*1\.1\.0.*on Web/s);
  });

  test("the navigation and the buttons follow a person's rights", async () => {
    const admin = await arrive();
    const { page } = admin;
    // The server's own checks are tested beside it. Here it only says which rights the person has.
    async function having(...rights) {
      const json = { admitted: true, by: "permission", name: "Meg", roles: [], rights };
      await page.route("**/v1/console/access", (route) => route.fulfill({ json }));
      await admin.go();
      return (await page.getByRole("navigation").getByRole("link").allInnerTexts()).map((label) => label.trim());
    }
    expect(await having("approve")).toEqual(["Approvals"]);
    expect(await page.locator("h1").innerText()).toBe("Approvals");
    await admin.go("/traces");
    await page.getByText("Ask an admin for skillway:view.").waitFor();

    expect(await having("release")).toEqual(["Skills", "Charts", "Audit log"]);
    expect(await admin.cell("desk-finder", "Web").isDisabled()).toBe(false);
    expect(await having("view")).not.toContain("Playground");
    await admin.go("/skill?name=desk-finder&tab=try");
    expect(await admin.cell("desk-finder", "Web").isDisabled()).toBe(true);
    expect(await page.locator("main").getByRole("button", { disabled: false }).count()).toBe(0);
  });

  test("a trace becomes a golden case for the skill that the admin names, which skillway eval runs", async () => {
    await site.server.say("anywhere quiet to sit: today?", { conversation: "golden" });
    const admin = await arrive({ permissions: ["clipboard-read", "clipboard-write"] });
    await admin.go(`/traces?${new URLSearchParams({ trace: (await latestTrace()).id })}`);
    await admin.button("Make a golden case").click();
    const [kind, yaml] = [admin.page.getByLabel("It should have"), admin.page.getByLabel("Case", { exact: true })];

    await kind.selectOption("declines");
    await admin.button("Copy").click();
    await admin.button("Copied").waitFor();
    expect(await admin.page.evaluate(() => navigator.clipboard.readText())).toContain("declines: true");

    await kind.selectOption("calls");
    await admin.page.getByLabel("Right skill").fill("desk-finder");
    await expect.poll(() => yaml.inputValue()).toContain("calls: desk-finder");
    expect(await seriousViolations(admin.page)).toEqual([]);
    const [download] = await Promise.all([admin.page.waitForEvent("download"), admin.button("Download").click()]);
    const file = join(site.project.dir, "skills/desk-finder/3.1.0", download.suggestedFilename());
    await download.saveAs(file);
    expect(await readFile(file, "utf8")).toBe(await yaml.inputValue());

    expect((await site.project.run(["eval", "desk-finder"])).stdout).toContain("expected a call of desk-finder");
  });

  test("a person's yes is found by their name and time, read in its conversation, and made a case that passes", async () => {
    const caller = { id: "u-7", name: "Noor Haddad", email: "noor@example.com", timezone: "Asia/Tokyo" };
    for (const text of ["hold a desk for tomorrow", "yes"]) await site.server.say(text, { conversation: "c", caller });
    const admin = await arrive({ timezoneId: "America/Lima" });
    const rows = admin.page.locator("tbody tr");
    await admin.go("/traces");
    await admin.page.getByLabel("Person").fill("noor had");
    await expect.poll(() => rows.allInnerTexts()).toEqual(Array(2).fill(expect.stringContaining("Noor Haddad")));
    const inLima = (minutes) => new Date(Date.now() + (minutes - 300) * 60_000).toISOString().slice(0, 16);
    await admin.page.getByLabel("From").fill(inLima(30));
    await admin.page.getByText("No trace matches").waitFor();
    await admin.page.getByLabel("From").fill(inLima(-30));
    await rows.getByRole("link", { name: "yes" }).click();
    await admin.page.getByRole("link", { name: "Show the whole conversation" }).click();
    const conversation = admin.page.getByRole("list", { name: "Conversation" });
    await expect.poll(() => conversation.innerText()).toMatch(/hold a desk for tomorrow.*yes.*The desk is yours/s);

    await conversation.getByRole("link", { name: "yes" }).click();
    await admin.button("Make a golden case").click();
    const yaml = await admin.page.getByLabel("Case", { exact: true }).inputValue();
    expect(yaml).toMatch(/timezone: Asia\/Tokyo.*hold a desk for tomorrow.*yes.*calls: desk-hold/s);
    await site.project.write({ "skills/desk-hold/evals.yaml": yaml });
    const run = await site.project.run(["eval", "desk-hold"]);
    expect(run.status, run.stdout).toBe(0);
  });

  test("hostile HTML in a message, a manifest, a reason or a skill's output stays text (G7)", async () => {
    const input = [{ name: "text", type: "string", required: true, description: HOSTILE }];
    await site.project.write(
      mirrorSkill("hostile", { title: HOSTILE, description: HOSTILE, input, reply: "{{ output.text }}" }),
    );
    const published = await site.project.run(["publish", "hostile", "--force"]);
    expect(published.status, published.stderr).toBe(0);
    await site.project.run(["pin", "hostile", "1.0.0", "--reason", HOSTILE]);
    const admin = await arrive();
    async function staysText(where = admin.page.locator("main")) {
      await expect.poll(() => where.textContent()).toContain(HOSTILE);
      expect(await admin.page.locator("main").locator("img, script, a[href^=javascript]").count()).toBe(0);
    }

    await admin.go("/skill?name=hostile&tab=try");
    await admin.page.getByLabel("text", { exact: true }).fill(HOSTILE);
    await admin.button("Run").click();
    await staysText(admin.page.getByRole("region", { name: "Result" }));

    await admin.go("/playground");
    await admin.page.getByLabel("Message").fill(`!hostile text="${HOSTILE}"`);
    await admin.button("Send").click();
    await admin.button("Make a golden case").waitFor();
    await staysText(admin.page.getByRole("log").locator("p").last());

    const trace = new URLSearchParams({ trace: (await latestTrace()).id });
    for (const path of ["", "/skill?name=hostile&tab=versions", `/traces?${trace}`, "/audit"]) {
      await admin.go(path);
      await staysText();
    }
  });

  test("a server that can't be reached is said to be so, and trying again recovers", async () => {
    const admin = await arrive();
    await admin.page.route("**/v1/admin/audit*", (route) => route.abort());
    await admin.go("/audit");
    await admin.page.getByText("The server couldn't be reached.").waitFor();
    await admin.page.unrouteAll();
    await admin.button("Try again").click();
    await expect.poll(() => admin.page.locator("tbody tr").count()).toBeGreaterThan(0);
  });

  test.each([
    ["on a desktop, in the light", {}],
    ["on a phone, in the dark", { ...PHONE, colorScheme: "dark" }],
  ])("%s, axe finds no serious violation and no page is too wide", async (_, options) => {
    const admin = await arrive(options);
    const tabs = ["release", "versions", "try"].map((tab) => `/skill?name=desk-finder&tab=${tab}`);
    const check = async (place) => {
      const overflows = await admin.page.locator("html").evaluate((html) => html.scrollWidth > html.clientWidth);
      expect({ violations: await seriousViolations(admin.page), overflows }, place).toEqual({
        violations: [],
        overflows: false,
      });
    };
    for (const path of [...tabs, "/charts", "/traces?outcome=failed", "/uncovered", "/audit", "/playground", ""]) {
      await admin.go(path);
      await check(path);
    }
    await admin.draft("order-query", "Web", "Pin", { "Version or range": "1" });
    await admin.dialog.getByRole("listitem").waitFor();
    await check("the dialog");
  });
});
