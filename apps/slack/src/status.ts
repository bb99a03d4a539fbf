import { type Address, type Clock, MINUTE } from "@skillway/core";
import { inThread } from "./address.ts";
import { isFinal, type WebClient } from "./api.ts";

/** Slack clears a status line after two minutes. */
const RENEW_AFTER = MINUTE;

type Thread = { channel_id: string; thread_ts: string };
/** With no `words`, the work is over. */
type Way = (client: WebClient, thread: Thread, words?: string) => Promise<unknown>;

/** An agent's session, which has a stop button. */
export const setSession: Way = (client, thread, words) =>
  client.agents.sessions.setStatus({ ...thread, status: words === undefined ? "active" : "processing" });

/** The older status line, which Slack also gives an app that is no agent. */
const setLine: Way = (client, thread, words = "") => client.assistant.threads.setStatus({ ...thread, status: words });

/** Slack's own sign that the bot is at work, which only a thread can have. */
export class Status {
  readonly #thread: Thread | undefined;
  /** Those that Slack hasn't refused, the best first. */
  readonly #ways = [setSession, setLine];
  #askedAt: number | undefined;

  constructor(
    private readonly client: WebClient,
    private readonly clock: Clock,
    address: Address,
    private readonly words: string,
  ) {
    const { thread_ts } = inThread(address);
    this.#thread = thread_ts ? { channel_id: address.channel, thread_ts } : undefined;
  }

  /** False if there is none to be had here. */
  async show(): Promise<boolean> {
    const [way] = this.#ways;
    if (!way || !this.#thread) return false;
    if (this.#askedAt !== undefined && this.clock.now() - this.#askedAt < RENEW_AFTER) return true;
    // Noted first, as a call that fails may have set it all the same.
    this.#askedAt = this.clock.now();
    try {
      await way(this.client, this.#thread, this.words);
      return true;
    } catch (error) {
      if (!isFinal(error)) throw error;
      this.#ways.shift();
      this.#askedAt = undefined;
      return this.show();
    }
  }

  async clear(): Promise<void> {
    if (this.#thread && this.#askedAt !== undefined) await this.#ways[0]?.(this.client, this.#thread);
  }
}
