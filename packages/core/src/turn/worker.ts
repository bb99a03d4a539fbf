import { messageOf } from "../errors.ts";
import { nextBatch } from "../inbox/batch.ts";
import { Courier } from "../inbox/courier.ts";
import type { SessionId } from "../inbox/session-id.ts";
import { SECOND } from "../limits.ts";
import { every } from "../ports/clock.ts";
import type { TurnParts } from "./plan.ts";
import { Turns } from "./turn.ts";

const SWEEP_EVERY = 3 * SECOND;
const RETRY_AFTER = SECOND;

/** Works on one platform's sessions until the returned function is called, which waits for the turns under way. */
export async function work(parts: TurnParts): Promise<() => Promise<void>> {
  const { adapter, store, settings, clock, logger } = parts;
  const { platform } = adapter;
  const turns = new Turns(parts);
  const courier = new Courier(adapter, parts);

  /** Does all that is due in a session, and resolves to the time when more will be. */
  async function drain(id: SessionId): Promise<number> {
    for (;;) {
      const state = await store.sessions.load(id);
      // What is found in the outbox may have been sent by a worker that died before it could say so.
      const unsent = state.outbox.map((message) => ({ ...message, attempts: Math.max(1, message.attempts) }));
      const resendAt = (await courier.deliver(id, unsent)) ?? Number.POSITIVE_INFINITY;

      const batch = nextBatch(state.inbox, settings.merge);
      const { session } = state;
      const result = session?.started
        ? await turns.recover(id, state.revision, session, session.started)
        : batch && batch.dueAt <= clock.now()
          ? await turns.take(id, state, batch)
          : { kind: "waiting" as const, until: batch?.dueAt ?? Number.POSITIVE_INFINITY };

      if (result.kind === "waiting") return Math.min(result.until, resendAt);
      if (result.kind === "committed" && resendAt === Number.POSITIVE_INFINITY)
        await courier.deliver(id, result.outgoing);
    }
  }

  const stopWorking = await store.wakeups.work(platform, async (id) => {
    try {
      const next = await drain(id);
      return Number.isFinite(next) ? Math.max(0, next - clock.now()) : undefined;
    } catch (error) {
      logger.error({ platform, cause: messageOf(error) }, "A session couldn't be worked on, and will be tried again");
      return RETRY_AFTER;
    }
  });

  /** Finds the work that a crash left behind (G1). */
  async function sweep(): Promise<void> {
    try {
      for (const id of await store.sessions.unfinished(platform)) await store.wakeups.wake(id);
    } catch (error) {
      logger.error({ platform, cause: messageOf(error) }, "The sweep for unfinished sessions failed");
    }
  }
  await sweep();
  const stopSweeping = every(clock, SWEEP_EVERY, sweep);

  return () => {
    stopSweeping();
    return stopWorking();
  };
}
