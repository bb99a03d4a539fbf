import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { extract } from "./index.ts";

// A Wednesday.
const now = Date.parse("2027-03-10T09:00:00Z");
const date = { type: "string", format: "date" };

function reader(properties, { required = [], phrasing = [], options = {} } = {}) {
  const form = { input: { type: "object", properties, required }, options };
  return (text, context = {}) =>
    extract(text, form, {
      now,
      timezone: "Europe/Paris",
      locale: undefined,
      asked: [],
      known: {},
      phrasing,
      ...context,
    });
}

const orders = reader(
  {
    start_date: { ...date, "x-prefer": "past" },
    end_date: date,
    status: { type: "string", enum: ["pending", "paid", "shipped"], "x-synonyms": { shipped: ["delivered"] } },
    customer: { type: "string" },
    requester: { type: "string", format: "email", "x-caller": "email" },
  },
  {
    required: ["start_date", "end_date"],
    phrasing: ["Order look-up", "Lists orders in a date range."],
    options: {
      customer: [
        { value: "C1", label: "Acme Trading" },
        { value: "C2", label: "Acme Foods" },
        { value: "C3", label: "Globex Corporation" },
      ],
    },
  },
);

const weather = reader(
  { city: { type: "string" }, date },
  {
    required: ["city"],
    phrasing: ["Weather", "Gives the weather forecast.", "will it rain in Paris?", "查天气", "天气预报"],
  },
);

describe("dates", () => {
  const day = reader({ date });
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ["tomorrow", "2027-03-11"],
    ["the day after tomorrow", "2027-03-12"],
    ["Monday", "2027-03-15"],
    ["last Friday", "2027-03-05"],
    ["Tuesday next week", "2027-03-16"],
    ["in three weeks", "2027-03-31"],
    ["2 weeks from Friday", "2027-03-26"],
    ["two days before 1 May", "2027-04-29"],
    ["the twenty-first of  June", "2027-06-21"],
    ["on the 5th", "2027-04-05"],
    ["Friday, March 19", "2027-03-19"],
    ["29 February", "2028-02-29"],
    ["25/12/2027", "2027-12-25"],
    ["后天", "2027-03-12"],
    ["大前天", "2027-03-07"],
    ["两周后", "2027-03-24"],
    ["下周三", "2027-03-17"],
    ["查一下周五", "2027-03-12"],
    ["马上周五", "2027-03-12"],
    ["看一下下周三", "2027-03-17"],
    ["二零二八年五月三日", "2028-05-03"],
  ])("reads %s in every process zone", (text, expected) => {
    for (const zone of ["UTC", "Pacific/Kiritimati", "America/Los_Angeles"]) {
      vi.stubEnv("TZ", zone);
      expect(day(text).values).toEqual({ date: expected });
    }
  });

  test("today is the caller's day", () => {
    expect(day("today", { timezone: "Pacific/Honolulu" }).values).toEqual({ date: "2027-03-09" });
  });

  test("the order of day and month comes from the locale, or is asked about", () => {
    expect(day("03/04/2027", { locale: "en-GB" }).values).toEqual({ date: "2027-04-03" });
    expect(day("03/04/2027", { locale: "en-US" }).values).toEqual({ date: "2027-03-04" });
    expect(day("03/04/2027")).toMatchObject({
      problems: [{ kind: "ambiguous", choices: [{ value: "2027-03-04" }, { value: "2027-04-03" }] }],
    });
  });

  test.each(["31 February", "2027-02-29", "April 31st", "2月30日"])("%s is no date", (text) => {
    expect(day(text).problems).toEqual([{ param: "date", given: text, kind: "no-such-date" }]);
  });

  test.each(["the second one", "may I ask", "we sat down", "the 5th floor", "the week before"])(
    "finds none in %s",
    (text) => {
      expect(day(text).values).toEqual({});
    },
  );
});

