import assert from "node:assert/strict";
import { MINUTE } from "@skillway/core";
import type { BotMessage } from "../emulator.ts";
import { IN_CHANNEL, orders } from "./skills.ts";
import type { Clause } from "./stage.ts";

/** The test clock starts on Wednesday 10 March 2027. */
const LAST_WEEK = { start_date: "2027-03-01", end_date: "2027-03-07" };

/** Without the note that follows it where a platform tells no time zone. */
const answerIn = ({ text }: BotMessage) => text.split("\n")[0];

export const conversation: Clause[] = [
  {
    name: "three fragments 400 ms apart give one call and one reply, and a follow-up ten minutes later continues it",
    async check(stage) {
      const { ada } = stage.cast;
      for (const text of ["show orders", "from last week", "only paid ones"]) {
        await stage.say(ada, text);
        await stage.clock.advance(400);
      }
      await stage.message(0);
      await stage.clock.advance(10 * MINUTE);
      await stage.ask(ada, "what about cancelled ones?");
      assert.deepEqual(stage.emulator.messages.map(answerIn), ["Found paid orders", "Found cancelled orders"]);
      assert.deepEqual(
        stage.bot.calls.map(({ params }) => params),
        ["paid", "cancelled"].map((status) => ({ ...LAST_WEEK, status })),
      );
    },
  },
  {
    name: "a complete request is answered once `settle` has passed",
    async check(stage) {
      await stage.say(stage.cast.ada, "show orders from last week");
      await stage.clock.advance(stage.bot.settings.merge.settle);
      const reply = await stage.until("the reply, with the clock standing still", () => stage.emulator.messages[0], 0);
      assert.equal(answerIn(reply), "Found all orders");
    },
  },
  ...(["channel", "thread"] as const).map(
    (where): Clause => ({
      name: `a mention with a file, and fragments after it in the ${where}, are one turn that keeps both`,
      needs: ["channels"],
      async check(stage) {
        const { ada } = stage.cast;
        const first = await stage.say(ada, "", { ...IN_CHANNEL, files: ["receipt.png"] });
        const place = where === "channel" ? where : { threadOf: first };
        for (const text of ["show orders", "from last week"]) await stage.say(ada, text, { place });
        const reply = await stage.message(0);
        assert.match(reply.text, /receipt\.png/);
        assert.match(reply.text, /Found all orders/);
        assert.equal(reply.thread, first.thread);
        assert.equal((await stage.settled(ada, IN_CHANNEL)).length, 1);
      },
    }),
  ),
  {
    name: "two threads are never merged, and each is followed up in its own with no mention",
    needs: ["channels"],
    async check(stage) {
      const { emulator, cast } = stage;
      const [first, second] = [
        await emulator.sayAsBot("News", { place: "channel" }),
        await emulator.sayAsBot("More news", { place: "channel" }),
      ];
      await stage.say(cast.ada, "show orders", { place: { threadOf: first }, mention: true });
      await stage.say(cast.ada, "take a note", { place: { threadOf: second }, mention: true });
      await stage.message(1);
      const listed = await stage.ask(cast.ada, "last week", { place: { threadOf: first } });
      const noted = await stage.ask(cast.ada, "milk", { place: { threadOf: second } });
      assert.deepEqual([answerIn(listed), listed.thread], ["Found all orders", first.thread]);
      assert.deepEqual([noted.text, noted.thread], ["Noted milk", second.thread]);
    },
  },
  {
    name: "the bot stays out of talk that isn't meant for it, and ignores other bots",
    needs: ["channels"],
    async check(stage) {
      const { emulator, cast } = stage;
      const place = { threadOf: await stage.ask(cast.ada, "!note", IN_CHANNEL) };
      await emulator.sayAsBot("!note text=beep", { place, mention: true });
      await emulator.say(cast.bo, "show orders from last week", { place: "channel" });
      await emulator.say(cast.bo, "1111", { place });
      await emulator.say(cast.ada, "lunch?", { place, mention: cast.bo });
      await emulator.say(cast.ada, "4471", { place });
      await stage.message(1);
      await stage.clock.advance(stage.bot.settings.merge.ceiling);
      await stage.settled(cast.bo, { place, mention: true });
      assert.deepEqual(stage.texts.slice(1), ["Noted 4471", "pong"]);
    },
  },
  {
    name: "the platform gets the version that is pinned for it, whatever others get",
    async check(stage) {
      const { bot, adapter, cast } = stage;
      await bot.publish({ ...orders, version: "2.0.0", reply: "Version two" });
      const pin = (platform: string, range: string) =>
        bot.engine.registry.change("orders", { action: "pin", platform, range }, { actor: "test" });
      const answer = async () => answerIn(await stage.ask(cast.ada, "show orders from last week"));
      await pin("api", "^1");
      assert.equal(await answer(), "Version two");
      await pin("api", "^2");
      await pin(adapter.platform, "^1");
      assert.equal(await answer(), "Found all orders");
    },
  },
];
