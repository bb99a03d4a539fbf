import { expect, it } from "vitest";
import { connect } from "../test/harness.ts";

const text = (more) => ({ kind: "text", multiline: false, secret: false, ...more });
const choice = (labels, multiple = false) => ({
  kind: "choice",
  multiple,
  options: labels.map((label, index) => ({ label, value: `o${index}` })),
});
const field = (label, control, more) => ({ id: label.toLowerCase(), label, control, required: false, ...more });
const formOf = (fields) => ({ title: "New ticket", fields, labels: { submit: "Send", cancel: "Cancel" } });

/** Ada is asked in a channel, and opens a form with these fields. `answers` are the core's to what she submits. */
async function opened(fields, ...answers) {
  const parts = await connect();
  const { teams, adapter, ada, inbox, reply } = parts;
  const submitted = [];
  inbox.openForm = async ({ sender }) =>
    sender.id === ada.account ? { kind: "form", form: formOf(fields) } : { kind: "refused", message: "Not <b>yours." };
  inbox.submitForm = async (submission) => {
    submitted.push(submission);
    return answers.shift() ?? { kind: "accepted" };
  };
  await teams.say(ada, "ticket", { place: "channel", mention: true });
  await adapter.send(
    reply("What is wrong?", { buttons: [{ label: "Fill in", value: "s.n.0", style: "primary", opensForm: true }] }),
  );
  const [button] = teams.messages[0].buttons;
  return { ...parts, submitted, button, form: await teams.openForm(ada, button) };
}

it("shows each field with its own picker, under its group, and filled with what is known", async () => {
  const { form } = await opened([
    field("Details", text({ multiline: true }), { required: true, value: "a\nb", hint: "What happened" }),
    field("Hours", { kind: "number", integer: false }, { value: "1.5" }),
    field("Day", { kind: "date" }, { group: "Due", value: "2027-01-04" }),
    field("Time", { kind: "time" }, { group: "Due", value: "09:30" }),
    field("Teams", choice(["Ops", "Web", "HR"], true), { value: ["o0", "o2"] }),
    field("Service", choice([..."abcdefghijklmnop"]), { value: "o1" }),
  ]);
  expect(form.title).toBe("New ticket");
  expect(form.fields.map(({ label, control, value }) => [label, control, value])).toEqual([
    ["Details *", "multiline", "a\nb"],
    ["Hours", "number", "1.5"],
    ["Due: Day", "date", "2027-01-04"],
    ["Due: Time", "time", "09:30"],
    ["Teams", "choice", "Ops, HR"],
    ["Service", "choice", "b"],
  ]);
});

it.each([
  [{ kind: "number", integer: true }, "9007199254740993"],
  [{ kind: "number", integer: true }, "a dozen"],
  [{ kind: "date" }, "next Friday"],
])("keeps in a text box what the picker for %j would lose: %s", async (control, value) => {
  const { form } = await opened([field("Value", control, { value })]);
  expect(form.fields).toMatchObject([{ control: "text", value }]);
});

it("hands over what was entered, clears what was emptied, and keeps a secret that was left blank", async () => {
  const { form, submitted, received, ada } = await opened([
    field("Form", text(), { value: "old" }),
    field("Fields", text()),
    field("Key", text({ secret: true })),
    field("Teams", choice(["Ops", "Web"], true)),
    field("Tags", choice(["New"], true), { value: ["o0"] }),
  ]);
  expect(await form.submit({ Form: "", Fields: "a, b", Teams: ["Ops", "Web"], Tags: [] })).toBeUndefined();
  expect(submitted).toMatchObject([{ button: "s.n.0", sender: { id: ada.account }, address: received[0].address }]);
  expect(submitted[0].values).toEqual({ form: "", fields: "a, b", teams: ["o0", "o1"], tags: [] });
});

it("stays open with each error under its field, and puts nothing in the chat", async () => {
  const fields = [field("Key", text({ secret: true })), field("Host", text())];
  const again = formOf([
    { ...fields[0], error: "Too *short*." },
    { ...fields[1], value: "db1" },
  ]);
  const { teams, form, submitted, received } = await opened(fields, { kind: "invalid", form: again, message: "" });
  const second = await form.submit({ Key: "hunter2", Host: "db1" });
  expect(second.fields).toMatchObject([
    { value: "", error: "Too *short*." },
    { value: "db1", error: undefined },
  ]);
  expect(await second.submit({ Key: "hunter2hunter2" })).toBeUndefined();
  expect(submitted[1].values).toEqual({ key: "hunter2hunter2", host: "db1" });
  expect(submitted[1].id).not.toBe(submitted[0].id);
  expect(teams.cards.at(-1).body[0].style).toBe("password");
  expect(JSON.stringify([teams.messages, teams.cards, received])).not.toContain("hunter2");
});

it("tells someone else, and only them, that the form isn't theirs", async () => {
  const { teams, button } = await opened([field("Host", text(), { value: "db1" })]);
  const bo = teams.addPerson({ name: "Bo" });
  expect(await teams.openForm(bo, button)).toBeUndefined();
  expect([teams.notices, teams.messages.length]).toEqual([[{ to: bo.id, text: "Not ‹b›yours." }], 1]);
});
