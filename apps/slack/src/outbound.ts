import { type Address, DeliveryError, type FileWithBytes, type Outgoing, SECOND, type Sent } from "@skillway/core";
import { ChannelPauses, Replaceables } from "@skillway/core/adapter-kit";
import type { Network } from "@skillway/core/network";
import { addressOf, inThread, messageId, responseUrlFor, routeOf, userOf } from "./address.ts";
import {
  asDeliveryError,
  CALL_TIMEOUT,
  isFinal,
  type Parts,
  rateLimited,
  refusalOf,
  retryAfterOf,
  unless,
  type WebClient,
} from "./api.ts";
import type { Drafts } from "./drafts.ts";
import type { Files } from "./files.ts";
import { edit, findPost, INERT, post } from "./posts.ts";
import { type Rendered, render, renderPlain } from "./render.ts";
import { inThreadOrChannel, noteQuestion } from "./threadless.ts";

export const OUT_OF_REACH = ["channel_not_found", "not_in_channel", "user_not_in_channel"];
/** The channel's admins let only some people post there. */
const MAY_NOT_POST = [
  "restricted_action",
  "restricted_action_read_only_channel",
  "restricted_action_thread_only_channel",
];
const LONGEST_EDIT_WAIT = 2 * SECOND;
const UNREADABLE = ["invalid_blocks", "invalid_blocks_format", "invalid_attachments", "msg_blocks_too_long"];
const NO_SUCH_PERSON = ["user_not_found", "user_not_visible", "user_disabled", "cannot_dm_bot"];

export async function directAddress(client: WebClient, team: string, account: string): Promise<Address | undefined> {
  const opened = await unless(NO_SUCH_PERSON, client.conversations.open({ users: userOf(account) }));
  return opened?.channel?.id ? addressOf(team, opened.channel.id) : undefined;
}

interface SenderParts extends Parts {
  network: Network;
  drafts: Drafts;
  files: Files;
  readFile(id: string): Promise<FileWithBytes | undefined>;
}

/** Sends the outbox's messages. */
export class Sender {
  readonly #pauses: ChannelPauses;
  readonly #replaceables: Replaceables<{ channel: string; ts: string }>;

  constructor(
    private readonly client: WebClient,
    private readonly parts: SenderParts,
  ) {
    this.#pauses = new ChannelPauses(parts.clock);
    this.#replaceables = new Replaceables(parts);
  }

