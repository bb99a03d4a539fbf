import { join } from "node:path";
import { DirectLine, silentLogger } from "@skillway/core";
import { createApp, createWebChat, listen } from "@skillway/server";
import { createTestEngine } from "@skillway/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { root } from "../support/project.ts";
import { seriousViolations } from "./accessibility.ts";
import { ChatPage, newPage } from "./chat-page.ts";
import { useShop, WEB_SECRET } from "./shop.ts";
import { chromium, PHONE, useBrowser } from "./site.ts";

const order = { order: "SO-17012", date: "2026-12-21", customer: "Northwind Traders", product: "Standing desk" };
const skills = [
  { name: "echo", input: [{ name: "text", type: "string" }], reply: "{{ params.text }}" },
  { name: "buy", effect: "write", input: [{ name: "amount", type: "number", required: true }], reply: "Bought." },
  {
    name: "orders",
    run: () => ({ rows: [1, 2].map((quantity) => ({ ...order, quantity, total: 1280.5, status: "shipped" })) }),
  },
  { name: "read", input: [{ name: "file", "x-file": true, required: true }], reply: "Read {{ params.file.name }}." },
  { name: "sizes", run: () => ({ rows: ["S", "M"].map((size) => ({ size, left: 3 })) }) },
].map((skill) => ({ audience: "signed-in", run: () => ({}), ...skill }));

