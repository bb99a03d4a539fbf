import { type Address, type Clock, MINUTE } from "@skillway/core";
import { inThread } from "./address.ts";
import { isFinal, type WebClient } from "./api.ts";

/** Slack clears a status line after two minutes. */
const RENEW_AFTER = MINUTE;

type Thread = { channel_id: string; thread_ts: string };
type Way = (client: WebClient, thread: Thread, isWorking: boolean) => Promise<unknown>;

/** An agent's session, which has a stop button. */
export const setSession: Way = (client, thread, isWorking) =>
  client.agents.sessions.setStatus({ ...thread, status: isWorking ? "processing" : "active" });

/** The older status line, which Slack also gives an app that is no agent. */
const setLine: Way = (client, thread, isWorking) =>
  client.assistant.threads.setStatus({ ...thread, status: isWorking ? "is working…" : "" });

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
      await way(this.client, this.#thread, true);
      return true;
    } catch (error) {
      if (!isFinal(error)) throw error;
      this.#ways.shift();
      this.#askedAt = undefined;
      return this.show();
    }
  }

  async clear(): Promise<void> {
    if (this.#thread && this.#askedAt !== undefined) await this.#ways[0]?.(this.client, this.#thread, false);
  }
}