describe("ranges", () => {
  test.each([
    ["last week", "2027-03-01", "2027-03-07"],
    ["in February", "2027-02-01", "2027-02-28"],
    ["from 1 to 5 March", "2027-03-01", "2027-03-05"],
    ["between 28 Dec and 3 Jan", "2026-12-28", "2027-01-03"],
    ["March to May 2025", "2025-03-01", "2025-05-31"],
    ["last 7 days", "2027-03-04", "2027-03-10"],
    ["since Monday", "2027-03-08", "2027-03-10"],
    ["Q4 2026", "2026-10-01", "2026-12-31"],
    ["yesterday's", "2027-03-09", "2027-03-09"],
    ["until Friday", undefined, "2027-03-05"],
    ["before March", undefined, "2027-02-28"],
    ["上个月", "2027-02-01", "2027-02-28"],
    ["3月1日到5日", "2027-03-01", "2027-03-05"],
  ])("reads %s", (text, start_date, end_date) => {
    expect(orders(text)).toEqual({
      values: { start_date, end_date },
      problems: [],
      guessed: [],
      unexplained: [],
      unused: [],
    });
  });

  test("a day fills the end that was asked for, unless it corrects the other", () => {
    const context = { asked: ["end_date"], known: { start_date: "2027-03-01" } };
    expect(orders("Tuesday", context).values).toEqual({ end_date: "2027-03-09" });
    expect(orders("no, Tuesday", context).values).toEqual({ start_date: "2027-03-09" });
  });

  test("a trip's return is never assumed", () => {
    const trip = reader({ departure_date: date, return_date: date });
    expect(trip("tomorrow").values).toEqual({ departure_date: "2027-03-11" });
    expect(trip("back on the 20th, leaving Friday").values).toEqual({
      departure_date: "2027-03-12",
      return_date: "2027-03-20",
    });
  });
});

describe("times", () => {
  const clock = reader({ time: { type: "string", pattern: "^\\d\\d:\\d\\d$" } });
  const meeting = reader({ at: { type: "string", format: "date-time" } });

  test.each([
    ["3pm", "15:00"],
    ["quarter to five in the evening", "16:45"],
    ["12am", "00:00"],
    ["下午三点半", "15:30"],
  ])("reads %s", (text, time) => {
    expect(clock(text).values).toEqual({ time });
  });

  test("asks whether a bare hour is morning or afternoon", () => {
    expect(clock("at 5").problems).toMatchObject([
      { kind: "ambiguous", choices: [{ value: "05:00" }, { value: "17:00" }] },
    ]);
  });

  test("a moment has the caller's offset on that day", () => {
    expect(meeting("1 April at 3pm").values).toEqual({ at: "2027-04-01T15:00:00+02:00" });
    expect(meeting("28 March at 2:30am").problems).toMatchObject([{ kind: "invalid" }]);
  });

  test("a time in another zone is never read as the caller's", () => {
    expect(meeting("tomorrow 3pm UTC").values).toEqual({ at: "2027-03-11T15:00:00Z" });
    expect(meeting("tomorrow 3pm CST").problems).toMatchObject([{ kind: "invalid" }]);
    expect(meeting("明晚八点").values).toEqual({ at: "2027-03-11T20:00:00+01:00" });
  });

  test("a correction keeps the part that it doesn't mention", () => {
    const known = { at: "2027-03-12T15:00:00+01:00" };
    expect(meeting("no, Tuesday", { known }).values).toEqual({ at: "2027-03-16T15:00:00+01:00" });
    expect(meeting("make it 4pm", { known }).values).toEqual({ at: "2027-03-12T16:00:00+01:00" });
  });
});

