import { Connections, erasePerson, exportData, HOUR, importData, MINUTE, silentLogger } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { agree, fakeProvider, linkIn, withHr } from "./accounts.ts";
import { scripted } from "./scripted.ts";
import { cluster, failure, gate, MemoryAdapter, personOn, publishPlaybook, startBot } from "./support.ts";

const ADA = "ada@example.com";

/** Skills of an HR system that answers for whoever's token it is brought. */
function skillsOf(provider) {
  const whose = ({ connections: { hr } }) => {
    if (!provider.accepts(hr.token)) throw failure({ code: "HTTP_401" }, `${hr.token} is no good`);
    return hr.token.split("-")[1];
  };
  const common = { connections: ["hr"] };
  return [
    {
      ...common,
      name: "balance",
      title: "Leave balance",
      reply: "Balance of {{ output }}",
      run: (_, ctx) => whose(ctx),
    },
    {
      ...{ ...common, name: "book", title: "Book leave", effect: "write", reply: "Booked for {{ output }}" },
      examples: ["book leave"],
      input: [{ name: "day", type: "string", format: "date" }],
      run: (_, ctx) => whose(ctx),
    },
  ];
}

async function setUp({ hr = {}, ...options } = {}) {
  const provider = fakeProvider();
  const start = cluster({ ...withHr(provider, { hr }), skills: skillsOf(provider), ...options });
  const bot = await start();
  const ada = bot.person("ada", { email: ADA });
  const connect = async (person = ada) => {
    await agree(bot, await person.say("!connect hr"), person.account.name, person.account.email);
    await bot.pass(200);
  };
  const execute = (on = bot, skill = "balance") =>
    on.engine.execute({ skill, params: {}, account: ada.account, platform: "slack" });
  return { provider, start, bot, ada, connect, execute };
}

async function dump({ store }) {
  const all = [];
  for await (const record of store.records.list("")) all.push(record);
  for await (const session of store.sessions.list()) all.push(session);
  return JSON.stringify([all, await store.traces.search({ limit: 100 })]);
}

