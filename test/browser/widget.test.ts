import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { seriousViolations } from "./accessibility.ts";
import { ChatPage, newPage } from "./chat-page.ts";
import { useShop, WEB_SECRET } from "./shop.ts";
import { chromium, echoSkill, HOSTILE, mirrorSkill, PHONE, useSite } from "./site.ts";

const ana = { sub: "ana", name: "Ana", roles: ["support"], plan: "gold" };

describe.skipIf(!chromium)("the widget on another site", () => {
  const shop = useShop(() => site.url);
  const site = useSite(() => ({
    env: { SKILLWAY_WEB_SECRET: WEB_SECRET },
    files: {
      "skillway.yaml": JSON.stringify({ roles: { support: ["orders:read"] }, web: { origins: [`${shop.origin}/`] } }),
      ...echoSkill,
      ...mirrorSkill("whoami", { reply: "{{ output.caller.id }} {{ output.caller.claims.plan }}" }),
    },
  }));

  async function arrive(data = {}, options = {}, origin = shop.origin) {
    const page = await newPage(site.browser(), [origin, site.url], options);
    await page.goto(`${origin}/?${new URLSearchParams(data)}`);
    const chat = new ChatPage(page, page.frameLocator("iframe"));
    const launcher = page.getByRole("button", { name: /^Chat: / });
    const call = (name) => page.evaluate((name) => window.Skillway[name](), name);
    const open = () => launcher.click().then(() => chat.loaded());
    return Object.assign(chat, { launcher, call, open, panel: page.getByRole("dialog") });
  }
  async function opened(...args) {
    const chat = await arrive(...args);
    await chat.open();
    return chat;
  }
  const answer = async (chat, text) => (await chat.ask(text)).locator("p").first().innerText();

  test("the loader is under 5 kB gzipped, and is all that loads until the widget is opened", async () => {
    const response = await fetch(`${site.url}/widget.js`);
    expect(response.status).toBe(200);
    expect(gzipSync(await response.arrayBuffer()).length).toBeLessThan(5000);
    const { page, launcher } = await arrive();
    await launcher.waitFor();
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    expect(loaded.filter((url) => !/shop\.css|favicon/.test(url))).toEqual([`${site.url}/widget.js`]);
    expect(page.frames()).toHaveLength(1);
  });

  test("a signed-in and an anonymous visitor get different skills, with third-party cookies blocked", async () => {
    const stranger = await opened();
    expect(await answer(stranger, "!whoami")).toMatch(/^web:anonymous:/);
    expect(await (await stranger.ask("!help")).innerText()).not.toMatch(/order/i);
    expect(await (await stranger.ask("show me orders from last week")).locator("table").count()).toBe(0);

    shop.user = ana;
    const customer = await opened();
    expect(await answer(customer, "!whoami")).toBe("web:user:ana gold");
    expect(await (await customer.ask("show me orders from last week")).locator("table").count()).toBe(1);

    const cookie = await customer.input.evaluate(
      () => Object.assign(document, { cookie: "a=1; SameSite=None; Secure" }).cookie,
    );
    expect([cookie, await customer.page.context().cookies()]).toEqual(["", []]);
  });

  test("an anonymous conversation follows its visitor to the next page, and reaches nobody else (G5)", async () => {
    const chat = await opened();
    await chat.ask("!echo text=4471");
    await chat.page.reload();
    await chat.open();
    expect(await chat.replies.locator("p").allInnerTexts()).toEqual(["4471"]);
    expect(await (await opened()).said.count()).toBe(0);
  });

  test.each([
    ["a signed-in", { sub: "leaving" }],
    ["an anonymous", undefined],
  ])("logout leaves nothing of %s visitor for the next", async (_, user) => {
    shop.user = user;
    const chat = await opened();
    await chat.ask("!echo text=4471");
    await chat.input.fill("half a sentence");
    shop.user = undefined;
    await chat.call("logout");
    expect([await chat.page.locator("iframe").count(), await chat.panel.count()]).toEqual([0, 0]);
    await chat.open();
    expect([await chat.said.count(), await chat.replies.count(), await chat.input.inputValue()]).toEqual([0, 0, ""]);
  });

  test("when someone else has signed in to the site, opening shows their conversation instead", async () => {
    shop.user = { sub: "first" };
    const chat = await opened();
    await chat.ask("!echo text=4471");
    await chat.call("close");
    Object.assign(shop, { user: { sub: "second" }, json: true });
    await chat.call("open");
    await chat.root.getByText("What can I do for you?").waitFor();
    expect([await answer(chat, "!whoami"), await chat.said.count()]).toEqual(["web:user:second", 1]);
  });

  test("the token is replaced before it expires, unasked", async () => {
    shop.user = { sub: "staying" };
    const chat = await arrive();
    await chat.page.clock.install();
    await chat.open();
    await chat.ask("!echo text=before");
    expect(shop.tokensGiven).toBe(1);
    shop.user = { sub: "staying", plan: "upgraded" };
    const renewed = chat.page.waitForResponse("**/v1/chat/visit");
    await chat.page.clock.fastForward(0.9 * shop.lifetime * 1000);
    await renewed;
    await chat.ask("!whoami");
    expect(await chat.replies.locator("p").allInnerTexts()).toEqual(["before", "web:user:staying upgraded"]);
  });

  test("a message that meets an expired token is sent again under a new one", async () => {
    shop.user = { sub: "sleeper" };
    const chat = await opened();
    const expired = { status: 401, json: { error: { code: "UNAUTHENTICATED", message: "It has expired." } } };
    await chat.page.route("**/messages", (route) => route.fulfill(expired), { times: 1 });
    expect([await answer(chat, "!echo text=awake"), shop.tokensGiven]).toEqual(["awake", 2]);
  });

  test.each([
    [{ secret: "another" }, "it must be signed with HS256 under SKILLWAY_WEB_SECRET"],
    [{ broken: true }, "can’t be reached"],
  ])("with %j at the site it says so, and doesn't go on anonymously", async (fault, words) => {
    Object.assign(shop, { user: ana }, fault);
    const chat = await arrive();
    await chat.launcher.click();
    await chat.root.getByText(words).waitFor();
    expect(await chat.input.count()).toBe(0);
  });

  test("across a restart, no message is lost or repeated", async () => {
    shop.user = { sub: "patient" };
    const chat = await opened();
    await chat.ask("!echo text=before");
    await site.restart(async () => {
      await chat.send("!echo text=meanwhile");
      await chat.button("Try again").waitFor();
    });
    await chat.replies.nth(1).waitFor();
    await chat.ask("!echo text=after");
    expect(await chat.replies.locator("p").allInnerTexts()).toEqual(["before", "meanwhile", "after"]);
    expect(await chat.said.count()).toBe(3);
  });

  test("a site that isn't in web.origins gets no chat, and is never asked for a token", async () => {
    shop.user = ana;
    const page = await site.browser().newPage();
    await page.clock.install();
    await page.goto(shop.origin.replace("localhost", "127.0.0.1"));
    const refused = page.waitForEvent("console", (line) => line.text().includes("frame-ancestors"));
    await page.getByRole("button").click();
    await refused;
    await page.clock.fastForward("01:00");
    await page.getByText("The chat can’t be reached").waitFor();
    expect([await page.locator("iframe:visible").count(), shop.tokensGiven]).toEqual([0, 0]);
    await page.close();
  });

  test("the title stays text, the theme outranks the system's, and the site's styles don't reach in", async () => {
    const chat = await opened({ title: HOSTILE, theme: "dark" }, { colorScheme: "light" });
    expect(await chat.root.getByRole("heading", { level: 1 }).textContent()).toBe(HOSTILE);
    const background = await chat.input.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(Number(background.match(/\d+/))).toBeLessThan(50);
    expect(await chat.launcher.evaluate((button) => getComputedStyle(button).color)).not.toBe("rgb(128, 0, 128)");
    expect([(await chat.launcher.boundingBox()).width, (await chat.panel.boundingBox()).width]).toEqual([56, 400]);
  });

  test("by keyboard alone it opens, takes a message, and hands the focus back; keys of an IME do neither", async () => {
    const chat = await arrive();
    const { keyboard } = chat.page;
    const focused = (locator) => () => locator.evaluate((element) => element.matches(":focus"));
    for (const key of ["Tab", "Tab"]) await keyboard.press(key);
    for (const round of [1, 2]) {
      await keyboard.press("Enter");
      await expect.poll(focused(chat.input)).toBe(true);
      await keyboard.insertText("会議室");
      for (const key of ["Enter", "Escape"]) await chat.input.dispatchEvent("keydown", { key, keyCode: 229 });
      expect(await chat.input.inputValue()).toBe("会議室");
      await chat.replyTo(() => keyboard.press("Enter"));
      expect([await chat.said.count(), await chat.panel.count()]).toEqual([round, 1]);
      await keyboard.press("Escape");
      await expect.poll(focused(chat.launcher)).toBe(true);
      expect(await chat.launcher.getAttribute("aria-expanded")).toBe("false");
    }
  });

  test("the newest reply stays in sight when the panel shrinks, and when it came while the panel was closed", async () => {
    const chat = await opened({}, PHONE);
    const inSight = (text) => () =>
      chat.replies.getByText(text).evaluate((reply) => {
        const { top, bottom } = reply.getBoundingClientRect();
        const view = reply.closest("section").getBoundingClientRect();
        return top >= view.top && bottom <= view.bottom;
      });
    for (const text of ["one", "two", "three", "four"]) await chat.ask(`!echo text=${text}`);
    await chat.page.setViewportSize({ width: 360, height: 340 });
    await expect.poll(() => chat.input.evaluate(() => innerHeight)).toBe(340);
    await expect.poll(inSight("four")).toBe(true);

    await chat.page.route("**/messages", (route) => chat.call("close").then(() => route.continue()));
    await chat.send("!echo text=five");
    await chat.replies.getByText("five").waitFor({ state: "attached" });
    await chat.open();
    await expect.poll(inSight("five")).toBe(true);
  });

  test("on a phone it fills the screen, and closes from its header", async () => {
    const chat = await opened({}, PHONE);
    const screen = await chat.page.evaluate(() => ({ x: 0, y: 0, width: innerWidth, height: innerHeight }));
    expect(await chat.panel.boundingBox()).toEqual(screen);
    await chat.button("Close").tap();
    await chat.panel.waitFor({ state: "hidden" });
  });

  test.each(["light", "dark"])("axe finds no serious violation in the %s theme", async (theme) => {
    shop.user = { ...ana, sub: theme };
    const chat = await opened({ theme });
    expect(await seriousViolations(chat.page)).toEqual([]);
    await chat.ask("show me orders from last week");
    expect(await seriousViolations(chat.page)).toEqual([]);
  });
});
