import { messageOf, SkillwayError } from "../base/errors.ts";
import { DAY, MINUTE, SECOND } from "../base/limits.ts";
import type { RecordParts } from "../call/record.ts";
import { recordTrace } from "../call/record.ts";
import { newTrace } from "../model/describe-trace.ts";
import type { Outgoing } from "../model/outgoing.ts";
import type { SessionId } from "../model/session-id.ts";
import type { Trace } from "../model/trace.ts";
import { type Adapter, DeliveryError, type Sent } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";
import type { Lease, Store } from "../ports/store.ts";
import { noteLanded } from "./postings.ts";
import { noteShown } from "./shown-question.ts";

const LONGEST_BACK_OFF = 5 * MINUTE;
const PATIENCE = DAY;

/** Sends a session's outbox in order. A message that can't go yet holds back those behind it. */
export class OutboxSender {
  constructor(
    private readonly adapter: Adapter,
    private readonly parts: RecordParts & { store: Store; clock: Clock; logger: Logger },
  ) {}

  /** Resolves to the time at which to try again, if anything is left. Rejects once the lease has lapsed. */
  async deliver(id: SessionId, lease: Lease, outbox: readonly Outgoing[]): Promise<number | undefined> {
    const { store, clock, logger } = this.parts;
    for (const message of outbox) {
      if (message.notBefore !== undefined && message.notBefore > clock.now()) return message.notBefore;
      // Whoever has the lease now has found the same outbox, and sends what is left of it.
      if (!(await lease.holds())) throw new SkillwayError("UNAVAILABLE", "Another worker has taken the session over.");
      try {
        await this.#send(id, message);
      } catch (error) {
        const delay = delayAfter(error, message, clock.now());
        const fields = { platform: this.adapter.platform, turn: message.turn, cause: messageOf(error) };
        if (delay !== "never") {
          logger.warn({ ...fields, delay }, "A message couldn't be sent, and will be tried again");
          const notBefore = clock.now() + delay;
          await store.sessions.postpone(id, { ...message, attempts: message.attempts + 1, notBefore });
          return notBefore;
        }
        logger.error(fields, "A message couldn't be sent, and was given up");
        await this.#recordFailure(id, message, error);
      }
      await store.sessions.settle(id, message.id);
    }
    return undefined;
  }

  async #send(session: SessionId, message: Outgoing): Promise<void> {
    const { adapter } = this;
    const { store, clock } = this.parts;
    const began = clock.now();
    let sent: Sent | undefined;
    if (message.replaces && adapter.replace) await adapter.replace(message);
    else {
      sent = (await adapter.send(message)) ?? undefined;
      await noteLanded(store.records, session, message, sent);
    }
    await noteShown(store.records, session, message, { began, ended: clock.now(), repliesTo: sent?.repliesTo });
  }

  async #recordFailure(session: SessionId, { id, to = "", address }: Outgoing, error: unknown): Promise<void> {
    const { store, clock } = this.parts;
    const trace: Trace = {
      ...newTrace({
        id,
        at: clock.now(),
        platform: address.platform,
        caller: to,
        decision: "send",
        outcome: "undelivered",
      }),
      session,
      request: null,
      error: { code: "UNDELIVERED", message: messageOf(error) },
    };
    await recordTrace(this.parts, trace, [], (kept) => store.traces.add(kept));
  }
}

function delayAfter(error: unknown, { attempts, createdAt }: Outgoing, now: number): number | "never" {
  if (now - createdAt > PATIENCE) return "never";
  // A wait of 0 gets the back-off too, or a platform that keeps asking for it would be hammered.
  return (error instanceof DeliveryError && error.retry) || Math.min(SECOND * 2 ** attempts, LONGEST_BACK_OFF);
}
