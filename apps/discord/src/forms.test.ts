import { describe, expect, it } from "vitest";
import { connect } from "../test/harness.ts";

const text = (id, fields = {}, control = {}) => ({
  id,
  label: id,
  required: false,
  control: { kind: "text", multiline: false, secret: false, ...control },
  ...fields,
});
const choice = (id, count, fields = {}) => {
  const options = Array.from({ length: count }, (_, at) => ({ label: `Option ${at}`, value: `o${at}` }));
  return text(id, { control: { kind: "choice", options, multiple: false }, ...fields });
};

/** Ada was asked in the channel, by an inbox that has this form and finds fault as `errorOf` does. */
async function asked(fields, errorOf = () => undefined) {
  const parts = await connect();
  const { discord, adapter, ada, inbox, hear, reply } = parts;
  const submissions = [];
  let form = { title: "Ticket", fields, labels: { submit: "Send", cancel: "Cancel" } };
  inbox.openForm = async ({ sender, button }) =>
    sender.id === ada.account && button === "open"
      ? { kind: "form", form }
      : { kind: "refused", message: "Not *yours*" };
  inbox.submitForm = async (submission) => {
    submissions.push(submission);
    const given = form.fields.map((field) => ({ ...field, value: submission.values[field.id] ?? field.value }));
    form = { ...form, fields: given.map((field) => ({ ...field, error: errorOf(field) })) };
    return form.fields.some(({ error }) => error)
      ? { kind: "invalid", form, message: "Mend it" }
      : { kind: "accepted" };
  };
  await hear("ticket", { place: "channel", mention: true });
  await adapter.send(
    reply("Which?", { buttons: [{ label: "Fill in", value: "open", style: "primary", opensForm: true }] }),
  );
  const open = (person = ada) => discord.openForm(person, discord.messages[0].buttons[0]);
  return { ...parts, submissions, open };
}

it("shows what is known, with a select where one fits, and submits each field", async () => {
  const { open, submissions, received, texts } = await asked([
    text("Details", { required: true }, { multiline: true }),
    text("City", { group: "Address", value: "Oslo" }),
    choice("Priority", 25, { value: ["o1"] }),
    choice("Team", 26, { value: ["o2"] }),
  ]);
  const form = await open();
  expect(form.fields).toMatchObject([
    { label: "Details", control: "multiline" },
    { label: "Address: City", value: "Oslo" },
    { control: "choice", value: "Option 1" },
    { control: "text", value: "Option 2" },
  ]);
  expect(await form.submit({ Details: "a\nb", City: "", Priority: "Option 3" })).toBeUndefined();
  expect(submissions.map(({ values }) => values)).toEqual([{ Details: "a\nb", City: "", Priority: ["o3"] }]);
  expect([received.length, texts()]).toEqual([1, ["Which?"]]);
});

it("tells someone else, and nobody but them, that it isn't theirs", async () => {
  const { discord, open } = await asked([text("Title")]);
  const bo = discord.addPerson({ name: "Bo" });
  expect(await open(bo)).toBeUndefined();
  expect(discord.messages.at(-1)).toMatchObject({ text: "Not *yours*", onlyFor: bo.id });
});

it("opens again with its errors and what was typed, and is then answered in plain sight", async () => {
  const errorOf = ({ id, value }) => (id === "Amount" && value === "lots" ? "Not a number" : undefined);
  const { discord, adapter, ada, open, submissions, reply } = await asked([text("Title"), text("Amount")], errorOf);
  const again = await (await open()).submit({ Title: "Taxi", Amount: "lots" });
  expect(discord.messages.at(-1)).toMatchObject({ text: "Mend it", onlyFor: ada.id });
  expect(again.fields).toMatchObject([{ value: "Taxi" }, { value: "lots", error: "Not a number" }]);
  expect(await again.submit({ Amount: "12" })).toBeUndefined();
  await adapter.send(reply("Filed", { address: submissions[1].address }));
  expect(discord.messages.at(-1)).toMatchObject({ text: "Filed", place: "thread", onlyFor: undefined });
});

it("keeps a text too long to show, if it is left blank", async () => {
  const fields = [text("Log", { required: true, value: "x".repeat(4001) })];
  const { open, submissions } = await asked(fields);
  await (await open()).submit({});
  expect(submissions.map(({ values }) => values)).toEqual([{}]);
});

it("is submitted once with two instances connected", async () => {
  const { addInstance, inbox, open, submissions } = await asked([text("Title")]);
  const other = await addInstance();
  await other.start(inbox);
  await (await open()).submit({ Title: "Taxi" });
  await other.stop();
  expect(submissions).toHaveLength(1);
});

describe("a form of more than five fields", () => {
  const values = Object.fromEntries([..."ABCDEFGHIJK"].map((id) => [id, `${id}-value`]));
  const fields = Object.keys(values).map((id) => text(id, {}, { secret: id === "A" }));

  it("takes several modals, is submitted whole, and stores no secret on the way", async () => {
    const { discord, ada, records, open, submissions } = await asked(fields);
    const stored = [];
    const set = records.set.bind(records);
    records.set = (...args) => stored.push(args[1]) && set(...args);
    const form = await open();
    expect(form.title).toBe("Ticket (1/3)");
    expect(await form.submit(values)).toBeUndefined();
    expect(submissions.map((each) => each.values)).toEqual([values]);
    expect(JSON.stringify(stored)).toMatch(/K-value/);
    expect(JSON.stringify(stored)).not.toMatch(/A-value/);
    expect(discord.messages.slice(1).map(({ onlyFor }) => onlyFor)).toEqual([ada.id, ada.id]);
  });

  it("asks again only for what was wrong, and for secrets", async () => {
    const { open } = await asked(fields, ({ id, value }) => (value === "H-value" ? `Bad ${id}` : undefined));
    const again = await (await open()).submit(values);
    expect(again.fields).toMatchObject([{ label: "H", error: "Bad H" }, { label: "A" }]);
    expect(await again.submit({ H: "better" })).toBeUndefined();
  });

  it("starts again, rather than go without its first pages, once those are gone", async () => {
    const { discord, ada, open } = await asked(fields);
    await (await open()).submit(values);
    expect((await discord.openForm(ada, discord.messages.at(-1).buttons[0])).title).toBe("Ticket (1/3)");
  });
});
