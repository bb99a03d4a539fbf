// biome-ignore-all lint/suspicious/noTemplateCurlyInString: a manifest's expressions are written so
import { erasePerson, LIFETIMES } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { MemoryAdapter, startBot } from "./support.ts";

/** Edits its messages, and names each one's thread after it. */
class ThreadedAdapter extends MemoryAdapter {
  async send(message) {
    await super.send(message);
    return { repliesTo: message.address.thread ?? message.id };
  }

  async replace(message) {
    const index = this.sent.findIndex(({ id }) => id === message.replaces);
    this.sent[index] = { ...message, id: message.replaces };
  }
}

const id = { name: "id", type: "string", required: true };
const ack = {
  name: "alert-ack",
  title: "Acknowledge an alert",
  examples: ["acknowledge alert A-1", "take ownership of the alert"],
  effect: "write",
  confirm: false,
  permissions: ["alerts:ack"],
  input: [{ ...id, pattern: "^A-\\d+$" }],
  reply: "Acknowledged {{ params.id }}",
  run: () => null,
};
const cancel = { name: "leave-cancel", title: "Cancel leave", effect: "write", input: [id], run: () => null };
const requests = [
  { id: "L1", days: 2, open: true },
  { id: "L2", days: 9, open: false },
  { id: "L3", days: 5, open: true },
];
const onRows = {
  label: "Cancel ${item.id}",
  each: "${output.requests}",
  skill: "leave-cancel",
  params: { id: "${item.id}" },
};
const list = { name: "leave-list", actions: [onRows], run: () => ({ requests }) };
const labelsOf = (message) => message.buttons.filter(({ lasting }) => lasting).map(({ label }) => label);

async function withSkills(skills, adapter = new ThreadedAdapter()) {
  const bot = await startBot({ skills, adapter });
  const ada = bot.person("Ada", { permissions: ["alerts:ack"] });
  return { ...bot, ada, bo: bot.person("Bo") };
}

/** `inThread` is how a message in the alert's thread arrives when it mentions nobody. */
async function withAlert(target = {}, adapter = undefined) {
  const bot = await withSkills([{ ...ack, ...target }], adapter);
  const actions = [{ label: "Acknowledge", skill: "alert-ack", params: { id: "A-7" } }];
  await bot.engine.notify("slack:channel:C1", { markdown: "**Disk full**", actions });
  await bot.pass(100);
  const [alert] = bot.adapter.sent;
  const address = bot.adapter.channel("C1", alert.id);
  const inThread = { address, repliesTo: alert.id, addressee: "nobody" };
  return { ...bot, alert: { ...alert, address }, inThread, shown: () => bot.adapter.sent[0] };
}

describe("a press", () => {
  test("is a call by whoever pressed, and the message shows who", async () => {
    const { ada, alert, calls, shown, pass } = await withAlert();
    expect(await ada.press("Acknowledge", alert)).toBe("Acknowledged A-7");
    await pass(100);
    expect(calls).toMatchObject([{ skill: "alert-ack", params: { id: "A-7" } }]);
    expect(shown().markdown).toBe("**Disk full**\n\n✓ Acknowledge: Ada");
    expect(labelsOf(shown())).toEqual(["Acknowledge"]);
  });

  test("by someone without the permission is refused in private, and leaves no mark", async () => {
    const { bo, alert, calls, shown } = await withAlert();
    expect(await bo.press("Acknowledge", alert)).toBe("You aren't permitted to use “Acknowledge”.");
    expect(bo.replies()[0].private).toBe(true);
    expect(calls).toEqual([]);
    expect(shown().markdown).toBe("**Disk full**");
  });

  test("gets the usual confirmation, which needs no mention, and counts only once it is carried out", async () => {
    const { ada, alert, inThread, shown, pass } = await withAlert({ confirm: true });
    expect(await ada.press("Acknowledge", alert)).toContain("Id: A-7");
    expect(shown().markdown).not.toContain("Ada");
    await ada.say("yes", inThread);
    await pass(100);
    expect(shown().markdown).toContain("Acknowledge: Ada");
  });

  test("whose value is then changed is no longer that button's call", async () => {
    const { ada, alert, inThread, shown, calls, pass } = await withAlert({ confirm: true });
    await ada.press("Acknowledge", alert);
    await ada.say("no, A-8", inThread);
    await ada.say("yes", inThread);
    await pass(100);
    expect(calls).toMatchObject([{ params: { id: "A-8" } }]);
    expect(shown().markdown).toBe("**Disk full**");
  });

  test("shows who acted when a background call ends, and not when the call fails", async () => {
    const slow = await withAlert({ latency: "10s" });
    await slow.ada.press("Acknowledge", slow.alert);
    await slow.pass(2000);
    expect(slow.shown().markdown).toContain("Acknowledge: Ada");

    const broken = await withAlert({ run: () => Promise.reject(new Error("Down")) });
    await broken.ada.press("Acknowledge", broken.alert);
    await broken.pass(100);
    expect(broken.shown().markdown).toBe("**Disk full**");
  });

  test("by two people at once shows both", async () => {
    const { ada, person, alert, shown, pass } = await withAlert();
    const cy = person("Cy", { permissions: ["alerts:ack"] });
    await Promise.all([ada, cy].map((each) => each.press("Acknowledge", alert)));
    await pass(100);
    expect(shown().markdown.split("\n\n").sort()).toEqual(["**Disk full**", "✓ Acknowledge: Ada", "✓ Acknowledge: Cy"]);
  });

  test("of a private skill isn't shown to the channel", async () => {
    const { ada, alert, shown, pass } = await withAlert({ private: true });
    await ada.press("Acknowledge", alert);
    await pass(100);
    expect(shown().markdown).toBe("**Disk full**");
  });

  test("runs the version that the platform is pinned to by then", async () => {
    const { ada, alert, publish, engine } = await withAlert();
    await publish({ ...ack, version: "1.1.0", reply: "Newer" });
    await publish({ ...ack, version: "1.2.0", reply: "Newest" });
    await engine.registry.change("alert-ack", { action: "pin", range: "1.1.0", platform: "slack" }, { actor: "t" });
    expect(await ada.press("Acknowledge", alert)).toBe("Newer");
  });

  test("does nothing with an altered value, or after a week", async () => {
    const { ada, alert, calls, engine, clock, store, adapter } = await withAlert();
    const [button] = alert.buttons;
    expect(button.value).not.toContain("A-7");
    const altered = { ...alert, buttons: [{ ...button, value: button.value.replace(/0$/, "1") }] };
    expect(await ada.press("Acknowledge", altered)).toContain("no longer in use");
    // Stopped meanwhile, so that the week's sweeps aren't made one by one.
    await engine.stop();
    await clock.advance(LIFETIMES.posting);
    const later = await startBot({ skills: [ack], adapter, clock, store });
    expect(await ada.press("Acknowledge", alert)).toContain("no longer in use");
    expect([...calls, ...later.calls]).toEqual([]);
  });

  test("doesn't take a value that has left the live choices for a similar one", async () => {
    const open = { name: "open-leave", run: () => [{ id: "L9", name: "Instead of L1" }] };
    const picky = { ...cancel, confirm: false, input: [{ ...id, "x-options": { skill: "open-leave" } }] };
    const { ada, calls } = await withSkills([open, picky, list]);
    await ada.say("!leave-list");
    expect(await ada.press("Cancel L1")).toContain("“L1” isn't");
    expect(calls.map(({ skill }) => skill)).not.toContain("leave-cancel");
  });
});

