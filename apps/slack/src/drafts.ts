import { type Address, type Clock, type Draft, MINUTE } from "@skillway/core";
import { LRUCache } from "lru-cache";
import { responseUrlFor, userOf } from "./address.ts";
import { isFinal, unless, type WebClient } from "./api.ts";
import { edit, post } from "./posts.ts";
import { type Rendered, render, renderIndicator } from "./render.ts";

/** Slack clears a status after two minutes. */
const RENEW_STATUS_AFTER = MINUTE;
const STREAM_ENDED = ["message_not_in_streaming_state", "stopped_by_user"];
const CANNOT_EDIT = ["message_not_found", "cant_update_message", "edit_window_closed", "block_mismatch"];

type Posted = { as: "stream" | "message"; address: Address; ts: string; markdown: string };
type Shown = Posted | { as: "status"; address: Address; at: number };

/**
 * What a turn shows while it works. Slack has a status line and streams only in threads. Elsewhere, and
 * whenever one of them fails, the draft is an ordinary message that is edited.
 */
export class Drafts {
  readonly #shown = new LRUCache<string, Shown>({ max: 10_000 });

  constructor(
    private readonly client: WebClient,
    private readonly clock: Clock,
  ) {}

  async show(draft: Draft): Promise<void> {
    const { turn, address, to, markdown } = draft;
    if (responseUrlFor(address, to)) return;
    const shown = this.#shown.get(turn);
    if (shown && shown.as !== "status") {
      if (shown.markdown !== markdown) await this.#extend(shown, draft);
      return;
    }
    if (shown?.as === "status" && markdown === "" && this.clock.now() - shown.at < RENEW_STATUS_AFTER) return;
    this.#shown.set(turn, (await this.#showInThread(draft)) ?? (await this.#showAsMessage(draft)));
  }

  /** Makes the turn's draft into its reply. False if it has none that can be. */
  async replace(turn: string, reply: Rendered): Promise<boolean> {
    const shown = this.#shown.get(turn);
    if (!shown || shown.as === "status") return false;
    await this.#endStream(shown);
    const edited = edit(this.client, shown.address, shown.ts, reply).then(() => true);
    if (!(await unless(CANNOT_EDIT, edited))) return false;
    this.#shown.delete(turn);
    return true;
  }

  /** Takes away what is left of the turn's draft. A post in its thread has cleared the status already. */
  async clear(turn: string, { posted }: { posted: boolean }): Promise<void> {
    const shown = this.#shown.get(turn);
    if (!shown) return;
    this.#shown.delete(turn);
    const { channel, thread = "" } = shown.address;
    if (shown.as !== "status") {
      await this.#endStream(shown);
      await this.client.chat.delete({ channel, ts: shown.ts });
    } else if (!posted) {
      await this.client.assistant.threads.setStatus({ channel_id: channel, thread_ts: thread, status: "" });
    }
  }

  async #showInThread({ address, to, markdown }: Draft): Promise<Shown | undefined> {
    const { tenant, channel, thread: thread_ts } = address;
    if (!thread_ts) return undefined;
    try {
      if (markdown === "") {
        await this.client.assistant.threads.setStatus({ channel_id: channel, thread_ts, status: "is working…" });
        return { address, as: "status", at: this.clock.now() };
      }
      const recipient = { recipient_team_id: tenant, recipient_user_id: userOf(to) };
      const { ts } = await this.client.chat.startStream({
        channel,
        thread_ts,
        ...recipient,
        markdown_text: inert(markdown),
      });
      return ts ? { address, as: "stream", ts, markdown } : undefined;
    } catch (error) {
      if (isFinal(error)) return undefined;
      throw error;
    }
  }

  async #showAsMessage(draft: Draft): Promise<Shown | undefined> {
    const { address, markdown } = draft;
    const ts = await post(this.client, address, renderDraft(draft));
    return ts ? { address, as: "message", ts, markdown } : undefined;
  }

  async #extend(shown: Posted, draft: Draft): Promise<void> {
    const { address, ts } = shown;
    const [before, after] = [inert(shown.markdown), inert(draft.markdown)];
    if (shown.as === "stream" && after.startsWith(before)) {
      const appended = { channel: address.channel, ts, markdown_text: after.slice(before.length) };
      try {
        await this.client.chat.appendStream(appended);
        shown.markdown = draft.markdown;
        return;
      } catch {
        // The stream has ended, or the text may or may not be in it. An edit is right in either case.
      }
    }
    await this.#endStream(shown);
    await edit(this.client, address, ts, renderDraft(draft));
    shown.markdown = draft.markdown;
  }

  /** Slack refuses to edit or delete a message while it streams. */
  async #endStream(shown: Posted): Promise<void> {
    if (shown.as !== "stream") return;
    await unless(
      [...STREAM_ENDED, ...CANNOT_EDIT],
      this.client.chat.stopStream({ channel: shown.address.channel, ts: shown.ts }),
    );
    shown.as = "message";
  }
}

function renderDraft({ turn, markdown }: Draft): Rendered {
  return markdown === "" ? renderIndicator("Working…") : render({ id: `draft-${turn}`, markdown, buttons: [] });
}

/** Slack parses a stream's Markdown itself. This leaves it no mention, link or image to find (G7). */
function inert(markdown: string): string {
  return markdown.replace(/\\?</g, "&lt;").replace(/[@\]]/g, "$&\u2060");
}
