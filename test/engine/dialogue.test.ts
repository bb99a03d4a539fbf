import { MINUTE } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { bookRoom, menu, office } from "./skills.ts";
import { failure, startBot } from "./support.ts";

const LIST = "show tickets from last week";
const BOOK = "book the loft for Monday";
const LAST_WEEK = { start_date: "2027-03-01", end_date: "2027-03-07" };

/** Says each line in turn, and gives the last reply and the last call. */
async function talk(lines, skills = office) {
  const bot = await startBot({ skills });
  const ada = bot.person("ada");
  let reply = "";
  for (const line of lines) reply = await ada.say(line);
  return { ...bot, ada, reply, params: bot.calls.at(-1)?.params };
}

describe("asking", () => {
  test("asks for one thing at a time, in the skill's words, and calls once it has all", async () => {
    const { ada, reply, calls } = await talk(["book a room"]);
    expect(reply).toBe("Which room? Choose from: loft, cellar, garden.");
    expect(await ada.press("cellar")).toBe("For which day?");
    expect(await ada.say("tomorrow")).toContain("- Room: cellar\n- Date: 2027-03-11");
    expect(calls).toEqual([]);
    expect(await ada.press("Yes")).toBe("Booked the cellar for 2027-03-11.");
  });

  test.each([
    [["show tickets"], "For which dates?"],
    [["escalate"], "What are the ticket ids?"],
    [["book a room", "the attic"], "“attic” isn't a room that I know."],
    [["book a room", "the second one", "tomorrow"], "Room: cellar"],
    [["book the loft", "31 February"], "There is no such date"],
    [["book the loft", "03/04/2027"], "Which date do you mean"],
    [["book the loft", "03/04/2027", "April"], "Date: 2027-04-03"],
    [["book the loft", "03/05/2027", "may"], "Date: 2027-05-03"],
    [["book the loft", "book a room"], "For which day?"],
    [["book a room", "help"], "Which room?"],
    [["trains to Leeds", "first please"], "Trains to Leeds, first class."],
    [["post an announcement", "hello"], "Message: hello"],
    [["post an announcement", "The canteen is closed on Friday"], "Message: The canteen is closed on Friday"],
  ])("%j gets %j", async (lines, expected) => {
    expect((await talk(lines)).reply).toContain(expected);
  });
});

describe("confirming", () => {
  test.each(["yes", "Yes!!", "ok", "sounds good", "yes, book it", "go for it", "that’s right", "好的"])(
    "%j goes ahead",
    async (answer) => expect((await talk([BOOK, answer])).reply).toBe("Booked the loft for 2027-03-15."),
  );

  test.each(["no", "nope, forget it", "don't book it", "I changed my mind", "cancel the booking", "!cancel"])(
    "%j cancels",
    async (answer) => {
      const { ada, reply, calls } = await talk([BOOK, answer]);
      expect(reply).toBe("Cancelled. Nothing was done.");
      expect(await ada.say("yes")).toBe("Nothing is waiting for a yes.");
      expect(calls).toEqual([]);
    },
  );

  test.each([
    ["no, Tuesday", "- Room: loft\n- Date: 2027-03-16"],
    ["actually the cellar", "- Room: cellar\n- Date: 2027-03-15"],
    ["yes but make it Friday", "- Room: loft\n- Date: 2027-03-12"],
    ["wrong room", "Which room?"],
    ["no, another day", "For which day?"],
    ["ok thanks", "Shall I go ahead?"],
    ["great", "Shall I go ahead?"],
    ["wait", "Shall I go ahead?"],
  ])("%j runs nothing, and gets %j", async (answer, expected) => {
    const { reply, calls } = await talk([BOOK, answer]);
    expect(reply).toContain(expected);
    expect(calls).toEqual([]);
  });
});