describe.skipIf(!chromium)("the chat when people and connections change", () => {
  const browser = useBrowser();
  let url: string;
  const shop = useShop(() => url);

  /** `open` gives the chat in a new browser, and `tab` in another tab of the same one. */
  async function start(where, options = {}) {
    const parts = await createTestEngine({ skills, settings: { web: { origins: [shop.origin] } } });
    const web = createWebChat({ ...parts, webSecret: WEB_SECRET });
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
    const listener = await listen(app, { host: "127.0.0.1", port: 0 });
    url = `http://127.0.0.1:${listener.port}`;
    await parts.engine.serve(web.adapter);
    onTestFinished(() => listener.close().then(parts.close));

    shop.user = { sub: "ana" };
    const first = await newPage(browser(), [shop.origin, url], options);
    const context = first.context();
    if (where === "page") await context.request.get(url + (await web.signInPath()), { maxRedirects: 0 });

    async function arrive(page = first) {
      const call = (name) => page.evaluate((name) => window.Skillway[name](), name);
      await page.goto(where === "page" ? url : shop.origin);
      if (where === "widget") await page.getByRole("button", { name: /^Chat: / }).click();
      return Object.assign(new ChatPage(page, where === "page" ? page : page.frameLocator("iframe")), { call });
    }
    async function open(page = first) {
      const chat = await arrive(page);
      await chat.loaded();
      return chat;
    }
    const cut = () => context.route("**/messages", (route) => route.abort());
    const mend = () => context.unrouteAll();
    const ran = () => parts.calls.map(({ params }) => params.text ?? params.amount);
    return { context, arrive, open, tab: async () => open(await context.newPage()), cut, mend, ran };
  }
  const stuck = (chat) => chat.button("Discard").first().waitFor();
  const shown = (chat) => chat.root.locator("body").innerText();
  const stored = async (context) => JSON.stringify(await context.storageState());

  test("logout takes the widget off every tab, with what was unsent", async () => {
    const { context, open, tab, cut } = await start("widget");
    const [chat, other] = [await open(), await tab()];
    await cut();
    await other.send("!echo text=4471");
    await stuck(other);
    shop.user = undefined;
    await chat.call("logout");
    await other.page.locator("iframe").waitFor({ state: "detached" });
    expect(await stored(context)).not.toContain("4471");
  });

  test("signing out of the page empties its other tabs, with or without a stream", async () => {
    const { open, tab } = await start("page");
    const chat = await open();
    await chat.ask("!echo text=4471");
    const [listening, other] = [await tab(), await tab()];
    // Like a tab in the background, it has no stream.
    await other.page.route("**/events?*", () => {});
    await other.page.reload();
    await other.page.getByRole("banner").getByText("Operator").waitFor();
    await chat.button("Sign out").click();
    for (const { page } of [listening, other]) await page.getByRole("banner").getByText("Not signed in").waitFor();
    expect(await shown(listening)).not.toContain("4471");
  });

  test("the next person sees nothing while the site is asked, and has no rights if it fails", async () => {
    const { open, cut, mend, ran } = await start("widget");
    const chat = await open();
    await chat.ask("!echo text=4471");
    await cut();
    await chat.send("!echo text=unsent");
    await stuck(chat);
    await chat.input.fill("half a sentence");
    await chat.call("close");

    const answer = {};
    Object.assign(shop, {
      user: { sub: "bo" },
      broken: true,
      delay: new Promise((resolve) => (answer.give = resolve)),
    });
    await chat.call("open");
    await chat.input.waitFor({ state: "hidden" });
    await mend();
    expect(await shown(chat)).not.toMatch(/4471|unsent/);
    answer.give();
    await chat.root.getByText("can’t be reached").first().waitFor();
    expect([await chat.input.count(), await shown(chat)]).toEqual([0, expect.not.stringMatching(/4471|unsent/)]);

    shop.broken = false;
    await chat.loaded();
    expect(await chat.input.inputValue()).toBe("");
    await chat.ask("!echo text=bo");
    expect([await chat.said.count(), ran()]).toEqual([1, ["4471", "bo"]]);

    shop.user = { sub: "ana" };
    await chat.call("open");
    await expect.poll(ran).toEqual(["4471", "bo", "unsent"]);
  });

  test("a new person in one tab takes the earlier one's conversation and form off the others", async () => {
    const { open, tab } = await start("widget");
    const chat = await open();
    await chat.ask("!buy amount=4471");
    await chat.button("Edit").click();
    await chat.root.getByRole("dialog").waitFor();
    shop.user = { sub: "bo" };
    await tab();
    await chat.root.getByText("What can I do for you?").waitFor();
    expect(await chat.root.locator("body").innerHTML()).not.toContain("4471");
  });

  test("the same person finds their half-written message again, and a failed renewal leaves no chat", async () => {
    const { context, open } = await start("widget");
    await context.clock.install();
    const chat = await open();
    await chat.input.fill("half a sentence");
    shop.broken = true;
    await context.clock.fastForward(0.8 * shop.lifetime * 1000);
    await chat.input.waitFor({ state: "hidden" });
    shop.broken = false;
    await chat.loaded();
    expect(await chat.input.inputValue()).toBe("half a sentence");
  });

  test("a message that ran isn't marked, though its acknowledgement was lost", async () => {
    const { context, open, ran } = await start("page");
    const chat = await open();
    await context.route("**/messages", (route) => route.fetch().then(() => route.abort()));
    const lost = chat.page.waitForEvent("requestfailed");
    await chat.ask("!echo text=one");
    await lost;
    expect([await shown(chat), ran()]).toEqual([expect.not.stringMatching(/Not sent|Discard/), ["one"]]);
  });

  test.each([
    ["pressed", "pressed"],
    ["pressed", "typed"],
    ["typed", "pressed"],
    ["typed", "typed"],
  ])("an unsent yes that was %s loses to a cancel that was %s", async (yes, cancel) => {
    const { open, cut, mend, ran } = await start("page");
    const chat = await open();
    const buttons = (await chat.ask("!buy amount=62")).getByRole("button");
    await cut();
    await (yes === "typed" ? chat.send("yes") : buttons.first().click());
    await stuck(chat);
    await (cancel === "typed" ? chat.send("no wait, cancel") : buttons.nth(1).click());
    await chat.replyTo(() => mend().then(() => chat.page.reload()));
    await chat.replies.nth(1).waitFor();
    const delivered = chat.root.locator("[data-from=visitor]").filter({ hasNotText: "Held back" });
    expect([ran(), await delivered.count()]).toEqual([[], 2]);
  });

  test.each(["page", "widget"])("in the %s, unsent messages outlast their tab and go in order", async (where) => {
    const { context, open, tab, cut, mend, ran } = await start(where);
    const chat = await open();
    await chat.ask("!buy amount=62");
    await cut();
    await chat.send("yes");
    await chat.send("!echo text=two");
    await stuck(chat);
    await chat.page.close();
    const next = await tab();
    await stuck(next);
    await mend();
    await next.send("!echo text=three");
    await expect.poll(ran).toEqual([62, "two", "three"]);
    await expect.poll(() => stored(context)).not.toContain("!echo");
  });

  test("a waiting message keeps its file", async () => {
    const { open, tab, cut, mend } = await start("widget");
    const chat = await open();
    await cut();
    await chat.root
      .locator("[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("hi") });
    await chat.send("!read");
    await stuck(chat);
    await chat.page.close();
    await mend();
    await (await tab()).replies.getByText("Read a.txt.").waitFor();
  });

  test("a form doesn't overtake a message, and its Edit takes an unsent yes back", async () => {
    const { open, cut, mend, ran } = await start("page");
    const chat = await open();
    const question = await chat.ask("!buy amount=62");
    await cut();
    await question.getByRole("button").first().click();
    await stuck(chat);
    await chat.button("Edit").click();
    const form = chat.page.getByRole("dialog");
    await form.waitFor();
    expect(await chat.said.count()).toBe(1);
    await chat.page.keyboard.press("Escape");
    await chat.send("!echo text=first");
    await stuck(chat);
    await chat.button("Edit").click();
    await form.locator("[type=submit]").click();
    await form.getByText("An earlier message").waitFor();
    await mend();
    await expect.poll(ran).toEqual(["first"]);
  });

  test("a refused message holds nothing up, and one that has waited for hours isn't sent unasked", async () => {
    const { context, open, cut, mend, ran } = await start("page");
    await context.clock.install();
    const chat = await open();
    const refusal = { status: 404, json: { error: { message: "An attached file is no longer kept." } } };
    await context.route("**/messages", (route) => route.fulfill(refusal), { times: 1 });
    await chat.send("!echo text=refused");
    await chat.ask("!echo text=next");
    await chat.page.getByText("Not sent. An attached file").waitFor();
    await chat.button("Discard").click();

    await cut();
    await chat.send("!echo text=old");
    await stuck(chat);
    await context.clock.fastForward("02:00:00");
    await chat.page.getByText("over an hour").waitFor();
    await mend();
    expect(ran()).toEqual(["next"]);
    await chat.replyTo(() => chat.button("Try again").click());
    expect(ran()).toEqual(["next", "old"]);
  });

  test.each(["page", "widget"])("the %s tries a failed first load again", async (where) => {
    const { context, arrive } = await start(where);
    await context.route("**/visit", (route) => route.abort(), { times: 2 });
    await (await arrive()).loaded();
  });

  test("the widget loads its frame again if that failed", async () => {
    const { context, arrive } = await start("widget");
    await context.clock.install();
    await context.route("**/widget?*", (route) => route.fulfill({ status: 502 }), { times: 1 });
    const chat = await arrive();
    await context.clock.fastForward("00:20");
    await chat.page.getByText("The chat can’t be reached").waitFor();
    await context.clock.fastForward("00:20");
    await chat.loaded();
  });

  test.each([
    ["page", PHONE],
    ["widget", {}],
  ])("in the %s, every value of a table is on the screen, and a narrow table stays one", async (where, options) => {
    const chat = await (await start(where, options)).open();
    const narrow = await chat.ask("!sizes");
    const wide = await chat.ask("!orders");
    const outside = (cells) =>
      cells.filter((cell) => cell.getBoundingClientRect().right > innerWidth).map((cell) => cell.textContent);
    expect([await wide.getByRole("cell").count(), await wide.getByRole("cell").evaluateAll(outside)]).toEqual([14, []]);
    const label = (cell) => getComputedStyle(cell, "::before").content;
    expect(await wide.getByRole("cell").last().evaluate(label)).toContain("Status");
    expect(await narrow.getByRole("cell").last().evaluate(label)).toBe("none");
    expect(await seriousViolations(chat.page)).toEqual([]);
    if (process.env.SCREENSHOTS) await chat.page.screenshot({ path: `${process.env.SCREENSHOTS}/table-${where}.png` });
  });
});
