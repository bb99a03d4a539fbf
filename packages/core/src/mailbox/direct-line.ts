import { Bell } from "../base/bell.ts";
import { SkillwayError } from "../base/errors.ts";
import { LIFETIMES, MINUTE } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Incoming } from "../model/fragment.ts";
import { closingTurn } from "../model/job.ts";
import { turnOf } from "../model/message.ts";
import type { Outgoing, TurnReport } from "../model/outgoing.ts";
import { CONSOLE_REALM, type Platform } from "../model/platform.ts";
import { platformOf, type SessionId, sessionId } from "../model/session-id.ts";
import type { Adapter, Capabilities, Inbox } from "../ports/adapter.ts";
import type { Feeds } from "../ports/store.ts";

export type DirectReply = Pick<Outgoing, "markdown" | "buttons"> & { report: TurnReport };

const KEPT = 5 * MINUTE;

export const DIRECT_CAPABILITIES: Capabilities = {
  messageSize: Number.POSITIVE_INFINITY,
  buttons: 10,
  streaming: false,
  privateReplies: true,
  tokenBudget: 4000,
};

/**
 * The adapter for those who wait for their answer: the API and the terminal. The turn takes the usual way, and
 * may run in another process, so the answer comes back through a feed.
 */
export class DirectLine implements Adapter {
  readonly capabilities = DIRECT_CAPABILITIES;
  #inbox: Inbox | undefined;

  constructor(
    readonly platform: Platform,
    private readonly feeds: Feeds,
  ) {}

  async start(inbox: Inbox): Promise<void> {
    this.#inbox = inbox;
  }

  send({ id, turn, to = "", address, markdown, buttons, report }: Outgoing): Promise<void> {
    const reply = { turn, markdown, buttons, report };
    // A program polls for its call. The playground is a chat, and comes for whatever there is to tell.
    return report?.isNews && platformOf(to) === CONSOLE_REALM
      ? this.feeds.append(`news:${sessionId(to, address)}`, id, reply, LIFETIMES.deduplication)
      : this.feeds.append(`answer:${turn}`, id, reply, KEPT);
  }

  /** What its jobs have told a conversation of the playground since it last asked, oldest first. */
  async takeNews(session: SessionId): Promise<(DirectReply & { turn: string })[]> {
    const feed = `news:${session}`;
    const entries = await this.feeds.read<DirectReply & { turn: string }>(feed, 0, Number.MAX_SAFE_INTEGER);
    const positions = entries.map(({ position }) => position);
    if (positions.length > 0) await this.feeds.erase(feed, positions);
    return entries.map(({ value }) => value);
  }

  /** One message, with no merge wait. The answers to its several requests come as one. */
  async converse(message: Incoming): Promise<DirectReply> {
    if (!this.#inbox) throw new SkillwayError("UNAVAILABLE", `The engine isn't serving ${this.platform} yet.`);
    await this.#inbox.receive({ ...message, immediate: true });
    let answer = await this.#answerTo(turnOf(sessionId(message.sender.id, message.address), message.id));
    while (answer.report.next) answer = joined(answer, await this.#answerTo(answer.report.next));
    return answer;
  }

  /** What is said when a call that a turn left `pending` ends. It never settles if `signal` aborts first. */
  outcome(requestId: string, signal: AbortSignal): Promise<DirectReply> {
    return this.#answerTo(closingTurn(requestId), signal);
  }

  async #answerTo(turn: string, signal?: AbortSignal): Promise<DirectReply> {
    const feed = `answer:${turn}`;
    const bell = new Bell();
    const unwatch = this.feeds.watch(feed, bell.ring);
    signal?.addEventListener("abort", unwatch);
    try {
      for (;;) {
        const next = bell.next();
        const [answer] = await this.feeds.read<DirectReply>(feed, 0, 1);
        // It may hold a sensitive value, and has no other reader.
        if (answer) return await this.feeds.erase(feed).then(() => answer.value);
        await next;
      }
    } finally {
      signal?.removeEventListener("abort", unwatch);
      unwatch();
    }
  }
}

function joined({ markdown, report: first }: DirectReply, { report: last, ...latest }: DirectReply): DirectReply {
  const report = {
    ...last,
    calls: [...first.calls, ...last.calls],
    tokens: first.tokens + last.tokens,
    unused: [...(first.unused ?? []), ...(last.unused ?? [])],
    files: [...(first.files ?? []), ...(last.files ?? [])],
    // What has been served stands, and the reply says that the rest was not.
    refused: undefined,
  };
  return { ...latest, markdown: paragraphs(markdown, latest.markdown), report };
}
