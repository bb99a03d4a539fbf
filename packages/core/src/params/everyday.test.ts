import { describe, expect, test } from "vitest";
import { isSlipOf } from "../language/slip.ts";
import { extract } from "./index.ts";

// A Wednesday.
const situation = { now: Date.parse("2027-03-10T09:00:00Z"), timezone: "UTC", locale: undefined };
const text = { type: "string" };
const date = { type: "string", format: "date" };

const reader =
  (title, properties, required = [], options = {}) =>
  (said, context) =>
    extract(
      said,
      { input: { type: "object", properties, required }, options },
      { ...situation, asked: [], known: {}, phrasing: [title, title, "what did they buy?"], ...context },
    );

describe("a meeting", () => {
  const meeting = reader(
    "Book a room",
    {
      date,
      time: { type: "string", pattern: "^\\d\\d:\\d\\d$" },
      duration_minutes: { type: "integer", minimum: 15 },
      attendees: { type: "integer" },
      title: text,
    },
    ["date"],
  );

  test.each([
    ["for 2 hours", { duration_minutes: 120 }],
    ["half an hour", { duration_minutes: 30 }],
    ["a quarter of an hour", { duration_minutes: 15 }],
    ["an hour and a half", { duration_minutes: 90 }],
    ["two and a half hours", { duration_minutes: 150 }],
    ["1 hour and 15 mins for 4 people", { duration_minutes: 75, attendees: 4 }],
    ["一个半小时", { duration_minutes: 90 }],
    ["半个小时", { duration_minutes: 30 }],
    ["from 2 to 4pm", { time: "14:00", duration_minutes: 120 }],
    ["move it from 2pm to 3pm", { time: "15:00" }],
    ["a room for five tomorrow", { attendees: 5, date: "2027-03-11" }],
    ["call it Sprint review", { title: "Sprint review" }],
    ["book a cosy room", {}],
  ])("reads %s", (said, values) => expect(meeting(said).values).toEqual(values));

  test.each([
    ["change the title to Lunch and learn", { title: "Lunch and learn" }],
    ["no title", { title: null }],
    ["the week after", { date: "2027-03-19" }],
  ])("is amended by %s", (said, values) => {
    expect(meeting(said, { known: { date: "2027-03-12", title: "Lunch" } }).values).toEqual(values);
  });
});

describe("a period", () => {
  const leave = reader("Request leave", { start_date: date, end_date: date });
  const days = (...given) => Object.values(leave(...given).values);

  test.each([
    ["for two weeks from 5 April", "2027-04-05", "2027-04-18"],
    ["3 days starting Monday", "2027-03-15", "2027-03-17"],
    ["the 29th off", "2027-03-29", "2027-03-29"],
    ["tomorrow, and sorry for being 3 days late", "2027-03-11", "2027-03-11"],
    ["the first week of May", "2027-05-01", "2027-05-07"],
    ["the last week of April", "2027-04-24", "2027-04-30"],
    ["NEXT WEEKS LEAVE", "2027-03-15", "2027-03-21"],
    ["tomorrows leave", "2027-03-11", "2027-03-11"],
  ])("reads %s", (said, ...expected) => expect(days(said)).toEqual(expected));

  test("counts from what is known", () => {
    const known = { start_date: "2027-03-01", end_date: "2027-03-07" };
    expect(days("and the week before?", { known })).toEqual(["2027-02-22", "2027-02-28"]);
    expect(days("make it 2 weeks", { known })).toEqual(["2027-03-01", "2027-03-14"]);
  });

  test.each([
    ["2027-06-14", "2027-06-18", "no, start on the 15th", { start_date: "2027-06-15" }],
    ["2027-06-14", "2027-06-18", "make it the 15th to the 17th", { start_date: "2027-06-15", end_date: "2027-06-17" }],
    ["2027-06-14", "2027-06-14", "no, Tuesday", { start_date: "2027-06-15", end_date: "2027-06-15" }],
    ["2027-06-28", "2027-07-02", "until the 30th", { end_date: "2027-06-30" }],
    ["2027-06-28", "2027-06-30", "until the 2nd", { end_date: "2027-07-02" }],
    ["2027-06-14", "2027-06-14", "no, tomorrow", { start_date: "2027-03-11", end_date: "2027-03-11" }],
    ["2027-06-14", "2027-06-14", "request leave on Friday", { start_date: "2027-03-12", end_date: "2027-03-12" }],
    ["2027-06-30", "2027-06-30", "no, the 1st", { start_date: "2027-07-01", end_date: "2027-07-01" }],
    ["2025-03-01", "2025-03-31", "and in December?", { start_date: "2025-12-01", end_date: "2025-12-31" }],
    ["2027-05-10", "2027-06-12", "no, until the 15th", { end_date: "2027-06-15" }],
    ["2027-06-08", "2027-06-12", "no, until the 30th", { end_date: "2027-06-30" }],
    ["2027-06-07", "2027-06-18", "no, until Thursday", { end_date: "2027-06-17" }],
    ["2025-12-01", "2025-12-31", "and in January?", { start_date: "2026-01-01", end_date: "2026-01-31" }],
    ["2025-01-01", "2025-12-31", "and in March", { start_date: "2025-03-01", end_date: "2025-03-31" }],
    ["2026-11-25", "2026-12-05", "no, from the 26th", { start_date: "2026-11-26" }],
    ["2027-04-01", "2027-04-05", "no, start on the 28th", { start_date: "2027-03-28" }],
    ["2027-03-12", "2027-03-12", "no, Monday", { start_date: "2027-03-15", end_date: "2027-03-15" }],
    ["2025-05-01", "2025-05-31", "and in June?", { start_date: "2025-06-01", end_date: "2025-06-30" }],
    ["2027-01-01", "2027-12-31", "no, Friday", { start_date: "2027-03-12", end_date: "2027-03-12" }],
  ])("after %s to %s, reads %s", (start_date, end_date, said, values) => {
    expect(leave(said, { known: { start_date, end_date } }).values).toEqual(values);
  });

  test.each([
    ["2027-06-01", "no, the 30th", "2027-05-30", "2027-06-30"],
    ["2027-06-22", "no, the 3rd", "2027-06-03", "2027-07-03"],
    ["2027-06-18", "no, Monday", "2027-06-14", "2027-06-21"],
  ])("asks after %s which day is meant by %s", (day, said, ...days) => {
    const { problems } = reader("Book a desk", { day: date })(said, { known: { day } });
    expect(problems).toMatchObject([{ param: "day", kind: "ambiguous", choices: days.map((value) => ({ value })) }]);
  });

  test("a day in doubt leaves neither end as it was", () => {
    const { problems } = leave("no, the 25th", { known: { start_date: "2027-06-01", end_date: "2027-06-01" } });
    expect(problems.map(({ param }) => param)).toEqual(["start_date", "end_date"]);
  });

  const booking = reader("Request leave", { start_date: date, end_date: date }, ["start_date", "end_date"]);

  test.each(["leave from 5 April", "I'm off from the 5th of April"])("%s has no last day yet", (said) => {
    expect(booking(said).values).toEqual({ start_date: "2027-04-05" });
  });

  test.each(["same day", "same day thanks", "just that day", "That day only.", "就当天"])(
    "ends on its first day after %s",
    (said) => {
      const asked = { asked: ["end_date"], known: { start_date: "2027-04-05" } };
      expect(booking(said, asked).values).toEqual({ end_date: "2027-04-05" });
    },
  );
});

