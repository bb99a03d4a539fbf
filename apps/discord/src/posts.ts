import type { Address } from "@skillway/core";
import type { APIChannel, APIMessage, RawFile } from "discord.js";
import { LRUCache } from "lru-cache";
import { directAddress, originOf, routeOf, userOf } from "./address.ts";
import { isFinal, REFUSAL, type Rest, unless } from "./api.ts";
import type { Rendered } from "./render.ts";

/** In minutes. A new message opens an archived thread again. */
const ARCHIVE_AFTER = 60;

export type Posted = Pick<APIMessage, "id" | "channel_id" | "content">;

/** One of the bot's messages, and the path at which it is edited. */
export interface Placed {
  id: string;
  path: `/${string}`;
}

export function pathOf({ channel_id, id }: Pick<Posted, "id" | "channel_id">): `/${string}` {
  return `/channels/${channel_id}/messages/${id}`;
}

/** Ordinary messages, and the threads and direct conversations that they need. */
export class Posts {
  readonly #opened = new LRUCache<string, true>({ max: 10_000 });

  constructor(private readonly rest: Rest) {}

  /** For a few minutes, Discord answers a repeated `nonce` with the message that it made the first time. */
  async post(address: Address, content: Rendered, nonce: string, files: RawFile[] = []): Promise<Posted> {
    const channel = await this.#destination(address);
    const send = (extra = {}) =>
      this.rest.post(`/channels/${channel}/messages`, {
        body: { ...content, nonce, enforce_nonce: true, ...extra },
        files,
      });

    // Among other people's messages, a reply shows which one it answers.
    const { message } = routeOf(address);
    const quotes = message && address.shared && channel === originOf(address);
    const reference = { message_reference: { message_id: message, fail_if_not_exists: false } };
    const quoted = quotes ? await unless([REFUSAL.replyNeedsHistory], send(reference)) : undefined;
    return (quoted ?? (await send())) as Posted;
  }

  /** Undefined if there is no such person. Whether they take direct messages shows only when one is sent. */
  async openDirect(account: string): Promise<Address | undefined> {
    const opening = this.rest.post("/users/@me/channels", { body: { recipient_id: userOf(account) } });
    const nobody = [REFUSAL.unknownUser, REFUSAL.invalidRecipient, REFUSAL.closedToDirectMessages];
    const channel = await unless<APIChannel>(nobody, opening);
    return channel && directAddress(channel.id);
  }

  /** The address's thread, opened if need be. Where the bot may not open one, or the message is gone, its channel. */
  async #destination(address: Address): Promise<string> {
    const { channel, thread = channel } = address;
    const { threadName } = routeOf(address);
    if (!threadName || this.#opened.get(thread)) return thread;
    try {
      const body = { name: threadName, auto_archive_duration: ARCHIVE_AFTER };
      await unless([REFUSAL.threadExists], this.rest.post(`/channels/${channel}/messages/${thread}/threads`, { body }));
    } catch (error) {
      if (isFinal(error)) return channel;
      throw error;
    }
    this.#opened.set(thread, true);
    return thread;
  }
}
