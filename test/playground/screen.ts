import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "@skillway/testkit";
import { chromium } from "playwright-core";
import { SCREENSHOTS } from "./places.ts";
import { ORIGIN } from "./playground.ts";

const WINDOW = { width: 1400, height: 1000 };
/** The Playground doesn't emulate phones, so its cards are narrowed to the room that a 390 px screen leaves them. */
const PHONE = ":has(> .ac-adaptiveCard) { max-width: 330px !important; min-width: 0 !important }";
const CONVERSATION = { x: 330, y: 0, width: 640, height: WINDOW.height };
/** For the cards to be laid out anew. */
const RESIZING = 500;
/** It bounds a hang, and measures nothing. */
const PATIENCE = 120_000;

/** The Playground in Chromium, as one person sees and works it. */
export async function openScreen() {
  rmSync(SCREENSHOTS, { recursive: true, force: true });
  mkdirSync(SCREENSHOTS, { recursive: true });
  const browser = await chromium.launch({ executablePath: findProgram("chromium") });
  const page = await browser.newPage({ viewport: WINDOW });
  page.setDefaultTimeout(PATIENCE);
  await page.goto(ORIGIN);
  // The log repeats what was said, and would be taken for the conversation.
  await page.getByRole("button", { name: "Hide log panel" }).click();

  return {
    page,
    async say(text, { mention = false } = {}) {
      await page.locator("[contenteditable=true]").last().click();
      if (mention) {
        await page.keyboard.type("@W");
        await page.getByRole("menuitem", { name: "Wren" }).click();
      }
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    see: (text) => page.getByText(text).last().scrollIntoViewIfNeeded(),
    press: (name) => page.getByRole("button", { name }).last().click(),
    goTo: (name) => page.getByRole("treeitem", { name }).click(),
    async capture(name) {
      const shoot = async (device) => {
        await page.waitForTimeout(RESIZING);
        await page.screenshot({ path: join(SCREENSHOTS, `${name}-${device}.png`), clip: CONVERSATION });
      };
      const narrowing = await page.addStyleTag({ content: PHONE });
      await shoot("phone");
      await narrowing.evaluate((style) => style.remove());
      await shoot("desktop");
    },
  };
}
