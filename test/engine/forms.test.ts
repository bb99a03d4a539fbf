import { randomUUID } from "node:crypto";
import { LIFETIMES } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { MemoryAdapter, startBot } from "./support.ts";

const FIVE_LINES = "It fails at start.\n\n  1. Open the lid\n  2. Press *on*, then <wait>\nNothing happens.";
const teams = {
  name: "teams",
  run: () => [
    { id: "T1", name: "Network" },
    { id: "T2", name: "Laptops" },
  ],
};
const title = { name: "title", type: "string", required: true, maxLength: 20 };
const details = { name: "details", type: "string", required: true, "x-multiline": true };
const pin = { name: "pin", type: "string", required: true, "x-sensitive": true };

/** Ada has asked for `ticket`, which takes `input`, with these words after its name. */
async function asked(input, { words = "", traits = {}, forms = true, typesNumbers, ...manifest } = {}) {
  const adapter = new MemoryAdapter();
  adapter.capabilities.forms = forms;
  const ticket = { name: "ticket", effect: "write", confirm: false, input, reply: "Opened", run: () => null };
  const bot = await startBot({ adapter, skills: [teams, { ...ticket, ...manifest }] });
  const ada = bot.person("Ada", traits);
  await ada.say(`!ticket ${words}`);
  const opener = () =>
    ada
      .replies()
      .at(-1)
      .buttons.find(({ opensForm }) => opensForm);

  async function open(person = ada, button = opener()) {
    const { sender, address } = person.message("");
    const request = { sender, address, button: button.value, typesNumbers };
    const opened = await adapter.inbox.openForm(request);
    const fields = Object.fromEntries((opened.form?.fields ?? []).map((field) => [field.label, field]));
    /** Gives every field, as a platform does: these by label, and the others as they were shown. */
    async function submit(typed) {
      const values = Object.values(fields).map(({ id, label, value = "", control }) => {
        const picked = control.options?.filter((option) => [typed[label]].flat().includes(option.label));
        return [id, picked?.length ? picked.map((option) => option.value) : (typed[label] ?? value)];
      });
      const answer = await adapter.inbox.submitForm({
        ...request,
        id: randomUUID(),
        values: Object.fromEntries(values),
      });
      await bot.pass(200);
      return answer;
    }
    return { ...opened, fields, submit };
  }
  const ran = () => bot.calls.filter(({ skill }) => skill === "ticket").map(({ params }) => params);
  return { ...bot, ada, opener, open, ran };
}

describe("a question comes with a form", () => {
  test.each([
    ["for several missing values", [title, { ...title, name: "place" }], true],
    ["for a multi-line value", [details], true],
    ["for a sensitive value", [pin], true],
    ["but not for one plain value", [title, { name: "place" }], false],
  ])("%s", async (_, input, isOffered) => {
    expect((await asked(input)).opener() !== undefined).toBe(isOffered);
  });

  test("only where the platform has forms, and typing works either way", async () => {
    for (const forms of [false, true]) {
      const { ada, opener, ran } = await asked([title, details], { forms });
      expect(opener() !== undefined).toBe(forms);
      await ada.say("Dead laptop");
      await ada.say(FIVE_LINES);
      expect(ran()).toEqual([{ title: "Dead laptop", details: FIVE_LINES }]);
    }
  });
});

