import { DirectLine, HOUR, MINUTE } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { cluster, MemoryAdapter, personOn, publishPlaybook, startBot } from "./support.ts";

const BUY = "!buy amount=500";
const buy = {
  name: "buy",
  title: "Purchase",
  effect: "write",
  confirm: false,
  input: [
    { name: "amount", type: "number", required: true },
    { name: "card", type: "string", "x-sensitive": true },
  ],
  approval: { permission: "buy:approve", when: "params.amount > 100" },
  reply: "Bought, signed by {{ output.by | default: 'nobody' }}.",
  run: (_, ctx) => ({ by: ctx.approval?.by.name ?? null }),
};
const settings = {
  roles: { boss: ["buy:approve"] },
  members: { boss: ["email:meg@example.com", "email:ada@example.com", "teams:T1:anon"] },
  channels: { approvals: "teams:channel:C1" },
};

async function start(own = {}, others = []) {
  const teams = new MemoryAdapter("teams");
  const startOne = cluster({ skills: [{ ...buy, ...own }, ...others], settings });
  const restart = async () => {
    const bot = await startOne();
    await bot.engine.serve(teams);
    return bot;
  };
  const bot = await restart();
  const onTeams = (name, email) => personOn(teams, bot.clock, name, { email });
  const [ada, meg] = [bot.person("ada", { email: "ada@example.com" }), onTeams("meg", "meg@example.com")];
  const card = () => teams.sent.findLast(({ buttons }) => buttons[0]?.value.startsWith("approval."));
  const ask = async (text = BUY, rest = {}) => {
    const answer = await ada.say(text, rest);
    await bot.pass(100);
    return /request (\w+)/.exec(answer)?.[1];
  };
  return { ...bot, restart, teams, onTeams, ada, meg, card, ask };
}

test("a purchase asked for on one platform is approved on another across a restart, and made once", async () => {
  const { ada, meg, adapter, card, ask, restart, ...first } = await start({ confirm: true });
  const address = adapter.channel("C9", "7");
  await ada.say(BUY, { address });
  await ask("yes", { address });
  expect(card().markdown).toMatch(/^ada \(ada@example.com\) asks for approval of \*\*Purchase\*\*.*Amount: 500/s);
  await first.store.close();
  await first.pass(HOUR);

  const second = await restart();
  expect(await meg.press("Approve", card())).toContain("You approved");
  expect(await meg.press("Approve", card())).toContain("no longer open");
  await second.pass(100);
  expect([first.calls.length, second.calls.length]).toEqual([0, 1]);
  expect(ada.replies().at(-1)).toMatchObject({ address, markdown: "Approved by meg.\n\nBought, signed by meg." });
  expect(await second.engine.approvals.pending()).toEqual([]);
  expect(await second.store.sessions.unfinished("slack_jobs")).toEqual([]);
});

test.each([
  ["!approve", "meg approved it"],
  ["!refuse", "meg refused it"],
])("after %s, a button from !review names who decided, only to those who could have", async (verb, told) => {
  const { ask, meg, onTeams, pass, card } = await start();
  const id = await ask();
  await meg.say(`!review ${id}`);
  const reviewed = meg.replies().at(-1);
  await meg.say(`${verb} ${id}`);
  await pass(HOUR);
  expect(await meg.press("Refuse", reviewed)).toBe(`That request is no longer open: ${told}.`);
  expect(await onTeams("ben", "ben@example.com").press("Approve", card())).toMatch(/no longer open: it was decided or/);
});

test("a card is closed though its worker died as it sent it", async () => {
  const { ada, meg, teams, card, restart, store, pass } = await start();
  const post = store.sessions.post.bind(store.sessions);
  store.sessions.post = (...sent) => post(...sent).then(() => store.close());
  await ada.post(BUY);
  await pass(100);
  const second = await restart();
  const [{ id }] = await second.engine.approvals.pending();
  await second.engine.approvals.decide(id, await second.engine.identify(meg.account), { agreed: true, source: "a" });
  await pass(MINUTE);
  expect(teams.sent.at(-1)).toMatchObject({
    replaces: card().id,
    markdown: expect.stringContaining("Approved by meg"),
  });
});

