import type { Reply } from "../dialogue/reaction.ts";
import { reply } from "../dialogue/reaction.ts";
import { cancel } from "../dialogue/respond.ts";
import { openPrompt } from "../model/session.ts";
import type { SessionId } from "../model/session-id.ts";
import type { Turn, TurnParts } from "./parts.ts";

/** A quick turn is over before the first look, and costs the store nothing. */
const LOOK_EVERY = 300;

/** Tells a turn at work that its person has pressed stop. Any instance may take the press, so it is read from the inbox. */
export class StopButton {
  readonly #pressed = new AbortController();
  #cancel: (() => void) | undefined;

  constructor(
    private readonly parts: Pick<TurnParts, "adapter" | "store" | "clock">,
    private readonly session: SessionId,
  ) {}

  open(): void {
    if (this.parts.adapter.capabilities.stopButton) this.#lookSoon();
  }

  get signal(): AbortSignal {
    return this.#pressed.signal;
  }

  close(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #lookSoon(): void {
    this.#cancel = this.parts.clock.after(LOOK_EVERY, async () => {
      // A store that is away fails the turn itself, at its commit.
      const state = await this.parts.store.sessions.load(this.session).catch(() => undefined);
      if (state?.inbox.some(({ interrupts }) => interrupts)) this.#pressed.abort(new Error("The person pressed stop."));
      else if (this.#cancel) this.#lookSoon();
    });
  }
}

/** For a turn that was stopped before it ran anything. */
export function sayStopped({ context, before }: Turn): Reply {
  return openPrompt(before) ? cancel(context, before) : reply(before, "cancelled", context.say("cancelled"));
}

/** A stop also drops the message's further requests, which are named as left out (G10). */
export function withoutQueued(done: Reply): Reply {
  const { queued, ...session } = done.session;
  return queued
    ? { ...done, session, unused: [...(done.unused ?? done.call?.unused ?? []), ...queued.requests] }
    : done;
}
