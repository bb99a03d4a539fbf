import { type Address, type Draft, MINUTE, Voice } from "@skillway/core";
import { inThread, userOf } from "./address.ts";
import { isFinal, type Parts, unless, type WebClient } from "./api.ts";
import type { People } from "./identity.ts";
import { edit, post } from "./posts.ts";
import { type Rendered, render, renderIndicator } from "./render.ts";

/**
 * For all instances together: half of what Slack allows a workspace of `chat.delete`, `chat.stopStream` and
 * `chat.update`. Past that a turn shows less, so that no draft outstays its reply, and cards can still be edited.
 */
const A_MINUTE = { messages: 25, streams: 10, edits: 25 };
const NOT_STREAMING = ["message_not_in_streaming_state", "stopped_by_user", "message_not_found"];

/** The one message that holds a turn's progress. It streams in a thread, and is otherwise edited. */
export class DraftMessage {
  #posted: { ts: string; markdown: string; isStream: boolean } | undefined;

  constructor(
    private readonly client: WebClient,
    private readonly parts: Parts & { people: People },
    private readonly address: Address,
  ) {}

  async show(draft: Draft): Promise<void> {
    const { markdown } = draft;
    const posted = this.#posted;
    if (!posted) return this.#post(draft);
    if (posted.markdown === markdown) return;
    if (!(posted.isStream && (await this.#append(posted.ts, inert(posted.markdown), inert(markdown))))) {
      if (!(await this.#affords("edits"))) return;
      await this.#endStream();
      await edit(this.client, this.address, posted.ts, renderDraft(draft, this.parts));
    }
    posted.markdown = markdown;
  }

  async remove(): Promise<void> {
    if (!this.#posted) return;
    await this.#endStream();
    await this.client.chat.delete({ channel: this.address.channel, ts: this.#posted.ts });
  }

  async #post(draft: Draft): Promise<void> {
    if (!(await this.#affords("messages"))) return;
    const stream = await this.#startStream(draft);
    const ts = stream ?? (await post(this.client, this.address, renderDraft(draft, this.parts)));
    if (ts) this.#posted = { ts, markdown: draft.markdown, isStream: stream !== undefined };
  }

  async #startStream({ to, markdown }: Draft): Promise<string | undefined> {
    const { tenant, channel } = this.address;
    const { thread_ts } = inThread(this.address);
    if (!thread_ts || markdown === "" || !(await this.#affords("streams"))) return undefined;
    try {
      const user = userOf(to);
      const recipient = {
        recipient_user_id: user,
        recipient_team_id: (await this.parts.people.teamOf(user)) ?? tenant,
      };
      const stream = { channel, thread_ts, ...recipient, markdown_text: inert(markdown) };
      return (await this.client.chat.startStream(stream)).ts;
    } catch (error) {
      if (isFinal(error)) return undefined;
      throw error;
    }
  }

  /** After a failure the stream has ended, or may or may not hold the text. An edit is right in either case. */
  async #append(ts: string, before: string, after: string): Promise<boolean> {
    if (!after.startsWith(before)) return false;
    const added = { channel: this.address.channel, ts, markdown_text: after.slice(before.length) };
    return this.client.chat.appendStream(added).then(
      () => true,
      () => false,
    );
  }

  /** Slack refuses to edit or delete a message while it streams. */
  async #endStream(): Promise<void> {
    if (!this.#posted?.isStream) return;
    await unless(NOT_STREAMING, this.client.chat.stopStream({ channel: this.address.channel, ts: this.#posted.ts }));
    this.#posted.isStream = false;
  }

  async #affords(kind: keyof typeof A_MINUTE): Promise<boolean> {
    return (await this.parts.records.count(`slack:drafts:${kind}`, MINUTE)) <= A_MINUTE[kind];
  }
}

function renderDraft({ turn, markdown, language }: Draft, { phrases }: Parts): Rendered {
  if (markdown === "") return renderIndicator(new Voice(language, phrases).label("atWork"));
  return render({ id: `draft-${turn}`, markdown, buttons: [] });
}

/** Slack parses a stream's Markdown itself. This leaves it no mention, link or image to find (G7). */
function inert(markdown: string): string {
  return markdown.replace(/\\?</g, "&lt;").replace(/[@\]]/g, "$&\u2060");
}
