import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { seriousViolations } from "./accessibility.ts";
import { ConsolePage } from "./console-page.ts";
import { chromium, HOSTILE, PHONE, useSite } from "./site.ts";

const claim = {
  "skills/claim/run.js": `export default async ({ receipts }, ctx) => {
    await ctx.attach({ name: "filed.txt", type: "text/plain", data: "Filed" });
    return { names: receipts.map(({ name }) => name) };
  };`,
  "skills/claim/skill.yaml": JSON.stringify({
    ...{ name: "claim", version: "1.0.0", description: "claim", effect: "write" },
    input: [
      { name: "receipts", type: "array", "x-file": true, required: true },
      { name: "note", "x-file": true },
    ],
    approval: { permission: "purchases:approve" },
    execution: { runtime: "node", entry: "run.js" },
  }),
};

describe.skipIf(!chromium)("playbooks in the console", () => {
  const site = useSite(() => ({ files: claim }));
  const caller = { id: "1", name: HOSTILE, email: "buyer@example.com", roles: ["buyer"] };
  const restock = async (request_id) =>
    (await site.server.request("POST", "/v1/execute", { skill: "restock", params: {}, caller, request_id })).body;

  test("an admin reads a playbook's graph, follows a run, and decides its approval", async () => {
    const operator = await site.signIn();
    const admin = new ConsolePage(operator.page, site.url);
    const { page, dialog } = admin;
    const boxes = page.getByRole("figure", { name: "Graph of the steps" }).getByRole("listitem");

    await admin.go("/skill?name=expense-audit&tab=steps");
    const [staff, claims, notify] = await Promise.all([0, 1, 2].map((index) => boxes.nth(index).boundingBox()));
    expect(claims.y).toBe(staff.y);
    expect(notify.y).toBeGreaterThan(staff.y + staff.height);
    expect(await boxes.last().textContent()).toContain("after staff and claims");
    expect(await seriousViolations(page)).toEqual([]);

    expect(await restock("agreed")).toMatchObject({ status: "pending" });
    await admin.go("/runs");
    await page.getByRole("link", { name: "Restock 1.0.1" }).click();
    const progress = () => boxes.locator("[data-tone]").allTextContents();
    await expect.poll(progress).toEqual(["Done", "Awaits approval", "Not yet"]);
    expect(await seriousViolations(page)).toEqual([]);
    const run = page.url();

    await dialog.getByRole("link", { name: /^request/ }).click();
    await admin.button("Approve").click();
    expect(await dialog.textContent()).toContain(HOSTILE);
    expect(await seriousViolations(page)).toEqual([]);
    // The operator has no address, so nothing shows that they aren't the requester (G6).
    await dialog.locator("[type=submit]").click();
    expect(await dialog.getByRole("alert").textContent()).toContain("can't tell that you are someone else");

    const holder = await ConsolePage.open(site.browser(), site.url, PHONE);
    await holder.signIn();
    await holder.page.getByRole("link", { name: "Approvals" }).click();
    async function decide(verb, fields = {}) {
      await holder.button(verb).click();
      for (const [label, value] of Object.entries({ "Your email address": "holder@example.com", ...fields }))
        await holder.dialog.getByLabel(label).fill(value);
      await holder.dialog.getByLabel("Your role").selectOption("budget-holder");
      expect(await seriousViolations(holder.page)).toEqual([]);
      await holder.submit();
      await holder.page.getByText("Nothing awaits approval").waitFor();
    }
    await page.goto(run);
    await decide("Approve");
    // No channel is set for the warehouse, so its notice went nowhere.
    await expect.poll(progress).toEqual(["Done", "Done", "Failed"]);
    expect(await dialog.textContent()).toMatch(/Partly done.*The warehouse wasn't notified/s);

    await restock("refused");
    await holder.go("/approvals");
    expect(await holder.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await decide("Refuse", { Reason: "Not this quarter" });
    await expect
      .poll(async () => (await restock("refused")).error)
      .toEqual({ code: "APPROVAL_REFUSED", message: expect.stringContaining("Not this quarter") });
    await admin.go("/runs");
    await page.getByRole("link", { name: "Restock 1.0.1" }).first().click();
    await expect.poll(progress).toEqual(["Done", "Refused", "Never ran"]);
  });

  test("a purchase that is asked for in the playground is decided under Approvals, and its result comes back", async () => {
    const admin = await ConsolePage.open(site.browser(), site.url);
    const { page, dialog } = admin;
    await admin.signIn();
    await page.getByRole("link", { name: "Playground" }).click();
    await page.getByLabel("As", { exact: true }).selectOption("role:buyer");
    await page.getByLabel("Message").fill("buy 20 monitors");
    await admin.button("Send").click();
    await page.getByRole("log").getByRole("button", { name: "Yes" }).click();
    await page
      .getByRole("log")
      .getByText(/request \w{6}/i)
      .waitFor();

    await page.getByRole("link", { name: "Approvals" }).click();
    await admin.button("Approve").click();
    await dialog.getByLabel("Your role").selectOption("budget-holder");
    await dialog.getByLabel("Your email address").fill("@");
    await dialog.locator("[type=submit]").click();
    expect(await dialog.getByRole("alert").textContent()).toContain("must be an email address");
    await dialog.getByLabel("Your email address").fill("holder@example.com");
    await admin.submit();

    await page.goBack();
    await page.getByRole("log").getByText("Raised purchase order").waitFor();
  });

  test("Try it takes files and waits for the approver, who is shown them", async () => {
    const admin = await ConsolePage.open(site.browser(), site.url);
    await admin.signIn();
    await admin.page.getByRole("link", { name: "Approvals" }).waitFor();
    await admin.go("/skill?name=claim&tab=try");
    const receipts = ["taxi.txt", "hotel.txt"].map((name) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(name),
    }));
    await admin.page.getByLabel("receipts").setInputFiles(receipts);
    await admin.button("Run for real").click();
    await admin.page.getByText(/waits for someone else to decide request \w+/).waitFor();

    const storageState = await admin.page.context().storageState();
    const holder = await ConsolePage.open(site.browser(), site.url, { ...PHONE, storageState });
    await holder.go("/approvals");
    await holder.page.getByText("in a role that they picked").waitFor();
    expect(await holder.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    expect(await downloaded(holder.page, "hotel.txt")).toBe("hotel.txt");
    await holder.button("Approve").click();
    await holder.dialog.getByLabel("Your email address").fill("holder@example.com");
    await holder.dialog.getByLabel("Your role").selectOption("budget-holder");
    await holder.submit();

    await admin.page.getByText('"taxi.txt"').waitFor();
    expect(await downloaded(admin.page, "filed.txt")).toBe("Filed");
  });
});

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return text(await download.createReadStream());
}
