import type { ChatEvent } from "@skillway/server";
import { type ChatApi, isUnauthenticated } from "./api.ts";

/** The server says something every 20 s, so a connection this silent is dead. */
const SILENCE = 50_000;
const LONGEST_WAIT = 8000;

export interface Listener {
  heard(event: ChatEvent): void;
  /** `failures` counts the attempts since anything was heard. */
  broke(failures: number): void;
  /** The server doesn't take the browser for this visitor. `ever`: it once did. */
  stale(ever: boolean): void;
}

/** Follows a visitor's events, resuming from the last position whenever the connection breaks. */
export class Connection {
  #position = 0;
  #everHeard = false;

  constructor(
    private readonly api: ChatApi,
    private readonly visitor: string,
    private readonly listener: Listener,
  ) {}

  /** Returns a function that closes it. It can then be opened again. */
  open(): () => void {
    let closed = false;
    let failures = 0;
    let attempt: AbortController;
    let timer: number;

    const after = (ms: number, action: () => void) => {
      window.clearTimeout(timer);
      timer = window.setTimeout(action, ms);
    };

    const connect = async () => {
      let stale = false;
      attempt = new AbortController();
      after(SILENCE, () => attempt.abort());
      try {
        for await (const event of this.api.events(this.visitor, this.#position, attempt.signal)) {
          if (closed) return;
          failures = 0;
          this.#everHeard = true;
          after(SILENCE, () => attempt.abort());
          if (event.kind !== "draft") this.#position = event.position;
          this.listener.heard(event);
        }
      } catch (error) {
        stale = isUnauthenticated(error);
      }
      if (closed) return;
      // Jitter keeps the pages of a restarted server from all coming back at once.
      after(Math.min(500 * 2 ** failures, LONGEST_WAIT) * (0.5 + Math.random() / 2), connect);
      this.listener.broke(++failures);
      if (stale) this.listener.stale(this.#everHeard);
    };

    connect();
    return () => {
      closed = true;
      attempt.abort();
      window.clearTimeout(timer);
    };
  }
}
