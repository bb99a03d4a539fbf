import { Reports, sessionId } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { agree, fakeProvider, withHr } from "./accounts.ts";
import { failure, startBot } from "./support.ts";
import { WAYS_IN } from "./ways-in.ts";

const SECRET = 'tulip"harbour';
const rooms = { name: "rooms", run: () => [{ id: "R1", name: "Loft" }] };
const room = { name: "room", type: "string", "x-options": { skill: "rooms" } };
const broken = () => Promise.reject(failure({}));

/** One behaviour a row. `needs` is what a way in must have for the row to apply. */
const BEHAVIOURS = [
  {
    name: "runs a skill that the caller may use",
    async check(use) {
      expect((await use({})).ran).toEqual([{}]);
    },
  },
  {
    name: "doesn't run one whose permission they lack",
    needs: ["permissions"],
    async check(use) {
      expect((await use({ permissions: ["secret:read"] })).ran).toEqual([]);
    },
  },
  {
    name: "repairs a value, and fills in a default",
    needs: ["values"],
    async check(use) {
      const input = [
        { name: "count", type: "integer" },
        { name: "size", default: "S" },
      ];
      expect((await use({ input }, { count: "1,200" })).ran).toEqual([{ count: 1200, size: "S" }]);
    },
  },
  {
    name: "refuses a value that the schema does",
    needs: ["values"],
    async check(use) {
      expect((await use({ input: [{ name: "count", type: "integer" }] }, { count: "plenty" })).ran).toEqual([]);
    },
  },
  {
    name: "takes a live choice by its label, and nothing else",
    needs: ["values"],
    async check(use) {
      expect((await use({ input: [room] }, { room: "loft" })).ran).toEqual([{ room: "R1" }]);
      expect((await use({ input: [room] }, { room: "dungeon" })).ran).toEqual([]);
    },
  },
  {
    name: "doesn't run a call that its check refuses or asks about",
    async check(use) {
      const refusing = { errors: { FULL: "It is full." }, check: () => Promise.reject(failure({ code: "FULL" })) };
      expect((await use(refusing)).ran).toEqual([]);
      expect((await use({ input: [{ name: "day" }], check: () => ({ ask: "day" }) })).ran).toEqual([]);
    },
  },
  {
    name: "keeps no sensitive parameter, however an error spells it",
    needs: ["values", "secrets"],
    async check(use) {
      const input = [{ name: "password", type: "string", "x-sensitive": true }];
      const run = (params) => Promise.reject(new Error(`No: ${JSON.stringify(params)}`));
      const { ran, kept } = await use({ input, run }, { password: SECRET });
      expect(ran).toEqual([{ password: SECRET }]);
      expect(await kept()).not.toMatch(/tulip|harbour/);
    },
  },
  {
    name: "keeps no sensitive output",
    async check(use) {
      const output = { type: "object", properties: { token: { "x-sensitive": true } } };
      const { ran, kept } = await use({ output, run: () => ({ token: SECRET, list: [] }) });
      expect(ran).toHaveLength(1);
      expect(await kept()).not.toMatch(/tulip|harbour/);
    },
  },
  {
    name: "gives a skill its caller's own token, and keeps it nowhere",
    needs: ["a person's account"],
    async check(use) {
      const tokens = [];
      const run = (_, { caller, connections: { hr } }) => tokens.push(`${caller.name} ${hr.token}`) && [hr.token];
      const { kept, adapter } = await use({ connections: ["hr"], run }, {}, { connected: ["bob", "ada"] });
      // The identity skill is also called for Bob.
      expect(new Set(tokens.filter((each) => each !== "bob access-bob-1"))).toEqual(new Set(["ada access-ada-2"]));
      expect(JSON.stringify([await kept(), adapter.sent])).not.toContain("access-");
    },
  },
  {
    name: "doesn't run a skill with anyone else's token, or with none",
    async check(use) {
      const callers = [];
      await use({ connections: ["hr"], run: (_, { caller }) => callers.push(caller.name) }, {}, { connected: ["bob"] });
      expect(callers.filter((name) => name !== "bob")).toEqual([]);
    },
  },
  {
    name: "gives a shadow no token",
    needs: ["shadowing"],
    async check(use) {
      const shadow = { connections: ["hr"] };
      const { calls } = await use({}, {}, { connected: ["ada"], shadow });
      expect(calls.filter(({ version }) => version === "1.1.0")).toEqual([]);
    },
  },
  {
    name: "shows a private result to its caller alone",
    needs: ["a channel"],
    async check(use) {
      const { adapter } = await use({ private: true, run: () => [{ id: "CASE-771" }] });
      const showing = adapter.sent.filter((message) => JSON.stringify(message).includes("CASE-771"));
      expect(new Set(showing.map((message) => message.private))).toEqual(new Set([true]));
    },
  },
  {
    name: "counts a call once, and a fault of the handler or of its check",
    needs: ["statistics"],
    async check(use) {
      expect(await (await use({})).figures()).toMatchObject({ calls: 1, faults: 0 });
      expect(await (await use({ run: broken })).figures()).toMatchObject({ calls: 1, faults: 1 });
      expect(await (await use({ check: broken })).figures()).toMatchObject({ calls: 1, faults: 1 });
    },
  },
  {
    name: "has a read's shadow make the same call",
    needs: ["shadowing"],
    async check(use) {
      const { reports } = await use({ run: () => ({ total: 1 }) }, {}, { shadow: { run: () => ({ total: 2 }) } });
      expect((await reports.skill("target")).shadows[0].results).toMatchObject({ compared: 1, agreed: 0 });
    },
  },
  {
    name: "runs a write once, though it fails, is sent twice and has a shadow",
    needs: ["writes"],
    async check(use) {
      const write = { effect: "write", run: () => Promise.reject(failure({ retryable: true })) };
      const { calls } = await use(write, {}, { shadow: write, times: 2 });
      expect(calls.filter(({ skill }) => skill === "target")).toHaveLength(1);
    },
  },
];