describe("a result's buttons", () => {
  test("come for each row that `when` lets through, and each has its own row's values", async () => {
    const { ada, calls } = await withSkills([cancel, { ...list, actions: [{ ...onRows, when: "item.open" }] }]);
    await ada.say("!leave-list");
    expect(labelsOf(ada.replies()[0])).toEqual(["Cancel L1", "Cancel L3"]);
    await ada.press("Cancel L3");
    await ada.press("Yes");
    expect(calls.at(-1)).toMatchObject({ skill: "leave-cancel", params: { id: "L3" } });
  });

  test("follow a filter, and a sum has none", async () => {
    const { ada } = await withSkills([cancel, list]);
    await ada.say("!leave-list");
    await ada.say("only those with days over 4");
    expect(labelsOf(ada.replies().at(-1))).toEqual(["Cancel L2", "Cancel L3"]);
    expect(await ada.say("what is the total days?")).toContain("14");
    expect(labelsOf(ada.replies().at(-1))).toEqual([]);
  });

  test("that would read alike get their row's number", async () => {
    const { ada } = await withSkills([cancel, { ...list, actions: [{ ...onRows, label: "Cancel" }] }]);
    await ada.say("!leave-list");
    expect(labelsOf(ada.replies()[0])).toEqual(["Cancel (1)", "Cancel (2)", "Cancel (3)"]);
  });

  test("come with a background result, and in the conversation's language", async () => {
    const translations = { zh: { actions: { "Cancel ${item.id}": "取消 ${item.id}" } } };
    const { person, pass } = await withSkills([cancel, { ...list, latency: "10s", translations }]);
    const li = person("Li", { locale: "zh-CN" });
    await li.say("!leave-list");
    await pass(2000);
    expect(labelsOf(li.replies().at(-1))).toEqual(["取消 L1", "取消 L2", "取消 L3"]);
  });

  test("are left out where the only reader may not use them", async () => {
    const { bo, adapter } = await withSkills([{ ...cancel, permissions: ["leave"] }, list]);
    await bo.say("!leave-list");
    await bo.say("!leave-list", { address: adapter.channel("C1", "1") });
    expect(bo.replies().map((each) => labelsOf(each).length)).toEqual([0, 3]);
  });

  test("of a private result are for its reader alone, and what they start is private", async () => {
    const { ada, bo, adapter } = await withSkills([cancel, { ...list, private: true }]);
    await ada.say("!leave-list", { address: adapter.channel("C1", "1") });
    const [result] = ada.replies();
    expect(await bo.press("Cancel L1", result)).toContain("no longer in use");
    await ada.press("Cancel L1", result);
    expect(ada.replies().at(-1)).toMatchObject({ private: true, markdown: expect.stringContaining("L1") });
  });

  test("keep no sensitive value, which is asked for instead", async () => {
    const output = { properties: { pin: { "x-sensitive": true } } };
    const actions = [{ label: "Unlock", skill: "leave-cancel", params: { id: "${output.pin}" } }];
    const { ada, store } = await withSkills([cancel, { name: "pin", output, actions, run: () => ({ pin: "884421" }) }]);
    expect(await ada.say("!pin")).toContain("884421");
    for await (const record of store.records.list("")) expect(JSON.stringify(record)).not.toContain("884421");
    expect(await ada.press("Unlock")).toContain("What is the id?");
  });

  test("are erased with their reader", async () => {
    const { ada, store } = await withSkills([cancel, list]);
    await ada.say("!leave-list");
    await erasePerson(store, ada.id);
    for await (const record of store.records.list("")) expect(JSON.stringify(record)).not.toContain("L1");
  });
});

