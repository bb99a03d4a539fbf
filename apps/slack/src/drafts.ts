import { type Draft, MINUTE, messageOf, SECOND, Voice } from "@skillway/core";
import { responseUrlFor } from "./address.ts";
import { isFinal, type Parts, retryAfterOf, type WebClient } from "./api.ts";
import { DraftMessage } from "./draft-message.ts";
import type { People } from "./identity.ts";
import { Status } from "./status.ts";

/** A turn at work renews its draft every few seconds. One that hasn't was answered by another instance, or not at all. */
const LAPSES_AFTER = 30 * SECOND;
const MOST_REMOVALS = 5;

interface Shown {
  /** What is yet to be shown. A newer draft takes the place of one that still waits. */
  next: Draft | undefined;
  status: Status;
  message: DraftMessage;
  /** The turn's calls to Slack, one at a time. */
  calls: Promise<void>;
  cancelLapse?: () => void;
}

/**
 * What a turn shows while it works: a status in a thread, and otherwise a message. All of it is done in the
 * background, and a reply is always a new message, so that no answer waits on one of these tightly limited calls.
 */
export class Drafts {
  readonly #shown = new Map<string, Shown>();
  readonly #removals = new Set<Promise<void>>();
  readonly #retries = new Set<() => void>();
  #stopped = false;

  constructor(
    private readonly client: WebClient,
    private readonly parts: Parts & { people: People },
  ) {}

  show(draft: Draft): void {
    const { client, parts } = this;
    const { turn, address, to } = draft;
    if (responseUrlFor(address, to)) return;
    const shown: Shown = this.#shown.get(turn) ?? {
      next: undefined,
      status: new Status(client, parts.clock, address, new Voice(draft.language, parts.phrases).label("isAtWork")),
      message: new DraftMessage(client, parts, address),
      calls: Promise.resolve(),
    };
    this.#shown.set(turn, shown);
    shown.next = draft;
    shown.cancelLapse?.();
    shown.cancelLapse = parts.clock.after(LAPSES_AFTER, () => this.clear(turn));
    shown.calls = shown.calls.then(() => showNext(shown)).catch((error) => this.#note(error));
  }

  /** Takes away the turn's draft, if it has one. */
  clear(turn = ""): void {
    const shown = this.#shown.get(turn);
    if (!shown) return;
    this.#shown.delete(turn);
    shown.next = undefined;
    shown.cancelLapse?.();
    this.#remove(() => shown.calls.then(() => shown.status.clear()));
    this.#remove(() => shown.calls.then(() => shown.message.remove()));
  }

  /** Takes every draft away, as far as Slack allows that now. */
  async stop(): Promise<void> {
    this.#stopped = true;
    for (const cancel of this.#retries) cancel();
    for (const turn of this.#shown.keys()) this.clear(turn);
    await Promise.all(this.#removals);
  }

  #remove(remove: () => Promise<void>, failures = 0): void {
    const removal = remove()
      .catch((error) => {
        this.#note(error);
        if (this.#stopped || isFinal(error) || failures + 1 === MOST_REMOVALS) return;
        const cancel = this.parts.clock.after(retryAfterOf(error) ?? Math.min(SECOND * 4 ** failures, MINUTE), () => {
          this.#retries.delete(cancel);
          this.#remove(remove, failures + 1);
        });
        this.#retries.add(cancel);
      })
      .finally(() => this.#removals.delete(removal));
    this.#removals.add(removal);
  }

  #note(error: unknown): void {
    this.parts.logger.debug({ cause: messageOf(error) }, "A draft couldn't be shown or taken away");
  }
}

async function showNext(shown: Shown): Promise<void> {
  const { next: draft, status, message } = shown;
  if (!draft) return;
  const hasStatus = await status.show().catch(() => false);
  // The reply may have gone out meanwhile.
  if (shown.next !== draft) return;
  shown.next = undefined;
  if (!hasStatus || draft.markdown !== "") await message.show(draft);
}
