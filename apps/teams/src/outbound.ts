import { type Clock, DeliveryError, type Draft, type Outgoing, SECOND } from "@skillway/core";
import { ChannelPauses } from "@skillway/core/adapter-kit";
import { routeOf } from "./address.ts";
import type { Contacts } from "./contacts.ts";
import { Drafts } from "./drafts.ts";
import { isFinal, Refusal, unlessRefused } from "./refusal.ts";
import { render } from "./render.ts";
import type { Sdk } from "./sdk.ts";

/** For a 429 that names no wait: the span of Teams' limit on bursts. */
const USUAL_WAIT = 2 * SECOND;
const NO_PRIVATE_CHAT =
  "My answer is private, but I can't message you directly. Add or unblock this app for yourself, then ask me there.";

/** Sends the outbox's messages, and the drafts that come before them. */
export class Sender {
  readonly #pauses: ChannelPauses;
  readonly #drafts: Drafts;

  constructor(
    private readonly sdk: Sdk,
    private readonly contacts: Contacts,
    clock: Clock,
  ) {
    this.#pauses = new ChannelPauses(clock);
    this.#drafts = new Drafts(sdk);
  }

  send(message: Outgoing): Promise<void> {
    const { address } = message;
    return this.#attempt(address.channel, () =>
      message.private && address.shared ? this.#whisper(message) : this.#post(message),
    );
  }

  draft(draft: Draft): Promise<void> {
    return this.#attempt(draft.address.channel, () => this.#drafts.show(draft));
  }

  #attempt(channel: string, act: () => Promise<void>): Promise<void> {
    return this.#pauses.attempt(channel, () => act().catch((cause) => Promise.reject(asDeliveryError(cause))));
  }

  async #post(message: Outgoing): Promise<void> {
    const [route, reply] = [routeOf(message.address), render(message)];
    if (message.turn && (await this.#drafts.finish(message.turn, route, reply))) return;
    await this.sdk.post(route, reply);
  }

  /** In the person's own chat with the bot. If that is closed, they are told why they hear nothing. */
  async #whisper(message: Outgoing): Promise<void> {
    if (!message.to) throw new DeliveryError("A private message needs a recipient.", "never");
    const chat = await this.contacts.chatWith(message.to);
    if (chat && (await unlessRefused(this.sdk.post(routeOf(chat), render(message)).then(() => true)))) return;
    await this.sdk.post(routeOf(message.address), render({ markdown: NO_PRIVATE_CHAT, buttons: [] }));
    throw new DeliveryError("Teams has no way to reach this person privately.", "never");
  }
}

function asDeliveryError(cause: unknown): unknown {
  if (!(cause instanceof Refusal)) return cause;
  if (cause.status === 429) return new DeliveryError(cause.message, cause.retryAfter ?? USUAL_WAIT, { cause });
  return isFinal(cause) ? new DeliveryError(cause.message, "never", { cause }) : cause;
}
