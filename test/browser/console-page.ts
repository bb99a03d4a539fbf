import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { ADMIN_TOKEN } from "../support/project.ts";
import { newPage } from "./chat-page.ts";

/** The console, as an admin uses it. */
export class ConsolePage {
  readonly dialog: Locator;

  constructor(
    readonly page: Page,
    private readonly origin: string,
  ) {
    this.dialog = page.getByRole("dialog");
  }

  /** Starts from the cookies in `options.storageState`, if there are any. */
  static async open(browser: Browser, origin: string, options?: BrowserContextOptions): Promise<ConsolePage> {
    const admin = new ConsolePage(await newPage(browser, [origin], options), origin);
    await admin.go();
    return admin;
  }

  async signIn(token = ADMIN_TOKEN): Promise<void> {
    await this.page.getByLabel("Admin token").fill(token);
    await this.button("Sign in").click();
  }

  async go(path = ""): Promise<void> {
    await this.page.goto(`${this.origin}/admin${path}`);
    await this.loaded();
  }

  async loaded(): Promise<void> {
    await this.page.locator("h1").waitFor();
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(skill: string, platform: string): Locator {
    return this.page.getByRole("button", { name: `${skill} on ${platform}:` });
  }

  /** Opens a cell's dialog, and fills it in. */
  async draft(skill: string, platform: string, action: string, fields: Record<string, string> = {}): Promise<void> {
    await this.cell(skill, platform).click();
    await this.dialog.getByRole("radio", { name: action, exact: true }).check();
    for (const [label, value] of Object.entries(fields)) {
      const field = this.dialog.getByLabel(label, { exact: true });
      await (label === "Version" ? field.selectOption(value) : field.fill(value));
    }
  }

  async submit(): Promise<void> {
    await this.dialog.locator("[type=submit]").click();
    await this.dialog.waitFor({ state: "detached" });
  }
}