describe("following up", () => {
  test.each([
    ["and cancelled ones?", { ...LAST_WEEK, status: "cancelled" }],
    ["only the fixed ones", { ...LAST_WEEK, status: "resolved" }],
    ["which of those are open?", { ...LAST_WEEK, status: "open" }],
    ["same for February", { start_date: "2027-02-01", end_date: "2027-02-28" }],
    ["try again", LAST_WEEK],
  ])("%j calls again with what it changes", async (line, expected) => {
    const { calls, params } = await talk([LIST, line]);
    expect(calls).toHaveLength(2);
    expect(params).toEqual(expected);
  });

  test("a whole new request inherits no filter", async () => {
    expect((await talk(["show open tickets from today", LIST])).params).toEqual(LAST_WEEK);
  });

  test("continues ten minutes later, and not after thirty", async () => {
    const { ada, pass, calls } = await talk([LIST]);
    await pass(10 * MINUTE);
    expect(await ada.say("what about cancelled ones?")).toContain("Lost badge");
    await pass(31 * MINUTE);
    await ada.say("what about open ones?");
    expect(calls).toHaveLength(2);
  });

  test("try again repeats a read that failed, and never a write", async () => {
    const broken = [menu, bookRoom].map((skill) => ({ ...skill, run: () => Promise.reject(failure({})) }));
    const { calls } = await talk(["what's for lunch?", "try again", BOOK, "yes", "try again"], broken);
    expect(calls.map(({ skill }) => skill)).toEqual(["menu", "menu", "book-room"]);
  });

  test.each(["ok", "no", "great"])("%j after a result is only acknowledged", async (line) => {
    expect((await talk([LIST, line])).reply).toBe("All right.");
  });
});

describe("interrupting", () => {
  test("answers the other request, then puts its own question again", async () => {
    const { ada, reply } = await talk(["book the loft", "what's for lunch on Friday?"]);
    expect(reply).toBe("Soup on 2027-03-12.\n\nBack to **Book a room**.\n\nFor which day?");
    expect(await ada.say("Monday")).toContain("- Room: loft\n- Date: 2027-03-15");
  });

  test("another skill's request isn't taken for free text", async () => {
    expect((await talk(["find me a train", "what's for lunch?"])).reply).toMatch(/^Soup.*To which city\?$/s);
  });

  test("cancelling the interruption returns to the first request", async () => {
    expect((await talk(["book the loft", "show tickets", "never mind"])).reply).toMatch(/^Cancelled.*which day\?$/s);
  });

  test("with nothing pending, “cancel it” reaches a skill that cancels", async () => {
    const input = [{ name: "booking_id", type: "string", required: true }];
    const cancel = { name: "cancel-booking", examples: ["cancel it"], effect: "write", input, run: () => null };
    expect((await talk([BOOK, "yes", "cancel it"], [...office, cancel])).reply).toContain("Booking id: B-7");
    expect((await talk([BOOK, "yes", "cancel it"])).reply).toBe("There is nothing to cancel.");
  });
});

describe("referring", () => {
  test.each([
    [["escalate those"], [101, 102, 103, 104]],
    [
      ["escalate", "all"],
      [101, 102, 103, 104],
    ],
    [
      ["only the open ones", "escalate those"],
      [101, 103],
    ],
    [["escalate the second one"], [102]],
    [["escalate the first and third"], [101, 103]],
    [["escalate #2 and #4"], [102, 104]],
    [["escalate the last two"], [103, 104]],
    [["escalate all but the second"], [101, 103, 104]],
    [["escalate them all except the cancelled ones"], [101, 102, 103]],
    [["escalate the fixed ones"], [102]],
    [["the second one", "escalate it"], [102]],
    [["escalate it", "the third one"], [103]],
    [["escalate the first one", "make it urgent"], [101]],
    [["escalate the first one", "not the first one, the third"], [103]],
    [["escalate the first one", "no the second"], [102]],
    [["escalate the first one", "No, the third one, not the first"], [103]],
    [
      ["escalate the first one", "and the third one too"],
      [101, 103],
    ],
  ])("%j means %j", async (lines, numbers) => {
    const { params } = await talk([LIST, ...lines, "yes"]);
    expect(params.ticket_ids).toEqual(numbers.map((number) => `T-${number}`));
  });

  test.each(["escalate the ninth one", "escalate the first and ninth", "escalate those except the boring ones"])(
    "%j is asked about, not half done",
    async (line) => expect((await talk([LIST, line])).reply).toBe("What are the ticket ids?"),
  );

  test("shows one row with no further call", async () => {
    const { reply, calls } = await talk([LIST, "tell me more about the last one"]);
    expect(reply).toContain("**Subject:** Lost badge");
    expect(calls).toHaveLength(1);
  });
});

