import { MINUTE } from "@skillway/core";
import { describe, expect, test } from "vitest";
import { menu } from "./skills.ts";
import { failure, MemoryAdapter, personOn, startBot } from "./support.ts";

const roles = { host: ["rooms:*"] };
const myRoles = { name: "roles", audience: "everyone", reply: "[{{ output }}]", run: (_, ctx) => ctx.caller.roles };
const HOST = { email: "ada@example.com", groups: ["slack:group:S1"] };

async function start({ skills = [], settings = {} } = {}) {
  const bot = await startBot({
    skills: [myRoles, ...skills],
    settings: { roles, members: { host: ["slack:group:S1"] }, ...settings },
  });
  const [teams, discord] = [new MemoryAdapter("teams"), new MemoryAdapter("discord")];
  for (const adapter of [teams, discord]) await bot.engine.serve(adapter);
  return {
    ...bot,
    discord,
    onTeams: (name, traits) => personOn(teams, bot.clock, name, traits),
    onDiscord: (name) => personOn(discord, bot.clock, name, { standing: "signed-in" }),
  };
}

describe("roles", () => {
  test.each([
    ["web:7", {}, true],
    ["discord:role:900", { groups: ["discord:role:900"] }, true],
    ["email:Ada@Example.com", { email: "ada@example.com" }, true],
    ["email:*@example.com", { email: "ada@EXAMPLE.com" }, true],
    ["email:*@example.com", { email: "ada@notexample.com" }, false],
    ["email:*@example.com", { name: "ada@example.com" }, false],
    ["web:7", { standing: "anonymous" }, false],
  ])("the rule %s matches %j: %s", async (rule, traits, holds) => {
    const { engine } = await start({ settings: { members: { host: [rule] } } });
    const caller = await engine.identify({ id: "web:7", standing: "signed-in", ...traits });
    expect(caller.permissions).toEqual(holds ? ["rooms:*"] : []);
    expect(caller.standing === "member").toBe(holds);
  });

  test.each([
    [{ standing: "anonymous" }, ["roles"]],
    [{ standing: "signed-in" }, ["roles", "visit"]],
    [{ standing: "member" }, ["menu", "roles", "visit"]],
    [{ standing: "signed-in", roles: ["host"] }, ["book", "menu", "roles", "visit"]],
  ])("%j may use %j", async (traits, expected) => {
    const skills = [
      { name: "visit", audience: "signed-in" },
      { name: "book", permissions: ["rooms:book"] },
      { name: "sell", permissions: ["rooms:book", "roomservice"] },
      { name: "slack-only", platforms: ["slack"] },
    ].map((skill) => ({ ...skill, run: () => null }));
    const { engine } = await start({ skills: [menu, ...skills] });
    const permitted = await engine.skillsFor(await engine.identify({ id: "web:7", ...traits }), "web");
    expect(permitted.map(({ name }) => name)).toEqual(expected);
  });

  test("a look-up is cached for minutes, and a failed one not at all", async () => {
    const { person, adapter, pass } = await start();
    const ada = person("ada", HOST);
    adapter.accounts.delete(ada.id);
    expect(await ada.say("!roles")).toBe("[]");
    adapter.accounts.set(ada.id, ada.account);
    expect(await ada.say("!roles")).toBe("[host]");
    person("ada", { groups: [] });
    expect(await ada.say("!roles")).toBe("[host]");
    await pass(6 * MINUTE);
    expect(await ada.say("!roles")).toBe("[]");
    expect(adapter.lookUps).toHaveLength(3);
  });
});

