import { describe, expect, test } from "vitest";
import { extract } from "./index.ts";

// A Wednesday.
const situation = { now: Date.parse("2027-03-10T09:00:00Z"), timezone: "UTC", locale: undefined };
const text = { type: "string" };
const date = { type: "string", format: "date" };

const reader =
  (phrasing, properties, required = Object.keys(properties)) =>
  (said, context) =>
    extract(
      said,
      { input: { type: "object", properties, required }, options: {} },
      { ...situation, asked: [], known: {}, phrasing, ...context },
    );

const parcels = reader(
  ["Parcels", "Lists your parcels.", "show my parcels", "export parcels to Excel", "查看我的包裹"],
  {
    start_date: date,
    end_date: date,
    state: { enum: ["packed", "sent", "lost"], "x-synonyms": { lost: ["丢失"] } },
    depot: { enum: ["north", "harbour"] },
  },
  [],
);
const repair = reader(
  ["Report a fault", "Reports a fault to the AV desk.", "report an AV fault"],
  { title: text, description: text, priority: { enum: ["low", "normal", "high"], default: "normal" } },
  ["title", "description"],
);

describe("a value needs evidence", () => {
  const pin = reader(["Door code", "Changes your door code.", "renew my code"], {
    code: { ...text, "x-sensitive": true },
  });
  const tailor = reader(["Find a tailor", "Finds a tailor."], { tailor_name: text });

  test.each([
    "renew my code",
    "I lost my code, please replace it",
    "my code is blocked",
    "renew my code Zx81!",
    'renew "my" code',
  ])("%s gives no sensitive value, and repeats none", (said) => {
    const { values, unused } = pin(said);
    expect(values).toEqual({});
    expect(unused.join()).not.toContain("Zx81");
  });

  test("a sensitive value is an answer, or labelled", () => {
    expect(pin("change my code to Zx81!").values).toEqual({ code: "Zx81!" });
    expect(pin("blue horse, please.", { asked: ["code"] }).values).toEqual({ code: "blue horse, please." });
  });

  test.each(["find a tailor for March 7th", "find a tailor in Leeds", "find 3 tailors", "locate a tailor"])(
    "%s names nobody",
    (said) => expect(tailor(said).values).toEqual({}),
  );

  test.each(["find a tailor from Alder Mills", "find me a tailor to replace Jo Park", "find a tailor for Jo"])(
    "%s describes someone, and names nobody",
    (said) => expect(tailor(said)).toMatchObject({ values: {}, unused: [expect.stringMatching(/Alder|Jo/)] }),
  );

  test.each(["find the tailor Jo Park", "find a tailor by the name of Jo Park", "search tailors for Jo Park"])(
    "%s names someone",
    (said) => expect(tailor(said).values).toEqual({ tailor_name: "Jo Park" }),
  );

  test("another word for what is listed is no filter, but may be a query", () => {
    const lister = (properties) => reader(["list-boats", "List boats"], properties, []);
    expect(lister({ harbour: text })("list ships").values).toEqual({});
    expect(lister({ query: text })("list ships").values).toEqual({ query: "ships" });
  });

  test("the skill's own words are no title", () => expect(repair("report an AV fault").values).toEqual({}));

  test("a choice in passing is part of an account, and one that stands apart is a value", () => {
    expect(repair("the volume is low in the loft").values).not.toHaveProperty("priority");
    expect(repair("the beamer is dead. High priority").values).toMatchObject({
      title: "the beamer is dead",
      priority: "high",
    });
  });

  test("a short name of a choice doesn't stand for a compound of it", () => {
    const shop = reader(["Shop", "Shows the stock."], {
      item: { enum: ["garden hose"], "x-synonyms": { "garden hose": ["hose"] } },
    });
    expect(shop("any hoses left?").values).toEqual({ item: "garden hose" });
    expect(shop("any hose clips?")).toMatchObject({
      problems: [{ kind: "not-a-choice", given: "hose clips" }],
      unused: [],
    });
  });

  test("a question about a pending request changes nothing in it", () => {
    const trip = reader(["Trip", "Books a trip."], { city: text, insured: { type: "boolean" } });
    expect(trip("is it insured?", { known: { city: "Oslo" } }).values).toEqual({});
  });
});

