import { createHmac } from "node:crypto";
import { DAY, HOUR, LIMITS, MINUTE } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { start, webSecret } from "../../test/chat.ts";
import { HISTORY_ENTRIES } from "./transcripts.ts";

describe("a message", () => {
  test("reaches the inbox with the browser's time zone and locale, or without ones that aren't valid", async () => {
    const { arrive, received } = await start();
    const ana = await arrive();
    expect(await ana.say("こんにちは", { timezone: "Asia/Tokyo", locale: "ja-JP" })).toBe(202);
    expect(await ana.say("hi", { id: "m2", timezone: "Etc/Unknown", locale: "en_US@posix" })).toBe(202);
    expect(received[0].content).toEqual({ kind: "text", text: "こんにちは" });
    expect(received.map(({ sender }) => sender)).toEqual([
      { id: ana.id, standing: "anonymous", timezone: "Asia/Tokyo", locale: "ja-JP" },
      { id: ana.id, standing: "anonymous" },
    ]);
  });

  test("isn't acknowledged until it is stored, and is listed once when sent again (G1, G2)", async () => {
    const { arrive, inbox, received } = await start();
    const [ana, ben] = [await arrive(), await arrive()];
    const { receive } = inbox;
    inbox.receive = () => Promise.reject(Object.assign(new Error("The disk is full."), { code: "UNAVAILABLE" }));
    expect(await ana.say("hi")).toBe("UNAVAILABLE");
    inbox.receive = receive;
    for (const visitor of [ana, ana, ben]) expect(await visitor.say("hi")).toBe(202);

    expect(received[1].id).toBe(received[0].id);
    expect(received[2].id).not.toBe(received[0].id);
    expect((await ana.listen()).ids()).toEqual(["m1"]);
  });

  test("is refused when it is blank, or too long for its sender", async () => {
    const { arrive, chat } = await start();
    const [ana, operator] = [await arrive(), await arrive(await chat.signInPath())];
    expect(await ana.say(" \n")).toBe("MALFORMED");
    expect([await ana.say("订".repeat(4001)), await ana.say("😀".repeat(4000))]).toEqual(["TOO_LARGE", 202]);
    expect(await operator.say("x".repeat(LIMITS.messageCharacters + 1))).toBe("TOO_LARGE");
    expect(await operator.say("x".repeat(LIMITS.messageCharacters))).toBe(202);
  });

  test("can press only a button that its sender was shown, which is kept with its label", async () => {
    const { arrive, reply, received } = await start();
    const [ana, ben] = [await arrive(), await arrive()];
    const button = { label: "Yes", value: "v", style: "primary" };
    await reply(ana, "question", [button]);
    expect(await ben.post({ kind: "press", reply: "question", value: "v" })).toBe("NOT_FOUND");
    expect(await ana.post({ kind: "press", reply: "question", value: "v" })).toBe(202);
    expect(received.map(({ content }) => content)).toEqual([{ kind: "press", value: "v" }]);
    expect((await ana.listen()).events[0].entries[1]).toMatchObject({ kind: "press", reply: "question", button });
  });

  test("can rate a reply from further back than a page is given when it opens", async () => {
    const { arrive, reply } = await start();
    const ana = await arrive();
    await reply(ana, "old", [{ label: "👍", value: "up", style: "quiet" }]);
    for (let n = 0; n < HISTORY_ENTRIES; n++) await reply(ana, `r${n}`);
    expect(await ana.post({ kind: "press", reply: "old", value: "up" })).toBe(202);
  });
});

