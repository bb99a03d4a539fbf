import { digest, erasePerson, exportData, HOUR, sessionId } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { Transcripts } from "../../server/src/chat/transcripts.ts";
import { fragment, outgoing } from "../src/contract/samples.ts";
import { newEngine, newStore, storeKinds } from "./kinds.ts";
import { servePeople } from "./people.ts";

const ANN = ["discord:ann", "slack:T:ann", "teams:T:ann"];
const echo = {
  name: "echo",
  input: { type: "object", properties: { text: { type: "string" } } },
  run: ({ text }) => ({ text }),
};
const callersOf = async (store) => new Set((await store.traces.search({ limit: 99 })).map(({ caller }) => caller));

async function exported(store) {
  let text = "";
  for await (const line of exportData(store)) text += line;
  return text;
}

describe.each(storeKinds())("on %s", (kind) => {
  async function setUp() {
    const test = await newEngine({ store: await newStore(kind), skills: [echo] });
    return { ...test, ...(await servePeople(test)) };
  }

  it.each(["ANN@example.com", "email:ann@example.com", ...ANN])(
    "%s names all of one person's accounts",
    async (who) => {
      const { store, say, link } = await setUp();
      await link("discord:ann", "slack:T:ann");
      await link("discord:bob", "slack:T:bob");
      await say("teams:T:ann", "!link");
      for (const name of ["user:ann", "chat:ann@example.com", "user:bob"])
        await store.records.set(`teams:T:app:${name}`, 1);

      expect(await erasePerson(store, who)).toMatchObject({
        accounts: ANN,
        emails: ["ann@example.com"],
        removed: { sessions: 3, traces: 3, links: 7 },
      });
      expect(await callersOf(store)).toEqual(new Set(["slack:T:bob", "discord:bob"]));
      expect(await exported(store)).not.toMatch(/\bann\b/i);
      for (const key of ["link:discord:bob", "user:bob"]) expect(await exported(store)).toContain(key);
    },
  );

  it("removes their jobs, requests for approval and rulings, and a custom adapter's records of them", async () => {
    const buy = { ...echo, name: "buy", effect: "write", approval: { permission: "approve" } };
    const { store, engine } = await newEngine({ store: await newStore(kind), skills: [buy] });
    const account = (id) => ({ id, standing: "member", permissions: ["approve"] });
    const ask = (id) =>
      engine.execute({ skill: "buy", params: { text: id }, account: account(id), platform: "api", requestId: "r" });
    await ask("relay:ann");
    const [bobs] = (await ask("relay:bob")).approvals;
    await engine.approvals.decide(bobs, await engine.identify(account("relay:ann")), { agreed: false, source: "s" });
    await expect.poll(async () => (await ask("relay:bob")).status).toBe("error");
    for (const { id } of await engine.runs({ limit: 9 })) await store.records.set(`job-handover:${id}`, {}, HOUR);
    for (const name of ["ann", "bob"]) await store.records.set(`relay:user:${name}`, 1);

    const { removed } = await erasePerson(store, "relay:ann");
    expect(removed).toMatchObject({ sessions: 1, rulings: 1, links: 1 });
    expect(await engine.approvals.pending()).toEqual([]);
    expect(await engine.runs({ limit: 9 })).toMatchObject([{ requester: { id: "relay:bob" } }]);
    for await (const record of store.records.list("")) {
      expect(JSON.stringify(record)).not.toMatch(new RegExp(`\\bann\\b|job-handover.*${digest("relay:ann")}`));
    }
    expect(await exported(store)).toContain("relay:user:bob");
  });

  it("spares an account that was the person's once, and is someone else's now", async () => {
    const { store, say, link } = await setUp();
    await link("discord:shared", "slack:T:ann");
    await say("discord:shared", "!unlink");
    await link("discord:shared", "slack:T:bob");
    expect((await erasePerson(store, "ann@example.com")).accounts).toEqual(["slack:T:ann"]);
    expect(await callersOf(store)).toContain("discord:shared");
    expect(await store.records.get("link:discord:shared")).toBeDefined();
  });

  it("removes waiting messages, transcripts, receipts and a shadow's differences, and only that person's", async () => {
    const { store, engine, calls } = await setUp();
    const transcripts = new Transcripts(store.feeds);
    const execute = (id) =>
      engine.execute({
        skill: "echo",
        params: { text: id },
        account: { id, standing: "member" },
        platform: "api",
        requestId: "r",
      });
    for (const id of ["web:ann", "web:bob"]) {
      const session = sessionId(id, fragment("a").address);
      await store.sessions.append(session, fragment(id));
      await store.sessions.post(session, [outgoing("y"), outgoing("z")]);
      await transcripts.add(id, { kind: "text", id: "a", text: "Hello" });
      await transcripts.setDraft(id, "Hel");
      await execute(id);
      const [trace] = await store.traces.search({ caller: id, limit: 1 });
      await store.feeds.append("trial:t:shadow", trace.id, { trace: trace.id, text: id }, HOUR);
    }

    const none = {
      sessions: 0,
      fragments: 0,
      unsent: 0,
      traces: 0,
      differences: 0,
      transcriptEntries: 0,
      files: 0,
      links: 0,
      receipts: 0,
      rulings: 0,
      signIns: 0,
      connections: 0,
    };
    const some = { sessions: 1, fragments: 1, unsent: 2, traces: 1, differences: 1, transcriptEntries: 1, receipts: 1 };
    expect(await erasePerson(store, "web:ann")).toEqual({
      accounts: ["web:ann"],
      emails: [],
      removed: { ...none, ...some },
      unrevoked: [],
      state: [],
    });
    expect((await erasePerson(store, "web:ann")).removed).toEqual(none);

    expect([await transcripts.read("web:ann", 0), await transcripts.draft("web:ann")]).toEqual([[], null]);
    expect(await transcripts.read("web:bob", 0)).toHaveLength(1);
    expect(await store.feeds.read("trial:t:shadow", 0, 9)).toMatchObject([{ value: { text: "web:bob" } }]);
    expect(await store.sessions.unfinished("web")).toEqual([sessionId("web:bob", fragment("a").address)]);
    for (const id of ["web:ann", "web:bob"]) await execute(id);
    expect(calls.map(({ caller }) => caller)).toEqual(["web:ann", "web:bob", "web:ann"]);
  });
});

