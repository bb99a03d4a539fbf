import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";

/** The chat in a browser of its own, as a person uses it. */
export class ChatPage {
  readonly input: Locator;
  readonly replies: Locator;
  /** The visitor's own messages. */
  readonly said: Locator;
  /** Script errors, blocked content, dialogs, and requests to other origins. */
  readonly troubles: string[] = [];

  private constructor(readonly page: Page) {
    this.input = page.getByRole("textbox", { name: "Message" });
    this.replies = page.locator("[data-from=bot]");
    this.said = page.locator("[data-from=visitor] > p");
  }

  static async open(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<ChatPage> {
    const context = await browser.newContext({ locale: "en-US", timezoneId: "UTC", ...options });
    const chat = new ChatPage(await context.newPage());
    const { page, troubles } = chat;
    onTestFinished(async () => {
      await context.close();
      expect(troubles).toEqual([]);
    });

    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("dialog", (dialog) => troubles.push(dialog.message()));
    page.on("console", (line) => line.text().includes("Content Security Policy") && troubles.push(line.text()));
    page.on("request", (request) => request.url().startsWith(new URL(url).origin) || troubles.push(request.url()));
    await page.goto(url);
    await chat.input.waitFor();
    await page.locator("[role=log][aria-busy=false]").waitFor({ state: "attached" });
    return chat;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async send(text: string): Promise<void> {
    await this.input.fill(text);
    await this.input.press("Enter");
  }

  ask(text: string): Promise<Locator> {
    return this.replyTo(() => this.send(text));
  }

  async replyTo(action: () => Promise<unknown>): Promise<Locator> {
    const reply = this.replies.nth(await this.replies.count());
    await action();
    await reply.waitFor();
    return reply;
  }
}

/** The cells under one heading of a reply's table. */
export async function column(reply: Locator, heading: string): Promise<string[]> {
  const headings = await reply.getByRole("columnheader").allInnerTexts();
  expect(headings, await reply.innerText()).toContain(heading);
  return reply.locator(`td:nth-child(${headings.indexOf(heading) + 1})`).allInnerTexts();
}