test("a call that doesn't meet the condition is no job", async () => {
  const { ada, engine } = await start();
  expect(await ada.say("!buy amount=5")).toBe("Bought, signed by nobody.");
  expect(await engine.runs({ limit: 5 })).toEqual([]);
});

test("a condition that can't be worked out asks for approval", async () => {
  const { ask, calls } = await start({ approval: { permission: "buy:approve", when: "params.card == 'x'" } });
  expect([await ask(), calls]).toEqual([expect.any(String), []]);
});

test.each([
  ["meg@example.com", "D-teams:T1:meg"],
  ["gone@example.com", "C1"],
])("when check names %s, the one card goes to %s", async (email, channel) => {
  const { ask, teams } = await start({ check: () => ({ summary: "Ten chairs", approvers: [email] }) });
  await ask();
  expect(teams.sent).toMatchObject([{ address: { channel }, markdown: expect.stringContaining("Ten chairs") }]);
});

test("a refusal reaches the requester with its reason, as text", async () => {
  const { ada, meg, ask, pass, calls } = await start();
  await meg.say(`!refuse ${(await ask()).toLowerCase()} it's *too* much`);
  await pass(100);
  expect(ada.replies().at(-1).markdown).toBe(
    "**Purchase** was not carried out.\n\nmeg refused it: it's \\*too\\* much",
  );
  expect(calls).toEqual([]);
});

test("cancelling a request that only waits speaks of no change under way", async () => {
  const { ada, ask, pass } = await start();
  await ask();
  await ada.say("cancel");
  await pass(100);
  expect(ada.heard()).toMatch(/Stopping \*\*Purchase\*\*\.\n\n\*\*Purchase\*\* was cancelled\.$/);
});

describe("G6", () => {
  test("only someone else who holds the permission can agree", async () => {
    const { ada, onTeams, ask, calls, engine } = await start();
    const approve = `!approve ${await ask()}`;
    expect(await ada.say(approve)).toContain("your own request");
    expect(await onTeams("ada", "ADA@example.com").say(approve)).toContain("your own request");
    expect(await onTeams("ben", "ben@example.com").say(approve)).toContain("takes the permission buy:approve");
    expect(await onTeams("anon").say(approve)).toContain("can't tell that you are someone else");
    expect([calls, (await engine.approvals.pending()).length]).toEqual([[], 1]);
  });

  test("of two who decide at once, one counts", async () => {
    const { engine, meg, ask, pass, calls } = await start();
    const [id, caller] = [await ask(), await engine.identify(meg.account)];
    const tries = await Promise.allSettled(
      ["a", "b"].map((source) => engine.approvals.decide(id, caller, { agreed: true, source })),
    );
    await pass(100);
    expect([tries.map(({ reason }) => reason?.code), calls.length]).toEqual([[undefined, "CONFLICT"], 1]);
  });

  test.each([
    ["expires", "has expired", ({ pass }) => pass(10 * MINUTE)],
    ["is cancelled", "was cancelled", ({ ada }) => ada.say("cancel")],
  ])("a request that %s can't be approved", async (_, told, end) => {
    const bot = await start({ approval: { ...buy.approval, expires: "10m" } });
    const id = await bot.ask();
    await end(bot);
    expect(await bot.meg.say(`!approve ${id}`)).toContain("no longer open");
    expect([bot.ada.replies().at(-1).markdown, bot.calls]).toEqual([expect.stringContaining(told), []]);
  });

  test("it runs the version that was asked about", async () => {
    const { meg, ask, publish, pass, calls } = await start();
    const id = await ask();
    await publish({ ...buy, version: "1.1.0" });
    await meg.say(`!approve ${id}`);
    await pass(100);
    expect(calls).toMatchObject([{ version: "1.0.0", params: { amount: 500 } }]);
  });

  test("ctx.call is no way around it", async () => {
    const proxy = { name: "proxy", effect: "write", confirm: false, depends: { buy: "*" } };
    const { ada, calls } = await start({}, [{ ...proxy, run: (_, ctx) => ctx.call("buy", { amount: 500 }) }]);
    await ada.say("!proxy");
    expect(calls.map(({ skill }) => skill)).toEqual(["proxy"]);
  });
});

