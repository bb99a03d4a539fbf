import assert from "node:assert/strict";
import { isStoredFile } from "@skillway/core";
import type { BotMessage, ChatFile, Person } from "../emulator.ts";
import type { TestSkill } from "../test-engine.ts";
import { IN_CHANNEL } from "./skills.ts";
import type { Clause, Stage } from "./stage.ts";

/** Every byte there is, so that nothing on the way may take it for text. */
const BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const RECEIPT: ChatFile = { name: "receipt.pdf", type: "application/pdf", bytes: BYTES };

const expense: TestSkill = {
  name: "expense",
  description: "Files an expense.",
  input: [{ name: "receipt", "x-file": { accept: ["application/pdf", "image/*"] }, required: true }],
  reply: "Filed {{ params.receipt.name }}, {% if output %}whole{% else %}damaged{% endif %}",
  run: async ({ receipt }, ctx) => isStoredFile(receipt) && BYTES.equals(await ctx.readFile(receipt.id)),
};

const chart: TestSkill = {
  name: "chart",
  reply: "Drawn",
  run: (_, ctx) => ctx.attach({ name: "chart.png", body: BYTES }),
};

const payslip: TestSkill = {
  name: "payslip",
  private: true,
  reply: "Here it is",
  run: (_, ctx) => ctx.attach({ name: "payslip.pdf", body: BYTES }),
};

const ledger: TestSkill = {
  name: "ledger",
  run: () => Array.from({ length: 90 }, (_, row) => ({ id: `L${row}`, amount: -row })),
};

/** The message that has a file of this name, once the person has agreed to it where they must. */
function upload(stage: Stage, person: Person, name: string): Promise<{ message: BotMessage; bytes: Buffer }> {
  return stage.until(`the file ${name}`, async () => {
    await stage.emulator.acceptFiles?.(person);
    const uploads = stage.emulator.messages.flatMap((message) =>
      (message.files ?? []).map((file) => ({ message, file })),
    );
    const found = uploads.find(({ file }) => file.name === name);
    return found && { message: found.message, bytes: Buffer.from(found.file.bytes) };
  });
}

export const ownFiles: Clause[] = [
  {
    name: "a file that is sent one message later reaches the skill byte for byte",
    async check(stage) {
      const { ada } = stage.cast;
      await stage.bot.publish(expense);
      assert.match((await stage.ask(ada, "!expense")).text, /Please attach the receipt/);
      assert.match((await stage.ask(ada, "", { files: [RECEIPT] })).text, /^Filed receipt\.pdf, whole/);
    },
  },
  {
    name: "a file of the wrong type is named, and asked for again",
    async check(stage) {
      await stage.bot.publish(expense);
      const notes = { name: "notes.txt", type: "text/plain", bytes: Buffer.from("notes") };
      const { text } = await stage.ask(stage.cast.ada, "file an expense", { files: [notes] });
      assert.match(text, /must be application\/pdf or image\/\*, so I left out notes\.txt.*Please attach/s);
    },
  },
  {
    name: "an attached image, and a table as CSV, arrive as the platform's own files",
    async check(stage) {
      const { ada } = stage.cast;
      for (const skill of [chart, ledger]) await stage.bot.publish(skill);
      await stage.say(ada, "!chart");
      assert.deepEqual((await upload(stage, ada, "chart.png")).bytes, BYTES);
      await stage.ask(ada, "!ledger");
      await stage.say(ada, "as a file");
      const lines = (await upload(stage, ada, "ledger.csv")).bytes.toString().trimEnd().split("\r\n");
      assert.deepEqual([lines.length, lines.at(-1)], [91, "L89,-89"]);
    },
  },
];

/** These hold for an adapter that knows nothing of files, too. */
export const anyFiles: Clause[] = [
  {
    name: "a private file that is asked for in a channel, and any link to it, reach its caller alone",
    needs: ["channels"],
    async check(stage) {
      const { ada } = stage.cast;
      await stage.bot.publish(payslip);
      await stage.say(ada, "!payslip", IN_CHANNEL);
      await stage.settled(ada, IN_CHANNEL);
      await stage.emulator.acceptFiles?.(ada);
      const telling = stage.emulator.messages.filter(
        ({ files, raw }) => files?.length || /payslip\.pdf|\/files\//.test(JSON.stringify(raw)),
      );
      assert.equal(telling.length > 0, stage.adapter.capabilities.privateReplies);
      for (const { onlyFor } of telling) assert.equal(onlyFor, ada.id);
    },
  },
  {
    name: "a file that the adapter can only name is left out in so many words, and asked for again",
    needs: ["channels"],
    async check(stage) {
      await stage.bot.publish(expense);
      const { text } = await stage.ask(stage.cast.ada, "!expense", { files: ["receipt.pdf"] });
      assert.match(
        text,
        /(can't receive files here, so I left out|couldn't fetch) receipt\.pdf.*Please attach the receipt/s,
      );
    },
  },
  {
    name: "without files, an attached file comes as a link that gives its bytes",
    async check(stage) {
      const send = stage.adapter.send.bind(stage.adapter);
      let fallback = "";
      stage.adapter.send = (message) => {
        if (message.file) fallback = message.markdown;
        return send({ ...message, file: undefined });
      };
      await stage.bot.publish(chart);
      await stage.say(stage.cast.ada, "!chart");
      const { text } = await stage.message(1);
      assert.match(text, /chart\.png/);
      const [, token = ""] = /\/files\/([\w-]+)/.exec(fallback) ?? [];
      assert.deepEqual((await stage.bot.engine.files.readLinked(token))?.bytes, BYTES);
    },
  },
];