describe("a reply in words", () => {
  test.each(["ack", "Acknowledge", "ack it please", "ack this alert"])("“%s” in the thread presses", async (text) => {
    const { ada, inThread, shown, pass } = await withAlert();
    expect(await ada.say(text, inThread)).toBe("Acknowledged A-7");
    await pass(100);
    expect(shown().markdown).toContain("Acknowledge: Ada");
  });

  test.each(["don't ack", "ack?", "did you ack", "I'll ack later", "acked", "looking", "ack A-9 first"])(
    "“%s” in the thread is other people's talk",
    async (text) => {
      const { ada, inThread } = await withAlert();
      expect(await ada.post(text, inThread)).toBe("ignored");
    },
  );

  test("that asks for the button's skill gets its values, unless it names others", async () => {
    const { ada, inThread } = await withAlert();
    const mentioning = { ...inThread, addressee: "bot" };
    expect(await ada.say("take ownership of the alert", mentioning)).toBe("Acknowledged A-7");
    expect(await ada.say("acknowledge alert A-9", mentioning)).toBe("Acknowledged A-9");
  });

  test("that fits several buttons presses none", async () => {
    const { ada, calls } = await withSkills([{ ...cancel, confirm: false }, list]);
    await ada.say("!leave-list");
    await ada.say("cancel");
    expect(calls.map(({ skill }) => skill)).toEqual(["leave-list"]);
  });

  test("stands in for a platform without buttons, with a confirmation since it names no message", async () => {
    const adapter = new MemoryAdapter();
    adapter.capabilities.buttons = 0;
    const { ada, alert, pass } = await withAlert({}, adapter);
    expect(alert.markdown).toContain("To act on this, reply with “Acknowledge”.");
    const inChannel = { address: adapter.channel("C1") };
    expect(await ada.say("acknowledge", inChannel)).toContain("Id: A-7");
    await ada.say("yes", inChannel);
    await pass(100);
    expect(adapter.sent.map(({ markdown }) => markdown)).toContain("✓ Acknowledge: Ada");
  });
});

describe("publishing", () => {
  test.each([
    [{ skill: "leave-cancle" }, /needs leave-cancle, which isn't published.*leave-cancel/],
    [{ params: { key: "${item.id}" } }, /actions.0.params: the input of leave-cancel has no field "key"/],
    [{ label: "${row.id}" }, /actions.0.label.*"row"/],
    [{ each: "requests" }, /actions.0.each.*must be a list/],
  ])("refuses a button with %j", async (change, cause) => {
    const { publish } = await withSkills([cancel]);
    await expect(publish({ ...list, actions: [{ ...onRows, ...change }] })).rejects.toThrow(cause);
  });

  test("refuses a button that would keep a secret", async () => {
    const { publish } = await withSkills([{ ...cancel, input: [{ ...id, "x-sensitive": true }] }]);
    await expect(publish(list)).rejects.toThrow(/"id" of leave-cancel is x-sensitive/);
  });

  test("lets a button call its own skill, and doesn't make a result as private as its buttons' skills", async () => {
    const actions = [{ label: "Refresh", skill: "leave-list" }, onRows];
    const { ada } = await withSkills([
      { ...cancel, private: true },
      { ...list, actions },
    ]);
    await ada.say("!leave-list");
    expect(ada.replies()[0].private).toBe(false);
    expect(await ada.press("Refresh")).toContain("L1");
  });

  test("keeps a button's skill from being retired under it", async () => {
    const { engine } = await withSkills([cancel, list]);
    const retiring = engine.registry.change("leave-cancel", { action: "retire" }, { actor: "t" });
    await expect(retiring).rejects.toThrow(/leave-list 1.0.0 needs leave-cancel/);
  });

  test("a program's message with a button that can't work is refused", async () => {
    const { engine } = await withSkills([cancel]);
    const send = (action) => engine.notify("slack:channel:C1", { text: "Hi", actions: [{ label: "Go", ...action }] });
    await expect(send({ skill: "leave-cancle", params: {} })).rejects.toMatchObject({ code: "NOT_FOUND" });
    await expect(send({ skill: "leave-cancel", params: { key: 1 } })).rejects.toMatchObject({ code: "INVALID_PARAMS" });
  });
});