describe("through the API and the web", () => {
  async function setUp(callers) {
    const { store, engine } = await newEngine({ skills: [echo] });
    for (const [id, email] of callers) {
      const account = { id, email, standing: "member" };
      await engine.execute({ skill: "echo", params: {}, account, platform: "api", requestId: email ?? "r" });
    }
    return store;
  }

  it("an email address finds every id that came with it, or that is it", async () => {
    const ann = [["api:7", "Ann@example.com"], ["api:ANN@example.com"], ["web:u1", "ann@example.com"]];
    const store = await setUp([...ann, ["api:8", "joann@example.com"]]);
    expect(await erasePerson(store, "ann@example.com")).toMatchObject({
      accounts: ann.map(([id]) => id),
      removed: { traces: 3, receipts: 3 },
    });
    expect(await callersOf(store)).toEqual(new Set(["api:8"]));
    expect(await exported(store)).not.toMatch(/\bann@/i);
  });

  it("an id that spoke for several people doesn't take their other accounts with it", async () => {
    const emails = ["ann@example.com", "bob@example.com"];
    const store = await setUp([...emails.map((email) => ["api:portal", email]), ["web:bob", emails[1]]]);
    expect((await erasePerson(store, "api:portal")).accounts).toEqual(["api:portal"]);
    expect(await callersOf(store)).toEqual(new Set(["web:bob"]));
  });

  it("the state that names the person is listed, and left", async () => {
    const store = await setUp([["api:7", "ann@example.com"]]);
    const naming = { "desk:ANN@example.com": 1, "of-api:7": 1, owners: { list: ["Ask\nann@example.com."] } };
    const others = { "joann@example.com": 1, "jo.ann@example.com": "api:77", "ann@example.com.au": "annXexample.com" };
    for (const [key, value] of Object.entries({ ...naming, ...others }))
      await store.records.set(`state:desks:${key}`, value);
    const { state } = await erasePerson(store, "ann@example.com");
    expect(state).toEqual(Object.keys(naming).map((key) => ({ skill: "desks", key })));
    expect(await store.records.get("state:desks:owners")).toEqual(naming.owners);
  });
});

it.each(["", "ann", "email:", "email:ann", "slack:"])("refuses %j as a person", async (who) => {
  await expect(erasePerson(await newStore("SQLite"), who)).rejects.toMatchObject({ code: "MALFORMED" });
});

it("takes no secret or state for a person", async () => {
  const store = await newStore("SQLite");
  for (const key of ["secret:KEY", "state:notes:ann"]) {
    await store.records.set(key, 1);
    await erasePerson(store, key);
    expect(await store.records.get(key)).toBe(1);
  }
});
