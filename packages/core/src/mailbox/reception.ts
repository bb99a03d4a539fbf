import { LIFETIMES } from "../base/limits.ts";
import type { Incoming } from "../model/fragment.ts";
import { parsePress } from "../model/message.ts";
import { parseActionPress } from "../model/posting.ts";
import { belongsTo, type SessionId, sessionId } from "../model/session-id.ts";
import type { Settings } from "../model/settings.ts";
import type { Rating, Trace } from "../model/trace.ts";
import type { Inbox } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Store } from "../ports/store.ts";
import { namedAction } from "../router/named-action.ts";
import { findPosting, postingsRepliedTo } from "./postings.ts";
import { isUnderQuestion } from "./shown-question.ts";
import { parseThumb, type Thumb } from "./thumbs.ts";

/** Where every message comes in: finds its session, stores it once, and wakes the session. */
export class Reception implements Pick<Inbox, "receive"> {
  constructor(
    private readonly store: Store,
    private readonly merge: Settings["merge"],
    private readonly clock: Clock,
    private readonly monitor: { rate(trace: Trace, rating: Rating): Promise<void> },
  ) {}

  async receive(message: Incoming): Promise<"stored" | "duplicate" | "ignored"> {
    const receivedAt = this.clock.now();
    const thumb = message.content.kind === "press" ? parseThumb(message.content.value) : undefined;
    if (thumb) return this.#rate(message, thumb);
    const id = await this.#sessionOf(message);
    if (!id) return "ignored";
    const receipt = await this.store.sessions.append(id, { ...message, receivedAt });
    if (receipt === "stored") await this.store.wakeups.wake(id);
    return receipt;
  }

  /** A thumb is no turn, and gets no reply. Only that of the person who asked counts. */
  async #rate({ sender, address }: Incoming, { turn, rating }: Thumb): Promise<"stored" | "ignored"> {
    const trace = await this.store.traces.get(turn);
    if (!trace?.session || !belongsTo(trace.session, sender.id, address.platform)) return "ignored";
    await this.monitor.rate(trace, rating);
    return "stored";
  }

  /** Undefined for talk that isn't meant for the bot. */
  async #sessionOf(message: Incoming): Promise<SessionId | undefined> {
    const { sender, address, content, topLevel, addressee = "bot" } = message;
    const here = sessionId(sender.id, address);
    const channel = sessionId(sender.id, { ...address, thread: undefined });
    // A private reply's buttons may be pressed elsewhere. Someone else's press stays in the presser's own session.
    const { records } = this.store;
    const press = content.kind === "press" ? content.value : "";
    const action = parseActionPress(press);
    const owner = (action ? await findPosting(records, action.posting) : parsePress(press))?.session;
    const own = owner && belongsTo(owner, sender.id, address.platform) ? owner : undefined;
    const { shared } = address;
    if (!shared && here === channel) return own ?? channel;
    // A result's button opens a conversation, as a mention does.
    if (content.kind === "press" && !action) return own ?? here;
    if (shared && addressee === "someone-else") return undefined;

    // Each place where the person is talking to the bot notes the session that goes on there.
    const noted = await records.get<SessionId>(`talking:${topLevel ? channel : here}`);
    if (shared && addressee === "nobody" && !noted && !(await this.#namesAction(message))) return undefined;
    const goesOn = topLevel || (!shared && (await isUnderQuestion(records, channel, message)));
    const id = own ?? (goesOn ? channel : (noted ?? here));
    await records.set(`talking:${here}`, id, LIFETIMES.dialogue);
    // Where replies go to threads, the channel itself is listened to only for the rest of a burst.
    if (shared && topLevel && here !== channel && this.merge.quiet > 0)
      await records.set(`talking:${channel}`, id, this.merge.quiet);
    return id;
  }

  /** The thread of an alert is full of talk. Only the label of one of its buttons needs no mention there. */
  async #namesAction(message: Incoming): Promise<boolean> {
    const { content } = message;
    if (content.kind !== "text") return false;
    return namedAction(await postingsRepliedTo(this.store.records, message), content.text) !== undefined;
  }
}