describe("money", () => {
  const expense = reader(
    "File an expense",
    { amount: { type: "number" }, currency: { enum: ["USD", "CAD", "EUR", "GBP"] } },
    ["amount"],
  );

  test.each([
    ["€12", "EUR"],
    ["12 pounds", "GBP"],
    ["12 Canadian dollars", "CAD"],
    ["12欧元", "EUR"],
  ])("%s is in %s", (said, currency) => expect(expense(said).values).toEqual({ amount: 12, currency }));

  test.each([
    ["$12", "ambiguous"],
    ["¥12", "not-a-choice"],
  ])("%s is asked about", (said, kind) => expect(expense(said).problems).toMatchObject([{ param: "currency", kind }]));
});

describe("free text", () => {
  const book = reader("Add a book", { title: text, author: text }, ["title"]);
  const ticket = reader("Open a ticket", { summary: text, tags: { type: "array", items: text } }, ["summary"]);

  test.each(["The Old Man and the Sea", "war and peace"])("%s is one answer", (title) => {
    expect(book(title, { asked: ["title"] }).values).toEqual({ title });
  });

  test("an author follows 'by'", () => {
    expect(book('add the book "Kim" by Kipling').values).toEqual({ title: "Kim", author: "Kipling" });
    expect(book("by tolstoy", { asked: ["title"] }).values).toEqual({ author: "tolstoy" });
  });

  test.each([
    ["open a ticket: the lift on floor 3 is stuck", "the lift on floor 3 is stuck"],
    ["open a ticket about the lift", "the lift"],
    ["my laptop won't boot", "my laptop won't boot"],
    ["open a new ticket today", undefined],
  ])("the summary of %j is %j", (said, summary) => expect(ticket(said).values.summary).toBe(summary));

  test("a list is announced once", () => {
    expect(ticket("tags network, vpn and wifi", { known: { summary: "x" } }).values).toEqual({
      tags: ["network", "vpn", "wifi"],
    });
  });
});

describe("choices", () => {
  const options = { customer: [{ value: "C1", label: "Globex Trading" }] };
  const orders = reader("Orders", { status: { enum: ["delivered", "closed"] }, customer: text }, [], options);

  test.each([
    ["the deliverd ones", { status: "delivered" }],
    ["close those", {}],
    ["what did Globex purchase?", { customer: "C1" }],
    ["what did globex buy?", { customer: "C1" }],
  ])("reads %s", (said, values) => expect(orders(said).values).toEqual(values));

  test.each([
    ["ordrs", "orders", true],
    ["odrers", "orders", true],
    ["orrders", "orders", true],
    ["borders", "orders", false],
    ["stick", "stock", false],
    ["sock", "stock", false],
  ])("%s is a slip of %s: %s", (typed, meant, is) => expect(isSlipOf(typed, meant)).toBe(is));
});
