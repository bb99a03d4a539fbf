// biome-ignore-all lint/suspicious/noTemplateCurlyInString: expressions of a playbook
import { DAY, erasePerson, HOUR, LIMITS } from "@skillway/core";
import { describe, expect, it } from "vitest";
import { botWith, DONE } from "./llm-support.ts";
import { cluster, MemoryAdapter, publishPlaybook, startBot } from "./support.ts";

const receipt = { name: "receipt", "x-file": { accept: ["application/pdf", "image/*"] }, required: true };
const textOf = async (ctx, { id }) => Buffer.from(await ctx.readFile(id)).toString();
const expense = {
  name: "expense",
  title: "File an expense",
  description: "Files an expense with its receipt.",
  examples: ["file an expense", "claim an expense of 40"],
  effect: "write",
  input: [{ name: "amount", type: "number", required: true }, receipt],
  reply: "Filed {{ params.amount }} with {{ params.receipt }}: {{ output }}",
  run: (params, ctx) => textOf(ctx, params.receipt),
};
const clock = { name: "clock", description: "Tells the time.", examples: ["what time is it"], reply: "Noon", run() {} };
const chart = {
  name: "chart",
  description: "Draws a chart.",
  reply: "Drawn",
  run: (_, ctx) => ctx.attach({ name: "chart.png", body: Buffer.from("a chart") }),
};
const SKILLS = [expense, clock, chart];

class FileAdapter extends MemoryAdapter {
  downloads = [];
  async download({ name, source }) {
    this.downloads.push(name);
    if (source.endless) return new Response(new ReadableStream({ pull: (to) => to.enqueue(new Uint8Array(2 ** 20)) }));
    return new Response(`<${name}>`, { status: source.status ?? 200 });
  }
}

/** The rest of a message that has these files. */
const attaching = (text, ...files) => ({
  content: { kind: "text", text, files: files.map((file) => (file.name ? file : { name: file, source: {} })) },
});

async function start(skills = SKILLS, options = {}) {
  const bot = await startBot({ skills, adapter: new FileAdapter(), ...options });
  const ada = bot.person("ada");
  const send = (text, ...files) => ada.say("", attaching(text, ...files));
  const sentFiles = () => bot.adapter.sent.filter(({ file }) => file);
  return { ...bot, ada, send, sentFiles };
}

/** A bot that is down until `at`, which spares the test the days of sweeps. Gives Ada, and the way to come back. */
async function startWithBreak(options) {
  const boot = cluster({ ...options, adapter: new FileAdapter() });
  const first = await boot();
  async function comeBack(at) {
    await first.engine.stop();
    await first.clock.advance(at - first.clock.now());
    return boot();
  }
  return { ...first, ada: first.person("ada"), comeBack };
}

