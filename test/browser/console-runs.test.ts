import { describe, expect, test } from "vitest";
import { seriousViolations } from "./accessibility.ts";
import { ConsolePage } from "./console-page.ts";
import { chromium, HOSTILE, PHONE, useSite } from "./site.ts";

describe.skipIf(!chromium)("playbooks in the console", () => {
  const site = useSite();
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
    await page.getByRole("link", { name: "Restock 1.0.0" }).click();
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
    await expect.poll(progress).toEqual(["Done", "Done", "Done"]);

    await restock("refused");
    await holder.go("/approvals");
    expect(await holder.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await decide("Refuse", { Reason: "Not this quarter" });
    await expect
      .poll(async () => (await restock("refused")).error)
      .toEqual({ code: "APPROVAL_REFUSED", message: expect.stringContaining("Not this quarter") });
  });
});
