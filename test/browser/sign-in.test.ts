import { describe, expect, test } from "vitest";
import { chromium, useSite } from "./site.ts";

describe.skipIf(!chromium)("signing in", () => {
  const site = useSite();
  const header = (chat) => () => chat.page.getByRole("banner").innerText();

  test("the printed link works once, and whoever comes second is told so and sees nothing (G4, G5)", async () => {
    const first = await site.signIn();
    await first.ask("my locker code is 4471");
    expect(await header(first)()).toContain("Operator");
    expect(first.page.url()).not.toContain("token");
    expect(await first.page.evaluate(() => document.cookie)).toBe("");

    const second = await site.visit({}, site.link);
    await second.page.getByRole("alert").getByText("That sign-in link has already been used").waitFor();
    expect(await header(second)()).toContain("Not signed in");
    expect(await second.said.count()).toBe(0);
  });

  test("signing out takes the operator's history off the page", async () => {
    const chat = await site.signIn();
    await chat.ask("!help");
    await chat.button("Sign out").click();
    await expect.poll(header(chat)).toContain("Not signed in");
    await chat.page.getByText("What can I do for you?").waitFor();
    expect(await chat.replies.count()).toBe(0);
  });

  test("a page whose cookie has gone starts afresh instead of waiting for ever", async () => {
    const chat = await site.signIn();
    await chat.page.context().clearCookies();
    await site.restart();
    await expect.poll(header(chat)).toContain("Not signed in");
    await chat.ask("!help");
    expect(await chat.said.allInnerTexts()).toEqual(["!help"]);
  });
});