describe("while rights can't be checked", () => {
  const input = [{ name: "room", type: "string", required: true }];
  const book = { name: "book", examples: ["book a room"], permissions: ["rooms:book"], input, run: () => "Booked" };

  test.each(["book a room", "!book"])("%s is told so, and offered nothing else", async (text) => {
    const { person } = await start({ skills: [book, menu] });
    const said = await person("ada", { unchecked: true }).say(text);
    expect(said).toMatch(/^I couldn't check your access[^\n]*$/);
    expect(await person("ada", HOST).say("!book room=loft")).toBe("Booked");
  });

  test("what needs no more than is known is answered as ever, and help says that it may be short", async () => {
    const { person } = await start({ skills: [book] });
    const ada = person("ada", { unchecked: true });
    expect(await ada.say("!roles")).toBe("[]");
    expect(await ada.say("!help")).toMatch(/roles.*I couldn't check your access/s);
  });

  test("a program is told so too", async () => {
    const { engine } = await start({ skills: [book] });
    const account = { id: "api:1", standing: "member", unchecked: true };
    const call = engine.execute({ skill: "book", params: {}, account, platform: "api" });
    await expect(call).rejects.toThrow("couldn't be checked");
  });

  test("an open request is kept", async () => {
    const { person, adapter, pass } = await start({ skills: [book] });
    const ada = person("ada", HOST);
    await ada.say("!book");
    await pass(6 * MINUTE);
    adapter.accounts.delete(ada.id);
    expect(await ada.say("loft")).toMatch(/^I couldn't check your access/);
    adapter.accounts.set(ada.id, ada.account);
    expect(await ada.say("loft")).toBe("Booked");
  });
});

describe("the identity skill", () => {
  const settings = { identity: { skill: "whoami" }, members: { host: ["teams:group:G1"] } };

  test("adds roles, groups and claims, and is asked once in minutes", async () => {
    const added = { roles: ["clerk"], groups: ["teams:group:G1"], claims: { desk: "D4" } };
    const whoami = { name: "whoami", permissions: ["nobody"], run: () => added };
    const desk = { name: "desk", input: [{ name: "desk", "x-caller": "claims.desk" }], run: ({ desk }) => desk };
    const { person, calls } = await start({ skills: [whoami, desk], settings });
    expect(await person("ada").say("!roles")).toBe("[clerk, host]");
    expect(await person("ada").say("!desk")).toBe("D4");
    expect(calls.filter(({ skill }) => skill === "whoami")).toHaveLength(1);
  });

  test.each([
    ["fails", { run: () => Promise.reject(failure({})) }],
    ["answers nonsense", { run: () => ({ roles: "host" }) }],
    ["is no read skill", { effect: "write", run: () => ({ roles: ["host"] }) }],
  ])("grants nothing when it %s", async (_, skill) => {
    const { person } = await start({ skills: [{ name: "whoami", ...skill }], settings });
    expect(await person("ada").say("!roles")).toBe("[]");
  });
});

describe("one person on several platforms", () => {
  const codeFrom = async (person) => /!link (\w+)/.exec(await person.say("!link"))[1];

  test("the same email gives the same roles, but not the same session", async () => {
    const { person, onTeams } = await start({ skills: [menu] });
    const [there, here] = [person("ada", HOST), onTeams("ada", { email: HOST.email })];
    expect(await here.say("!roles")).toBe("[host]");
    expect(await onTeams("ben", { email: "ben@example.com" }).say("!roles")).toBe("[]");
    await there.say("what's for lunch?");
    expect(await here.say("Friday")).toContain("I can't help with that");
  });

  test.each(["member", "linked"])("a code links an account once, until the %s account unlinks it", async (side) => {
    const { person, onDiscord } = await start();
    const people = { member: person("ada", HOST), linked: onDiscord("ada") };
    const code = await codeFrom(people.member);
    expect(people.member.replies()).toMatchObject([{ private: true }]);
    expect(await people.linked.say(`!link ${code.toLowerCase()}`)).toContain("linked to ada@example.com");
    expect(await people.linked.say("!roles")).toBe("[host]");
    expect(await onDiscord("ben").say(`!link ${code}`)).toContain("wrong, used or expired");
    expect(await people[side].say("!unlink")).toBe("Unlinked.");
    expect(await people.linked.say("!roles")).toBe("[]");
  });

  test("a code expires, and one that is posted in a channel is withdrawn", async () => {
    const { person, onDiscord, discord, pass } = await start();
    const [ada, other] = [person("ada", HOST), onDiscord("ada")];
    const [posted, old] = [await codeFrom(ada), await codeFrom(ada)];
    discord.capabilities.privateReplies = false;
    await other.say(`!link ${posted}`, { address: discord.channel("C1") });
    expect(await onDiscord("ben").say(`!link ${posted}`)).toContain("wrong, used or expired");
    await pass(11 * MINUTE);
    expect(await other.say(`!link ${old}`)).toContain("wrong, used or expired");
  });

  test("a linked account loses its roles when the member leaves", async () => {
    const { person, onDiscord, adapter, pass } = await start();
    const [ada, other] = [person("ada", HOST), onDiscord("ada")];
    await other.say(`!link ${await codeFrom(ada)}`);
    adapter.accounts.delete(ada.id);
    await pass(6 * MINUTE);
    expect(await other.say("!roles")).toBe("[]");
  });

  test("an account linked on the member's own platform has their roles, and can be unlinked", async () => {
    const { person, pass } = await start();
    const [ada, guest] = [person("ada", HOST), person("guest", { standing: "signed-in" })];
    await guest.say(`!link ${await codeFrom(ada)}`);
    expect(await guest.say("!roles")).toBe("[host]");
    await pass(6 * MINUTE);
    expect(await ada.say("!unlink")).toBe("Unlinked.");
    expect(await guest.say("!roles")).toBe("[]");
  });

  test("no one can undo a link that has since gone to someone else", async () => {
    const { person, onDiscord } = await start();
    const [ada, ben, other] = [person("ada", HOST), person("ben", { email: "ben@example.com" }), onDiscord("x")];
    await other.say(`!link ${await codeFrom(ben)}`);
    await other.say("!unlink");
    await other.say(`!link ${await codeFrom(ada)}`);
    expect(await ben.say("!unlink")).toBe("No account is linked to this one.");
    expect(await other.say("!roles")).toBe("[host]");
  });
});

describe("time zones", () => {
  const options = { skills: [menu], settings: { defaults: { timezone: "Pacific/Honolulu" } } };

  test("dates are read in the person's own", async () => {
    const { person } = await start(options);
    expect(await person("ada", { timezone: "Asia/Tokyo" }).say("!menu date=today")).toBe("Soup on 2027-03-10.");
  });

  test.each([undefined, "Mars/Olympus"])("for %s the default is used, and said once", async (timezone) => {
    const ada = (await start(options)).person("ada", { timezone });
    expect(await ada.say("!menu date=today")).toMatch(/^Soup on 2027-03-09\..*I used Pacific\/Honolulu/s);
    expect(await ada.say("!menu date=today")).toBe("Soup on 2027-03-09.");
  });
});
