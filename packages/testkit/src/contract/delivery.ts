import assert from "node:assert/strict";
import type { SendFailure } from "../emulator.ts";
import type { Clause, Stage } from "./stage.ts";
import type { Feature } from "./subject.ts";

const REQUEST = "!note text=once";

async function assertAnswers(stage: Stage, expected: string[]): Promise<void> {
  await stage.settled(stage.cast.ada);
  assert.deepEqual(stage.texts, [...expected, "pong"]);
  assert.deepEqual(stage.ran, ["note", "ping"]);
}

function survives(failure: SendFailure, ...needs: Feature[]): Clause {
  return {
    name: `a reply is posted once, and in order, after a ${failure}`,
    needs: ["remote-sends", ...needs],
    async check(stage) {
      stage.emulator.failNext(failure);
      await stage.say(stage.cast.ada, REQUEST);
      await assertAnswers(stage, ["Noted once"]);
    },
  };
}

export const delivery: Clause[] = [
  {
    name: "a message that is delivered many times is answered once",
    async check(stage) {
      const said = await stage.say(stage.cast.ada, REQUEST);
      await Promise.all([said.redeliver(), said.redeliver()]);
      await stage.message(0);
      await said.redeliver();
      await assertAnswers(stage, ["Noted once"]);
    },
  },
  {
    name: "a message that comes while the store is away is not lost",
    async check(stage) {
      stage.storeIsAway = true;
      const said = await stage.emulator.say(stage.cast.ada, REQUEST);
      await stage.until("the adapter to try the inbox", () => stage.refusals > 0, 0);
      stage.storeIsAway = false;
      // An adapter that has acknowledged it must hold it itself.
      if (!said.acknowledged) await said.redeliver();
      await stage.message(0);
      await assertAnswers(stage, ["Noted once"]);
    },
  },
  survives("rate-limit"),
  survives("server-error"),
  survives("drop-after-storing", "idempotent-sends"),
  {
    name: "a permanent failure is recorded, and holds up no later reply",
    needs: ["remote-sends"],
    async check(stage) {
      stage.emulator.failNext("permanent");
      await stage.say(stage.cast.ada, REQUEST);
      await assertAnswers(stage, []);
      const traces = await stage.bot.store.traces.search({ limit: 10 });
      assert.equal(traces.filter(({ outcome }) => outcome === "undelivered").length, 1);
    },
  },
];