describe("clarifying and declining", () => {
  const balances = ["Card", "Leave"].map((kind) => ({
    name: `${kind.toLowerCase()}-balance`,
    title: `${kind} balance`,
    description: "Shows the balance of an account.",
    input: [{ name: "year", type: "integer" }],
    run: () => null,
  }));

  test.each(["2", "the second", "leave", "the leave one", "Leave balance"])(
    "%j picks between two close skills, and the first message still counts",
    async (answer) => {
      const { ada, reply, calls } = await talk(["balance for year 2026"], balances);
      expect(reply).toMatch(/^Which do you mean\?.*1\. \*\*Card.*2\. \*\*Leave/s);
      await ada.say(answer);
      expect(calls).toMatchObject([{ skill: "leave-balance", params: { year: 2026 } }]);
    },
  );

  test("declines what nothing fits, and names what it can do", async () => {
    const { reply, calls } = await talk(["tell me a joke"]);
    expect(reply).toMatch(/^I can't help with that.*what's for lunch/s);
    expect(calls).toEqual([]);
  });
});

describe("live choices and a skill's check", () => {
  const people = { name: "people", run: () => ({ staff: [{ code: "E1", name: "Grace Hopper" }] }) };
  const options = { skill: "people", from: "staff", value: "code", label: "name" };
  const input = [{ name: "employee", type: "string", required: true, "x-options": options }];
  const praise = { name: "praise", examples: ["praise a colleague"], effect: "write", input, run: () => null };

  test("shows a choice's label and passes its value", async () => {
    const { ada, reply, calls } = await talk(["praise a colleague"], [people, praise]);
    expect(reply).toContain("Choose from: Grace Hopper.");
    expect(await ada.say("grace")).toContain("Employee: Grace Hopper");
    await ada.say("yes");
    expect(calls.at(-1)).toMatchObject({ skill: "praise", params: { employee: "E1" } });
  });

  test("says so when the choices can't be fetched", async () => {
    const down = { ...people, run: () => Promise.reject(failure({})) };
    expect((await talk(["praise a colleague"], [down, praise])).reply).toContain("I couldn't fetch the choices");
  });

  test("check can refuse, ask again, or sum up for the confirmation", async () => {
    const check = ({ room, date }) => {
      if (room === "garden") throw failure({ code: "SHUT" });
      return date === "2027-03-15" ? { ask: "date", message: "Taken. Another day?" } : { summary: "Seats eight" };
    };
    const skill = { ...bookRoom, check, errors: { SHUT: "The {{ params.room }} is shut." } };
    const { ada, reply, calls } = await talk(["book the garden for Monday"], [skill]);
    expect(reply).toBe("The garden is shut.");
    expect(await ada.say(BOOK)).toBe("Taken. Another day?");
    expect(await ada.say("Tuesday")).toContain("**Book a room**: Seats eight");
    expect(calls).toEqual([]);
  });
});

describe("commands", () => {
  test.each([
    [["!trains city=“New York” class=FIRST"], "Trains to New York, first class."],
    [["!trains city=York"], "What is the class?"],
    [["!book-room room=loft date=tomorrow"], "Shall I go ahead?"],
    [["!trains town=York"], "has no parameter “town”. It takes city, class."],
    [['!trains city="New York'], "I couldn't read that command"],
    [["!menus"], "Did you mean “menu”?"],
    [["!teleport"], "There is no skill named “teleport”"],
    [["!help"], "Names: announce, book-room"],
    [[LIST, "!reset", "escalate those"], "What are the ticket ids?"],
  ])("%j gets %j", async (lines, expected) => {
    expect((await talk(lines)).reply).toContain(expected);
  });
});

test("a dialogue keeps the version that it began with", async () => {
  const { ada, publish, calls } = await talk(["book the loft"]);
  await publish({ ...bookRoom, version: "2.0.0" });
  for (const line of ["Monday", "yes", BOOK, "yes"]) await ada.say(line);
  expect(calls.map(({ version }) => version)).toEqual(["1.0.0", "2.0.0"]);
});

test.each([
  [{}, 1],
  [{ threshold: 0.99 }, 0],
])("with the router's settings %j, a value alone makes %i calls", async (router, count) => {
  const orders = { name: "orders", input: [{ name: "status", enum: ["paid", "cancelled"] }], run: () => [] };
  const { person, calls } = await startBot({ skills: [orders], settings: { router } });
  await person("ada").say("anything cancelled?");
  expect(calls).toHaveLength(count);
});
