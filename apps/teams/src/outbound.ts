import { type Clock, DeliveryError, type Draft, type Outgoing, SECOND } from "@skillway/core";
import { LRUCache } from "lru-cache";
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
  /** Teams limits posts by chat or channel, so its request to wait holds for everyone's replies there. */
  readonly #pausedUntil = new LRUCache<string, number>({ max: 10_000 });
  readonly #drafts: Drafts;

  constructor(
    private readonly sdk: Sdk,
    private readonly contacts: Contacts,
    private readonly clock: Clock,
  ) {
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

  async #attempt(channel: string, act: () => Promise<void>): Promise<void> {
    const paused = (this.#pausedUntil.get(channel) ?? 0) - this.clock.now();
    if (paused > 0) throw new DeliveryError("Teams' rate limit was reached.", paused);
    try {
      await act();
    } catch (cause) {
      if (isFinal(cause)) throw new DeliveryError(cause.message, "never", { cause });
      if (!(cause instanceof Refusal) || cause.status !== 429) throw cause;
      const wait = cause.retryAfter ?? USUAL_WAIT;
      this.#pausedUntil.set(channel, this.clock.now() + wait);
      throw new DeliveryError(cause.message, wait, { cause });
    }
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
