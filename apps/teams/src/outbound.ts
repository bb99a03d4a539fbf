import { DeliveryError, type Draft, type Outgoing, SECOND, type Sent, type StoredFile, Voice } from "@skillway/core";
import { type AdapterParts, ChannelPauses, Replaceables } from "@skillway/core/adapter-kit";
import { type Location, messageKey, type Route, routeOf } from "./address.ts";
import type { Contacts } from "./contacts.ts";
import { Drafts } from "./drafts.ts";
import type { Feedback } from "./feedback.ts";
import type { FileOffers } from "./file-offers.ts";
import { isFinal, Refusal, succeeds, unlessRefused } from "./refusal.ts";
import { render } from "./render.ts";
import type { Post, Sdk } from "./sdk.ts";

/** For a 429 that names no wait: the span of Teams' limit on bursts. */
const USUAL_WAIT = 2 * SECOND;

/** Sends the outbox's messages, and the drafts that come before them. */
export class Sender {
  readonly #pauses: ChannelPauses;
  readonly #drafts: Drafts;
  readonly #replaceables: Replaceables<Location>;

  constructor(
    private readonly sdk: Sdk,
    private readonly contacts: Contacts,
    private readonly feedback: Feedback,
    private readonly files: FileOffers,
    private readonly parts: Pick<AdapterParts, "records" | "clock" | "phrases">,
  ) {
    this.#pauses = new ChannelPauses(parts.clock);
    this.#replaceables = new Replaceables(parts);
    this.#drafts = new Drafts(sdk);
  }

  send(message: Outgoing): Promise<Sent | undefined> {
    return this.#attempt(message.address.channel, () => this.#deliver(message));
  }

  replace(message: Outgoing): Promise<void> {
    return this.#attempt(message.address.channel, async () => {
      const earlier = await this.#replaceables.find(message);
      if (!earlier || !(await succeeds(this.sdk.edit(earlier, render(message))))) await this.#deliver(message);
    });
  }

  draft(draft: Draft): Promise<void> {
    return this.#attempt(draft.address.channel, () => this.#drafts.show(draft));
  }

  #attempt<T>(channel: string, act: () => Promise<T>): Promise<T> {
    return this.#pauses.attempt(channel, () => act().catch((cause) => Promise.reject(asDeliveryError(cause))));
  }

  async #deliver(message: Outgoing): Promise<Sent | undefined> {
    if (message.file && (await this.#hand(message, message.file))) return undefined;
    const location = await this.#place(message, render(message));
    if (!location) return undefined;
    await Promise.all([this.#replaceables.note(message, location), this.feedback.note(message.buttons, location)]);
    return { repliesTo: messageKey(location.route.conversation, location.id) };
  }

  /** A private file goes to the person's own chat. False if the link in the Markdown has to stand in for it. */
  async #hand(message: Outgoing, file: StoredFile): Promise<boolean> {
    const { address, to = "" } = message;
    const place = message.private && address.shared ? await this.contacts.chatWith(to) : address;
    return place !== undefined && this.files.post(message, file, place);
  }

  /** Posts it where the message's readers, and nobody else, can see it. */
  async #place(message: Outgoing, post: Post): Promise<Location | undefined> {
    const route = routeOf(message.address);
    if (message.private && message.address.shared) return this.#whisper(message, post);
    const streamed = message.turn ? await this.#drafts.finish(message.turn, route, post) : undefined;
    return streamed ?? this.#post(route, post);
  }

  async #post(route: Route, post: Post): Promise<Location | undefined> {
    const id = await this.sdk.post(route, post);
    return id ? { route, id } : undefined;
  }

  /**
   * As a targeted message where they asked or, failing that, in their own chat with the bot. If that is closed too,
   * they are told why they hear nothing.
   */
  async #whisper({ to, address, turn, language }: Outgoing, post: Post): Promise<Location | undefined> {
    if (!to) throw new DeliveryError("A private message needs a recipient.", "never");
    const route = routeOf(address);
    // A targeted message is gone after a day, so it is only for someone who is waiting for it.
    const user = turn && (await this.contacts.teamsIdOf(to));
    const targeted = user && (await unlessRefused(this.sdk.target(route, post, user).then((id) => ({ id }))));
    if (targeted) return targeted.id ? { route, id: targeted.id, targeted: true } : undefined;

    const chat = await this.contacts.chatWith(to);
    const posted = chat && (await unlessRefused(this.#post(routeOf(chat), post).then((location) => ({ location }))));
    if (posted) return posted.location;
    const markdown = new Voice(language, this.parts.phrases).say("noPrivateChat");
    await this.sdk.post(route, render({ markdown, buttons: [] }));
    throw new DeliveryError("Teams has no way to reach this person privately.", "never");
  }
}

function asDeliveryError(cause: unknown): unknown {
  if (!(cause instanceof Refusal)) return cause;
  if (cause.status === 429) return new DeliveryError(cause.message, cause.retryAfter ?? USUAL_WAIT, { cause });
  return isFinal(cause) ? new DeliveryError(cause.message, "never", { cause }) : cause;
}
