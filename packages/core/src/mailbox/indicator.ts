import { messageOf } from "../base/errors.ts";
import { escapeMarkdown } from "../base/escape.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Message } from "../model/message.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Logger } from "../ports/logger.ts";

/** A turn that is over sooner shows nothing, which spares the platform a call and the person a flicker. */
const FIRST_AFTER = 300;
/** Platforms limit edits to about one a second. */
const BETWEEN_DRAFTS = 1500;
/** Typing indicators lapse after some seconds. */
const RENEW_AFTER = 6000;
const LONGEST_DRAFT = 1500;

/** Shows that a turn is at work and, where the platform streams, what its skill reports and the reply so far. */
export class Indicator {
  #markdown = "";
  #reply = "";
  #language: string | undefined;
  #shown: { markdown: string; at: number } | undefined;
  #sending: Promise<void> = Promise.resolve();
  #cancel: (() => void) | undefined;
  #stopped = false;

  constructor(
    private readonly adapter: Adapter,
    private readonly message: Message,
    private readonly parts: { clock: Clock; logger: Logger },
  ) {}

  start(language?: string): void {
    this.#language ??= language;
    if (this.adapter.draft) this.#cancel ??= this.parts.clock.after(FIRST_AFTER, () => this.#tick());
  }

  report(text: string): void {
    const longer = paragraphs(this.#markdown, escapeMarkdown(text));
    if (this.adapter.capabilities.streaming && longer.length <= LONGEST_DRAFT) this.#markdown = longer;
  }

  /** The reply so far. A draft can only grow, so one that starts afresh goes under the one before. */
  write(markdown: string): void {
    const before = markdown.startsWith(this.#reply) ? this.#markdown : paragraphs(this.#markdown, this.#reply);
    if (this.adapter.capabilities.streaming && before.length + markdown.length <= LONGEST_DRAFT) {
      [this.#markdown, this.#reply] = [before, markdown];
    }
  }

  /** Resolves once no draft is on its way, so that none can overtake the reply. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.#cancel?.();
    return this.#sending;
  }

  #tick(): void {
    this.#sending = this.#show().then(() => {
      if (!this.#stopped) this.#cancel = this.parts.clock.after(BETWEEN_DRAFTS, () => this.#tick());
    });
  }

  async #show(): Promise<void> {
    const [markdown, at] = [paragraphs(this.#markdown, this.#reply), this.parts.clock.now()];
    if (this.#shown?.markdown === markdown && at - this.#shown.at < RENEW_AFTER) return;
    this.#shown = { markdown, at };
    const { turn, origin } = this.message;
    try {
      await this.adapter.draft?.({
        turn,
        address: origin.address,
        to: origin.sender.id,
        markdown,
        language: this.#language,
      });
    } catch (error) {
      this.parts.logger.debug({ turn, cause: messageOf(error) }, "A draft couldn't be shown");
    }
  }
}
