import type { Posted } from "@skillway/server";
import { WORDS } from "../ui/words.ts";
import { isUnauthenticated, Refusal, reasonOf } from "./api.ts";
import { retryLater } from "./retry.ts";
import type { Shelf } from "./shelf.ts";
import { isAnswer, type Said, type Unsent } from "./timeline.ts";

/** With no answer by then, a message is shown as waiting, so that it can be taken back. */
const SLOW = 5000;
/** After this, "tomorrow" and "restart it" may no longer be what the person wants. */
const FRESH = 3_600_000;
const KEPT = 7 * 24 * 3_600_000;

interface Kept {
  visitor: string;
  said: Said;
  /** Why it is no longer sent by itself. */
  held?: string;
}

interface OutboxParts {
  visitor: string;
  shelf: Shelf;
  /** Resolves to false if a later message took this one back. */
  post(message: Posted, signal: AbortSignal): Promise<boolean>;
  changed(unsent: Unsent[]): void;
  onStale(): void;
}

/**
 * Sends what one visitor says, oldest first, and keeps each message until the server has it. Every tab sends the
 * oldest of the same shelf, and the server takes an id once, so tabs need no lock to keep the order.
 */
export class Outbox {
  #kept: Kept[] = [];
  /** Shown until the transcript has them. */
  #accepted: Said[] = [];
  #running = false;
  #failures = 0;
  /** Why the oldest message hasn't gone yet. */
  #delay: string | undefined;
  /** Ends the attempt under way, or the wait for the next. */
  #cancel: (() => void) | undefined;

  constructor(private readonly parts: OutboxParts) {}

  /** Returns a function that stops it. It can then be started again. */
  start(): () => void {
    const unwatch = this.parts.shelf.watch((values) => this.#restore(values));
    return () => {
      this.#running = false;
      unwatch();
      this.#interrupt();
    };
  }

  get isEmpty(): boolean {
    return this.#kept.every(({ held }) => held);
  }

  add(said: Said): void {
    if (said.kind === "press" && isAnswer(said.button)) this.withdrawAnswersTo(said.reply);
    const at = Math.max(said.at, (this.#kept.at(-1)?.said.at ?? 0) + 1);
    this.#put({ visitor: this.parts.visitor, said: { ...said, at } });
    this.hurry();
  }

  /** One that is held goes as the newest. Any other keeps its place. */
  retry(said: Said): void {
    const isHeld = this.#kept.some((kept) => kept.said.id === said.id && kept.held);
    if (isHeld) {
      this.#remove(said.id);
      this.add({ ...said, at: Date.now() });
    } else this.hurry();
  }

  /** Cuts the wait for the next attempt short. */
  hurry(): void {
    if (this.#delay) this.#interrupt();
    this.#advance();
  }

  discard(id: string): void {
    this.#remove(id);
    this.hurry();
  }

  /** The person has since chosen another of this question's buttons. */
  withdrawAnswersTo(reply: string): void {
    for (const { said } of this.#kept) {
      if (said.kind === "press" && said.reply === reply && isAnswer(said.button)) this.#remove(said.id);
    }
  }

  forgetArrived(ids: string[]): void {
    this.#accepted = this.#accepted.filter(({ id }) => !ids.includes(id));
    for (const { said, held } of this.#kept) if (held && ids.includes(said.id)) this.#remove(said.id);
  }

  #restore(values: string[]): void {
    const all: Kept[] = values.map((value) => JSON.parse(value));
    this.#kept = all.filter(({ visitor }) => visitor === this.parts.visitor).sort((a, b) => a.said.at - b.said.at);
    for (const { said } of all) if (Date.now() - said.at > KEPT) this.#remove(said.id);
    // Not before now: the shelf may have older messages, or have lost one that another tab took back.
    this.#running = true;
    this.hurry();
  }

  #advance(): void {
    for (const { said, held } of this.#kept) {
      if (!held && Date.now() - said.at > FRESH) this.#hold(said.id, WORDS.waitedTooLong);
    }
    const [oldest, ...later] = this.#kept.filter(({ held }) => !held);
    if (!oldest) this.#recover();
    else if (this.#running && !this.#cancel) void this.#send(oldest, later);
    this.#show();
  }

  async #send({ said }: Kept, later: Kept[]): Promise<void> {
    const attempt = new AbortController();
    const slow = setTimeout(() => {
      this.#delay ??= WORDS.noAnswerYet;
      this.#show();
    }, SLOW);
    this.#cancel = () => attempt.abort();
    const outcome = await this.parts.post(toPosted(said, later), attempt.signal).catch((error) => ({ error }));
    clearTimeout(slow);
    if (attempt.signal.aborted) return;
    this.#cancel = undefined;

    if (outcome === true) {
      this.#accepted.push(said);
      this.#remove(said.id);
    } else if (outcome === false) this.#hold(said.id, WORDS.takenBack);
    else if (isFinal(outcome.error)) this.#hold(said.id, `${WORDS.notSent} ${reasonOf(outcome.error)}`);
    else return this.#wait(outcome.error);
    this.#recover();
    this.#advance();
  }

  #wait(error: unknown): void {
    this.#delay = reasonOf(error);
    this.#cancel = retryLater(++this.#failures, () => this.hurry());
    this.#show();
    if (isUnauthenticated(error)) this.parts.onStale();
  }

  #recover(): void {
    this.#failures = 0;
    this.#delay = undefined;
  }

  #interrupt(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #hold(id: string, held: string): void {
    const kept = this.#kept.find(({ said }) => said.id === id);
    if (kept) this.#put({ ...kept, held });
  }

  #put(kept: Kept): void {
    const index = this.#kept.findIndex(({ said }) => said.id === kept.said.id);
    this.#kept = index < 0 ? [...this.#kept, kept] : this.#kept.with(index, kept);
    this.parts.shelf.put(kept.said.id, JSON.stringify(kept));
  }

  #remove(id: string): void {
    this.#kept = this.#kept.filter(({ said }) => said.id !== id);
    this.parts.shelf.put(id, null);
  }

  #show(): void {
    // Not "Not sent": a request that got no answer may have arrived all the same.
    const waiting = this.#delay && `${WORDS.waiting} ${this.#delay}`;
    this.parts.changed([
      ...this.#accepted.map((said) => ({ said })),
      ...this.#kept.map(({ said, held }) => ({ said, failure: held ?? waiting, isHeld: held !== undefined })),
    ]);
  }
}

/** Whether the server would say the same again. */
function isFinal(error: unknown): boolean {
  return error instanceof Refusal && error.status < 500 && ![401, 408, 429].includes(error.status);
}

function toPosted(said: Said, behind: Kept[]): Posted {
  const { id } = said;
  const later = behind.flatMap(({ said }) => {
    if (said.kind === "text") return said.text.slice(0, 80);
    return isAnswer(said.button) && said.button.style !== "primary" ? "!cancel" : [];
  });
  return said.kind === "text"
    ? { id, later, kind: "text", text: said.text, files: said.files?.map((file) => file.id), seenUpTo: said.seenUpTo }
    : { id, later, kind: "press", reply: said.reply, value: said.button.value };
}
