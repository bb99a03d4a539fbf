import { type Contact, type Inbox, MINUTE } from "@skillway/core";
import { LRUCache } from "lru-cache";
import { inThread } from "./address.ts";
import type { Parts, WebClient } from "./api.ts";

const MOST_PROMPTS = 4;

/** The prompts at the top of the agent's pane, from the skills that each person may use. */
export class Prompts {
  /** Slack tells of every look at the pane, and keeps the prompts that it was given. */
  readonly #recent: LRUCache<string, true>;

  constructor(
    private readonly client: WebClient,
    { clock }: Parts,
  ) {
    this.#recent = new LRUCache({ max: 10_000, ttl: 5 * MINUTE, ttlResolution: 0, perf: clock });
  }

  async suggest(inbox: Inbox, contact: Contact): Promise<void> {
    const { address } = contact;
    const key = `${address.channel} ${address.thread}`;
    if (this.#recent.has(key)) return;
    this.#recent.set(key, true);
    const prompts = (await inbox.suggest?.(contact))?.slice(0, MOST_PROMPTS);
    if (!prompts?.length) return;
    await this.client.assistant.threads.setSuggestedPrompts({
      channel_id: address.channel,
      ...inThread(address),
      prompts,
    });
  }
}