test("G4: a requester who has lost the permission meanwhile gets nothing", async () => {
  const { ada, meg, adapter, ask, pass, calls } = await start({ permissions: ["buy:approve"] });
  const id = await ask();
  adapter.accounts.delete(ada.id);
  await pass(6 * MINUTE);
  await meg.say(`!approve ${id}`);
  await pass(100);
  expect([ada.replies().at(-1).markdown, calls]).toEqual([
    expect.stringMatching(/not carried out.*needs the permission/s),
    [],
  ]);
});

test("a private request shows its details only to an approver, and never a sensitive one", async () => {
  const { ada, meg, onTeams, adapter, card, ask, pass, engine } = await start({ private: true });
  await ask(`${BUY} card=hunter2`, { address: adapter.channel("C9") });
  const sealed = card();
  expect(sealed.markdown).not.toMatch(/ada|500/);
  expect(await onTeams("ben", "ben@example.com").press("Review", sealed)).not.toContain("500");
  expect(await meg.press("Review", sealed)).toMatch(/500.*••••/s);
  expect(JSON.stringify(await engine.approvals.pending())).not.toContain("hunter2");
  await meg.press("Approve");
  await pass(100);
  expect([meg.replies()[0], ...ada.replies()].map((each) => each.private)).toEqual([true, true, true]);
});

test("a playbook's step keeps its approval, and waiting for it stops the clock", async () => {
  const bot = await start({}, [{ name: "ship", run: () => "shipped" }]);
  const steps = [
    { id: "a", skill: "buy", params: { amount: "1,300" } },
    { id: "b", skill: "ship", after: ["a"] },
  ];
  await publishPlaybook(bot, { steps }, { reply: "{{ output.b }}" });
  await bot.ask("!play");
  expect(bot.card().markdown).toMatch(/a step of play.*1300/s);
  await bot.pass(5 * MINUTE);
  const waiting = { status: "waiting", steps: [{ status: "waiting" }, { status: "pending", needs: ["a"] }] };
  expect(await bot.engine.runs({ skill: "play", limit: 5 })).toMatchObject([waiting]);
  await bot.meg.press("Approve", bot.card());
  await bot.pass(100);
  expect(
    bot.ada
      .replies()
      .map(({ markdown }) => markdown)
      .slice(1),
  ).toEqual(["Approved by meg.\n\nshipped"]);
});

test("a program's turn is told that it awaits approval, and can poll for the end", async () => {
  const { engine, store, meg, pass } = await start();
  const line = new DirectLine("api", store.feeds);
  await engine.serve(line);
  const sender = { id: "api:7", standing: "member", email: "bo@example.com" };
  const address = { platform: "api", tenant: "", channel: "c", shared: false };
  const { report } = await line.converse({ id: "1", address, sender, content: { kind: "text", text: BUY } });
  expect(report.pending).toEqual({ skill: "buy", params: { amount: 500 }, missing: [], awaiting: "approval" });

  const [{ request_id: requestId, params, approvals }] = report.calls;
  const poll = (given) => engine.execute({ skill: "buy", params: given, account: sender, platform: "api", requestId });
  expect(await poll(params)).toMatchObject({ status: "pending" });
  await expect(poll({ amount: 501 })).rejects.toMatchObject({ code: "CONFLICT" });
  await meg.say(`!approve ${approvals[0]}`);
  await pass(100);
  expect(await poll(params)).toMatchObject({ status: "ok", output: { by: "meg" } });
});

describe("approvers that check names", () => {
  const check = () => ({ approvers: ["meg@example.com"] });
  const approval = { permission: "buy:approve" };

  test.each([
    [false, "only they may decide"],
    [true, "You approved"],
  ])("with anyHolder: %s, another holder of the permission hears “%s”", async (anyHolder, heard) => {
    const { ask, person } = await start({ check, approval: { ...approval, anyHolder } });
    const id = await ask();
    const bea = person("bea", { email: "bea@example.com", permissions: ["buy:approve"] });
    expect(await bea.say(`!approve ${id}`)).toContain(heard);
  });

  test("find their card closed once it is decided, with who decided", async () => {
    const { ask, meg, card, teams, pass } = await start({ check });
    await ask();
    await meg.press("Approve");
    await pass(100);
    const closed = teams.sent.find(({ replaces }) => replaces === card().id);
    expect(closed).toMatchObject({ buttons: [], markdown: expect.stringContaining("Approved by meg") });
  });

  test("are told of a withdrawal, which is asked about first once the talk has moved on", async () => {
    const { ask, ada, meg, engine, pass } = await start({ check });
    await ask();
    await ada.say("help");
    expect(await ada.say("never mind")).toMatch(/^Do you mean to withdraw your request for \*\*Purchase/);
    await ada.say("no");
    expect(await engine.approvals.pending()).toHaveLength(1);

    await ada.say("never mind");
    await ada.say("yes");
    await pass(100);
    expect(await engine.approvals.pending()).toEqual([]);
    expect(meg.heard()).toMatch(/withdrawn/i);
  });
});