describe("the link", () => {
  test("is private in a channel, outlives previews, works once, and lets the request go on there", async () => {
    const { bot, ada } = await setUp();
    const address = bot.adapter.channel("C1", "1");
    const asked = await ada.say("!balance", { address });
    expect(ada.replies()).toMatchObject([{ private: true }]);
    for (const _ of [1, 2]) expect(await bot.engine.consent.follow(linkIn(asked))).toMatchObject({ kind: "redirect" });

    expect(await agree(bot, asked, "ada", "Ada@Example.com")).toMatchObject({ kind: "connected", goesOn: true });
    await bot.pass(200);
    expect(ada.replies().at(-1)).toMatchObject({ address, markdown: "Acme HR is connected.\n\nBalance of ada" });
    expect(await agree(bot, asked, "eve", ADA)).toEqual({ kind: "spent" });
    expect(await dump(bot)).not.toMatch(/access-ada|refresh-ada|bot\.test/);
  });

  test("is never posted where others would read it", async () => {
    const { bot, ada } = await setUp();
    bot.adapter.capabilities.privateReplies = false;
    for (const text of ["!balance", "!connect hr"]) {
      const answer = await ada.say(text, { address: bot.adapter.channel("C1", "1") });
      expect(answer).toContain("`!connect hr` in a direct message");
      expect(linkIn(answer)).toBeUndefined();
    }
  });

  test("stays open after a no at the provider, and expires with its question", async () => {
    const { bot, ada } = await setUp();
    const asked = await ada.say("!balance");
    expect(await agree(bot, asked, "")).toMatchObject({ kind: "declined" });
    expect(await bot.engine.consent.follow(linkIn(asked))).toMatchObject({ kind: "redirect" });
    await bot.pass(31 * MINUTE);
    expect(await agree(bot, asked, "ada", ADA)).toEqual({ kind: "spent" });
  });

  test.each([
    ["another address", "bob@example.com"],
    ["no address", undefined],
  ])("binds nothing when it is forwarded, and the provider vouches for %s", async (_, email) => {
    const { bot, ada } = await setUp();
    const bob = bot.person("bob", { email: "bob@example.com" });
    const { kind, code } = await agree(bot, await ada.say("!balance"), "bob", email);
    expect(kind).toBe("code");
    expect(linkIn(await ada.say("ok"))).toBeDefined();

    // Bob does as the page says, in a channel that Ada reads.
    expect(await bob.say(`!connect ${code}`, { address: bot.adapter.channel("C1", "1") })).toContain("used or expired");
    expect(await ada.say(`!connect ${code}`)).toContain("used or expired");
    expect(linkIn(await bob.say("!balance"))).toBeDefined();
    expect(bot.calls).toEqual([]);
  });

  test("its code takes the request up in the same turn, or where it was asked", async () => {
    const { bot, ada } = await setUp();
    const first = await agree(bot, await ada.say("!balance"), "ada");
    expect(await ada.say(`!connect ${first.code.toLowerCase()}`)).toBe("Acme HR is connected.\n\nBalance of ada");
    expect(await dump(bot)).not.toMatch(new RegExp(first.code, "i"));

    await ada.say("!disconnect hr");
    const address = bot.adapter.channel("C1", "1");
    const { code } = await agree(bot, await ada.say("!balance", { address }), "ada");
    await ada.say(`!connect ${code}`);
    await bot.pass(200);
    expect(ada.replies().findLast((each) => each.address.shared).markdown).toContain("Balance of ada");
  });

  test.each(["CODE", "connect CODE", "`!connect CODE`"])("its code may be pasted as %s", async (pasted) => {
    const { bot, ada } = await setUp();
    const { code } = await agree(bot, await ada.say("!balance"), "ada");
    expect(await ada.say(pasted.replace("CODE", code))).toContain("Balance of ada");
  });

  test("is not for an anonymous visitor", async () => {
    const { bot } = await setUp();
    await bot.publish({ name: "open", audience: "everyone", connections: ["hr"], run: () => 1 });
    const visitor = bot.person("visitor", { standing: "anonymous" });
    for (const text of ["!open", "!connect hr"]) expect(await visitor.say(text)).toMatch(/^Please sign in[^[]*$/);
  });
});

describe("the request that waits", () => {
  test("goes on after a crash, and a write is still confirmed", async () => {
    const { bot, start, ada } = await setUp();
    const asked = await ada.say("!book day=2027-03-12");
    expect(linkIn(await ada.say("yes"))).toBeDefined();
    await bot.store.close();

    const next = await start({ skills: [] });
    for (const skill of skillsOf({ accepts: () => true })) await next.publish(skill);
    await agree(next, asked, "ada", ADA);
    await next.pass(200);
    expect(ada.replies().at(-1).markdown).toMatch(/Book leave.*2027-03-12/s);
    expect(next.calls).toEqual([]);
    expect(await ada.say("yes")).toBe("Booked for ada");
    expect(next.calls).toMatchObject([{ params: { day: "2027-03-12" } }]);
  });

  test("still asks about a value that was in doubt", async () => {
    const { bot, ada } = await setUp();
    await agree(bot, await ada.say("book leave on 31 February"), "ada", ADA);
    await bot.pass(200);
    expect(ada.replies().at(-1).markdown).toContain("31 February");
    expect(await ada.say("12 March")).toContain("2027-03-12");
  });

  test("has its live choices read once they can be fetched", async () => {
    const { bot, ada } = await setUp();
    await bot.publish({ name: "rooms", hidden: true, connections: ["hr"], run: () => [{ id: "R1", name: "Loft" }] });
    const input = [{ name: "room", required: true, "x-options": { skill: "rooms" } }];
    await bot.publish({ name: "seats", examples: ["count the seats in a room"], input, run: () => 8 });
    await ada.say("count the seats in the loft");
    await agree(bot, await ada.say("ok"), "ada", ADA);
    await bot.pass(200);
    expect(bot.calls.at(-1)).toMatchObject({ skill: "seats", params: { room: "R1" } });
    expect(ada.replies().at(-1).markdown).toBe("Acme HR is connected.\n\n8");
  });

  test("doesn't run once it is cancelled or replaced", async () => {
    const { bot, ada } = await setUp();
    await ada.say("!book");
    const asked = await ada.say("!balance");
    expect(asked).toContain("replaces your earlier request for **Book leave**");
    await ada.press("No");
    await agree(bot, asked, "ada", ADA);
    await bot.pass(200);
    expect(ada.replies().at(-1).markdown).toBe("Acme HR is connected.");
    expect(bot.calls).toEqual([]);
  });

  test.each(["go on", "done", "ok"])("waits for a program's next message, such as %s", async (text) => {
    const { bot, ada } = await setUp();
    const asked = await ada.say("!balance", { immediate: true });
    expect(ada.replies()[0].report.pending).toMatchObject({ skill: "balance", awaiting: "connection" });
    expect(await agree(bot, asked, "ada", ADA)).toMatchObject({ kind: "connected", goesOn: false });
    await bot.pass(200);
    expect(bot.calls).toEqual([]);
    expect(await ada.say(text, { immediate: true })).toBe("Balance of ada");
  });

  test("takes the model's work along, which sees neither the link nor the token", async () => {
    const model = scripted([{ balance: {} }, { _show: {} }, { balance: {} }, { _show: {} }]);
    const provider = fakeProvider();
    const wired = withHr(provider, { settings: { router: { llm: "always" } } });
    const bot = await startBot({ ...wired, model, skills: skillsOf(provider) });
    const ada = bot.person("ada", { email: ADA });
    // The second time, it is the service that says that the grant is gone.
    for (const _ of ["new", "revoked"]) {
      await agree(bot, await ada.say("what is my leave balance"), "ada", ADA);
      await bot.pass(200);
      expect(ada.replies().at(-1).markdown).toBe("Acme HR is connected.\n\nBalance of ada");
      provider.end("ada");
    }
    expect(model.requests).toHaveLength(4);
    expect(JSON.stringify(model.requests)).not.toMatch(/bot\.test|access-/);
  });

  test("is asked for before a playbook's first step", async () => {
    const { bot, ada } = await setUp();
    await bot.publish({ name: "first", run: () => 1 });
    const steps = [
      { id: "a", skill: "first" },
      { id: "b", skill: "balance" },
    ];
    await publishPlaybook(bot, { steps });
    expect(linkIn(await ada.say("!play"))).toBeDefined();
    expect(bot.calls).toEqual([]);
  });
});

describe("tokens", () => {
  test("go only to a skill that declares them, and come back masked from all that it says", async () => {
    const lines = [];
    const { bot, ada, connect } = await setUp({ logger: { ...silentLogger, info: (_, text) => lines.push(text) } });
    await connect();
    await bot.publish({ name: "other", input: [{ name: "note" }], run: (params, ctx) => [params, ctx.connections] });
    await bot.publish({
      ...{ name: "leaky", effect: "write", confirm: false, connections: ["hr"], depends: { other: "*" } },
      check: (_, ctx) => ({ summary: ctx.connections.hr.token }),
      async run(_, ctx) {
        const { token } = ctx.connections.hr;
        ctx.log(`Bearer ${token}`);
        ctx.progress(token);
        await ctx.notify("slack:channel:C1", token);
        return { [token]: `?t=${token}`, other: await ctx.call("other", { note: token }) };
      },
    });
    const { output } = await bot.engine.execute({
      skill: "leaky",
      params: {},
      account: ada.account,
      platform: "slack",
    });
    await ada.say("!leaky");
    expect(output.other).toEqual([{ note: "••••" }, {}]);
    expect(lines).toContain("Bearer ••••");
    expect(JSON.stringify([output, bot.calls, bot.adapter.sent, bot.adapter.drafts, await dump(bot)])).not.toContain(
      "access-",
    );
  });

  test("are blotted out of a file that a skill attaches", async () => {
    const { bot, connect, execute } = await setUp();
    await connect();
    const run = (_, ctx) => ctx.attach({ name: "a.txt", body: Buffer.from(`é ${ctx.connections.hr.token}.`) });
    await bot.publish({ name: "report", connections: ["hr"], run });
    const [{ id }] = (await execute(bot, "report")).files;
    expect(Buffer.from((await bot.engine.files.read(id)).bytes).toString()).toBe("é ************.");
  });

  test("are their owner's in a personal schedule, which asks for them when the connection has ended", async () => {
    const { bot, ada, provider, connect } = await setUp();
    await connect(bot.person("bob", { email: "bob@example.com" }));
    await bot.publish({ ...skillsOf(provider)[0], version: "1.1.0", examples: ["show my leave balance"] });
    await agree(bot, await ada.say("show my leave balance every hour"), "ada", ADA);
    await bot.pass(200);
    expect(await ada.say("yes")).toContain("!unschedule");
    expect(bot.calls).toEqual([]);

    await bot.pass(HOUR + MINUTE);
    expect(ada.replies().at(-1).markdown).toContain("Balance of ada");
    provider.end("ada");
    await bot.pass(HOUR);
    const asked = ada.replies().at(-1).markdown;
    expect(asked).toMatch(/as you scheduled.*was not carried out.*has ended/s);
    await agree(bot, asked, "ada", ADA);
    await bot.pass(200);
    expect(ada.replies().at(-1).markdown).toBe("Acme HR is connected.\n\nBalance of ada");
  });

  test("are asked for again when they end while a call awaits approval, which then starts anew", async () => {
    const { bot, ada, provider, connect } = await setUp();
    await connect();
    await bot.publish({ ...skillsOf(provider)[1], version: "1.1.0", approval: { permission: "approve" } });
    const boss = await bot.engine.identify({ id: "slack:T1:boss", standing: "member", permissions: ["approve"] });
    const address = bot.adapter.channel("C1", "1");
    const approve = async () => {
      const [{ id }] = await bot.engine.approvals.pending();
      await bot.engine.approvals.decide(id, boss, { agreed: true, source: "test" });
      await bot.pass(200);
      return ada.replies().at(-1);
    };
    await ada.say("!book day=2027-03-12", { address });
    await ada.say("yes", { address });
    await ada.say("!disconnect hr");
    const asked = await approve();
    expect(asked).toMatchObject({ private: true, markdown: expect.stringContaining("was not carried out") });
    await agree(bot, asked.markdown, "ada", ADA);
    await bot.pass(200);
    expect(ada.replies().at(-1).markdown).toMatch(/Book leave.*2027-03-12/s);
    await ada.say("yes", { address });
    expect((await approve()).markdown).toContain("Booked for ada");
    expect(await dump(bot)).not.toContain("bot.test");
  });

  test("are asked for again between two pages, and the second page then comes", async () => {
    const { bot, ada, provider, connect } = await setUp();
    await connect();
    const [{ run: whose }] = skillsOf(provider);
    const run = ({ cursor = "a" }, ctx) => ({
      rows: [{ page: cursor, of: whose({}, ctx) }],
      next_cursor: `${cursor}a`,
    });
    await bot.publish({ name: "staff", connections: ["hr"], input: [{ name: "cursor" }], run });
    await ada.say("!staff");
    for (const [end, page] of [
      [() => provider.end("ada"), "aa"],
      [() => ada.say("!disconnect hr"), "aaa"],
    ]) {
      await end();
      await agree(bot, await ada.say("more"), "ada", ADA);
      await bot.pass(200);
      expect(ada.replies().at(-1).markdown).toMatch(new RegExp(`\\b${page}\\b`));
    }
  });

  test("are the person's on every linked platform, until it is unlinked", async () => {
    const { bot, ada, provider } = await setUp();
    const discord = new MemoryAdapter("discord");
    await bot.engine.serve(discord);
    const alias = personOn(discord, bot.clock, "alias");
    await alias.say(`!connect ${(await agree(bot, await alias.say("!connect hr"), "alias", ADA)).code}`);
    await alias.say(/!link \w+/.exec(await ada.say("!link"))[0]);
    // Whoever talks someone into sending their code doesn't get that person's accounts by it.
    expect(await ada.say("!connections")).toContain("not connected");

    await alias.say(`!connect ${(await agree(bot, await alias.say("!connect hr"), "ada")).code}`);
    for (const person of [ada, alias]) expect(await person.say("!balance")).toBe("Balance of ada");
    await alias.say("!unlink");
    expect(await alias.say("!balance")).toBe("Balance of alias");

    expect(await ada.say("!disconnect Acme HR")).toBe("Acme HR is disconnected, and I have deleted your tokens.");
    expect(provider.accepts("refresh-ada-2")).toBe(false);
    expect(await ada.say("!disconnect jira")).toMatch(/no connection named jira.*not connected/s);
  });

  test("aren't opened by an address that is typed in the terminal", async () => {
    const { bot, connect } = await setUp();
    await connect();
    const account = { id: "cli:admin", standing: "member", email: ADA };
    const refused = await bot.engine
      .execute({ skill: "balance", params: {}, account, platform: "cli" })
      .catch((e) => e);
    expect(refused.code).toBe("CONNECTION_NEEDED");
    expect(await agree(bot, refused.url, "ada", ADA)).toMatchObject({ kind: "code" });
  });

  test("are renewed when the service turns them away, and a revoked grant asks to connect again", async () => {
    const { bot, ada, provider, connect, execute } = await setUp();
    await connect();
    provider.end("access");
    expect(await ada.say("!balance")).toBe("Balance of ada");

    provider.end("ada");
    const asked = await ada.say("!balance");
    expect(linkIn(asked)).toBeDefined();
    await agree(bot, asked, "ada", ADA);
    await bot.pass(200);
    expect(ada.replies().at(-1).markdown).toContain("Balance of ada");

    provider.end("ada");
    await expect(execute()).rejects.toMatchObject({
      code: "CONNECTION_NEEDED",
      url: expect.stringContaining("/connect/"),
    });
  });

  test("a handler that writes isn't run again after a 401, and its next call has a new token", async () => {
    const { bot, provider, connect, execute } = await setUp();
    await connect();
    provider.end("access");
    expect((await execute(bot, "book")).error.message).toMatch(/^HTTP_401: •••• is no good.*not retried/);
    expect(bot.calls).toHaveLength(1);
    expect(await execute(bot, "book")).toMatchObject({ output: "ada" });
  });

  test("outlast a provider that is down, and end with no refresh token", async () => {
    const { bot, ada, provider, connect, execute } = await setUp();
    await connect();
    const { refresh } = provider.oauth;
    provider.oauth.refresh = () => Promise.reject(new Error("503"));
    await bot.pass(HOUR - MINUTE / 2);
    expect(await execute()).toMatchObject({ output: "ada" });
    await bot.pass(MINUTE);
    expect((await execute()).error).toEqual({ code: "NOT_STARTED", message: "Acme HR gave no token: 503" });
    provider.oauth.refresh = refresh;
    expect(await execute()).toMatchObject({ output: "ada" });

    provider.refreshes = false;
    await connect();
    await bot.pass(HOUR);
    expect(await ada.say("!balance")).toContain("Your connection to Acme HR has ended.");
  });

  test("a crash during a refresh holds nobody up for long, and asks to connect again if the token was lost", async () => {
    const { bot, start, provider, connect, execute } = await setUp();
    await connect();
    const other = await start();
    await bot.pass(HOUR);
    provider.beforeAnswer = () => gate().opened;
    void execute();
    await bot.pass(100);
    await bot.store.close();
    provider.beforeAnswer = () => {};

    const after = execute(other).catch((error) => error);
    await other.pass(11_000);
    expect(await after).toMatchObject({ code: "CONNECTION_NEEDED", message: expect.stringContaining("has ended") });
    expect(provider.asked).toEqual(["refresh-ada-1", "refresh-ada-1"]);
  });

  test("a refresh under way doesn't undo a disconnection", async () => {
    const { bot, ada, provider, connect, execute } = await setUp();
    await connect();
    await bot.pass(HOUR);
    const answer = gate();
    provider.beforeAnswer = () => answer.opened;
    const calling = execute().catch(() => {});
    await ada.post("!disconnect hr");
    await bot.pass(200);
    answer.open();
    await Promise.all([calling, bot.pass(200)]);
    expect(await ada.say("!connections")).toContain("not connected");
    expect(provider.accepts("refresh-ada-2")).toBe(false);
  });

  test.each([
    ["another key", { key: "another" }, "encryption key has changed"],
    ["another provider", { hr: { tokenUrl: "https://elsewhere.test/t" } }, "has ended"],
    ["more scopes", { hr: { scopes: ["payroll"] } }, "has ended"],
  ])("aren't used with %s, and aren't lost either", async (_, change, said) => {
    const { bot, start, ada, provider, connect, execute } = await setUp();
    await connect();
    await bot.engine.stop();
    await start(withHr(provider, change));
    expect(await ada.say("!balance")).toContain(said);
    expect(await execute(await start())).toMatchObject({ output: "ada" });
  });

  test("move with an export, and are revoked by erasing their owner alone", async () => {
    const { bot, provider, connect, execute } = await setUp();
    const bob = bot.person("bob", { email: "bob@example.com" });
    await connect();
    await connect(bob);
    const lines = [];
    for await (const line of exportData(bot.store, { secrets: true })) lines.push(line);
    expect(lines.join("")).not.toContain("access-");
    const moved = await startBot(withHr(provider));
    expect(await importData(moved.store, lines)).toMatchObject({ connections: 2 });
    await moved.publish(skillsOf(provider)[0]);
    expect(await execute(moved)).toMatchObject({ output: "ada" });

    const open = await bob.say("!connect hr");
    const { connections: means, env } = withHr(provider);
    const revoker = new Connections({ ...bot, ...means, env, logger: silentLogger });
    expect(await erasePerson(bot.store, bob.id, revoker)).toMatchObject({ removed: { connections: 1 }, unrevoked: [] });
    expect(provider.accepts("refresh-bob-2")).toBe(false);
    expect(await agree(bot, open, "bob")).toEqual({ kind: "spent" });
    expect(await execute()).toMatchObject({ output: "ada" });
    expect(await erasePerson(bot.store, ADA)).toMatchObject({ removed: { connections: 1 }, unrevoked: ["hr"] });
  });
});

test("the company's token is fetched once for everyone, and again when it runs out or is turned away", async () => {
  const { bot, ada, provider, execute } = await setUp({ hr: { grant: "client_credentials", clientSecret: "s" } });
  const outputs = async () => (await Promise.all([execute(), execute(), execute()])).map(({ output }) => output);
  expect(await outputs()).toEqual(["company", "company", "company"]);
  expect(await bot.person("bob").say("!balance")).toBe("Balance of company");
  expect(provider.asked).toHaveLength(1);
  await bot.pass(HOUR);
  await outputs();
  provider.end("company");
  expect(await outputs()).toEqual(["company", "company", "company"]);
  expect(provider.asked).toHaveLength(3);
  expect(await ada.say("!disconnect hr")).toContain("no connection named hr");
});

test("a trigger has no account of its own, and posts no link", async () => {
  const provider = fakeProvider();
  const triggers = { hook: { webhook: { secret: "SECRET" }, skill: "balance", to: "slack:channel:C1" } };
  const bot = await startBot({ ...withHr(provider, { settings: { triggers } }), skills: skillsOf(provider) });
  await bot.engine.triggers.receive("hook", {}, "r1");
  await bot.pass(500);
  expect(await dump(bot)).toContain("a trigger has none");
  expect(linkIn(JSON.stringify(bot.adapter.sent))).toBeUndefined();
});

test.each([
  [{ clientId: "${env.HR_ID}" }, "hr", "connections.hr needs HR_ID, which isn't set"],
  [{ tokenUrl: "http://hr.test/t" }, "hr", "connections.hr.tokenUrl must be an https address"],
  [{}, "hrr", 'no connection "hrr". Did you mean "hr"?'],
])("a connection that can't be used fails its calls with the cause: %j %s", async (hr, name, cause) => {
  const { bot, execute } = await setUp({ hr });
  await bot.publish({ name: "needy", connections: [name], run: () => 1 });
  expect((await execute(bot, "needy")).error).toEqual({ code: "NOT_STARTED", message: expect.stringContaining(cause) });
});
