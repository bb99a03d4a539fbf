import { expect, test } from "vitest";
import { awaitsReply, isFresh, keyOf, seenUpTo, timeline } from "./timeline.ts";

const yes = { label: "Yes", value: "y", style: "primary" };
const no = { label: "No", value: "n", style: "default" };
const useful = { label: "Useful", value: "u", style: "quiet" };

const text = (id, words = id) => ({ kind: "text", id, at: 0, text: words });
const reply = (id, ...buttons) => ({ kind: "reply", id, at: 0, markdown: id, buttons });
const press = (button) => ({ kind: "press", id: "press", at: 0, reply: "question", button });
const question = reply("question", yes, no, useful);

const statesAfter = (entries, unsent = []) =>
  timeline([question, ...entries], unsent)[0].buttons.map(({ state }) => state);

test("a message is listed once, whether it is in the transcript yet or not", () => {
  const unsent = [text("a"), text("b")].map((said) => ({ said }));
  expect(timeline([text("a")], unsent).map(keyOf)).toEqual(["said:a", "said:b"]);
});

test("a press spends the question's buttons at once, and marks the chosen one", () => {
  expect(statesAfter([], [{ said: press(no) }])).toEqual(["spent", "chosen", "open"]);
});

test("a typed answer or a newer question spends them too, and a mere remark doesn't", () => {
  expect(statesAfter([text("yes")])).toEqual(["spent", "spent", "open"]);
  expect(statesAfter([reply("newer", yes)])).toEqual(["spent", "spent", "open"]);
  expect(statesAfter([reply("remark")])).toEqual(["open", "open", "open"]);
});

test("a press that wasn't sent spends nothing", () => {
  const failed = { said: press(yes), failure: "Offline." };
  expect(statesAfter([], [failed])).toEqual(["open", "open", "open"]);
  expect(awaitsReply(timeline([question], [failed]))).toBe(false);
});

test("a message that is in the transcript has no failure", () => {
  expect(timeline([text("a")], [{ said: text("a"), failure: "Offline." }])).toEqual([
    { kind: "said", said: text("a") },
  ]);
});

test("a refused message stays above those that were written after it", () => {
  const refused = { said: { ...text("b"), at: 5 }, failure: "Too long.", isHeld: true };
  const items = timeline([text("a"), { ...text("c"), at: 9 }], [refused]);
  expect([items.map(keyOf), awaitsReply(items)]).toEqual([["said:a", "said:b", "said:c"], true]);
});

test("a quiet button leaves the question open, adds no message and awaits no reply", () => {
  const items = timeline([question, press(useful)], []);
  expect(statesAfter([press(useful)])).toEqual(["open", "open", "chosen"]);
  expect(items).toHaveLength(1);
  expect(awaitsReply(items)).toBe(false);
});

test("a card stays open whatever is said or asked, and ends no question", () => {
  const card = { ...reply("card", yes), replaceable: true };
  expect(timeline([card, text("hello"), question], [])[0].buttons).toMatchObject([{ state: "open" }]);
  expect(statesAfter([card])).toEqual(["open", "open", "open"]);
});

test("a replacement takes the place of its reply, or comes last if that is gone", () => {
  const closed = { ...reply("closed"), replaces: "card" };
  const shown = (entries) => timeline(entries, []).map((item) => item.reply?.markdown ?? item.said.text);
  expect(shown([text("card"), reply("card", yes), text("hello"), closed])).toEqual(["card", "closed", "hello"]);
  expect(timeline([reply("card", yes), closed], [])).toMatchObject([{ buttons: [] }]);
  expect(shown([text("hello"), closed])).toEqual(["hello", "closed"]);
});

test("what has been seen ends with the newest reply", () => {
  expect(seenUpTo([])).toBe(0);
  expect(
    seenUpTo([
      { ...question, at: 5 },
      { ...text("yes"), at: 9 },
    ]),
  ).toBe(5);
});

test("a conversation is fresh before the first message and after starting over", () => {
  const asked = [text("a"), reply("b")];
  expect(isFresh(timeline([], []))).toBe(true);
  expect(isFresh(timeline(asked, []))).toBe(false);
  expect(isFresh(timeline([...asked, text("c", "!reset"), reply("d")], []))).toBe(true);
});

test("a result's action ends no question, and can be pressed again once its press is answered", () => {
  const flag = { label: "Flag", value: "f", style: "default", lasting: true };
  const result = (id) => ({ ...reply(id, flag), replaceable: true });
  const stateAfter = (...entries) => timeline([result("question"), ...entries], [])[0].buttons[0].state;
  expect(statesAfter([result("result")])).toEqual(["open", "open", "open"]);
  expect(stateAfter(text("hi"), reply("newer", yes))).toBe("open");
  expect([stateAfter(press(flag)), stateAfter(press(flag), reply("done"))]).toEqual(["chosen", "open"]);
});

test("a submitted form goes under its question, and spends no question that answered it first", () => {
  const fill = { label: "Fill in", value: "f", style: "primary", opensForm: true };
  const items = timeline([reply("question", fill), reply("sure", yes), press(fill)], []);
  expect(items.map(keyOf)).toEqual(["reply:question", "said:press", "reply:sure"]);
  expect([items[0].buttons[0].state, items[2].buttons[0].state, awaitsReply(items)]).toEqual(["chosen", "open", false]);
});