describe("a value is read whole, or asked about", () => {
  const one = (name, schema) => (said) => reader(["Do it", "Does it."], { [name]: schema })(said);
  const [day, moment] = [one("day", date), one("at", { ...text, format: "date-time" })];
  const [amount, minutes] = [
    one("amount", { type: "number", description: "In euros" }),
    one("duration_minutes", { type: "number" }),
  ];
  const [timeout, wait] = [
    one("timeout", { type: "integer" }),
    one("wait", { type: "integer", description: "Seconds to wait" }),
  ];

  test.each([
    ["the second Tuesday of May", day, "2027-05-11"],
    ["the last day of next month", day, "2027-04-30"],
    ["下个月第一个周五", day, "2027-04-02"],
    ["tomorrow night at 2", moment, "2027-03-12T02:00:00Z"],
    ["今天晚上12点", moment, "2027-03-11T00:00:00Z"],
    ["12 000 euros", amount, 12000],
    ["3/4 of an hour", minutes, 45],
    ["1h15", minutes, 75],
    ["20m", minutes, 20],
    ["3 minutes", wait, 180],
    ["do /opt/app/a.cfg.", one("path", text), "/opt/app/a.cfg"],
  ])("%s is read", (said, read, value) => expect(Object.values(read(said).values)).toEqual([value]));

  test.each([
    ["next next Friday", day],
    ["every Friday", day],
    ["Friday week", day],
    ["a Friday in June", day, "Friday in June"],
    ["Monday 19 March", day],
    ["before Friday", day],
    ["12 500", amount],
    ["4 grand", amount],
    ["€40 per head", amount],
    ["€40 plus €6", amount],
    ["more than 40", amount],
    ["half of it", amount, "half"],
    ["3/4", amount],
    ["a third of the stock", one("weight", { type: "number" }), "a third"],
    ["3 hours", timeout],
  ])("%s is asked about", (said, read, given = said) => {
    expect(read(said)).toMatchObject({ problems: [{ kind: "unclear", given }] });
    expect(read(said).values).toEqual({});
  });

  test.each([
    ["900 yen", amount, "euros"],
    ["€12", one("price_usd", { type: "number" }), "USD"],
  ])("%s is asked for in the parameter's currency", (said, read, limit) => {
    expect(read(said).problems).toMatchObject([{ keyword: "currency", rule: `must be given in ${limit}`, limit }]);
    expect(read(said).values).toEqual({});
  });

  test("a number after a whole code is not more of the code", () => {
    const load = reader(["Load", "Loads a boat."], {
      boat: { ...text, pattern: "^B-\\d+$" },
      crates: { type: "integer" },
    });
    expect(load("load B-2 80").values).toEqual({ boat: "B-2", crates: 80 });
    expect(one("card", { ...text, pattern: "^\\d+$" })("4000 1234 5678").values).toEqual({ card: "400012345678" });
  });

  test("two days are a range only if none lies between them", () => {
    expect(parcels("Monday and Tuesday").values).toEqual({ start_date: "2027-03-15", end_date: "2027-03-16" });
    expect(parcels("Monday and Thursday").problems).toMatchObject([{ kind: "unclear" }]);
  });

  test.each([
    ["from 1 April, back on 6 April", {}],
    ["back on 6 April", { asked: ["end_date"], known: { start_date: "2027-04-01" } }],
    ["actually back on the 6th", { known: { start_date: "2027-04-01", end_date: "2027-04-09" } }],
    ["returning to work on 6 April", {}],
    ["6号回来", { asked: ["end_date"], known: { start_date: "2027-04-01" } }],
  ])("%s leaves the last day open", (said, context) => {
    const choices = [{ value: "2027-04-05" }, { value: "2027-04-06" }];
    expect(parcels(said, context).problems).toMatchObject([{ param: "end_date", kind: "ambiguous", choices }]);
  });

  test.each(["but not the 13th", "except May 13", "but not on the 13th"])("a range %s names that day", (exception) => {
    expect(parcels(`parcels May 11-15 ${exception}`)).toMatchObject({
      values: { start_date: "2027-05-11", end_date: "2027-05-15" },
      unused: [exception.replace("but ", "")],
    });
  });

  test("a date that follows a whole range is not one of its ends, unless it says until", () => {
    for (const said of ["parcels May 11-15, closed the 13th", "parcels in May from the 3rd"]) {
      const { values, problems } = parcels(said);
      expect([values, problems[0]?.kind], said).toEqual([{}, "unclear"]);
    }
    expect(parcels("parcels in May until the 13th").values).toEqual({
      start_date: "2027-05-01",
      end_date: "2027-05-13",
    });
  });

  test("dates that differ by a particle are a start and an end", () => {
    const flat = reader(["Flat", "Rents a flat."], { move_in: date, move_out: date });
    expect(flat("moving out on 9 May, moving in on 2 May").values).toEqual({
      move_in: "2027-05-02",
      move_out: "2027-05-09",
    });
  });

  test.each(["Low battery since Monday", 'It says "high load".\n\nWe tried twice.', "no sound", "it doesn't work"])(
    "the answer %j is that text",
    (said) => {
      for (const param of ["title", "description"])
        expect(repair(said, { asked: [param] }).values).toEqual({ [param]: said });
    },
  );

  test("an answer may still amend another value, or be labelled", () => {
    expect(repair("actually make it high", { asked: ["title"] }).values).toEqual({ priority: "high" });
    expect(repair("the title is Dead beamer", { asked: ["title"] }).values).toEqual({ title: "Dead beamer" });
  });

  test("an answer is whole for any text, and for a list of sentences", () => {
    const ask = (schema, said) => reader(["Note", "Notes."], { what: schema })(said, { asked: ["what"] }).values.what;
    expect(ask(text, "take out the bins")).toBe("take out the bins");
    expect(ask({ type: "array", items: text }, "The gate is open")).toEqual(["The gate is open"]);
    expect(ask({ type: "array", items: text }, "wifi, vpn and mail")).toEqual(["wifi", "vpn", "mail"]);
  });

  test("labelled prose runs up to the next label", () => {
    expect(repair("Description: It hums.\nThen it stops.\nPriority: high\nTitle: Hum, then silence").values).toEqual({
      description: "It hums.\nThen it stops.",
      priority: "high",
      title: "Hum, then silence",
    });
  });
});