describe("a named approver who lacks the permission", () => {
  async function askOf(approvers, anyHolder = false) {
    const bot = await start({ check: () => ({ approvers }), approval: { ...buy.approval, anyHolder } });
    const ben = bot.onTeams("ben", "ben@example.com");
    await bot.ask();
    return { ...bot, ben, cards: bot.teams.sent.filter(({ buttons }) => buttons.length > 0) };
  }

  test("gets no card, both people hear why, and it can be decided once that is put right", async () => {
    const { ada, ben, cards, engine, teams, pass, calls } = await askOf(["ben@example.com"]);
    const [{ id }] = await engine.approvals.pending();
    expect(cards).toEqual([]);
    expect(ada.heard()).toMatch(/nobody can give it yet.*ben@example.com is to decide, and lacks .* buy:approve/);
    expect(ben.heard()).toMatch(new RegExp(`you lack the permission buy:approve.*!review ${id}`));
    expect(ben.heard()).not.toContain("Amount");

    teams.accounts.set(ben.id, { ...ben.account, roles: ["boss"] });
    await pass(6 * MINUTE);
    await ben.say(`!approve ${id}`);
    await pass(100);
    expect(calls).toHaveLength(1);
  });

  test.each([
    [["ben@example.com", "meg@example.com"], false, "D-teams:T1:meg"],
    [["ben@example.com"], true, "C1"],
  ])("leaves it to the others: %j, anyHolder: %s", async (approvers, anyHolder, channel) => {
    const { ada, cards } = await askOf(approvers, anyHolder);
    expect(cards).toMatchObject([{ address: { channel } }]);
    expect(ada.heard()).toContain("I have asked for it");
  });
});

test.each([
  [true, { private: true, markdown: expect.stringMatching(/^You approved request/) }],
  [false, { private: false, markdown: expect.stringMatching(/^meg approved request/) }],
])("a channel isn't told “you approved”, with privateReplies: %s", async (privateReplies, told) => {
  const { ask, meg, card, teams } = await start();
  teams.capabilities = { ...teams.capabilities, privateReplies };
  await ask();
  await meg.press("Approve", card());
  expect(meg.replies()[0]).toMatchObject(told);
});

test("a card gives its expiry in its reader's time zone", async () => {
  const { ask, card, teams, clock } = await start({ check: () => ({ approvers: ["meg@example.com"] }) });
  const meg = personOn(teams, clock, "meg", { email: "meg@example.com", timezone: "Asia/Tokyo" });
  const id = await ask();
  for (const shown of [card().markdown, await meg.say(`!review ${id}`)])
    expect(shown).toContain("Open until Thu, Mar 11, 2027 18:00 (Asia/Tokyo).");
});

describe("an approver's free text", () => {
  const others = [
    {
      name: "expense",
      effect: "write",
      examples: ["file an expense", "claim an expensive lunch"],
      run: () => "Filed.",
    },
    { name: "orders", examples: ["show my orders", "orders this week"], run: () => "No orders." },
  ];
  async function asked() {
    const bot = await start({ check: () => ({ approvers: ["meg@example.com"] }) }, others);
    return { ...bot, id: await bot.ask() };
  }

  test.each([
    "no, too expensive",
    "not this week",
    "no",
    "ok",
    "approved",
    "fine by me",
    "way over budget",
    "不行，太贵了",
  ])("%j decides nothing, and brings the card again", async (text) => {
    const { meg, id, engine, calls } = await asked();
    expect(await meg.say(text)).toContain(`!refuse ${id}`);
    expect([(await engine.approvals.pending()).length, calls]).toEqual([1, []]);
    expect(
      meg
        .replies()
        .at(-1)
        .buttons.map(({ value }) => value),
    ).toContain(`approval.${id}.refuse`);
  });

  test("lists the requests when several wait", async () => {
    const { meg, id, ask } = await asked();
    const second = await ask("!buy amount=600");
    expect(await meg.say("not this week")).toMatch(
      new RegExp(`done nothing yet.*!review ${id}.*!review ${second}`, "s"),
    );
  });

  test("is served if it is a request, and declined once the talk has moved on", async () => {
    const { meg } = await asked();
    expect(await meg.say("ok, show my orders")).toBe("No orders.");
    expect(await meg.say("tell me a joke")).toContain("I can't help");
    expect(await meg.say("no, way over budget")).toContain("Was that your answer");
  });
});