describe("an attachment", () => {
  it("fills its parameter, and the confirmation shows its name", async () => {
    const { ada, send, calls } = await start();
    expect(await send("file an expense of 40", "taxi.pdf")).toContain("- Receipt: taxi.pdf");
    expect(await ada.say("yes")).toBe("Filed 40 with taxi.pdf: \\<taxi.pdf\\>");
    expect(calls[0].params.receipt).toMatchObject({ name: "taxi.pdf", type: "application/pdf", size: 10 });
  });

  it.each(["before", "after"])("may come in a fragment %s the request", async (when) => {
    const { ada, pass, adapter } = await start();
    const fragments = [attaching("", "taxi.pdf"), attaching("file an expense of 40")];
    for (const fragment of when === "before" ? fragments : fragments.reverse()) await ada.post("", fragment);
    await pass(10_000);
    expect(ada.replies().map(({ markdown }) => markdown)).toEqual([expect.stringContaining("- Receipt: taxi.pdf")]);
    expect(adapter.downloads).toEqual(["taxi.pdf"]);
  });

  it("is fetched at once and waits for a request that comes minutes later", async () => {
    const { ada, send, pass, adapter } = await start();
    expect(await send("", "taxi.pdf")).toBe(
      "I have received taxi.pdf. What shall I do with it? You could try “file an expense”.",
    );
    expect(adapter.downloads).toEqual(["taxi.pdf"]);
    await pass(HOUR / 6);
    expect(await ada.say("file an expense of 40")).toContain("- Receipt: taxi.pdf");
    await ada.say("yes");
    expect(await ada.say("file an expense of 7")).toBe("Please attach the receipt.");
  });

  it.each(["", "here you go", "here's the receipt", "ok", "attached"])(
    "answers the question, beside %j",
    async (text) => {
      const { ada, send } = await start();
      expect(await ada.say("file an expense of 40")).toBe("Please attach the receipt.");
      expect(await send(text, "taxi.png")).toMatch(/^\*\*File an expense\*\*\s+- Amount: 40\n- Receipt: taxi.png/);
    },
  );

  it("makes words that fit no skill a question about the one that takes files", async () => {
    const { ada, send } = await start();
    expect(await send("dinner at the harbour", "scan.png")).toContain("Did you mean **File an expense**?");
    expect(await ada.say("yes")).toBe("What is the amount?");
    expect(await ada.say("18")).toContain("- Receipt: scan.png");
  });

  it.each(["write", "idempotent"])("outlasts its week for a call that is scheduled, as %s", async (effect) => {
    const { ada, pass, comeBack } = await startWithBreak({ skills: [{ ...expense, effect }] });
    const request = attaching("file an expense of 40 on 30 March at 9am", "taxi.pdf");
    expect(await ada.say("", request)).toContain("- Receipt: taxi.pdf");
    expect(await ada.say("yes")).not.toContain("Filed");
    await comeBack(Date.parse("2027-03-30T08:59:59Z"));
    await pass(10_000);
    expect(ada.heard()).toContain("\\<taxi.pdf\\>");
  });

  it("can't be stood in for by words", async () => {
    const { ada, calls } = await start();
    await ada.say("file an expense of 40");
    for (const text of ["taxi.pdf", "yes"]) expect(await ada.say(text)).toContain("Please attach the receipt.");
    expect(await ada.say("!expense amount=4 receipt=/etc/hosts")).toContain("must be a file that you sent");
    expect(calls).toEqual([]);
  });

  it("that comes with a yes is confirmed anew", async () => {
    const { send, calls } = await start();
    await send("file an expense of 40", "old.pdf");
    expect(await send("yes", "new.pdf")).toMatch(/left out the earlier old.pdf.*- Receipt: new.pdf/s);
    expect(calls).toEqual([]);
  });

  it("is chosen by the person where two could be meant", async () => {
    const { ada, send } = await start();
    expect(await send("file an expense of 40", "a.pdf", "b.pdf")).toContain("Which of these files is the receipt?");
    expect(await ada.press("b.pdf")).toMatch(/no use for a.pdf.*- Receipt: b.pdf/s);
  });

  it("joins the others of a list", async () => {
    const album = { ...expense, input: [{ ...receipt, type: "array" }], reply: "Filed", run() {} };
    const { send } = await start([album]);
    await send("file an expense", "a.png", "b.png");
    expect(await send("", "c.png")).toContain("- Receipt: a.png, b.png, c.png");
  });

  it.each([
    ["the wrong type", "notes.txt", "The receipt must be application/pdf or image/\\*, so I left out notes.txt."],
    ["a stated size over the limit", { name: "a.pdf", size: LIMITS.fileBytes + 1, source: {} }, "at most 20 MB"],
    ["no end", { name: "a.pdf", size: 1, source: { endless: true } }, "at most 20 MB, so I left out a.pdf."],
    ["a dead link", { name: "a.pdf", source: { status: 403 } }, "I couldn't fetch a.pdf. Please attach it again."],
  ])("with %s gets a clear answer, and the question again", async (_, file, answer) => {
    const { send } = await start();
    const reply = await send("file an expense of 40", file);
    expect(reply).toContain(answer);
    expect(reply).toMatch(/Please attach the receipt\.$/);
    expect(await send("", "taxi.pdf")).toContain("- Receipt: taxi.pdf");
  });

  it("that nothing takes is named, and slips into no later request", async () => {
    const { ada, send } = await start();
    expect(await send("what time is it", "cat.png")).toBe("I had no use for cat.png here, so I left it out.\n\nNoon");
    expect(await ada.say("file an expense of 40")).toBe("Please attach the receipt.");
  });

  it("that is left out has a change confirmed, whatever its manifest says", async () => {
    const { send, calls } = await start([{ ...expense, confirm: false, input: [{ ...receipt, required: false }] }]);
    expect(await send("file an expense", "notes.txt")).toMatch(/left out notes.txt.*Shall I go ahead/s);
    expect(calls).toEqual([]);
  });

  it("isn't fetched where no skill takes files, from an anonymous visitor, or from talk among others", async () => {
    const without = await start([clock]);
    expect(await without.send("", "a.pdf")).toBe("Nothing that I can do for you takes a file, so I left out a.pdf.");
    const { person, ada, adapter } = await start([{ ...expense, audience: "everyone" }, clock]);
    expect(await person("eve", { standing: "anonymous" }).say("", attaching("", "a.pdf"))).toContain("signed in");
    const address = adapter.channel("C1", "1");
    await ada.say("what time is it", { address });
    expect(await ada.say("", { ...attaching("look, Bo", "cat.png"), address, addressee: "nobody" })).toBe("");
    expect([...without.adapter.downloads, ...adapter.downloads]).toEqual([]);
  });

  it("is no use to anyone else, and is erased with its owner", async () => {
    const { ada, send, person, calls, engine, store } = await start();
    await send("file an expense of 40", "taxi.pdf");
    await ada.say("yes");
    const file = calls[0].params.receipt;
    const bo = person("bo");
    expect(await bo.say(`!expense amount=1 receipt=${file.id}`)).toContain("must be a file that you sent");
    expect(await bo.say("", attaching("file an expense of 1", file))).toContain("I couldn't fetch taxi.pdf");
    expect((await erasePerson(store, ada.id)).removed.files).toBe(1);
    expect(await engine.files.read(file.id)).toBeUndefined();
  });

  it("is named on the approver's card, and outlasts its week while the approval waits", async () => {
    const settings = {
      roles: { boss: ["pay"] },
      members: { boss: ["slack:T1:bo"] },
      channels: { approvals: "slack:T1:bo" },
    };
    const approved = { ...expense, confirm: false, approval: { permission: "pay", expires: "20d" } };
    const { ada, person, pass, clock, comeBack } = await startWithBreak({ skills: [approved], settings });
    const bo = person("bo");
    const [, id] = /request (\w+)\)/.exec(await ada.say("", attaching("file an expense of 40", "taxi.pdf")));
    await pass(1000);
    await comeBack(clock.now() + 10 * DAY);
    expect(bo.heard()).toContain("- Receipt: taxi.pdf");
    await bo.say(`!approve ${id}`);
    await pass(5000);
    expect(ada.heard()).toContain("\\<taxi.pdf\\>");
  });

  it("is shown in private to whoever may decide its request, unless it is private itself", async () => {
    const settings = {
      roles: { boss: ["pay"] },
      members: { boss: ["slack:T1:bo"] },
      channels: { approvals: "slack:channel:C1" },
    };
    const approved = { ...expense, confirm: false, approval: { permission: "pay" } };
    const { ada, send, person, pass, adapter, sentFiles } = await start([approved, { ...chart, private: true }], {
      settings,
    });
    const [bo, cy] = [person("bo"), person("cy")];
    await send("file an expense of 40", "taxi.pdf");
    await pass(1000);
    const card = adapter.sent.find(({ address }) => address.shared);
    for (const each of [cy, bo]) await each.press("Show files", card);
    await pass(200);
    expect(sentFiles()).toMatchObject([{ to: bo.id, private: true, file: { name: "taxi.pdf" } }]);

    await ada.say("!chart");
    await pass(200);
    const [, id] = /request (\w+)\)/.exec(await ada.say(`!expense amount=1 receipt=${sentFiles().at(-1).file.id}`));
    expect(await bo.say(`!review ${id}`)).toContain("I can't pass on chart.png");
    await pass(200);
    expect(sentFiles().filter(({ to }) => to === bo.id)).toHaveLength(1);
  });

  it("for one row's button doesn't go to the next row's", async () => {
    const actions = [1, 2].map((amount) => ({ label: `Claim ${amount}`, skill: "expense", params: { amount } }));
    const { ada, send } = await start([expense, { ...clock, actions }]);
    await ada.say("!clock");
    const [list] = ada.replies();
    await ada.press("Claim 1", list);
    await send("", "taxi.pdf");
    expect(await ada.press("Claim 2", list)).toMatch(
      /left out the earlier taxi.pdf.*replaces your earlier.*Please attach/s,
    );
  });

  it("is asked for in a direct chat, where a channel can't bring it", async () => {
    const { ada, adapter } = await start();
    adapter.capabilities.filesOnlyDirect = true;
    const address = adapter.channel("C1", "1");
    expect(await ada.say("file an expense of 40", { address })).toContain("your personal chat");
    const withheld = { address, content: { kind: "text", text: "", files: ["taxi.pdf"] } };
    expect(await ada.say("", withheld)).toMatch(/left out taxi.pdf.*your personal chat/s);
    expect(await ada.say("file an expense of 40")).toBe("Please attach the receipt.");
  });
});