describe("numbers and booleans", () => {
  const pay = reader({ amount: { type: "number" } }, { required: ["amount"] });
  const stay = reader({
    guests: { type: "integer" },
    nights: { type: "integer" },
    include_breakfast: { type: "boolean" },
  });

  test.each([
    ["$13,000.50", 13000.5],
    ["two hundred and six", 206],
    ["two and a half million", 2500000],
    ["1.5k", 1500],
    ["三千五百", 3500],
    ["40, sorry, 50", 50],
    ["50 on March 5", 50],
    ["the second one", undefined],
  ])("reads %s", (text, amount) => {
    expect(pay(text).values).toEqual({ amount });
  });

  test("the locale decides what a separator means", () => {
    expect(pay("1.234", { locale: "de-DE" }).values).toEqual({ amount: 1234 });
    expect(pay("1.234", { locale: "not a locale" }).values).toEqual({ amount: 1.234 });
  });

  test("each number goes to the parameter that its unit names", () => {
    expect(stay("3 nights for two people, without breakfast")).toMatchObject({
      values: { nights: 3, guests: 2, include_breakfast: false },
      unexplained: [],
    });
  });

  test("a bare number corrects the one that is known", () => {
    expect(stay("make it 5", { known: { nights: 3 } }).values).toEqual({ nights: 5 });
  });

  test("yes is a value only as an answer", () => {
    expect(stay("yes please", { asked: ["include_breakfast"] }).values).toEqual({ include_breakfast: true });
    expect(stay("yes please").values).toEqual({});
  });
});

describe("choices", () => {
  test.each([
    ["only the delivered ones", { status: "shipped" }],
    ["not paid, shipped", { status: "shipped" }],
    ["paid\nactually pending", { status: "pending" }],
    ["any status", { status: null }],
    ["and for globex?", { customer: "C3" }],
    ['status=PAID customer="Acme Foods"', { status: "paid", customer: "C2" }],
  ])("explains all of %j", (text, values) => {
    expect(orders(text, { known: { status: "paid" } })).toEqual({
      values,
      problems: [],
      guessed: [],
      unexplained: [],
      unused: [],
    });
  });

  test.each([
    ["orders for Acme", "ambiguous"],
    ["paid or shipped", "ambiguous"],

    ["orders for Initech", "not-a-choice"],
  ])("asks about %s", (text, kind) => {
    const { values, problems } = orders(text);
    expect(values).toEqual({});
    expect(problems).toMatchObject([{ kind }]);
  });

  test("lists hold every choice and code that is named", () => {
    const tag = reader({
      labels: { type: "array", items: { enum: ["bug", "in_progress"] } },
      ids: { type: "array", items: { type: "string", pattern: "^T-\\d+$" } },
    });
    expect(tag("t-1, T-22 and (T-3): bugs, In progress").values).toEqual({
      ids: ["T-1", "T-22", "T-3"],
      labels: ["bug", "in_progress"],
    });
    expect(tag("also T-4", { known: { ids: ["T-1"] } }).values).toEqual({ ids: ["T-1", "T-4"] });
    expect(tag("those").values).toEqual({});
  });

  test("never reads a parameter that comes from the caller", () => {
    expect(orders("requester=boss@example.com", { asked: ["requester"] }).values).toEqual({});
  });
});

describe("free text", () => {
  test.each([
    ["weather in São Paulo tomorrow", "São Paulo"],
    ["weather in paris", "paris"],
    ["weather\nin new york", "new york"],
    ["Is it cold in Portland, Maine?", "Portland, Maine"],
    ["北京明天天气怎么样", "北京"],
    ["is it going to snow?", undefined],
    ["will it rain tomorrow", undefined],
  ])("finds the place in %j", (text, city) => {
    expect(weather(text).values.city).toBe(city);
  });

  test("a follow-up is explained, and another request is not", () => {
    const known = { city: "Paris" };
    expect(weather("and in Berlin?", { known })).toEqual({
      values: { city: "Berlin" },
      problems: [],
      guessed: [],
      unexplained: [],
      unused: [],
    });
    expect(weather("tell me a joke", { known }).unexplained).toEqual(["joke"]);
    expect(orders("what's the weather tomorrow", { asked: ["start_date"] }).unexplained).toEqual(["weather"]);
  });

  test("an answer with no sign of being one is marked as a guess", () => {
    expect(weather("it's in Lisbon", { asked: ["city"] })).toMatchObject({ values: { city: "Lisbon" }, guessed: [] });
    expect(weather("lisbon please", { asked: ["city"] })).toMatchObject({
      values: { city: "lisbon" },
      guessed: ["city"],
    });
  });

  test("from and to are told apart", () => {
    const convert = reader({
      to: { type: "string" },
      from: { type: "string" },
      time: { type: "string", format: "time" },
    });
    const values = { from: "London", to: "Tokyo", time: "15:00:00+01:00" };
    expect(convert("convert 3pm from London to Tokyo").values).toEqual(values);
  });

  test("what is left of a request is its one required value, even if an example has the same", () => {
    const text = "how many desk lamps are in stock";
    const phrasing = ["Stock", "Tells what is in stock.", text];
    const stock = reader({ product: { type: "string" } }, { required: ["product"], phrasing });
    expect(stock(text).values).toEqual({ product: "desk lamps" });
  });

  test("a reason or a quotation keeps the dates and numbers inside it", () => {
    const flag = reader({ reason: { type: "string" }, date });
    expect(flag("flag them because it was due on Friday").values).toEqual({ reason: "it was due on Friday" });
    expect(flag("flag it “paid twice yesterday”").values).toEqual({ reason: "paid twice yesterday" });
  });
});

