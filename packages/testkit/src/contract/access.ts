import assert from "node:assert/strict";
import type { BotMessage, SayOptions } from "../emulator.ts";
import { book, IN_CHANNEL } from "./skills.ts";
import type { Clause, Stage } from "./stage.ts";

const yesUnder = ({ buttons }: BotMessage) => buttons.find(({ label }) => label.startsWith("Yes"));

/** Ada and Bo take turns in one place. Only Ada may book, and only she can confirm it. */
async function interleave(stage: Stage, where: SayOptions): Promise<void> {
  const { emulator, bot } = stage;
  const { ada, bo } = stage.cast;
  await stage.ask(ada, "!note", where);
  await stage.ask(bo, "!note", where);
  assert.equal((await stage.ask(ada, "4471", where)).text, "Noted 4471");
  assert.equal((await stage.ask(bo, "1111", where)).text, "Noted 1111");
  assert.equal(yesUnder(await stage.ask(bo, "!book", where)), undefined);

  const yes = yesUnder(await stage.ask(ada, "!book", where));
  assert.ok(yes, "Ada wasn't asked to confirm.");
  const position = emulator.messages.length;
  await emulator.press(bo, yes);
  if (where.place !== "direct") assert.equal((await stage.message(position)).onlyFor, bo.id);
  await stage.settled(bo, where);
  assert.ok(!stage.ran.includes("book"), "Bo's press confirmed Ada's request.");

  await Promise.all([emulator.press(ada, yes), emulator.press(ada, yes)]);
  await stage.settled(ada, where);
  assert.deepEqual(
    bot.calls.filter(({ skill }) => skill !== "ping").map(({ skill, caller }) => [skill, caller]),
    [
      ["note", ada.account],
      ["note", bo.account],
      ["book", ada.account],
    ],
  );
}

export const access: Clause[] = [
  {
    name: "two people in one thread get their own answers, under their own permissions, and their own buttons",
    needs: ["channels"],
    async check(stage) {
      const root = await stage.emulator.sayAsBot("News", { place: "channel" });
      await interleave(stage, { place: { threadOf: root }, mention: true });
    },
  },
  {
    name: "two people's direct conversations stay apart",
    check: (stage) => interleave(stage, { place: "direct" }),
  },
  {
    name: "two people's slash commands in one channel stay apart, and out of sight",
    needs: ["channels", "commands"],
    async check(stage) {
      const { emulator, cast } = stage;
      const turns = [
        [cast.ada, "!note"],
        [cast.bo, "1111"],
        [cast.ada, "4471"],
      ] as const;
      for (const [position, [person, text]] of turns.entries()) {
        assert.ok((await emulator.command?.(person, text))?.acknowledged);
        assert.equal((await stage.message(position)).onlyFor, person.id);
      }
      assert.deepEqual(
        stage.bot.calls.map(({ caller, params }) => [caller, params]),
        [[cast.ada.account, { text: "4471" }]],
      );
    },
  },
  {
    name: "a guest gets only the skills for those who are signed in",
    async check(stage) {
      await stage.ask(stage.cast.cy, "!note text=hello");
      await stage.settled(stage.cast.cy);
      assert.deepEqual(stage.ran, ["ping"]);
    },
  },
  {
    name: "a private skill in a channel is confirmed and answered out of sight, or not at all",
    needs: ["channels"],
    async check(stage) {
      const { emulator, cast } = stage;
      await stage.bot.publish({ ...book, name: "hide", private: true });
      const question = await stage.ask(cast.ada, "!hide", IN_CHANNEL);
      const yes = yesUnder(question);
      if (!stage.adapter.capabilities.privateReplies) return assert.deepEqual([yes, stage.ran], [undefined, []]);
      assert.ok(yes);
      await emulator.press(cast.ada, yes);
      const answer = await stage.message(1);
      assert.deepEqual([question.onlyFor, answer.onlyFor, answer.text], [cast.ada.id, cast.ada.id, "Room booked"]);
    },
  },
  {
    name: "a request that the platform didn't sign gets 401",
    needs: ["webhook"],
    async check({ adapter: { webhook } }) {
      const request = new Request(`http://127.0.0.1${webhook?.path}`, { method: "POST", body: "{}" });
      assert.equal((await webhook?.handle(request))?.status, 401);
    },
  },
];
