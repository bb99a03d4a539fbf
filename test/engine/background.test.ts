import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { escalate, menu, ticketList } from "./skills.ts";
import { cluster, failure, gate, startBot } from "./support.ts";

const LIST = "show tickets from last week";

function slowList(own = {}) {
  const { open, opened } = gate();
  const signals = [];
  const run = async (params, ctx) => {
    signals.push(ctx.signal);
    ctx.progress("Half *way*");
    await opened;
    return ticketList.run(params, ctx);
  };
  return { open, signals, skills: [{ ...ticketList, execution: { timeout: "1m" }, run, ...own }, menu, escalate] };
}

describe.each([
  ["expected to be slow", { latency: "20s" }, 300],
  ["found to be slow", {}, 3300],
])("a call that is %s", (_, own, within) => {
  test("says so, frees the conversation, reports progress, and answers in the same thread", async () => {
    const { open, skills } = slowList(own);
    const { person, adapter, clock, pass, traces } = await startBot({ skills });
    const [ada, began, address] = [person("ada"), clock.now(), adapter.channel("C1", "5")];
    expect(await ada.say(LIST, { address })).toContain("Working on it");
    expect(clock.now() - began).toBeLessThanOrEqual(within);
    expect(await ada.say("what's for lunch?", { address })).toContain("Soup");
    await pass(5000);
    open();
    await pass(100);
    expect(ada.replies().at(-1)).toMatchObject({ address, markdown: expect.stringContaining("Printer jam") });
    expect([...adapter.drafts, ...ada.replies()].some(({ markdown }) => markdown.includes("Half \\*way\\*"))).toBe(
      true,
    );
    expect(await ada.say("escalate the first one", { address })).toContain("T-101");
    expect((await traces()).flatMap(({ calls }) => calls.map(({ skill }) => skill))).toEqual(["ticket-list", "menu"]);
  });

  test("can be cancelled, which is no fault of the skill's", async () => {
    const { signals, skills } = slowList(own);
    const { person, pass, traces } = await startBot({ skills });
    await person("ada").say(LIST);
    await person("ada").say("cancel");
    await pass(100);
    expect([person("ada").replies().at(-1).markdown, signals[0].aborted]).toEqual([
      "**Ticket list** was cancelled.",
      true,
    ]);
    expect((await traces()).flatMap(({ calls }) => calls)).toEqual([]);
  });

  test.each(["write", "idempotent"])(
    "finishes a change (%s) in spite of a cancel, and says what it did",
    async (effect) => {
      const { open, skills } = slowList({ ...own, effect, confirm: false });
      const { person, pass } = await startBot({ skills });
      await person("ada").say(LIST);
      expect(await person("ada").say("!cancel")).toContain("already under way will be finished");
      open();
      await pass(100);
      expect(person("ada").replies().at(-1).markdown).toContain("Printer jam");
    },
  );

  test.each([
    ["read", "Printer jam", 1],
    ["write", "its outcome is unknown", 0],
  ])("G1, G3: after a crash, a %s ends in “%s”", async (effect, told, reruns) => {
    const start = cluster({ skills: [ticketList] });
    const { skills } = slowList({ ...own, effect, confirm: false });
    const first = await start({ skills });
    await first.person("ada").say(LIST);
    await first.store.close();
    const second = await start({ skills: [{ ...skills[0], run: ticketList.run }] });
    await second.pass(70_000);
    expect([first.person("ada").replies().at(-1).markdown, second.calls.length]).toEqual([
      expect.stringContaining(told),
      reruns,
    ]);
  });
});

test("a follow-up builds on a call that is still in the background", async () => {
  const { person, calls } = await startBot(slowList({ latency: "20s" }));
  await person("ada").say(LIST);
  await person("ada").say("only open ones");
  expect(calls.at(-1).params).toMatchObject({ start_date: "2027-03-01", status: "open" });
});

describe("handoff", () => {
  const salary = { name: "salary", private: true, run: () => 9000 };
  const broken = { name: "broken", run: () => Promise.reject(failure({})) };
  const start = async (handoff) => {
    const bot = await startBot({
      skills: [ticketList, salary, broken, { ...broken, name: "slow", latency: "5s" }],
      settings: { channels: handoff ? { handoff } : {} },
    });
    return { ...bot, ada: bot.person("ada"), posted: () => bot.adapter.sent.filter(({ to }) => !to) };
  };

  test("on request, sends a summary that leaves out what is private", async () => {
    const { ada, posted, pass } = await start("slack:channel:C2");
    for (const text of [LIST, "!salary", "!broken"]) await ada.say(text);
    expect(await ada.say("Can I talk to a human, please?")).toContain("passed a summary");
    await pass(100);
    expect(posted()[0].markdown.split("&#10;").slice(1)).toEqual([
      `They wrote: ${LIST}`,
      "They wrote: !broken",
      "ticket-list: ok",
      "broken: SKILL_ERROR",
    ]);
  });

  test("follows the third failure in a row, once", async () => {
    const { ada, posted } = await start("slack:channel:C2");
    const answers = [];
    for (const text of ["!broken", LIST, "!broken", "!broken", "!broken", "!broken"]) answers.push(await ada.say(text));
    expect(answers.map((answer) => answer.includes("to a person"))).toEqual([false, false, false, false, true, false]);
    expect(posted()).toHaveLength(1);
  });

  test("holds the message that failed last", async () => {
    const { ada, posted, pass } = await start("slack:channel:C2");
    for (const text of ["zebra", "okapi", "tapir"]) await ada.say(text);
    await pass(100);
    expect(posted()[0].markdown).toMatch(/zebra.*okapi.*tapir/);
  });

  test("counts the failures of calls in the background", async () => {
    const { ada, posted, pass } = await start("slack:channel:C2");
    for (const text of ["!slow", "!broken", "!slow"]) await ada.say(text).then(() => pass(100));
    expect(ada.replies().at(-1).markdown).toMatch(/failed.*to a person/s);
    expect(posted()).toMatchObject([{ markdown: expect.stringMatching(/slow: SKILL_ERROR$/) }]);
  });

  test("says so when there is nobody", async () => {
    expect(await (await start()).ada.say("!human")).toContain("nobody is set up");
  });

  test.each([
    [200, "passed a summary"],
    [500, "couldn't reach them"],
  ])("posts to a webhook, and is truthful about its %i", async (status, told) => {
    const bodies = [];
    const server = createServer(async (request, response) => {
      bodies.push(await json(request));
      response.writeHead(status).end();
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const { ada } = await start(`http://127.0.0.1:${server.address().port}/`);
    await ada.say("<!channel> zebra");
    await ada.post("!human");
    await expect.poll(ada.heard, { timeout: 10_000 }).toContain(told);
    expect(bodies).toMatchObject([
      { event: "handoff", messages: ["<!channel> zebra"], text: expect.not.stringContaining("<!") },
    ]);
  });
});
