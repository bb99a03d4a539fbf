import { exportData, importData, TestClock } from "@skillway/core";
import { expect, onTestFinished, test } from "vitest";
import { agree, fakeProvider, withHr } from "../engine/accounts.ts";
import { startBot } from "../engine/support.ts";
import { KINDS, kindOf, lacksServer, named, read, writeFixture } from "./fixtures.ts";

const skills = [
  { name: "whoami", connections: ["hr"], run: (_, { connections }) => connections.hr.token.split("-")[1] },
  { name: "ack", input: [{ name: "id" }], reply: "Acknowledged {{ params.id }}", run: () => null },
  { name: "digest", examples: ["send me the digest"], run: () => null },
];

async function serve(kind, bytes, exported) {
  const clock = new TestClock();
  const { store, copy } = await KINDS[kind](clock, bytes);
  if (exported) await importData(store, exported);
  const wired = withHr(fakeProvider(), { settings: { merge: { settle: 0, quiet: 0, ceiling: 0 } } });
  const bot = await startBot({ ...wired, skills, store, clock });
  onTestFinished(() => bot.engine.stop());
  const ada = bot.person("ada", { email: "ada@example.com" });
  const hears = (text) => expect.poll(() => clock.advance(1).then(ada.heard)).toContain(text);
  const exchange = (text, answer, rest) => ada.post(text, rest).then(() => hears(answer));
  return { ...bot, copy, ada, hears, exchange };
}

test.runIf(process.env.WRITE_STORES).each(Object.keys(KINDS))("writes Ada's belongings to %s", async (kind) => {
  const bot = await serve(kind);
  const { engine, store, adapter, ada, hears, exchange } = bot;
  await exchange("!connect hr", "bot.test");
  await agree(bot, ada.heard(), "ada", "ada@example.com");
  await exchange("!whoami", "ada");
  await exchange("send me the digest every weekday at 8", "go ahead");
  await exchange("yes", "!unschedule");
  await engine.notify(ada.id, { text: "Disk full", actions: [{ label: "Ack", skill: "ack", params: { id: "A-7" } }] });
  await hears("Disk full");
  const file = await adapter.inbox.storeFile(ada.account, { name: "receipt.txt", body: Buffer.from("12.50") });
  // Where the test that opens the store learns the two random ids.
  await store.records.set("state:fixture:ids", { file: file.id, button: ada.replies().at(-1).buttons[0].value });
  await engine.stop();
  writeFixture(`-belongings.${kind}`, bot.copy());
  if (kind !== "sqlite") return;
  const lines = [];
  for await (const line of exportData(store)) lines.push(line);
  writeFixture("-belongings.export", lines.join(""));
});

test.for(named(/-belongings\./))("%s keeps a connection, a schedule, a button and a file", async (name, { skip }) => {
  const kind = kindOf(name);
  skip(lacksServer(kind));
  const opening = kind === "export" ? serve("sqlite", undefined, [read(name)]) : serve(kind, read(name));
  const { store, adapter, ada, calls, exchange } = await opening;
  const { file, button } = await store.records.get("state:fixture:ids");

  await ada.post("!whoami");
  await exchange("!schedules", "digest");
  expect(calls).toMatchObject([{ skill: "whoami" }]);
  expect(ada.replies()[0].markdown).toBe("ada");
  await exchange("", "Acknowledged A-7", { content: { kind: "press", value: button } });
  expect(String(Buffer.from((await adapter.inbox.readFile(file, ada.id)).bytes))).toBe("12.50");
});