describe("a file that a skill attaches", () => {
  const env = { SKILLWAY_URL: "https://bot.example.com/" };

  it("follows the reply, with a link that lasts a day to fall back on", async () => {
    const { ada, sentFiles, engine, clock } = await start(SKILLS, { env });
    await ada.say("!chart");
    const [{ file, markdown }] = sentFiles();
    expect(file).toMatchObject({ name: "chart.png", type: "image/png", size: 7 });
    const [, token] = /^\[chart.png]\(https:\/\/bot.example.com\/files\/(.+?)\)/.exec(markdown.replaceAll("\\", ""));
    expect((await engine.files.readLinked(token)).bytes.toString()).toBe("a chart");
    await engine.stop();
    await clock.advance(DAY + HOUR);
    expect(await engine.files.readLinked(token)).toBeUndefined();
  });

  it("isn't sent if the call fails, and can't come from a check", async () => {
    const run = (_, ctx) => chart.run(_, ctx).then(() => Promise.reject(new Error("No.")));
    const { ada, sentFiles } = await start([
      { ...chart, run },
      { ...clock, check: chart.run },
    ]);
    for (const command of ["!chart", "!clock"]) expect(await ada.say(command)).toContain("failed");
    expect(sentFiles()).toEqual([]);
  });

  it("comes through ctx.call and a playbook, and may be a later step's value", async () => {
    const outer = { ...clock, depends: { chart: "*" }, run: (_, ctx) => ctx.call("chart", {}) };
    const bot = await start([expense, chart, outer]);
    const steps = [
      { id: "draw", skill: "clock" },
      { id: "file", skill: "expense", params: { amount: 1, receipt: "${draw.output}" } },
    ];
    await publishPlaybook(bot, { steps, output: "${file.output}" }, { depends: { clock: "*", expense: "*" } });
    expect(await bot.ada.say("!play")).toContain("a chart");
    expect(bot.sentFiles().map(({ file }) => file.name)).toEqual(["chart.png"]);
  });

  it("comes with the result of a call that went on in the background", async () => {
    const { ada, pass, sentFiles } = await start([{ ...chart, latency: "1m" }]);
    await ada.say("!chart");
    await pass(5000);
    expect(sentFiles().map(({ file }) => file.name)).toEqual(["chart.png"]);
  });

  it("is neither stored nor sent from a shadow, which can read the call's own", async () => {
    const copy = (name) => async (params, ctx) => ctx.attach({ name, body: await ctx.readFile(params.receipt.id) });
    const scan = { ...expense, effect: "read", reply: "Copied", run: copy("a.pdf") };
    const made = [];
    const bot = await start([scan]);
    await bot.publish({
      ...scan,
      version: "1.0.1",
      hold: true,
      run: async (...call) => made.push(await copy("b.pdf")(...call)),
    });
    await bot.engine.registry.change("expense", { action: "shadow", version: "1.0.1" }, { actor: "test" });
    await bot.send("file an expense of 40", "taxi.pdf");
    await bot.pass(5000);
    expect(made).toMatchObject([{ name: "b.pdf", size: 10 }]);
    expect(await bot.engine.files.read(made[0].id)).toBeUndefined();
    expect(bot.sentFiles().map(({ file }) => file.name)).toEqual(["a.pdf"]);
  });

  it("follows a trigger's post", async () => {
    const triggers = { now: { webhook: { secret: "HOOK" }, skill: "chart", to: "slack:channel:C1" } };
    const { engine, pass, adapter } = await start(SKILLS, { settings: { triggers }, env: { HOOK: "a long secret" } });
    await engine.triggers.receive("now", {});
    await pass(5000);
    expect(adapter.sent.map(({ file, markdown }) => file?.name ?? markdown)).toEqual(["Drawn", "chart.png"]);
  });

  it("is private if its call is, and so is a call that takes it (G11)", async () => {
    const { ada, adapter, sentFiles } = await start([{ ...chart, private: true }, expense], { env });
    const address = adapter.channel("C1");
    await ada.say("!chart", { address });
    await ada.say(`!expense amount=1 receipt=${sentFiles()[0].file.id}`, { address: adapter.channel("C2") });
    expect(adapter.sent.map((message) => message.private)).toEqual([true, true, true]);
  });

  it("that may hold a sensitive value is withheld where the platform can't whisper (G11)", async () => {
    const secret = { ...chart, input: [{ name: "pin", type: "string", "x-sensitive": true }] };
    const { ada, adapter, sentFiles } = await start([secret], { env });
    adapter.capabilities.privateReplies = false;
    const reply = await ada.say("!chart pin=90210", { address: adapter.channel("C1") });
    expect(reply).toBe(
      "Drawn\n\nThere is a file that is for you alone, and others read along here. Please ask me in a direct message.",
    );
    expect(sentFiles()).toEqual([]);
  });
});

