import { join } from "node:path";
import { DirectLine, silentLogger } from "@skillway/core";
import { createApp, createWebChat, listen, oidcConfig } from "@skillway/server";
import { createTestEngine } from "@skillway/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { startIdentityProvider } from "../../packages/server/test/identity-provider.ts";
import { trace } from "../release/support.ts";
import { root } from "../support/project.ts";
import { seriousViolations } from "./accessibility.ts";
import { ChatPage, newPage } from "./chat-page.ts";
import { ConsolePage } from "./console-page.ts";
import { chromium, PHONE, useBrowser } from "./site.ts";

/** The built pages over a server in this process, which a test can reach into. */
async function start(options = {}) {
  const provider = await startIdentityProvider();
  const parts = await createTestEngine({
    settings: { members: { staff: ["oidc:group:staff"] } },
    skills: [{ name: "payslip", reply: "Here it is.", run: () => ({}) }],
    ...options,
  });
  // The app has to be told its own address, so it is made once there is one.
  const listener = await listen({ fetch: (...args) => app.fetch(...args) }, { host: "127.0.0.1", port: 0 });
  const url = `http://127.0.0.1:${listener.port}`;
  const oidc = oidcConfig(provider.envFor(url));
  provider.serve(url);
  const web = createWebChat({ ...parts, webSecret: "a secret", oidc });
  const app = createApp({
    ...parts,
    chat: web,
    logger: silentLogger,
    keys: { apiKey: "key", adminToken: "token" },
    api: new DirectLine("api", parts.store.feeds),
    adapters: [],
    pagesDir: join(root, "dist/web"),
    ready: () => true,
  });
  await parts.engine.serve(web.adapter);
  onTestFinished(async () => {
    await listener.close();
    await parts.close();
    provider.close();
  });
  return { url, provider, issuer: oidc.issuer, web, ...parts };
}

describe.skipIf(!chromium)("the chat page", () => {
  const browser = useBrowser();

  test("signs a person in through the company's provider, and says so when it declines", async () => {
    const { url, provider, issuer } = await start();
    const chat = new ChatPage(await newPage(browser(), [url, issuer]));
    await chat.page.goto(url);
    await chat.button("Sign in").click();
    await chat.page.getByText("The sign-in wasn’t completed").waitFor();
    await chat.loaded();
    expect(await (await chat.ask("!payslip")).innerText()).not.toContain("Here it is.");

    provider.person = { sub: "u1", name: "Ana", groups: ["staff"] };
    await chat.button("Sign in").click();
    await chat.page.getByRole("banner").getByText("Ana").waitFor();
    await chat.loaded();
    expect(await (await chat.ask("!payslip")).innerText()).toContain("Here it is.");
    await chat.button("Sign out").click();
    await chat.button("Sign in").waitFor();
    expect(await chat.replies.count()).toBe(0);
  });

  test("takes a yes that the network held up for no later question, even after a reload", async () => {
    const input = [{ name: "amount", type: "number", required: true }];
    const { url, web, calls } = await start({ skills: [{ name: "buy", effect: "write", input, run: () => ({}) }] });
    const cut = await ChatPage.open(browser(), url + (await web.signInPath()));
    const other = await ChatPage.open(browser(), url + (await web.signInPath()));
    await cut.ask("!buy amount=62");
    await cut.page.context().setOffline(true);
    await cut.send("yes");
    await cut.button("Try again").waitFor();
    await other.replies.first().waitFor();
    await other.ask("!buy amount=6200");

    const answer = await other.replyTo(async () => {
      await cut.page.context().setOffline(false);
      await cut.page.reload();
    });
    expect(await answer.innerText()).toMatch(/^(Skillway:\s+)?You wrote that before this question reached you.*6200/s);
    expect(calls).toEqual([]);
    await cut.replies.nth(2).waitFor();
    await cut.ask("yes");
    expect(calls).toMatchObject([{ params: { amount: 6200 } }]);
  });

  test("shows a card's decision in its place, at once and after a reload", async () => {
    const hire = { name: "hire", audience: "signed-in", approval: { permission: "halls:approve" }, run: () => ({}) };
    const { url, web, engine } = await start({ skills: [hire], settings: { channels: { approvals: "web:operator" } } });
    const chat = await ChatPage.open(browser(), url + (await web.signInPath()));
    const sender = { id: "web:user:bo", name: "Bo", standing: "signed-in" };
    const card = await chat.replyTo(() => web.adapter.receive(sender, "m1", { kind: "text", text: "!hire" }));
    await chat.ask("hello");
    await chat.button("Approve").click();
    await card.getByText("Approved by").waitFor();
    expect([await card.getByRole("button").count(), await engine.approvals.pending()]).toEqual([0, []]);

    await chat.page.reload();
    await card.getByText("Approved by").waitFor();
    expect([await card.getByRole("button").count(), await chat.page.getByText("Approved by").count()]).toEqual([0, 1]);
  });

  test("marks a thumb under an older reply once it is pressed, and neither echoes it nor waits", async () => {
    const { url, web } = await start();
    const chat = await ChatPage.open(browser(), url + (await web.signInPath()));
    const pressed = [];
    await web.adapter.stop();
    await web.adapter.start({ receive: async ({ content }) => pressed.push(content.value) });
    const address = await web.adapter.locate({ account: "web:operator" });
    for (const id of ["older", "newer"]) {
      const buttons = ["👍", "👎"].map((label) => ({ label, value: label + id, style: "quiet" }));
      await web.adapter.send({ id, address, markdown: id, buttons, createdAt: Date.now() });
    }

    await chat.button("Not helpful").first().click();
    await expect.poll(() => pressed).toEqual(["👎older"]);
    await web.adapter.draft({ address, markdown: "" });
    await chat.page.reload();
    await chat.loaded();
    const states = (buttons) => buttons.map((button) => [button.ariaLabel, button.ariaPressed, button.disabled]);
    expect(await chat.replies.getByRole("button").evaluateAll(states)).toEqual([
      ["Helpful", null, true],
      ["Not helpful", "true", true],
      ["Helpful", null, false],
      ["Not helpful", null, false],
    ]);
    expect(await seriousViolations(chat.page)).toEqual([]);
    expect([await chat.said.count(), await chat.page.getByText("Working…").count()]).toEqual([0, 0]);
  });
});

