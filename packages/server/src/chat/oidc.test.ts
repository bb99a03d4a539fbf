import { HOUR, MINUTE, silentLogger } from "@skillway/core";
import { createTestEngine, TestClock } from "@skillway/testkit";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { startIdentityProvider } from "../../test/identity-provider.ts";
import { createWebChat, oidcConfig } from "./index.ts";

const SITE = "https://bot.example.com";
const ana = { sub: "u1", name: "Ana", email: "ana@example.com", email_verified: true, groups: ["ops"] };

async function start({ up = true, env = {} } = {}) {
  const provider = await startIdentityProvider();
  provider.person = ana;
  if (up) provider.serve(SITE);
  const members = { staff: ["email:*@example.com"], admin: ["oidc:group:ops"] };
  const { engine, store, settings, clock, close } = await createTestEngine({
    clock: new TestClock(),
    settings: { members, roles: { admin: ["skillway:admin"] } },
  });
  onTestFinished(() => close().then(provider.close));

  const causes = [];
  const logger = { ...silentLogger, warn: ({ cause }) => causes.push(cause) };
  const oidc = oidcConfig({ ...provider.envFor(SITE), ...env });
  const chat = createWebChat({ engine, store, settings, clock, webSecret: "a secret", oidc, logger });
  const app = new Hono().route("/", chat.routes).get("/me", async (c) => {
    const account = await chat.accountOf(c);
    return c.json(account ? await engine.identify(account) : null);
  });

  /** Keeps cookies. Requests for `SITE` go to the app in this process. */
  function browser() {
    const jar = new Map();
    async function get(url) {
      const init = { redirect: "manual", headers: { cookie: [...jar.values()].join("; ") } };
      const response = await (url.startsWith(SITE) ? app.request(url, init) : fetch(url, init));
      for (const line of response.headers.getSetCookie()) jar.set(line.split("=")[0], line.split(";")[0]);
      return response;
    }
    const step = async (url) => new URL((await get(url)).headers.get("location"), url).href;
    const begin = (next = "/") => step(`${SITE}/sign-in/oidc?${new URLSearchParams({ next })}`);
    const approve = async (url) => (url.startsWith(SITE) ? url : approve(await step(url)));
    const signIn = async (next) => step(await approve(await begin(next)));
    return { jar, get, step, begin, approve, signIn, caller: async () => (await get(`${SITE}/me`)).json() };
  }
  return { provider, clock, causes, browser };
}

test("a person returns to the page they asked for, with the roles of their email and groups, for twelve hours", async () => {
  const { browser, clock } = await start();
  const { signIn, caller } = browser();
  expect(await signIn("/admin?skill=a#b")).toBe(`${SITE}/admin?skill=a#b`);
  expect(await caller()).toMatchObject({
    id: "web:oidc:u1",
    standing: "member",
    name: "Ana",
    email: "ana@example.com",
    roles: ["staff", "admin"],
    permissions: ["skillway:admin"],
  });
  expect((await caller()).claims).toEqual(ana);
  await clock.advance(12 * HOUR + 1);
  expect((await caller()).standing).toBe("anonymous");
});

test.each([false, undefined, "false"])("an email whose email_verified is %j counts for nothing", async (verified) => {
  const { browser, provider } = await start();
  provider.person = { sub: "operator", email: ana.email, email_verified: verified };
  const { signIn, caller } = browser();
  await signIn();
  expect(await caller()).toMatchObject({ id: "web:oidc:operator", standing: "signed-in", roles: [], permissions: [] });
  expect(JSON.stringify(await caller())).not.toContain(ana.email);
});

test("next never leads to another site", async () => {
  const { signIn } = (await start()).browser();
  const nexts = ["https://a.example", "//a.example", "/\\a.example", "/\t/a.example", "/.//a.example", "javascript:1"];
  for (const next of [...nexts, "//", `/${"a".repeat(5000)}`]) expect(new URL(await signIn(next)).origin).toBe(SITE);
});

test("two tabs can sign in at once, each with a cookie that is secure on an https site", async () => {
  const { begin, approve, step, get } = (await start()).browser();
  const [first, second] = [await begin("/one"), await begin("/two")];
  expect([await step(await approve(first)), await step(await approve(second))]).toEqual([`${SITE}/one`, `${SITE}/two`]);
  expect((await get(`${SITE}/sign-in/oidc`)).headers.get("set-cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
});

test("the provider's answer is good once, in the browser that asked, within ten minutes", async () => {
  const { browser, clock } = await start();
  const [own, other, copy, late] = [browser(), browser(), browser(), browser()];
  const answer = await own.approve(await own.begin());
  for (const [name, cookie] of own.jar) copy.jar.set(name, cookie);
  await other.begin();
  expect(await other.step(answer)).toBe(`${SITE}/?sign-in=not-completed`);
  expect(await own.step(answer)).toBe(`${SITE}/`);
  await copy.step(answer);
  const lateAnswer = await late.approve(await late.begin());
  await clock.advance(10 * MINUTE + 1);
  await late.step(lateAnswer);
  expect(await Promise.all([other, copy, late].map(({ caller }) => caller()))).toEqual([null, null, null]);
});

test.each([
  ["nonce", /nonce/],
  ["code_challenge", /invalid_grant/],
  ["state", /didn't begin in this browser/],
])("an answer made for another %s signs nobody in", async (name, cause) => {
  const { browser, causes } = await start();
  const { begin, approve, step, caller } = browser();
  const request = new URL(await begin());
  request.searchParams.set(name, "A".repeat(43));
  expect(await step(await approve(request.href))).toBe(`${SITE}/?sign-in=not-completed`);
  expect([await caller(), causes]).toEqual([null, [expect.stringMatching(cause)]]);
});

test("the log says why the provider refused a person, or Skillway itself", async () => {
  const { browser, provider, causes } = await start({ env: { OIDC_CLIENT_SECRET: "wrong" } });
  await browser().signIn();
  provider.person = undefined;
  expect(await browser().signIn()).toBe(`${SITE}/?sign-in=not-completed`);
  expect(causes).toEqual([expect.stringContaining("invalid_client"), "access_denied"]);
});

test("a provider that was down is used as soon as it is back", async () => {
  const { browser, provider } = await start({ up: false });
  expect(await browser().begin()).toBe(`${SITE}/?sign-in=provider-unreachable`);
  provider.serve(SITE);
  expect(await browser().signIn()).toBe(`${SITE}/`);
});