  send(message: Outgoing): Promise<Sent | undefined> {
    const { drafts } = this.parts;
    return this.#pauses.attempt(message.address.channel, async () => {
      try {
        const sent = (await this.#upload(message)) ? undefined : await this.#deliver(message);
        drafts.clear(message.turn);
        return sent;
      } catch (cause) {
        const error = asDeliveryError(cause);
        if (error instanceof DeliveryError && error.retry === "never") drafts.clear(message.turn);
        throw error;
      }
    });
  }

  async replace(message: Outgoing): Promise<unknown> {
    const earlier = await this.#replaceables.find(message);
    if (!earlier) return this.send(message);
    try {
      return await this.#formatted(message, (content) => edit(this.client, earlier, earlier.ts, content));
    } catch (error) {
      // A person's answers lie behind this in their outbox, and must not wait for the limit on edits.
      const wouldHoldUp = message.to !== undefined && (retryAfterOf(error) ?? 0) > LONGEST_EDIT_WAIT;
      if (!isFinal(error) && !wouldHoldUp) throw asDeliveryError(error);
      return this.send(message);
    }
  }

  /** False if the message has no file, or Slack won't take it. Its words, which hold a link, then go instead. */
  async #upload(message: Outgoing): Promise<boolean> {
    const { files, readFile, logger } = this.parts;
    const file = message.file && (await readFile(message.file.id));
    // Slack has no empty files.
    if (!file?.size) return false;
    try {
      // Nor has it ephemeral ones.
      const address = isWhispered(message) ? await this.#directAddress(message) : message.address;
      let isShared = false;
      await inThreadOrChannel(address, async (to) => (isShared = await files.share(message, to, file)));
      return isShared;
    } catch (error) {
      if (!isFinal(error) && !(error instanceof DeliveryError)) throw error;
      logger.warn({ cause: refusalOf(error) }, "Slack refused a file, so a link to it goes instead");
      return false;
    }
  }

  #deliver(message: Outgoing): Promise<Sent | undefined> {
    return this.#formatted(message, async (content) => {
      if (isWhispered(message)) return this.#whisper(message, content);
      try {
        return await this.#postOnce(message, message.address, content);
      } catch (error) {
        if (!message.to || !MAY_NOT_POST.includes(refusalOf(error) ?? "")) throw error;
        return this.#whisper(message, content);
      }
    });
  }

  async #postOnce(message: Outgoing, address: Address, content: Rendered): Promise<Sent | undefined> {
    let ts: string | undefined;
    const posted = await inThreadOrChannel(address, async (to) => {
      const landed = message.attempts > 0 ? await findPost(this.client, to, message.id) : undefined;
      ts = landed ?? (await post(this.client, to, content));
    });
    if (!ts) return undefined;
    await this.#replaceables.note(message, { channel: address.channel, ts });
    await noteQuestion(this.parts.records, message, posted);
    return { repliesTo: messageId(address.channel, inThread(posted).thread_ts ?? ts) };
  }

  async #formatted<T>(message: Outgoing, send: (content: Rendered) => Promise<T>): Promise<T> {
    try {
      return await send(render(message));
    } catch (error) {
      if (!UNREADABLE.includes(refusalOf(error) ?? "")) throw error;
      this.parts.logger.warn({ cause: refusalOf(error) }, "Slack refused a message's formatting, so it goes without");
      return send(renderPlain(message));
    }
  }

  /** In the conversation if Slack allows it, and otherwise in a direct message. */
  async #whisper(message: Outgoing, content: Rendered): Promise<Sent | undefined> {
    const { address, to } = message;
    if (!to) throw new DeliveryError("A private message needs a recipient.", "never");
    // An ephemeral message can't open a thread: in one that has no replies, it is never shown.
    const place = address.thread === routeOf(address).after ? { ...address, thread: undefined } : address;
    const responseUrl = responseUrlFor(address, to);
    if (responseUrl && (await respond(this.parts.network, responseUrl, { ...content, ...inThread(place) })))
      return undefined;

    const ephemeral = { channel: address.channel, user: userOf(to), ...content, parse: INERT.parse };
    const posting = inThreadOrChannel(place, (at) => this.client.chat.postEphemeral({ ...ephemeral, ...inThread(at) }));
    const posted = await unless([...OUT_OF_REACH, ...MAY_NOT_POST], posting);
    if (!posted) return this.#postOnce(message, await this.#directAddress(message), content);
    await noteQuestion(this.parts.records, message, posted);
    return undefined;
  }

  async #directAddress({ address, to }: Outgoing): Promise<Address> {
    const direct = to && (await directAddress(this.client, address.tenant, to));
    if (!direct) throw new DeliveryError("Slack has no way to reach this person privately.", "never");
    return direct;
  }
}

function isWhispered({ private: isPrivate, address, to }: Outgoing): boolean {
  return (isPrivate && address.shared) || responseUrlFor(address, to) !== undefined;
}

/** False if Slack turns it down: a `response_url` serves five times in half an hour. */
async function respond(network: Network, url: string, content: Rendered): Promise<boolean> {
  const response = await network.fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ...content, ...INERT, response_type: "ephemeral", replace_original: false }),
    signal: AbortSignal.timeout(CALL_TIMEOUT),
  });
  await response.body?.cancel();
  if (response.status === 429) throw rateLimited((Number(response.headers.get("retry-after")) || 1) * 1000);
  return response.ok;
}