describe("two choices for one parameter", () => {
  const pause = reader(["Pause a job", "Pauses a job.", "pause backup", "pause the backup job", "halt backup"], {
    job: { enum: ["backup", "mailer", "search"] },
  });

  // "Search" is an everyday word, and "backup" is in every example.
  describe.each(["search", "backup"])("of which one is %s", (job) => {
    test.each([`pause mailer and ${job}`, `pause mailer, ${job}`, `${job} and mailer need a pause`])(
      "%s is asked about",
      (said) => expect(pause(said).problems).toMatchObject([{ param: "job", kind: "ambiguous" }]),
    );

    test.each([`pause mailer then ${job}`, `pause mailer as well as ${job}`])("%s names the second", (said) => {
      expect(pause(said)).toMatchObject({ values: { job: "mailer" }, unused: [job] });
    });

    test("the request's own goes before a remark's", () => {
      expect(pause(`mailer is slow, pause ${job}`).values).toEqual({ job });
    });

    test("a correction replaces the first", () => {
      expect(pause(`no, ${job}`, { known: { job: "mailer" } }).values).toEqual({ job });
    });
  });

  test("a verb is no second choice", () => {
    expect(pause("pause mailer and search the logs")).toMatchObject({ values: { job: "mailer" }, problems: [] });
  });
});

