import { describe, expect, test } from "vitest";
import { seriousViolations } from "./accessibility.ts";
import { chromium, echoSkill, HOSTILE, mirrorSkill, PHONE, useSite } from "./site.ts";

describe.skipIf(!chromium)("the chat page", () => {
  const site = useSite(() => ({
    files: {
      ...echoSkill,
      ...mirrorSkill("markup", { reply: `${HOSTILE} ![picture](/picture.png)` }),
      ...mirrorSkill("a-manifest", {
        title: HOSTILE.slice(0, 53),
        description: HOSTILE,
        examples: [HOSTILE],
        confirm: true,
        input: { type: "object", required: ["kind"], properties: { kind: { enum: ["<img src=x>", "<script>"] } } },
      }),
      ...mirrorSkill("where", { reply: "{{ output.caller.timezone }} {{ output.caller.locale }}" }),
    },
  }));

  test("hostile markup in a manifest stays text, in suggestions, help, choices and tables (G7)", async () => {
    const chat = await site.visit();
    const live = chat.page.getByRole("main").locator("img, script, a");
    expect(await chat.page.getByRole("list", { name: "Suggestions" }).textContent()).toContain(HOSTILE);
    expect(await live.count()).toBe(0);
    expect(await (await chat.ask("!help")).innerText()).toContain("<script>alert(2)</script>");
    await chat.ask("!a-manifest");
    const confirmation = await chat.replyTo(() => chat.button("<img src=x>").click());
    const result = await chat.replyTo(() => confirmation.getByRole("button").first().click());
    expect(await result.innerText()).toContain("<img src=x>");
    expect(await live.count()).toBe(0);
  });

  test.each([
    ["on a desktop, light", { colorScheme: "light" }],
    ["on a phone, dark", { ...PHONE, colorScheme: "dark" }],
  ])("axe finds no serious violation %s", async (_, options) => {
    const chat = await site.signIn(options);
    expect(await seriousViolations(chat.page)).toEqual([]);
    await chat.ask("show me orders from last week");
    await chat.ask("flag the first one");
    await chat.page.route("**/messages", (route) => route.abort());
    await chat.send("unsent");
    await chat.button("Try again").waitFor();
    expect(await seriousViolations(chat.page)).toEqual([]);
  });

  test("hostile markup stays text, from a visitor, in a skill's output and in its template (G7)", async () => {
    const chat = await site.visit();
    const echoed = await chat.ask(`!echo text="${HOSTILE}"`);
    expect(await chat.said.innerText()).toBe(`!echo text="${HOSTILE}"`);
    expect(await echoed.locator("p").innerText()).toBe(HOSTILE);
    expect(await (await chat.ask("!markup")).innerText()).toContain("<script>alert(2)</script> bold link picture");
    expect(await chat.page.getByRole("log").locator("img, script, a").count()).toBe(0);
  });

  test("a skill is given the browser's time zone and locale", async () => {
    const chat = await site.visit({ timezoneId: "Asia/Tokyo", locale: "ja-JP" });
    expect(await (await chat.ask("!where")).locator("p").innerText()).toBe("Asia/Tokyo ja-JP");
  });

  test("the Enter that ends an IME composition doesn't send, in Chrome's order of events or Safari's", async () => {
    const chat = await site.visit();
    await chat.input.fill("会議室");
    await chat.input.dispatchEvent("keydown", { key: "Enter", isComposing: true, keyCode: 13 });
    await chat.input.dispatchEvent("compositionend", { data: "会議室" });
    await chat.input.dispatchEvent("keydown", { key: "Enter", isComposing: false, keyCode: 229 });
    expect([await chat.input.inputValue(), await chat.said.count()]).toEqual(["会議室", 0]);
    await chat.input.press("Enter");
    expect([await chat.input.inputValue(), await chat.said.allInnerTexts()]).toEqual(["", ["会議室"]]);
  });

  test("by keyboard alone: Shift+Enter breaks the line, and a suggestion hands the focus back", async () => {
    const chat = await site.visit();
    const { keyboard } = chat.page;
    // This one needs no outside service.
    const wanted = chat.page.getByRole("button", { name: "Time zones" });
    const suggestion = await wanted.locator("span").textContent();
    do await keyboard.press("Shift+Tab");
    while (!(await wanted.evaluate((button) => button.matches(":focus"))));
    await chat.replyTo(() => keyboard.press("Enter"));
    for (const key of ["a", "Shift+Enter", "b", "Enter"]) await keyboard.press(key);
    expect(await chat.said.allInnerTexts()).toEqual([suggestion, "a\nb"]);
  });

  test("a message past the limit stays in the box, with the reason", async () => {
    const chat = await site.visit();
    await chat.send("x".repeat(4001));
    await chat.page.getByText("it has 4,001 characters, and the limit is 4,000").waitFor();
    expect([(await chat.input.inputValue()).length, await chat.said.count()]).toEqual([4001, 0]);
  });

  test("starting over drops the pending question and brings the suggestions back", async () => {
    const chat = await site.visit();
    await chat.ask("!echo");
    await chat.replyTo(() => chat.button("Start over").click());
    await chat.page.getByRole("list", { name: "Suggestions" }).waitFor();
    expect(await (await chat.ask("zebra")).locator("p").first().innerText()).not.toBe("zebra");
  });

  test("a message that couldn't be sent outlasts a reload, and is tried again", async () => {
    const chat = await site.visit();
    await chat.page.route("**/messages", (route) => route.abort());
    await chat.send("!echo text=kept");
    await chat.button("Try again").waitFor();
    const resent = chat.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/messages"));
    await chat.page.reload();
    await resent;
    const reply = await chat.replyTo(() => chat.page.unrouteAll());
    expect(await reply.locator("p").innerText()).toBe("kept");
    expect(await chat.said.allInnerTexts()).toEqual(["!echo text=kept"]);
  });

  test("a message whose acknowledgement was lost is answered once, though it is sent again (G2)", async () => {
    const chat = await site.visit();
    await chat.page.route("**/messages", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await chat.ask("!echo text=one");
    await chat.ask("!echo text=two");
    expect(await chat.replies.locator("p").allInnerTexts()).toEqual(["one", "two"]);
  });

  test("across a restart it says that it is reconnecting, then sends what was written meanwhile", async () => {
    const chat = await site.visit();
    await chat.ask("!echo text=before");
    await site.restart(async () => {
      await chat.page.getByText("Reconnecting").waitFor();
      await chat.send("!echo text=meanwhile");
      await chat.button("Try again").waitFor();
    });
    const replies = () => chat.replies.locator("p").allInnerTexts();
    await expect.poll(replies).toEqual(["before", "meanwhile"]);
    expect(await chat.page.getByText(/Reconnecting|Waiting/).count()).toBe(0);
    await chat.page.reload();
    await expect.poll(replies).toEqual(["before", "meanwhile"]);
  });

  test("it follows the system's theme", async () => {
    const { page } = await site.visit();
    const brightness = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
    };
    expect(await brightness("light")).toBeGreaterThan(200);
    expect(await brightness("dark")).toBeLessThan(50);
  });
});
