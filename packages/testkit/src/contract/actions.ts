// biome-ignore-all lint/suspicious/noTemplateCurlyInString: a manifest's expressions are written so
import assert from "node:assert/strict";
import { DAY } from "@skillway/core";
import type { BotMessage, Person } from "../emulator.ts";
import type { TestSkill } from "../test-engine.ts";
import type { Clause, Stage } from "./stage.ts";

const free: TestSkill = {
  name: "free",
  effect: "write",
  confirm: false,
  permissions: ["rooms:book"],
  input: [{ name: "room", type: "string", required: true }],
  reply: "Freed {{ params.room }}",
  run: () => null,
};

const rooms: TestSkill = {
  name: "rooms",
  actions: [{ label: "Free ${item.id}", each: "${output}", skill: "free", params: { room: "${item.id}" } }],
  run: () => [{ id: "R1" }, { id: "R2" }],
};

const shown = ({ emulator }: Stage, pattern: RegExp) => emulator.messages.find(({ text }) => pattern.test(text));
const freed = ({ bot }: Stage) => bot.calls.filter(({ skill }) => skill === "free").map(({ params }) => params.room);

async function press(stage: Stage, person: Person, { buttons }: BotMessage, label: string): Promise<void> {
  const button = buttons.find((each) => each.label === label);
  assert.ok(button, `There is no button "${label}".`);
  await stage.emulator.press(person, button);
}

async function postedAlert(stage: Stage): Promise<BotMessage> {
  await stage.bot.publish(free);
  await stage.ask(stage.cast.ada, "!ping", { place: "channel", mention: true });
  const actions = [{ label: "Release", skill: "free", params: { room: "R7" } }];
  await stage.bot.engine.notify(stage.emulator.channel, { markdown: "**R7** is empty", actions });
  return stage.until("the alert", () => shown(stage, /R7 is empty/));
}

export const actions: Clause[] = [
  {
    name: "each row's button makes that row's call, and the others stay",
    async check(stage) {
      const { ada } = stage.cast;
      for (const skill of [free, rooms]) await stage.bot.publish(skill);
      const { id } = await stage.ask(ada, "!rooms");
      for (const room of ["R2", "R1"]) {
        const list = stage.emulator.messages.find((message) => message.id === id);
        assert.ok(list);
        await press(stage, ada, list, `Free ${room}`);
        await stage.until("the answer", () => shown(stage, new RegExp(`Freed ${room}`)));
      }
      assert.deepEqual(freed(stage), ["R2", "R1"]);
      if (!stage.adapter.replace) return;
      assert.equal((await stage.until("who acted", () => shown(stage, /Free R2: Ada\s+✓ Free R1: Ada/))).id, id);
    },
  },
  {
    name: "a posted button works for the permitted alone, days and a restart later, and the channel sees who acted",
    needs: ["channels"],
    async check(stage) {
      const { ada, bo } = stage.cast;
      const alert = await postedAlert(stage);
      await stage.restart(3 * DAY);
      await press(stage, bo, alert, "Release");
      await stage.until("the refusal", () => shown(stage, /aren't permitted/));
      await press(stage, ada, alert, "Release");
      const marked = await stage.until("who acted", () => shown(stage, /Release: Ada/));
      assert.deepEqual(freed(stage), ["R7"]);
      assert.equal(marked.onlyFor, undefined);
      assert.equal(marked.id === alert.id, stage.adapter.replace !== undefined);
    },
  },
  {
    name: "a button's label, typed in its message's thread, presses it: at once with `repliesTo`, and else after a yes",
    needs: ["channels"],
    async check(stage) {
      const { ada } = stage.cast;
      const inThread = { place: { threadOf: await postedAlert(stage) }, mention: true };
      const answer = await stage.ask(ada, "release it", inThread);
      if (stage.latest?.repliesTo === undefined) await press(stage, ada, answer, "Yes, go ahead");
      await stage.until("the answer", () => shown(stage, /Freed R7/));
    },
  },
];