describe("a form", () => {
  test("has a picker for each kind of value, and gives each as its parameter wants it", async () => {
    const input = [
      title,
      details,
      { name: "team", "x-options": { skill: "teams" } },
      { name: "tags", type: "array", items: { enum: ["red", "green", "blue"] } },
      { name: "urgent", type: "boolean" },
      { name: "weight", type: "number" },
      { name: "due", type: "string", format: "date" },
      { name: "visit", type: "string", format: "date-time" },
      { name: "owner", "x-caller": "id" },
    ];
    const traits = { timezone: "Europe/Berlin", locale: "de-DE" };
    const { open, ran, ada } = await asked(input, { words: "title=Laptop", traits });
    const { fields, submit } = await open();
    expect(Object.values(fields).map(({ label, control }) => `${label}: ${control.kind}`)).toEqual([
      ...["Title: text", "Details: text", "Team: choice", "Tags: choice", "Urgent: choice", "Weight: number"],
      ...["Due: date", "Visit: date", "Visit: time (Europe/Berlin): time"],
    ]);
    expect(fields.Title.value).toBe("Laptop");
    await submit({
      ...{ Details: FIVE_LINES.replaceAll("\n", "\r\n"), Team: "Laptops", Tags: ["red", "blue"], Urgent: "No" },
      ...{ Weight: "1.250", Due: "2027-04-01", Visit: "2027-04-02", "Visit: time (Europe/Berlin)": "09:30" },
    });
    expect(ran()).toEqual([
      {
        ...{ title: "Laptop", details: FIVE_LINES, team: "T2", tags: ["red", "blue"], urgent: false, weight: 1.25 },
        ...{ due: "2027-04-01", visit: "2027-04-02T09:30:00+02:00", owner: ada.id },
      },
    ]);
  });

  test("reads what is typed in place of a picker as chat would", async () => {
    const due = { name: "due", type: "string", format: "date", required: true };
    const { open, ran } = await asked([due, { name: "team", required: true, "x-options": { skill: "teams" } }]);
    await (await open()).submit({ Due: "tomorrow", Team: "network" });
    expect(ran()).toEqual([{ due: "2027-03-11", team: "T1" }]);
  });

  test.each([
    ["de-DE", "1,125", 1250],
    ["en-US", "1.125", 1.25],
  ])("shows and reads a number in a text box as %s writes it", async (locale, shown, meant) => {
    const weight = { name: "weight", type: "number", default: 1.125 };
    const { open, ran } = await asked([details, weight], { traits: { locale }, typesNumbers: true });
    const form = await open();
    expect(form.fields.Weight.value).toBe(shown);
    await form.submit({ Details: "Heavy", Weight: "1.250" });
    expect(ran()).toEqual([{ details: "Heavy", weight: meant }]);
  });

  test("holds a nested object field by field", async () => {
    const properties = { street: { type: "string" }, city: { type: "string" } };
    const input = {
      type: "object",
      required: ["address"],
      properties: { address: { properties, required: ["street", "city"] } },
    };
    const { open, ran } = await asked(input);
    const { fields, submit } = await open();
    expect(fields.City).toMatchObject({ group: "Address", required: true });
    await submit({ Street: "Main 1", City: "Oslo" });
    expect(ran()).toEqual([{ address: { street: "Main 1", city: "Oslo" } }]);
  });

  test("shows each error beside its field, and keeps what was entered but no secret", async () => {
    const { open, ran, store } = await asked([title, details, pin]);
    const tooLong = "A title that goes on and on";
    const { kind, form } = await (await open()).submit({ Title: tooLong, Pin: "884421" });
    expect(kind).toBe("invalid");
    expect(form.fields.map(({ value, error }) => [value, error])).toEqual([
      [tooLong, expect.stringContaining("20 characters")],
      [undefined, "Please fill in the details."],
      [undefined, undefined],
    ]);
    expect((await open()).form).toEqual(form);
    for await (const record of store.records.list("")) expect(JSON.stringify(record)).not.toContain("884421");
    expect(ran()).toEqual([]);
  });

  test("shows the question of the skill's own check beside its field", async () => {
    const check = (params) => (params.title === "Help" ? { ask: "title", message: "Say what is wrong." } : {});
    const { open } = await asked([title, details], { check });
    await (await open()).submit({ Title: "Help", Details: "Now" });
    expect((await open()).fields).toMatchObject({ Title: { error: "Say what is wrong." }, Details: { value: "Now" } });
  });

  test("keeps a secret out of the chat and the traces, and Edit keeps it without showing it", async () => {
    const { open, ada, ran, traces } = await asked([title, pin], { confirm: true });
    await (await open()).submit({ Title: "Door", Pin: "884421" });
    const edit = await open();
    expect(edit.fields.Pin).toMatchObject({ value: undefined, required: false, control: { secret: true } });
    await edit.submit({ Title: "Gate" });
    await ada.press("Yes");
    expect(ran()).toEqual([{ title: "Gate", pin: "884421" }]);
    expect(JSON.stringify([ada.replies(), await traces()])).not.toContain("884421");
  });

  test("opened by Edit changes only what was changed, and the call is confirmed again", async () => {
    const input = [title, { name: "note" }, { name: "names", type: "array", items: { type: "string" } }];
    const words = `title=Door note=Soon names='["Lee, Ann"]'`;
    const { open, opener, ada, ran } = await asked(input, { words, confirm: true });
    const [first] = ada.replies();
    expect(opener().label).toBe("Edit");
    await (await open()).submit({ Title: "Gate", Note: "" });
    expect(await ada.press("Yes", first)).toContain("no longer in use");
    await ada.press("Yes", ada.replies()[1]);
    expect(ran()).toEqual([{ title: "Gate", names: ["Lee, Ann"] }]);
  });

  test("is still good after an interruption, and after longer than a conversation lasts", async () => {
    const { open, ada, ran, pass } = await asked([title, details]);
    const form = await open();
    await ada.say("!teams");
    await pass(2 * LIFETIMES.dialogue);
    await form.submit({ Title: "Door", Details: "Stuck" });
    expect(ran()).toEqual([{ title: "Door", details: "Stuck" }]);
  });

  test("runs its call once, however often it is submitted", async () => {
    const { open, ran } = await asked([title, details]);
    const { submit } = await open();
    const values = { Title: "Door", Details: "Stuck" };
    await Promise.all([submit(values), submit(values)]);
    expect(await submit(values)).toEqual({ kind: "refused", message: expect.stringContaining("no longer open") });
    expect(ran()).toHaveLength(1);
  });

  test("opens for nobody else, and not for a later request", async () => {
    const { open, opener, person, ada } = await asked([title, details]);
    const button = opener();
    expect(await open(person("Bo"))).toMatchObject({ kind: "refused", message: "That button is for someone else." });
    await ada.say("cancel");
    await ada.say("!ticket");
    expect((await open(ada, button)).kind).toBe("refused");
  });
});
