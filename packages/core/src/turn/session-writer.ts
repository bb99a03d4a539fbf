import { recordTrace } from "../call/record.ts";
import { compose } from "../mailbox/compose.ts";
import { keepPosting } from "../mailbox/postings.ts";
import { thumbsFor } from "../mailbox/thumbs.ts";
import { showWhoActed } from "../mailbox/who-acted.ts";
import type { Origin } from "../model/fragment.ts";
import { turnOf } from "../model/message.ts";
import type { Outgoing } from "../model/outgoing.ts";
import type { Session, StartedCall, Told } from "../model/session.ts";
import { dueRequests, isUnfinished } from "../model/session.ts";
import type { SessionId } from "../model/session-id.ts";
import type { Commit } from "../ports/store.ts";
import { capReply } from "./long-reply.ts";
import type { Ending, TurnParts, TurnResult } from "./parts.ts";
import { withActions } from "./result-actions.ts";
import { traceWithReply } from "./traced-reply.ts";
import { withFiles } from "./with-files.ts";

/** Where in a session a turn's commits go. */
interface Position {
  revision: number;
  /** How many fragments the turn takes off the inbox. */
  consumed: number;
  origin: Origin;
}

/** The commits of one turn. Each fails if another worker has committed first. */
export class SessionWriter {
  #position: Position;
  #started: StartedCall | undefined;

  constructor(
    private readonly parts: TurnParts,
    readonly id: SessionId,
    position: Position,
  ) {
    this.#position = position;
  }

  /** Consumes the fragments, spends the confirmation and notes the call, at once. Only the winner may run it. */
  noteStarted(session: Session, started: StartedCall): Promise<boolean> {
    this.#started = { told: this.#started?.told, ...started };
    const updatedAt = this.parts.clock.now();
    return this.#write({ session: { ...session, started: this.#started, updatedAt }, outgoing: [] });
  }

  /** Notes how the started call ended, for a turn that goes on after it. */
  async noteEnded(session: Session, told: Told): Promise<boolean> {
    return !this.#started || this.noteStarted(session, { ...this.#started, job: undefined, told, isOver: true });
  }

  /** Session, consumed fragments, outbox and trace, in one transaction. */
  async commit(ending: Ending): Promise<TurnResult> {
    const { secrets = [], routed, acted, turn = turnOf(this.id, this.#position.origin.id) } = ending;
    const { records } = this.parts.store;
    const trace = traceWithReply(this.parts, ending);
    const { answer, posting } = withActions(this.parts, ending);
    const capped = answer && (await capReply(this.parts, { id: this.id, turn }, ending.session, answer));
    const session = capped?.session ?? ending.session;
    const messages = this.#messagesOf({ ...ending, answer }, turn, capped?.messages ?? []);
    const said = posting ? await keepPosting(records, this.id, posting, messages, answer?.sensitive) : messages;
    const outgoing = await withFiles(this.parts, ending, said);
    // The call has been made, whichever worker commits its turn.
    if (acted) await showWhoActed(this.parts, acted);
    const committed = trace
      ? await recordTrace(this.parts, trace, secrets, (kept) => this.#write({ session, outgoing, trace: kept }))
      : await this.#write({ session, outgoing });
    if (committed && capped?.replaced) await records.take(capped.replaced);
    if (committed && trace && routed) this.parts.monitor.observeRouting(trace, routed);
    return committed ? { kind: "committed", outgoing, unfinished: isUnfinished(session) } : { kind: "outdated" };
  }

  #messagesOf({ session, answer, trace }: Ending, turn: string, parts: string[]): Outgoing[] {
    if (!answer) return [];
    const { adapter, settings, clock } = this.parts;
    const { address, sender, immediate, isNews } = this.#position.origin;
    const due = dueRequests(session);
    const thumbs = settings.replies.thumbs && !immediate && trace ? thumbsFor(trace) : [];
    const { markdown, generated, asks } = answer;
    const whole = {
      ...{ id: turn, turn, address, to: sender.id, language: session.language, createdAt: clock.now() },
      ...{ markdown, asks, private: answer.private, ...(generated && { generated }) },
      buttons: answer.buttons.every(({ lasting }) => lasting) ? [...answer.buttons, ...thumbs] : answer.buttons,
      report: immediate ? { ...answer.report, isNews, next: due && turnOf(this.id, due.origin.id) } : undefined,
    };
    return compose(adapter, whole, parts);
  }

  async #write(change: Omit<Commit, "revision" | "consumed">): Promise<boolean> {
    const { revision, consumed } = this.#position;
    const won = await this.parts.store.sessions.commit(this.id, { revision, consumed, ...change });
    if (won) this.#position = { ...this.#position, revision: revision + 1, consumed: 0 };
    return won;
  }
}
