import { describe, expect, it } from "vitest";
import { connect } from "../test/harness.ts";

const line = { kind: "text", multiline: false, secret: false };
const options = ["Low", "High"].map((label, index) => ({ label, value: `o${index}` }));
const field = (id, control, more) => ({ id, label: id, required: false, control, ...more });
const formOf = (fields, title = "Ticket") => ({ title, fields, labels: { submit: "Submit", cancel: "Cancel" } });

/** Ada has a button that opens a form with these fields. */
async function offered(fields, options = {}) {
  const parts = await connect(options);
  const { slack, adapter, inbox, reply, ada } = parts;
  const said = await slack.say(ada, "hello", { place: "channel" });
  await adapter.send(
    reply("Details?", { buttons: [{ label: "Fill in", value: "v", style: "primary", opensForm: true }] }),
  );
  const submissions = [];
  inbox.openForm = async () => ({ kind: "form", form: formOf(fields) });
  inbox.submitForm = async (submission) => submissions.push(submission) && { kind: "accepted" };
  return { ...parts, said, submissions, open: () => slack.openForm(ada, slack.messages[0].buttons[0]) };
}

describe.each(["http", "socket"])("over %s", (mode) => {
  it("shows native pickers with what is known, and hands the values over without posting them", async () => {
    const { slack, open, submissions, said, ada, received } = await offered(
      [
        field("details", { ...line, multiline: true }, { required: true }),
        field("city", line, { group: "Address", value: "Oslo" }),
        field("count", { kind: "number", integer: true }, { value: "2" }),
        field("day", { kind: "date" }, { value: "2027-03-10" }),
        field("time", { kind: "time" }),
        field("level", { kind: "choice", options, multiple: false }, { value: ["o1"] }),
        field("tags", { kind: "choice", options, multiple: true }),
      ],
      { mode },
    );
    const form = await open();
    expect(form.fields.map(({ label, control, value }) => `${label}, ${control}, ${value}`)).toEqual([
      ...["details, multiline, ", "Address: city, text, Oslo", "count, number, 2", "day, date, 2027-03-10"],
      ...["time, time, ", "level, choice, High", "tags, choice, "],
    ]);
    expect(await form.submit({ details: "a <b>\n&", city: "", time: "09:30", tags: ["Low", "High"] })).toBeUndefined();
    const values = {
      details: "a <b>\n&",
      city: "",
      count: "2",
      day: "2027-03-10",
      time: "09:30",
      level: ["o1"],
      tags: ["o0", "o1"],
    };
    expect(submissions).toMatchObject([
      { button: "v", sender: { id: ada.account }, address: { thread: said.thread }, values },
    ]);
    expect([slack.messages.length, received.length, slack.violations]).toEqual([1, 1, []]);
  });

  it("shows an error beside its field, and keeps what was typed", async () => {
    const fields = [field("part", line), field("note", line)];
    const { inbox, open } = await offered(fields, { mode });
    inbox.submitForm = async () => ({
      kind: "invalid",
      form: formOf([{ ...fields[0], error: "No such part." }, fields[1]]),
    });
    const again = await (await open()).submit({ part: "K9", note: "soon" });
    expect(again.fields).toMatchObject([
      { value: "K9", error: "No such part." },
      { value: "soon", error: undefined },
    ]);
  });
});

it("redraws the form for an error that has no field in it", async () => {
  const fields = [field("part", line)];
  const { slack, inbox, open, ada } = await offered(fields);
  const form = formOf([...fields, field("reason", line, { error: "Needed for K9." })]);
  inbox.submitForm = async () => ({ kind: "invalid", form, message: "A reason is needed." });
  const again = await (await open()).submit({ part: "K9" });
  expect([again.fields.length, slack.modalText(ada), slack.violations]).toEqual([2, "A reason is needed.", []]);
});

it("opens a modal within the trigger's three seconds, however long the form takes", async () => {
  const { slack, inbox, clock, open, ada } = await offered([]);
  let finish;
  inbox.openForm = () => new Promise((resolve) => (finish = resolve));
  const opening = open();
  await expect.poll(() => finish).toBeDefined();
  await clock.advance(1000);
  await expect.poll(() => slack.modalText(ada)).toBe("…");
  await clock.advance(10_000);
  finish({ kind: "form", form: formOf([field("part", line)]) });
  expect([(await opening).fields.length, slack.violations]).toEqual([1, []]);
});

it("tells a refusal to the presser alone", async () => {
  const { slack, inbox, open, ada } = await offered([field("part", line)]);
  inbox.submitForm = async () => ({ kind: "refused", message: "Too late." });
  expect([await (await open()).submit({}), slack.modalText(ada)]).toEqual([undefined, "Too late."]);
  inbox.openForm = async () => ({ kind: "refused", message: "Not *yours*." });
  expect(await open()).toBeUndefined();
  expect(slack.messages.at(-1)).toMatchObject({ text: "Not *yours*.", onlyFor: ada.id });
});

it("stays within Slack's limits, with the fields that matter most", async () => {
  const { slack, inbox, open } = await offered([]);
  const odd = [
    field("long", line, { value: "x".repeat(3001) }),
    field("day", { kind: "date" }, { value: "31 February", error: "No such day." }),
    field("count", { kind: "number", integer: true }, { value: "a few", label: "l".repeat(2001) }),
    field("none", { kind: "choice", options: [], multiple: false }),
    field("mail", { ...line, format: "email" }, { value: "kim@" }),
  ];
  const many = Array.from({ length: 120 }, (_, index) => field(`f${index}`, line, { required: index === 119 }));
  inbox.openForm = async () => ({
    kind: "form",
    form: formOf([...odd, ...many], "A title that is longer than Slack allows"),
  });
  const { fields } = await open();
  expect(fields.slice(0, 4).map(({ control, value }) => `${control} ${value}`)).toEqual([
    "text 31 February",
    "text a few",
    "text ",
    "text kim@",
  ]);
  expect([fields.length, fields.at(-1).label, slack.violations]).toEqual([99, "f119", []]);
});

it("doesn't clear a secret that is left blank", async () => {
  const { open, submissions } = await offered([field("pin", { ...line, secret: true }), field("note", line)]);
  await (await open()).submit({});
  await (await open()).submit({ pin: "4471" });
  expect(submissions.map(({ values }) => values)).toEqual([{ note: "" }, { pin: "4471", note: "" }]);
});