describe.skipIf(!chromium)("the console, for admins who sign in as themselves", () => {
  const browser = useBrowser();

  async function office() {
    const site = await start({
      settings: { roles: { admin: ["skillway:admin"] }, members: { admin: ["oidc:group:it"] } },
    });
    async function signIn(name, options = {}) {
      site.provider.person = { sub: `00u${name.length}`, name, groups: ["it"] };
      const admin = new ConsolePage(await newPage(browser(), [site.url, site.issuer], options), site.url);
      await admin.page.goto(`${site.url}/sign-in/oidc?next=/admin`);
      await admin.loaded();
      return admin;
    }
    return { ...site, signIn };
  }

  test("a conflict and the audit log name the one who made the change", async () => {
    const { signIn } = await office();
    const [first, second] = [await signIn("Meg Ortiz"), await signIn("Raj")];
    for (const admin of [second, first]) {
      await admin.draft("payslip", "Web", "Pin", { "Version or range": "1" });
      await admin.dialog.getByRole("listitem").waitFor();
    }
    await first.submit();
    await second.dialog.locator("[type=submit]").click();
    await second.dialog.getByText("Meg Ortiz pinned payslip on Web").waitFor();
    await second.go("/audit");
    expect(await second.page.locator("tbody tr").first().innerText()).toContain("Meg Ortiz");
  });

  test.each(["/", "/admin"])("signing out at %s takes the console off its other tabs", async (path) => {
    const { signIn, url } = await office();
    const admin = await signIn("Meg Ortiz");
    await admin.go("/traces");
    const other = await admin.page.context().newPage();
    await other.goto(url + path);
    await other.getByRole("button", { name: "Sign out" }).click();
    await admin.page.getByRole("heading", { name: "Sign in to the console" }).waitFor();
  });

  test("on a phone a gap is named as one, and a conversation that is loading shows nobody else's", async () => {
    const { signIn, store, clock } = await office();
    const declined = { outcome: "declined", gapIn: ["handbook"] };
    await store.traces.add(trace(clock, { ...declined, text: "is there a gym?", session: "one" }));
    await store.traces.add(trace(clock, { outcome: "completed", text: "my payslip", session: "two" }));
    const admin = await signIn("Meg Ortiz", PHONE);
    const { page } = admin;
    await admin.go("/uncovered");
    const label = (cell) => getComputedStyle(cell, "::before").content;
    expect(await page.getByRole("cell", { name: "handbook" }).evaluate(label)).toContain("Gap in the documents of");

    await admin.go("/traces");
    await page.route("**/v1/admin/traces?*session=one*", () => {});
    await page.getByRole("link", { name: "is there a gym?" }).click();
    await page.getByRole("link", { name: "Show the whole conversation" }).click();
    await page.getByText("One conversation").waitFor();
    expect(await page.locator("main").innerText()).not.toContain("my payslip");
  });
});
