import { LIFETIMES } from "../base/limits.ts";
import type { FormRequest, FormSubmission, OpenedForm, SubmittedForm } from "../model/form-view.ts";
import type { Incoming } from "../model/fragment.ts";
import { parsePress } from "../model/message.ts";
import { belongsTo, type SessionId, sessionId } from "../model/session-id.ts";
import type { Settings } from "../model/settings.ts";
import type { Rating, Trace } from "../model/trace.ts";
import type { Inbox } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Store } from "../ports/store.ts";
import { parseThumb, type Thumb } from "./thumbs.ts";

/** Where every message comes in: finds its session, stores it once, and wakes the session. */
export class Reception implements Inbox {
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

  async openForm(_request: FormRequest): Promise<OpenedForm> {
    return { kind: "refused", message: "No form is open." };
  }

  async submitForm(_submission: FormSubmission): Promise<SubmittedForm> {
    return { kind: "refused", message: "No form is open." };
  }

  async storeFile(): Promise<never> {
    throw new Error("Files can't be kept.");
  }

  async readFile(): Promise<undefined> {
    return undefined;
  }

  /** A thumb is no turn, and gets no reply. Only that of the person who asked counts. */
  async #rate({ sender, address }: Incoming, { turn, rating }: Thumb): Promise<"stored" | "ignored"> {
    const trace = await this.store.traces.get(turn);
    if (!trace?.session || !belongsTo(trace.session, sender.id, address.platform)) return "ignored";
    await this.monitor.rate(trace, rating);
    return "stored";
  }

  /** Undefined for talk that isn't meant for the bot. */
  async #sessionOf({
    sender,
    address,
    content,
    topLevel,
    addressee = "bot",
  }: Incoming): Promise<SessionId | undefined> {
    const here = sessionId(sender.id, address);
    const channel = sessionId(sender.id, { ...address, thread: undefined });
    // A private reply's buttons may be pressed elsewhere. Someone else's press stays in the presser's own session.
    const owner = content.kind === "press" ? parsePress(content.value)?.session : undefined;
    if (owner && belongsTo(owner, sender.id, address.platform)) return owner;
    if (!address.shared) return topLevel ? channel : here;
    if (content.kind === "press") return here;
    if (addressee === "someone-else") return undefined;

    // Each place where the person is talking to the bot notes the session that goes on there.
    const { records } = this.store;
    const noted = await records.get<SessionId>(`talking:${topLevel ? channel : here}`);
    if (addressee === "nobody" && !noted) return undefined;
    const id = topLevel ? channel : (noted ?? here);
    await records.set(`talking:${here}`, id, LIFETIMES.dialogue);
    // Where replies go to threads, the channel itself is listened to only for the rest of a burst.
    if (topLevel && here !== channel && this.merge.quiet > 0)
      await records.set(`talking:${channel}`, id, this.merge.quiet);
    return id;
  }
}