test("with nobody to send the card to, the requester hears where the request waits", async () => {
  const bot = await cluster({ skills: [buy] })();
  const said = await bot.person("ada").say(BUY);
  expect(said).toMatch(/couldn't reach anyone.*under Approvals in the admin console.*someone who holds buy:approve/);
});

test.each([
  ["read", true],
  ["write", false],
])("a slow %s offers to be cancelled: %s", async (effect, offers) => {
  const bot = await cluster({
    skills: [{ name: "slow", effect, confirm: false, latency: "1m", run: () => new Promise(() => {}) }],
  })();
  expect((await bot.person("ada").say("!slow")).includes("Say “cancel”")).toBe(offers);
});

describe("a check that names only the requester", () => {
  const check = () => ({ approvers: ["Ada@example.com"] });

  test.each([true, false])("fails the call at once, with confirm: %s", async (confirm) => {
    const { person, engine } = await startBot({ skills: [{ ...buy, check, confirm }], settings });
    expect(await person("ada", { email: "ada@example.com" }).say(BUY)).toContain("names only you as its approver");
    expect(await engine.approvals.pending()).toEqual([]);
  });

  test.each([
    ["needs no approval", "!buy amount=5", false, "Bought"],
    ["any holder may approve", BUY, true, "request"],
  ])("doesn't stop a call that %s", async (_, text, anyHolder, answer) => {
    const { ada } = await start({ check, approval: { ...buy.approval, anyHolder } });
    expect(await ada.say(text)).toContain(answer);
  });
});

test("approvers that aren't email addresses fail the call, rather than let any holder decide", async () => {
  const check = () => ({ approvers: [{ email: "bo@example.com" }] });
  const leave = { name: "leave", effect: "write", approval: { permission: "leave:approve" }, check, run: () => null };
  const bot = await startBot({ skills: [leave] });
  expect(await bot.person("ada").say("!leave")).toContain("INVALID_OUTPUT");
  expect(await bot.engine.approvals.pending()).toEqual([]);
});

test.each([
  ["another summary", (checks) => ({ summary: `Costs ${checks}` }), "bo"],
  ["another approver", (_, isLater) => ({ approvers: [isLater ? "cy@example.com" : "bo@example.com"] }), "cy"],
])("a yes lapses when check then gives %s, and the next one holds", async (_, verdict, next) => {
  let [checks, isLater] = [0, false];
  const check = () => verdict(++checks, isLater);
  const approval = { permission: "orders:approve" };
  const bot = await startBot({
    skills: [{ name: "order", effect: "write", confirm: false, approval, check, run: () => 1 }],
  });
  async function approveAs(name) {
    const [{ id }] = await bot.engine.approvals.pending();
    await bot.person(name, { email: `${name}@example.com`, permissions: ["orders:approve"] }).say(`!approve ${id}`);
    await bot.pass(200);
  }
  await bot.person("ada").say("!order");
  isLater = true;
  await approveAs("bo");
  expect(bot.calls).toEqual([]);
  await approveAs(next);
  expect(bot.calls).toHaveLength(1);
});

test("a confirmation and a card list the values in the manifest's order", async () => {
  const input = [
    { name: "item", type: "string" },
    { name: "quantity", type: "integer" },
    { name: "urgent", type: "boolean", default: false },
  ];
  const { ada, ask, card } = await start({ input, confirm: true, approval: { permission: "buy:approve" } });
  const inOrder = /item: pens.*quantity: 3.*urgent/is;
  expect(await ada.say("!buy quantity=3 item=pens")).toMatch(inOrder);
  await ask("yes");
  expect(card().markdown).toMatch(inOrder);
});
