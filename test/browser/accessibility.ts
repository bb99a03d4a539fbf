import axe from "axe-core";
import type { Page } from "playwright-core";

/** What axe rates serious or critical in a page and its frames, as the rule and the elements that break it. */
export async function seriousViolations(page: Page): Promise<string[]> {
  const found = [];
  for (const frame of page.frames()) {
    await frame.evaluate(axe.source);
    // A colour in mid-transition would be measured as it is at that moment.
    await frame.waitForFunction(() => !document.getAnimations().some((each) => each instanceof CSSTransition));
    found.push(...(await frame.evaluate(() => window.axe.run({ iframes: false }))).violations);
  }
  return found
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(", ")}`);
}