describe("anonymous visitors", () => {
  const LONG = "订".repeat(4000);
  const via = (address) => (address ? { "x-forwarded-for": address } : {});
  /** Says long things until one is refused, and gives how many were taken. */
  async function flood(visitor, address) {
    let taken = 0;
    while ((await (await visitor()).say(LONG, { id: `m${taken}` }, via(address?.(taken)))) === 202) taken++;
    return taken;
  }

  test("each have a rate of their own", async () => {
    const { arrive, clock } = await start("limits: { turnsPerMinute: 2 }");
    const [ana, ben] = [await arrive(), await arrive()];
    expect([await ana.say("a"), await ana.say("b"), await ana.say("c")]).toEqual([202, 202, "RATE_LIMITED"]);
    expect(await ben.say("hi")).toBe(202);
    await clock.advance(MINUTE + 1);
    expect(await ana.say("d")).toBe(202);
  });

  test("behind a proxy that forwards no address aren't locked out by one of them", async () => {
    const { arrive } = await start();
    const ana = await arrive();
    expect(await flood(() => ana)).toBeGreaterThan(5);
    expect(await (await arrive()).say(LONG)).toBe(202);
  });

  test.each([
    ["new ids", () => "192.0.2.1"],
    ["new ports", (n) => `192.0.2.1:${1000 + n}`],
    ["new addresses of one subscriber", (n) => `[2001:db8::${n + 1}]:443`],
    ["forged addresses, the victim's among them", (n) => `198.51.100.${n}, 192.0.2.1`],
  ])("behind a proxy aren't locked out by one who brings %s", async (_, address) => {
    const { arrive } = await start();
    await flood(arrive, address);
    expect(await (await arrive()).say(LONG, {}, via("198.51.100.1"))).toBe(202);
  });

  test("store no more than their share, whatever they forge, and never keep out a member", async () => {
    const { arrive, chat, clock, received } = await start("limits: { anonymousMegabytes: 2 }");
    for (let minute = 0; minute < 20; minute++) {
      await flood(arrive, (n) => `10.${minute}.0.${n}`);
      await clock.advance(MINUTE);
    }
    expect(received.length).toBeGreaterThan(10);
    expect(received.length * 3 * Buffer.byteLength(LONG)).toBeLessThan(2 ** 20);
    expect(await (await arrive()).say(LONG)).toBe("RATE_LIMITED");
    expect(await (await arrive(await chat.signInPath())).say(LONG)).toBe(202);
    await clock.advance(HOUR);
    expect(await (await arrive()).say(LONG)).toBe(202);
  });

  test("gain nothing by writing all at once", async () => {
    const { arrive, received } = await start();
    const ana = await arrive();
    await Promise.all(Array.from({ length: 50 }, (_, n) => ana.say(LONG, { id: `m${n}` })));
    expect(received).toHaveLength(17);
  });
});

describe("the event stream", () => {
  test("pushes replies, and resumes from a position without loss or repeats", async () => {
    const { arrive, reply } = await start();
    const ana = await arrive();
    const first = await ana.listen();
    await reply(ana, "one");
    await expect.poll(first.ids).toEqual(["one"]);
    const { position } = first.events.at(-1);
    for (const id of ["one", "two", "three"]) await reply(ana, id);
    expect((await ana.listen(position)).events[0]).toMatchObject({
      kind: "entries",
      entries: [{ id: "two" }, { id: "three" }],
    });
  });

  test("starts a page afresh when it is too far behind to be joined up", async () => {
    const { arrive, reply } = await start();
    const ana = await arrive();
    await reply(ana, "seen");
    const { position } = (await ana.listen()).events[0];
    for (let n = 0; n <= HISTORY_ENTRIES; n++) await reply(ana, `r${n}`);
    const stream = await ana.listen(position);
    expect([stream.events[0].kind, stream.ids().at(-1)]).toEqual(["history", `r${HISTORY_ENTRIES}`]);
  });

  test("shows a draft until its reply has come", async () => {
    const { arrive, reply, draft } = await start();
    const ana = await arrive();
    await draft(ana, "Look");
    const during = await ana.listen();
    await expect.poll(() => during.events.at(-1)).toEqual({ kind: "draft", markdown: "Look" });
    await reply(ana, "one");
    const after = await ana.listen();
    await reply(ana, "two");
    await expect.poll(after.ids).toEqual(["one", "two"]);
    expect(after.events.map(({ kind }) => kind)).not.toContain("draft");
  });

  test("never carries another visitor's entries, even to one who names them (G5)", async () => {
    const { arrive, reply, draft } = await start();
    const [ana, ben] = [await arrive(), await arrive()];
    const stream = await ben.listen();
    await ana.say("4471");
    await draft(ana, "4471");
    await reply(ana, "4471");
    await reply(ben, "own");
    await expect.poll(stream.ids).toEqual(["own"]);
    expect(JSON.stringify(stream.events)).not.toContain("4471");
    ben.id = ana.id;
    expect(await (await ben.fetch("/v1/chat/events")).text()).toBe("UNAUTHENTICATED");
  });

  test("shows that it is alive while nothing happens, and ends when the adapter stops", async () => {
    const { arrive, chat, clock } = await start();
    const stream = await (await arrive()).listen();
    await clock.advance(MINUTE / 2);
    await expect.poll(() => stream.events.length).toBe(2);
    await chat.adapter.stop();
    await expect(stream.ended).resolves.toBeUndefined();
  });
});