test("a name keeps its particles, and a sentence in capitals is not one long name", () => {
  expect(weather("weather in Rio de Janeiro").values).toEqual({ city: "Rio de Janeiro" });
  expect(weather("SHOW ME THE WEATHER IN NEW YORK PLEASE").values).toEqual({ city: "NEW YORK" });
  expect(orders("SHOW ME THE PAID ORDERS")).toMatchObject({ values: { status: "paid" }, problems: [] });
});

test("a value that is turned down is dropped, and any other is left alone", () => {
  const known = { city: "Oslo", date: "2027-03-15" };
  expect(weather("not Monday", { known }).values).toEqual({ date: null });
  expect(weather("not Oslo", { known }).values).toEqual({ city: null });
  expect(weather("not Friday", { known }).values).toEqual({});
  const parcels = reader({ ids: { type: "array", items: { type: "string", pattern: "^P-\\d+$" } } });
  expect(parcels("not P-2", { known: { ids: ["P-1", "P-2"] } }).values).toEqual({ ids: ["P-1"] });
});

test.each(["text", "name"])("a lone everyday word answers a question for %s, unless it is an aside", (param) => {
  const answer = (text) => reader({ [param]: { type: "string" } })(text, { asked: [param] }).values[param];
  for (const word of ["one", "Will", "done"]) expect(answer(word)).toBe(word);
  for (const aside of ["hmm", "what?", "thanks", "those", "let me think", "好的"])
    expect(answer(aside)).toBeUndefined();
});

test("with Chinese sample values, the other words of Chinese examples are no value", () => {
  const phrasing = ["Trains", "Finds trains.", "杭州的火车", "高铁还有票吗"];
  const trains = reader({ city: { type: "string", examples: ["杭州"] } }, { required: ["city"], phrasing });
  expect(["杭州高铁", "成都火车", "还有高铁吗"].map((text) => trains(text).values.city)).toEqual([
    "杭州",
    "成都",
    undefined,
  ]);
});

test("reads any mixture of words without throwing", () => {
  const pieces = [
    "from",
    "to",
    "not",
    "31",
    "Feb",
    "5pm",
    "03/04",
    "上周",
    "三",
    '"',
    "status=",
    "Acme",
    "one",
    "in 9999 years",
    "\n",
    "since",
  ];
  const messages = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary" })))
    .map((parts) => parts.join(" "));
  fc.assert(
    fc.property(messages, (text) => {
      const { values, problems } = orders(text);
      expect(problems.filter(({ param }) => param in values)).toEqual([]);
    }),
    { seed: 1, numRuns: 100 },
  );
});

describe("a parameter with x-message", () => {
  const search = reader(
    { query: { type: "string", "x-message": true } },
    { required: ["query"], phrasing: ["Docs search", "Searches the documentation."] },
  );

  test.each([
    ["how long does an approval stay open?", { query: "how long does an approval stay open?" }],
    ['search the docs for "roll back"', { query: "roll back" }],
    ["search the docs", {}],
  ])("%s", (text, values) => expect(search(text).values).toEqual(values));
});