describe("a denied choice", () => {
  test.each([
    ["parcels that haven't been sent yet", {}, ["haven't been sent"]],
    ["parcels without the lost ones", {}, ["without the lost"]],
    ["don't show me the lost parcels", {}, ["don't show me the lost"]],
    ["只看没有丢失的", {}, ["没有丢失"]],
    ["parcels except lost and sent", { state: "packed" }, []],
    ["parcels anywhere but north", { depot: "harbour" }, []],
    ["parcels that weren't scanned in north", { depot: "north" }, ["weren't scanned"]],
  ])("in %s is applied or left out", (said, values, unused) => {
    expect(parcels(said).values).toEqual(values);
    expect(parcels(said).unused).toEqual(unused);
  });

  test("is dropped if it was given, and asked about if it is the default", () => {
    expect(parcels("no lost ones", { known: { state: "lost" } }).values).toEqual({ state: null });
    const known = { title: "a", description: "b" };
    expect(repair("not normal", { known }).problems).toMatchObject([{ kind: "ambiguous", given: "not normal" }]);
    expect(repair("not high", { known })).toMatchObject({ problems: [], unused: [] });
  });
});

describe("unused words", () => {
  test("include an example's description that no choice goes by", () => {
    const late = reader(
      ["Parcels", "Lists parcels.", "我的包裹", "查看包裹", "延误的包裹"],
      { state: { enum: ["late"] } },
      [],
    );
    expect(late("查看延误的包裹").unused).toEqual(["延误"]);
  });

  test.each([
    ["fragile parcels last week", ["fragile"]],
    ["parcels over 20 kg from Leeds", ["over 20 kg", "from Leeds"]],
    ["which parcels does dana have?", ["dana"]],
    ["parcels that are still missing", ["missing"]],
    ["show my parcels at 5pm", ["at 5pm"]],
    ["parcels next week except Friday", ["except Friday"]],
    ["show my parcels if the van is back", ["if the van is back"]],
    ["parcels between $5 and $20", ["between $5 and $20"]],
    ['parcels "do not bend"', ['"do not bend"']],
    ["show my parcels and text the driver", ["text the driver"]],
    ["查看张三的包裹", ["张三"]],
  ])("of %s are %j", (said, unused) => expect(parcels(said).unused).toEqual(unused));

  test.each([
    "Hi Sam, hope you're well! Could you fetch my parcels when you get a moment? Thanks a lot",
    "show my parcels because Dana asked on Monday",
    "my neighbour is moving house, so I need the full list of parcels",
    "export my parcles to Excel",
  ])("%s has none", (said) => expect(parcels(said).unused).toEqual([]));

  test("what lies beyond the part that is read closely is a value or is named", () => {
    const long = "and so on ".repeat(500);
    expect(parcels(`parcels ${long} lost`).unused).toHaveLength(1);
    expect(repair(`report a fault: hum ${long}`)).toMatchObject({
      values: { description: `hum ${long}`.trim() },
      unused: [],
    });
    const ids = Array.from({ length: 400 }, (_, index) => `P-${index}`);
    const track = reader(["Track", "Tracks."], { ids: { type: "array", items: { ...text, pattern: "^P-\\d+$" } } });
    expect(track(ids.join(", "))).toMatchObject({ values: { ids }, unused: [] });
  });
});

describe("words beside a value", () => {
  const ferry = reader(
    ["Book a ferry", "Books a ferry.", "预约明天渡轮"],
    { city: text, day: date, deck: { enum: ["upper", "lower"] }, cars: { type: "integer" } },
    ["city", "day"],
  );
  const budget = (description) => reader(["Budget", description], { amount: { type: "number" } });

  test("a bare no between two values is asked about, unless it can only be a correction", () => {
    expect(ferry("upper deck, no lower")).toMatchObject({ problems: [{ param: "deck" }] });
    expect(ferry("the upper deck, no the lower one").values).toEqual({ deck: "lower" });
    expect(ferry("upper deck, not lower").values).toEqual({ deck: "upper" });
  });

  test("an hour is no count", () => {
    const { values, unused } = ferry("book a ferry tomorrow at 9");
    expect({ values, unused }).toEqual({ values: { day: "2027-03-11" }, unused: ["at 9"] });
  });

  test("putting it off is named", () => expect(ferry("book a ferry later").unused).toEqual(["later"]));
  test.each(["every night", "each morning", "weekly", "on weekends", "from now on"])("“%s” is named", (often) => {
    expect(ferry(`book a ferry ${often}`).unused).toEqual([often]);
  });

  test("a fraction answers for an amount that names no currency", () => {
    expect(budget("Sets the budget.")("three quarters", { asked: ["amount"] }).values).toEqual({ amount: 0.75 });
  });

  test("a difference is not the number that is set", () => {
    expect(budget("Sets the budget.")("raise the budget by $30").problems).toMatchObject([{ kind: "unclear" }]);
    expect(budget("Raises the budget.")("raise the budget by $30").values).toEqual({ amount: 30 });
  });

  test("one who spoke about a request is not its subject", () => {
    expect(reader(["Add a pilot", "Adds a pilot."], { name: text })("add a pilot, Tom said so").values).toEqual({});
  });

  test("a Chinese place ends before the skill's own word", () => {
    expect(ferry("明天在上海渡轮").values).toMatchObject({ city: "上海" });
  });
});

