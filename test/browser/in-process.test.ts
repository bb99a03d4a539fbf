import { join } from "node:path";
import { DirectLine, silentLogger } from "@skillway/core";
import { createApp, createWebChat, listen, oidcConfig } from "@skillway/server";
import { createTestEngine } from "@skillway/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { startIdentityProvider } from "../../packages/server/test/identity-provider.ts";
import { root } from "../support/project.ts";
import { seriousViolations } from "./accessibility.ts";
import { ChatPage, newPage } from "./chat-page.ts";
import { chromium, useBrowser } from "./site.ts";

/** The built pages over a server in this process, which a test can reach into. */
async function start() {
  const provider = await startIdentityProvider();
  const parts = await createTestEngine({
    settings: { members: { staff: ["oidc:group:staff"] } },
    skills: [{ name: "payslip", reply: "Here it is.", run: () => ({}) }],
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
  return { url, provider, issuer: oidc.issuer, web };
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
