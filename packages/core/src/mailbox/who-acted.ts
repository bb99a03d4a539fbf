import { digest } from "../base/json.ts";
import { LIFETIMES } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import { nameOf, type Person } from "../model/approval.ts";
import type { Outgoing } from "../model/outgoing.ts";
import type { ActedLine, Posting, Pressed } from "../model/posting.ts";
import type { Adapter } from "../ports/adapter.ts";
import type { Clock } from "../ports/clock.ts";
import type { Store } from "../ports/store.ts";
import type { Voice } from "../reply/voice.ts";
import { partsOf } from "./compose.ts";
import { findPosting } from "./postings.ts";

/** The latest so many are shown. */
const MOST_LINES = 10;

/** A button's call has succeeded. */
export interface Acted {
  pressed: Pressed;
  by: Person;
  /** In which the line is worded. */
  voice: Voice;
  /** The call was private, so a channel isn't told that it was made (G11). */
  private: boolean;
}

interface Parts {
  adapter: Adapter;
  store: Store;
  clock: Clock;
}

/** Adds a line to the button's message that says who pressed it. Safe to repeat. */
export async function showWhoActed(parts: Parts, { pressed, by, voice, private: isPrivate }: Acted): Promise<void> {
  const { store } = parts;
  const posting = await findPosting(store.records, pressed.posting);
  if (!posting || (posting.message.address.shared && (isPrivate || posting.message.private))) return;
  const feed = `acted:${posting.id}`;
  const line = { account: by.id, markdown: voice.say("acted", { label: pressed.label, name: nameOf(by) }) };
  await store.feeds.append<ActedLine>(feed, digest([by.id, pressed.label]), line, LIFETIMES.posting);

  // Of two people who act at once, the one who read less may post last. They then find more, and post again.
  for (let shown: number | undefined; ; ) {
    const entries = await store.feeds.read<ActedLine>(feed, 0, MOST_LINES);
    const latest = entries.at(-1)?.position;
    if (latest === shown) return;
    const lines = entries.map(({ value }) => value.markdown);
    const rewritten = withLines(parts, posting, lines);
    // Where the message can't be rewritten, others are told by the line alone. In private, the reply has said it.
    if (!rewritten && !posting.message.address.shared) return;
    const id = digest([posting.id, line, latest]);
    const alone = { ...posting.message, markdown: line.markdown, buttons: [] };
    await store.sessions.post(posting.session, [
      { ...(rewritten ?? alone), id, createdAt: parts.clock.now(), attempts: 0 },
    ]);
    await store.wakeups.wake(posting.session);
    if (!rewritten) return;
    shown = latest;
  }
}

function withLines({ adapter }: Parts, { message }: Posting, lines: string[]): Omit<Outgoing, "attempts"> | undefined {
  if (!adapter.replace || message.markdown === undefined) return undefined;
  const markdown = paragraphs(message.markdown, ...lines);
  if (partsOf(adapter, markdown).length > 1) return undefined;
  return { ...message, markdown, replaces: message.id, replaceableUntil: message.createdAt + LIFETIMES.posting };
}
