// Every way that a skill comes to be called. `call` has Ada call the skill named `target`, in a channel where it can.
import { callTool } from "../../packages/server/src/mcp/tools.ts";
import { publishPlaybook } from "./support.ts";

const ADMIN = { actor: "test" };
const argumentsOf = (params) => Object.entries(params).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
const inChat = (bot, name, params = {}) =>
  bot.ada.say([`!${name}`, ...argumentsOf(params)].join(" "), { id: "m1", address: bot.adapter.channel("C1", "1") });
const byApi = (bot, params) =>
  bot.engine
    .execute({ skill: "target", params, account: bot.ada.account, platform: "slack", requestId: "r1", patience: 5000 })
    .catch((error) => error);

/** Their values are written into them, so that nothing but the target's own schema says what is sensitive. */
const playbook = (bot, name, skill, params = {}) =>
  publishPlaybook(bot, { steps: [{ id: "a", skill, params }] }, { name });
const caller = (bot, { effect }, skill, params = {}) =>
  bot.publish({
    name: "outer",
    effect,
    confirm: false,
    depends: { [skill]: "*" },
    run: (_, ctx) => ctx.call(skill, params),
  });

/** `lacks` names what a way has no part in. `manifest` is added to the target's, and `settings` to the bot's. */
export const WAYS_IN = [
  { name: "a turn", call: (bot, params) => inChat(bot, "target", params) },
  {
    name: "a confirmed turn",
    manifest: { confirm: true },
    async call(bot, params) {
      await inChat(bot, "target", params);
      await bot.ada.say("yes", { id: "m2", address: bot.adapter.channel("C1", "1") });
    },
  },
  {
    name: "a button",
    // A button that would hold one is refused.
    lacks: ["secrets"],
    async call(bot, params) {
      const actions = [{ label: "Go", skill: "target", params: params ?? {} }];
      await bot.engine.notify("slack:channel:C1", { text: "Ready", actions });
      await bot.pass(100);
      const content = { kind: "press", value: bot.adapter.sent[0].buttons[0].value };
      await bot.ada.say("", { id: "m1", address: bot.adapter.channel("C1", "1"), content });
    },
  },
  { name: "a background call", manifest: { latency: "10s" }, call: (bot, params) => inChat(bot, "target", params) },
  {
    name: "an approved call",
    manifest: { approval: { permission: "approve" } },
    lacks: ["shadowing"],
    async call(bot, params) {
      await inChat(bot, "target", params);
      const boss = await bot.engine.identify({ id: "slack:T1:boss", standing: "member", permissions: ["approve"] });
      for (const { id } of await bot.engine.approvals.pending()) {
        await bot.engine.approvals.decide(id, boss, { agreed: true, source: "test" });
      }
    },
  },
  { name: "the API", lacks: ["a channel"], call: byApi },
  { name: "the API's job", manifest: { latency: "10s" }, lacks: ["a channel"], call: byApi },
  {
    name: "MCP",
    lacks: ["a channel", "a person's account"],
    call: (bot, params) => callTool(bot.engine, "target", { ...params, _request_id: "r1" }),
  },
  {
    name: "MCP, with a person's token",
    lacks: ["a channel"],
    call: (bot, params) => callTool(bot.engine, "target", { ...params, _request_id: "r1" }, bot.ada.account),
  },
  {
    name: "a playbook's step",
    async call(bot, params) {
      await playbook(bot, "outer", "target", params);
      await inChat(bot, "outer");
    },
  },
  {
    name: "a step of a step",
    async call(bot, params) {
      await playbook(bot, "inner", "target", params);
      await playbook(bot, "outer", "inner");
      await inChat(bot, "outer");
    },
  },
  {
    name: "ctx.call",
    async call(bot, params, target) {
      await caller(bot, target, "target", params);
      await inChat(bot, "outer");
    },
  },
  {
    name: "a step under ctx.call",
    async call(bot, params, target) {
      await playbook(bot, "inner", "target", params);
      await caller(bot, target, "inner");
      await inChat(bot, "outer");
    },
  },
  {
    name: "a person's schedule",
    async call(bot, params) {
      const address = bot.adapter.channel("C1", "1");
      // A command takes no time, so its confirmation is where the time is named.
      await inChat(bot, "target", params);
      await bot.ada.say("in 1 second", { id: "m2", address });
      await bot.ada.say("yes", { id: "m3", address });
      await bot.pass(1200);
    },
    manifest: { confirm: true },
  },
  {
    name: "a trigger",
    settings: (params) => ({
      triggers: { hook: { webhook: { secret: "SECRET" }, skill: "target", params, to: "slack:channel:C1" } },
    }),
    // Its result is for no one person, so a private one is refused.
    lacks: ["a channel", "a person's account"],
    call: (bot) => bot.engine.triggers.receive("hook", {}, "r1"),
  },
  {
    name: "live choices",
    lacks: ["values", "writes"],
    async call(bot) {
      const input = [{ name: "pick", required: true, "x-options": { skill: "target" } }];
      await bot.publish({ name: "outer", input, run: () => null });
      await inChat(bot, "outer");
    },
  },
  {
    name: "the identity skill",
    settings: () => ({ identity: { skill: "target" } }),
    // The settings ask for this call, not the caller.
    lacks: ["values", "writes", "a channel", "permissions"],
    call: (bot) => bot.engine.identify(bot.ada.account),
  },
  {
    name: "a shadow",
    manifest: { version: "2.0.0", hold: true },
    lacks: ["writes", "a channel", "statistics", "shadowing", "a person's account"],
    async call(bot, params, { input = [] }) {
      // The served version takes anything as it comes, and keeps only the marks of what is sensitive.
      const loose = input.map((each) => ({ name: each.name, "x-sensitive": each["x-sensitive"] }));
      await bot.publish({ name: "target", input: loose, run: () => null });
      await bot.engine.registry.change("target", { action: "shadow", version: "2.0.0" }, ADMIN);
      await byApi(bot, params);
    },
  },
];
