import assert from "node:assert/strict";
import type { BotMessage, Person, ShownForm } from "../emulator.ts";
import type { TestSkill } from "../test-engine.ts";
import { IN_CHANNEL } from "./skills.ts";
import type { Clause, Stage } from "./stage.ts";

const FIVE_LINES = "It fails at start.\n1. Open the lid\n2. Press *on* & <wait>\n3. Press it again\nNothing happens.";
const PIN = "884421";

const ticket: TestSkill = {
  name: "ticket",
  title: "Open a ticket",
  effect: "write",
  input: [
    { name: "subject", type: "string", required: true },
    { name: "details", type: "string", required: true, "x-multiline": true },
    { name: "team", required: true, "x-options": { skill: "teams" } },
    { name: "desk", type: "object", properties: { floor: { type: "integer", maximum: 9 } } },
    { name: "due", type: "string", format: "date" },
  ],
  reply: "Ticket opened",
  run: () => null,
};

const unlock: TestSkill = {
  name: "unlock",
  effect: "write",
  confirm: false,
  input: [{ name: "pin", type: "string", required: true, "x-sensitive": true }],
  reply: "Unlocked",
  run: () => null,
};

const teams: TestSkill = {
  name: "teams",
  hidden: true,
  run: () => [
    { id: "T1", name: "Network" },
    { id: "T2", name: "Laptops" },
  ],
};

async function published(stage: Stage): Promise<Person> {
  for (const skill of [teams, ticket, unlock]) await stage.bot.publish(skill);
  return stage.cast.ada;
}

function open({ emulator }: Stage, person: Person, { buttons }: BotMessage): Promise<ShownForm | undefined> {
  const button = buttons.find(({ label }) => /^(Fill in a form|Edit)$/.test(label));
  assert.ok(button, "The question has no button for its form.");
  assert.ok(emulator.openForm, "The adapter declares `forms`, so its emulator needs `openForm`.");
  return emulator.openForm(person, button);
}

function fieldOf(form: ShownForm | undefined, label: string) {
  const field = form?.fields.find((each) => each.label.includes(label));
  assert.ok(field, `The form has no field "${label}".`);
  return field;
}

const said = (stage: Stage, pattern: RegExp) =>
  stage.until(String(pattern), () => stage.emulator.messages.find(({ text }) => pattern.test(text)));

const paramsOf = ({ bot }: Stage, name: string) =>
  bot.calls.filter(({ skill }) => skill === name).map(({ params }) => params);

export const forms: Clause[] = [
  {
    name: "several values can be typed one by one, and there is a form for them only with `forms`",
    async check(stage) {
      const ada = await published(stage);
      const question = await stage.ask(ada, "!ticket subject=Laptop");
      assert.equal(question.buttons.length > 0, stage.adapter.capabilities.forms === true);
      for (const answer of ["It is dead", "Laptops", "yes"]) await stage.ask(ada, answer);
      assert.deepEqual(paramsOf(stage, "ticket"), [{ subject: "Laptop", details: "It is dead", team: "T2" }]);
    },
  },
  {
    name: "a form, with `forms`, shows what is known and each error, takes a long text whole, and can be edited",
    async check(stage) {
      if (!stage.adapter.capabilities.forms) return;
      const ada = await published(stage);
      const form = await open(stage, ada, await stage.ask(ada, "!ticket subject=Laptop"));
      assert.equal(fieldOf(form, "Subject").value, "Laptop");
      assert.equal(fieldOf(form, "Details").control, "multiline");
      assert.deepEqual(fieldOf(form, "Team").options, ["Network", "Laptops"]);

      const again = await form?.submit({ Details: FIVE_LINES, Team: "Laptops", Floor: "12", Due: "2027-04-01" });
      assert.match(fieldOf(again, "Floor").error ?? "", /at most 9/);
      assert.equal(fieldOf(again, "Details").value, FIVE_LINES);
      assert.equal(await again?.submit({ Floor: "3" }), undefined);

      const edit = await open(stage, ada, await said(stage, /Shall I go ahead/));
      assert.equal(fieldOf(edit, "Team").value, "Laptops");
      await edit?.submit({ Subject: "Tablet" });
      const [yes] = (await said(stage, /Tablet/)).buttons;
      assert.ok(yes);
      await stage.emulator.press(ada, yes);
      await said(stage, /Ticket opened/);
      const whole = { subject: "Tablet", details: FIVE_LINES, team: "T2", desk: { floor: 3 }, due: "2027-04-01" };
      assert.deepEqual(paramsOf(stage, "ticket"), [whole]);
    },
  },
  {
    name: "a secret typed into a form, with `forms`, is in no message",
    async check(stage) {
      if (!stage.adapter.capabilities.forms) return;
      const ada = await published(stage);
      await (await open(stage, ada, await stage.ask(ada, "!unlock")))?.submit({ Pin: PIN });
      await said(stage, /Unlocked/);
      assert.deepEqual(paramsOf(stage, "unlock"), [{ pin: PIN }]);
      assert.doesNotMatch(JSON.stringify(stage.emulator.messages), new RegExp(PIN));
    },
  },
  {
    name: "a form in a channel, with `forms`, opens only for the person who was asked, and is answered in its thread",
    needs: ["channels"],
    async check(stage) {
      if (!stage.adapter.capabilities.forms) return;
      const ada = await published(stage);
      const question = await stage.ask(ada, "!unlock", IN_CHANNEL);
      assert.equal(await open(stage, stage.cast.bo, question), undefined);
      await (await open(stage, ada, question))?.submit({ Pin: PIN });
      assert.equal((await said(stage, /Unlocked/)).thread, question.thread);
    },
  },
];
