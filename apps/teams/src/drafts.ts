import { type Draft, parseMarkdown, plainText } from "@skillway/core";
import { LRUCache } from "lru-cache";
import { type Location, type Route, routeOf } from "./address.ts";
import { isFinal, succeeds, unlessRefused } from "./refusal.ts";
import type { Post, Sdk } from "./sdk.ts";
import { withoutTags } from "./text-runs.ts";

/** Teams takes 1 KB, and a character can be three bytes. */
const LONGEST_UPDATE = 330;

type Stream = { id: string; sequence: number; text: string };

/**
 * What a turn shows while it works: the typing indicator and, in a personal chat, a stream. Its updates are
 * `informative`, the only kind that the reply may replace. Streamed text would have to stay in the reply.
 */
export class Drafts {
  readonly #streams = new LRUCache<string, Stream | "refused">({ max: 10_000 });

  constructor(private readonly sdk: Sdk) {}

  async show({ turn, address, markdown }: Draft): Promise<void> {
    const route = routeOf(address);
    const stream = this.#streams.get(turn);
    // Teams shows one line, so the latest report takes the place of the one before.
    const text = withoutTags(plainText(parseMarkdown(markdown).children.at(-1)).trim(), LONGEST_UPDATE);
    if (address.shared || text === "" || stream === "refused") {
      await this.sdk.post(route, { type: "typing" });
    } else if (text !== stream?.text) {
      this.#streams.set(turn, (await unlessRefused(this.#update(route, text, stream))) ?? "refused");
    }
  }

  /**
   * Ends the turn's stream, and puts the reply in its place. Undefined if it has none, or Teams has ended it already.
   * A stream must end on text, and Teams splits text with a card into two messages, neither of which can be edited.
   * So it ends on the reply's opening words, which the card then replaces.
   */
  async finish(turn: string, route: Route, reply: Post): Promise<Location | undefined> {
    const stream = this.#streams.get(turn);
    if (!stream || stream === "refused") return undefined;
    const { summary, attachments: _, entities = [], ...marks } = reply;
    const info = { type: "streaminfo", streamType: "final", streamId: stream.id };
    const last: Post = { ...marks, text: summary || "…", textFormat: "plain", entities: [info, ...entities] };
    const ended = await this.sdk.post(route, last).then(
      () => true,
      (error) => {
        if (!isFinal(error)) throw error;
        // Only the reply completes a stream, so an earlier attempt has come this far.
        return error.message.includes("already completed");
      },
    );
    const location = { route, id: stream.id };
    const shown = ended && (await succeeds(this.sdk.edit(location, reply)));
    this.#streams.delete(turn);
    return shown ? location : undefined;
  }

  async #update(route: Route, text: string, stream: Stream | undefined): Promise<Stream | undefined> {
    // A number is spent even if the call then fails, since it may have arrived.
    const sequence = stream ? ++stream.sequence : 1;
    const info = { type: "streaminfo", streamType: "informative", streamSequence: sequence, streamId: stream?.id };
    const opened = await this.sdk.post(route, { type: "typing", text, textFormat: "plain", entities: [info] });
    const id = stream?.id ?? opened;
    return id ? { id, sequence, text } : undefined;
  }
}