describe("a model", () => {
  it("is told what is attached, and says which file is meant", async () => {
    const script = [{ expense: { amount: 40, receipt: "b.pdf" } }, DONE];
    const { ada, model } = await botWith(SKILLS, script, {}, { adapter: new FileAdapter() });
    expect(await ada.say("", attaching("file the second as an expense of 40", "a.pdf", "b.pdf"))).toContain(
      "- Receipt: b.pdf",
    );
    expect(JSON.stringify(model.requests[0].messages)).toContain("a.pdf");
  });

  it.each(["receipt.pdf", "file_0123456789abcdef", { id: "x", name: "a.pdf", path: "/a.pdf" }])(
    "can't invent %j",
    async (given) => {
      const call = { expense: { amount: 40, receipt: given } };
      const { ada, calls } = await botWith(SKILLS, [call, call]);
      expect(await ada.say("file an expense of 40")).toContain("Please attach the receipt.");
      expect(calls).toEqual([]);
    },
  );
});

describe("a table as CSV", () => {
  const rows = Array.from({ length: 90 }, (_, row) => ({
    id: `A${row}`,
    status: row % 3 ? "paid" : "open",
    amount: row - 1,
  }));
  const orders = {
    name: "orders",
    description: "Lists orders.",
    examples: ["show orders", "list the orders", "查询订单"],
    run: () => ({ orders: rows }),
  };
  async function csvAfter(texts, skill = orders, address) {
    const bot = await start([skill, clock]);
    const replies = [];
    for (const text of texts)
      replies.push(await bot.ada.say(text, address && { address: bot.adapter.channel(address) }));
    await bot.pass(5000);
    const [message, ...others] = bot.sentFiles();
    expect(others).toEqual([]);
    const csv = message && (await bot.engine.files.read(message.file.id)).bytes.toString();
    return { replies, message, lines: csv?.split("\r\n").slice(0, -1) };
  }

  it.each([
    "as a file",
    "can u send that as an excel file",
    "csv please",
    "can I get that as a CSV?",
    "export it",
    "send me all of them in excel",
    "导出文件",
  ])("is offered for a long table, and comes whole after %j", async (text) => {
    const { replies, lines, message } = await csvAfter(["show orders", text]);
    expect(replies[0]).toContain("Or say “as a file”");
    expect(message.file).toMatchObject({ name: "orders.csv", type: "text/csv" });
    expect(lines).toHaveLength(91);
    expect(lines.slice(0, 2)).toEqual(["id,status,amount", "A0,open,-1"]);
  });

  it.each([
    [["show orders as a CSV"], 91],
    [["export the orders to csv"], 91],
    [["give me a spreadsheet of the orders"], 91],
    [["查询订单，导出为CSV"], 91],
    [["Download the orders"], 91],
    [["can you export the orders pls"], 91],
    [["orders csv"], 91],
    [["导出订单"], 91],
    [["show orders", "only the open ones", "as a file"], 31],
    [["show orders", "only the open ones as a file"], 31],
    [["show orders", "total amount by status", "as a file"], 3],
  ])("answers %j", async (texts, length) => {
    const { lines, replies } = await csvAfter(texts);
    expect(lines).toHaveLength(length);
    expect(replies.at(-1)).not.toContain("couldn't apply");
  });

  it("is remembered through a question, and through a job", async () => {
    const asking = { ...orders, input: [{ name: "region", enum: ["north", "south"], required: true }] };
    expect((await csvAfter(["show orders as a file", "north"], asking)).lines).toHaveLength(91);
    expect((await csvAfter(["show orders as a file"], { ...orders, latency: "1m" })).lines).toHaveLength(91);
  });

  it("is for the one request of several that asked for it", async () => {
    expect((await csvAfter(["what time is it? Also show orders as a CSV"])).lines).toHaveLength(91);
  });

  it("comes with each run of a schedule", async () => {
    const { ada, pass, sentFiles } = await start([orders]);
    await ada.say("every 5 minutes show orders as a CSV");
    await ada.say("yes");
    await pass(6 * 60_000);
    expect(sentFiles().map(({ file }) => file.name)).toEqual(["orders.csv"]);
  });

  it("leaves “download” to a skill that says it downloads", async () => {
    const { ada } = await start([{ ...clock, description: "Downloads the time.", examples: ["get the time"] }]);
    expect(await ada.say("download the time")).toBe("Noon");
  });

  it("leaves the words to a skill that knows them", async () => {
    const { calls, ada } = await start([{ ...orders, input: [{ name: "format", enum: ["pdf", "csv"] }] }]);
    await ada.say("show orders as csv");
    expect(calls[0].params).toEqual({ format: "csv" });
  });

  it("says so when there is no table", async () => {
    const { replies } = await csvAfter(["show orders", "what time is it", "as a file"]);
    expect(replies.at(-1)).toBe("That result has no table to put in a file.");
  });

  it("has no cell that a spreadsheet would run, and keeps numbers", async () => {
    const cells = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =A1", "\tx", "a;=A1", "-12.5", -3, 'say "hi",\nthen go', "雪"];
    const { lines } = await csvAfter(["show orders", "csv"], {
      ...orders,
      run: () => cells.map((cell) => ({ "=key": cell })),
    });
    expect(lines).toEqual([
      ...["\uFEFF'=key", "'=1+1", "'+A1", "'-2+3", "'@SUM(A1)", "' =A1", `"'\tx"`, `"a;'=A1"`],
      ...["-12.5", "-3", '"say ""hi"",\nthen go"', "雪"],
    ]);
  });

  it("is as private and as masked as its result (G11)", async () => {
    const output = { type: "array", items: { properties: { iban: { "x-sensitive": true } } } };
    const staff = { ...orders, private: true, output, run: () => [{ name: "Ada", iban: "DE0212030000" }] };
    const { lines, message } = await csvAfter(["show orders", "as a file"], staff, "C1");
    expect(message.private).toBe(true);
    expect(lines.join()).toMatch(/Ada/);
    expect(lines.join()).not.toContain("DE02");
  });
});
