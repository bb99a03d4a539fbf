import { messageOf, SkillwayError } from "../base/errors.ts";
import { SECOND } from "../base/limits.ts";
import { nextBatch } from "../mailbox/batch.ts";
import { OutboxSender } from "../mailbox/outbox-sender.ts";
import { workOn } from "../mailbox/queue.ts";
import type { CallError } from "../model/envelope.ts";
import type { Origin } from "../model/fragment.ts";
import type { Message } from "../model/message.ts";
import { merge } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import { isUnfinished, resume } from "../model/session.ts";
import type { SessionId } from "../model/session-id.ts";
import type { Lease, SessionState } from "../ports/store.ts";
import { sessionIn } from "../ports/store.ts";
import { voiceOf } from "./admit.ts";
import { CrashGuard } from "./crash-guard.ts";
import { plainEnding } from "./ending.ts";
import { nextQueued, TurnsUnderWay } from "./fragments.ts";
import { hear } from "./news.ts";
import type { TurnParts, TurnResult } from "./parts.ts";
import { recover } from "./recover.ts";
import { SessionWriter } from "./session-writer.ts";
import { plainTrace } from "./trace.ts";
import { takeTurn } from "./turn.ts";
import { firstMention } from "./two-mentions.ts";

const SWEEP_EVERY = 3 * SECOND;

/** Works on one platform's sessions until the returned function is called, which waits for the turns under way. */
export function work(shared: TurnParts): Promise<() => Promise<void>> {
  const parts = { ...shared, underWay: new TurnsUnderWay() };
  const { adapter, store, settings, clock, logger } = parts;
  const sender = new OutboxSender(adapter, parts);
  const crashGuard = new CrashGuard(store.records, clock);

  /** Does all that is due in a session, and resolves to the time when more will be. */
  async function drain(id: SessionId, lease: Lease): Promise<number> {
    for (;;) {
      const state = await store.sessions.load(id);
      // What is found in the outbox may have been sent by a worker that died before it could say so.
      const unsent = state.outbox.map((message) => ({ ...message, attempts: Math.max(1, message.attempts) }));
      const resendAt = (await sender.deliver(id, lease, unsent)) ?? Number.POSITIVE_INFINITY;

      const result = await takeNext(id, state);
      if (result.kind === "waiting") return Math.min(result.until, resendAt);
      if (result.kind === "outdated" || Number.isFinite(resendAt)) continue;

      const laterAt = await sender.deliver(id, lease, result.outgoing);
      // Whatever has come in since the load brings a wake-up of its own.
      const tookOnlyMessage = !(state.session && isUnfinished(state.session)) && state.inbox.length === 1;
      if (tookOnlyMessage && !result.unfinished) return laterAt ?? Number.POSITIVE_INFINITY;
    }
  }

  /** Takes up a call that a crash cut off, or else the next request, message or news that is due. */
  async function takeNext(id: SessionId, state: SessionState): Promise<TurnResult> {
    const stored = sessionIn(state);
    const writerFor = (origin: Origin, consumed: number) =>
      new SessionWriter(parts, id, { revision: state.revision, consumed, origin });
    if (stored?.started)
      return writerFor(stored.started.message, 0).commit(await recover(parts, stored, stored.started));

    const queued = stored && nextQueued(stored);
    const batch = queued?.batch ?? nextBatch(state.inbox, settings.merge);
    if (!batch || batch.dueAt > clock.now())
      return { kind: "waiting", until: batch?.dueAt ?? Number.POSITIVE_INFINITY };
    const message = merge(id, batch.fragments);
    // Whoever was filling in a form hasn't left the conversation, however long they took.
    const session = queued?.session ?? resume(stored, (message.filled && stored?.updatedAt) ?? clock.now());
    const whole = writerFor(message.origin, queued ? 0 : message.fragments);

    return guarded(whole, session, message, async () => {
      const [{ content }] = batch.fragments;
      if (content.kind === "news") return hear(parts, whole, session, content);
      if (queued) return takeTurn(parts, whole, session, batch);
      const first = await firstMention(parts, id, session, batch);
      return takeTurn(parts, writerFor(message.origin, first.fragments.length), session, first);
    });
  }

  /** Answers a message even if its turn breaks down, or keeps killing the server. */
  async function guarded(writer: SessionWriter, session: Session, message: Message, take: () => Promise<TurnResult>) {
    const fail = (phrase: "broken" | "setAside", error: CallError) => {
      const trace = { ...plainTrace(message, "none", "failed", clock.now()), error };
      return writer.commit(plainEnding(session, voiceOf(parts, session, message).say(phrase), trace));
    };
    try {
      const result = await crashGuard.attempt(message, take);
      if (result) return result;
      logger.error({ turn: message.turn }, "A message was set aside: each worker that took it died");
      return await fail("setAside", { code: "SET_ASIDE", message: "Each worker that took this message died." });
    } catch (error) {
      // A store that is away loses nothing: the fragments stay in the inbox. Any other fault would only recur.
      if (error instanceof SkillwayError && error.code === "UNAVAILABLE") throw error;
      logger.error({ turn: message.turn, err: error }, "A turn broke down");
      return await fail("broken", { code: "INTERNAL", message: messageOf(error) });
    }
  }

  return workOn(parts, adapter.platform, SWEEP_EVERY, drain);
}