/** Publishes `target`, calls it by the way in, and lets all that follows happen. */
async function useBy(way, own, params = {}, { shadow = undefined, times = 1, connected = [] } = {}) {
  const target = { name: "target", effect: "read", confirm: false, run: () => ({}), ...own, ...way.manifest };
  const started = await startBot({
    skills: [rooms, target],
    ...withHr(fakeProvider(), { settings: way.settings?.(params) }),
  });
  const person = (name) => started.person(name, connected.length > 0 ? { email: `${name}@example.com` } : {});
  const bot = { ...started, ada: person("ada") };
  for (const name of connected) {
    await agree(bot, await person(name).say("!connect hr"), name, `${name}@example.com`);
    await bot.pass(100);
    bot.adapter.sent.length = 0;
  }
  const { engine, store, adapter } = bot;
  if (shadow) {
    await bot.publish({ ...target, ...shadow, version: "1.1.0", hold: true });
    await engine.registry.change("target", { action: "shadow", version: "1.1.0" }, { actor: "test" });
  }
  for (let time = 0; time < times; time++) await Promise.all([way.call(bot, params, target), bot.pass(200)]);
  await bot.pass(200);
  await engine.monitor.flush();

  const reports = new Reports(engine.registry, store, bot.clock);
  const version = way.manifest?.version ?? "1.0.0";
  return {
    ...bot,
    reports,
    ran: bot.calls.filter((call) => call.skill === "target" && call.version === version).map((call) => call.params),
    figures: async () => (await reports.statistics({ range: "24h", skill: "target" })).total,
    /** All that the store holds of the call, but for what was published. */
    async kept() {
      const records = [];
      for await (const record of store.records.list("")) records.push(record);
      const jobs = (await engine.runs({ limit: 10 })).map(({ id }) => id);
      const ids = [sessionId(bot.ada.id, adapter.channel("C1", "1")), ...jobs];
      const sessions = await Promise.all(ids.map((id) => store.sessions.load(id)));
      return JSON.stringify([records, sessions, await bot.traces(), (await reports.skill("target")).shadows]);
    },
  };
}

describe.each(WAYS_IN)("$name", (way) => {
  const applicable = BEHAVIOURS.filter(({ needs = [] }) => !needs.some((each) => way.lacks?.includes(each)));
  test.each(applicable)("$name", ({ check }) => check((...given) => useBy(way, ...given)));
});