describe("identity (G4)", () => {
  test("the link signs in one of those who race for it, as an operator with every permission", async () => {
    const { arrive, chat, received } = await start();
    const link = await chat.signInPath();
    const visitors = await Promise.all([arrive(link), arrive(link)]);
    expect(visitors.map(({ landed }) => landed).sort()).toEqual(["/", "/?sign-in=already-used-or-expired"]);
    await visitors.find(({ landed }) => landed === "/").say("hi");
    expect(received[0].sender).toMatchObject({ id: "web:operator", standing: "member", permissions: ["*"] });
    expect(visitors.map(({ standing }) => standing).sort()).toEqual(["anonymous", "member"]);
  });

  test("the link outlasts a checker and a prefetch, but not an hour; a sign-in ends after a week", async () => {
    const { arrive, chat, clock } = await start();
    const [link, lateLink] = [await chat.signInPath(), await chat.signInPath()];
    const checker = await arrive();
    await checker.fetch(link, { method: "HEAD" });
    await checker.fetch(link, { headers: { "sec-purpose": "prefetch" } });
    const operator = await arrive(link);
    expect(operator.standing).toBe("member");
    await clock.advance(HOUR + 1);
    expect((await arrive(lateLink)).standing).toBe("anonymous");
    await clock.advance(7 * DAY);
    expect((await operator.arrive()).standing).toBe("anonymous");
  });

  test("signing out ends the sign-in for a copy of the cookie, and for an open stream", async () => {
    const { arrive, chat, reply } = await start();
    const operator = await arrive(await chat.signInPath());
    const { cookie } = operator;
    const stream = await operator.listen();
    await operator.fetch("/v1/chat/sign-out", { method: "POST" });
    await reply(operator, "later");
    await stream.ended;
    expect(stream.ids()).toEqual([]);
    expect(await operator.say("hi", {}, { cookie })).toBe("UNAUTHENTICATED");
  });

  test("signing out ends a silent stream without waiting for its heartbeat", async () => {
    const { arrive, chat } = await start();
    const operator = await arrive(await chat.signInPath());
    const stream = await operator.listen();
    await operator.fetch("/v1/chat/sign-out", { method: "POST" });
    await expect(stream.ended).resolves.toBeUndefined();
  });

  test("a cookie from before the sign-in gains nothing by it", async () => {
    const { arrive, chat } = await start();
    const visitor = await arrive();
    const { cookie } = visitor;
    await visitor.arrive(await chat.signInPath());
    expect(await visitor.say("hi", {}, { cookie })).toBe("UNAUTHENTICATED");
  });

  test("the browser can't bring roles, or a cookie signed with the widget's secret", async () => {
    const ana = await (await start()).arrive();
    expect(await ana.say("hi", { roles: ["admin"] })).toBe("MALFORMED");
    const [name, pass] = ana.cookie.split(/[=.]/);
    const signature = createHmac("sha256", webSecret).update(pass).digest("base64");
    const cookie = `${name}=${pass}.${encodeURIComponent(signature)}`;
    expect(await ana.say("hi", {}, { cookie })).toBe("UNAUTHENTICATED");
  });

  test("the cookie is kept from scripts and other sites, whose requests are refused", async () => {
    const ana = await (await start()).arrive();
    const { headers } = await ana.fetch("/v1/chat/visit", {
      method: "POST",
      headers: { "x-forwarded-proto": "https" },
    });
    expect(headers.get("set-cookie")).toMatch(/; HttpOnly; Secure; SameSite=Lax$/);
    expect(await ana.say("hi", {}, { "sec-fetch-site": "same-site" })).toBe("FORBIDDEN");
    const form = await fetch(`${ana.origin}/v1/chat/sign-out`, { method: "POST", headers: { cookie: ana.cookie } });
    expect(await form.text()).toBe("FORBIDDEN");
  });
});