describe("numbers that stand between names", () => {
  const integer = { type: "integer" };
  const staff = reader(["Edit a clerk", "Edits a clerk."], { clerk_id: integer, mentor_id: integer }, ["clerk_id"]);
  const hours = reader(["Log time", "Logs time."], { duration: integer, project_id: integer });
  const stock = reader(["Add stock", "Adds stock."], { quantity: integer, price: { type: "number" } });
  const stay = reader(["Book a stay", "Books a stay."], { nights: integer, adults: integer });
  const crew = reader(["Add members", "Adds members to a crew."], {
    crew_id: integer,
    member_ids: { type: "array", items: integer },
  });
  const [LONG, LONGER] = ["9007199254740993", "9007199254740995"];

  test.each([
    [staff, "edit clerk 42 mentor id 7", { clerk_id: 42, mentor_id: 7 }],
    [staff, "edit clerk 42 mentor 7", { clerk_id: 42, mentor_id: 7 }],
    [staff, "mentor id 7 clerk id 42", { clerk_id: 42, mentor_id: 7 }],
    [hours, "log 90 on project 7", { duration: 90, project_id: 7 }],
    [hours, "log time project 7 duration 90", { duration: 90, project_id: 7 }],
    [stock, "add stock quantity 5 price 20", { quantity: 5, price: 20 }],
    [stock, "price 20 quantity 5", { quantity: 5, price: 20 }],
    [stay, "book 3 nights 2 adults", { nights: 3, adults: 2 }],
    [stay, "book a stay nights 3 adults 2", { nights: 3, adults: 2 }],
    [crew, `add ${LONG} and ${LONGER} to crew 7`, { crew_id: 7, member_ids: [LONG, LONGER] }],
    [crew, "add members 11, 12 to crew 7 except 12", { crew_id: 7, member_ids: [11] }],
  ])("%#: each goes to its own parameter", (read, said, values) => {
    expect(read(said)).toMatchObject({ values, problems: [] });
  });
});

describe("clearing a field", () => {
  const orNull = { type: ["string", "null"] };
  const edit = reader(
    ["Edit a crate", "Edits a crate."],
    { id: { type: "integer" }, keeper: orNull, due_date: { ...date, ...orNull }, label: text },
    ["id"],
  );

  test.each([
    ["edit crate 7, clear the keeper and due date", { keeper: null, due_date: null }, []],
    ["edit crate 7, clear the keeper, due date friday", { keeper: null, due_date: "2027-03-12" }, []],
    ["edit crate 7, clear the keeper, due date 12 March", { keeper: null, due_date: "2027-03-12" }, []],
    ["edit crate 7, clear the keeper, due date on friday", { keeper: null, due_date: "2027-03-12" }, []],
    ["edit crate 7, clear the keeper and due date: friday", { keeper: null, due_date: "2027-03-12" }, []],
    ["edit crate 7, dont clear the keeper", {}, ["dont clear the keeper"]],
    ["edit crate 7, do not clear the keeper or the due date", {}, ["not clear the keeper or the due date"]],
    ["edit crate 7, don't set keeper to none", {}, ["don't set keeper to none"]],
    ["edit crate 7, don't change the label to Tea", {}, ["don't change the label to Tea"]],
    ["edit crate 7, clear the label", {}, ["clear the label"]],
  ])("%j", (said, values, unused) => {
    const read = edit(said);
    expect([read.values, read.unused]).toEqual([{ id: 7, ...values }, unused]);
  });
});
