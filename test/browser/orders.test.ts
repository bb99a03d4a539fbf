import { describe, expect, test } from "vitest";
import { column } from "./chat-page.ts";
import { chromium, PHONE, useSite } from "./site.ts";

describe.skipIf(!chromium)("the bundled skills in a browser", () => {
  const site = useSite();

  test("the operator finds orders, narrows them down and flags them, and a reload keeps it all", async () => {
    const chat = await site.signIn({ viewport: { width: 1000, height: 1330 } });
    expect(await (await chat.ask("show me orders")).innerText()).toMatch(/which date/i);

    const all = await column(await chat.ask("last week"), "Order");
    const narrower = await chat.ask("only the delivered ones");
    const delivered = await column(narrower, "Order");
    expect(new Set(await column(narrower, "Status"))).toEqual(new Set(["shipped"]));
    expect(all).toEqual(expect.arrayContaining(delivered));
    expect(delivered.length).toBeLessThan(all.length);

    const buttons = (await chat.ask("flag those")).locator("button:not([data-look=quiet])");
    const confirm = await buttons.first().innerText();
    const flagged = await (await chat.replyTo(() => buttons.first().click())).innerText();
    expect(flagged).toContain(`Flagged ${delivered.length} order`);
    expect(flagged.match(/SO-\d+/g)?.sort()).toEqual(delivered.toSorted());

    // The README's picture: SCREENSHOT=docs/images/chat.png npx vitest run test/browser/orders
    if (process.env.SCREENSHOT) await chat.page.screenshot({ path: process.env.SCREENSHOT });

    const thumb = narrower.getByRole("button", { name: "Helpful", exact: true });
    await Promise.all([chat.page.waitForResponse("**/messages"), thumb.click()]);

    const replies = await chat.replies.allInnerTexts();
    await chat.page.reload();
    await expect.poll(() => chat.replies.allInnerTexts()).toEqual(replies);
    expect(await chat.said.allInnerTexts()).toEqual([
      "show me orders",
      "last week",
      "only the delivered ones",
      "flag those",
      confirm,
    ]);
    for (const pressed of [buttons.first(), thumb]) expect(await pressed.getAttribute("aria-pressed")).toBe("true");
    expect(await buttons.evaluateAll((each) => each.map((button) => button.disabled))).toEqual([true, true, true]);
  });

  test("an anonymous visitor is offered no orders, and gets none by asking or by command", async () => {
    const chat = await site.visit();
    expect(await chat.page.getByRole("list", { name: "Suggestions" }).innerText()).not.toMatch(/order/i);
    for (const text of [
      "show me orders from last week",
      "flag those",
      "!order-query start_date=yesterday end_date=today",
      "!order-flag order_ids=SO-17012",
    ]) {
      const reply = await chat.ask(text);
      expect(await reply.locator("table").count()).toBe(0);
      expect(await reply.innerText()).not.toMatch(/SO-\d|which (date|orders)/i);
    }
  });

  test("on a phone, a wide table needs no scrolling sideways, and is shown from its top", async () => {
    const chat = await site.signIn(PHONE);
    const table = (await chat.ask("show me orders from last month")).getByRole("figure");
    const overflows = (element) => element.scrollWidth > element.clientWidth;
    expect(await table.evaluate(overflows)).toBe(false);
    expect(await chat.page.getByRole("region", { name: "History" }).evaluate(overflows)).toBe(false);
    expect(await chat.page.locator("html").evaluate(overflows)).toBe(false);
    const { y } = await table.boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y).toBeLessThan(320);
  });

  test("a browser that is set to Chinese gets the page and the orders in Chinese", async () => {
    const chat = await site.signIn({ locale: "zh-CN" });
    await chat.send("!reset");
    expect(await chat.page.getByRole("list", { name: "建议" }).innerText()).toContain("订单查询");
    await chat.ask("查一下订单");
    const statuses = await column(await chat.ask("上周"), "状态");
    expect(statuses.join("")).not.toMatch(/[a-z]/i);
    await chat.ask("金额最高的三个");
    await chat.ask("标记这些");
    const flagged = await chat.replyTo(() => chat.button("确认执行").click());
    expect(await flagged.innerText()).toContain("标记");
    expect(await chat.page.locator("html").getAttribute("lang")).toBe("zh");
  });
});
