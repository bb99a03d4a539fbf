import { expect, test } from "vitest";
import { office, trains } from "./skills.ts";
import { startBot } from "./support.ts";

const LIST = "show tickets from last week";
const hotels = {
  name: "hotels",
  description: "Finds hotels.",
  examples: ["find hotels"],
  input: [{ name: "location", type: "string", required: true }],
  reply: "Hotels in {{ params.location }}.",
  run: () => null,
};

async function lastReply(lines, skills = office) {
  const ada = (await startBot({ skills })).person("ada");
  let reply = "";
  for (const line of lines) reply = await ada.say(line);
  return reply;
}

test.each([
  [["don't escalate T-101"], "nothing to cancel"],
  [["I do not want to book a room"], "nothing to cancel"],
  [["delete the tickets from last week"], "I can't help with that"],
  [["add a new canteen menu"], "I can't help with that"],
  [["book the loft for Monday", "don't book the loft"], "Cancelled"],
  [["book the loft for Monday", "don't book the loft, book the cellar"], "Room: cellar"],
  [["post an announcement", "don't post it"], "Cancelled"],
  [["post an announcement", "Don't post photos of visitors"], "Message: Don't post photos of visitors"],
])("a request's words may ask for its opposite: %j", async (lines, expected) => {
  expect(await lastReply(lines)).toContain(expected);
});

test.each([
  ["don't escalate T-101", "T-103"],
  ["remove the first one", "T-103"],
  ["except the last", "T-101"],
  ["without T-103", "T-101"],
])("%j leaves %s in the pending list", async (text, left) => {
  expect(await lastReply([LIST, "escalate the open ones", text, "yes"])).toBe(`Escalated ${left}.`);
});

test("a slip of the fingers still finds its skill", async () => {
  expect(await lastReply(["escalte T-101", "absolutely"])).toBe("Escalated T-101.");
});

test("a choice alone starts a read, and never a write", async () => {
  expect(await lastReply(["anything fixed?"])).toBe("For which dates?");
  expect(await lastReply(["cellar"])).toContain("I can't help with that");
});

test("'there' is the place of the last call", async () => {
  expect(await lastReply(["first class trains to Leeds", "find hotels there"], [trains, hotels])).toBe(
    "Hotels in Leeds.",
  );
});

test("a message that says only what two skills share is asked about, whichever scores higher", async () => {
  const balanceOf = (kind, examples) => ({
    name: `${kind}-balance`,
    description: `Shows your ${kind} balance.`,
    examples,
    run: () => kind,
  });
  const skills = [
    balanceOf("card", ["what is my card balance", "card balance", "balance of my card"]),
    balanceOf("leave", ["how many days of vacation do I have left this year", "remaining holiday allowance"]),
  ];
  for (const text of ["whats my balance", "balance"])
    expect(await lastReply([text], skills)).toMatch(/Which do you mean.*card-balance.*leave-balance/s);
  expect(await lastReply(["my card balance pls"], skills)).toBe("card");
  skills[0].examples.push("what is my balance");
  expect(await lastReply(["whats my balance"], skills)).toBe("card");
});
