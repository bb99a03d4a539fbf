import { randomId } from "../base/json.ts";
import { LIFETIMES } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Incoming } from "../model/fragment.ts";
import type { Button, Outgoing } from "../model/outgoing.ts";
import { actionPress, type Handles, type Posting } from "../model/posting.ts";
import { type SessionId, sessionId } from "../model/session-id.ts";
import type { Adapter, Sent } from "../ports/adapter.ts";
import type { Records } from "../ports/store.ts";
import type { Voice } from "../reply/voice.ts";

/** How many of a thread's postings a reply in it can refer to. */
const IN_THREAD = 5;

const keys = {
  posting: (id: string) => `posting:${id}`,
  thread: (platform: string, repliesTo: string) => `posting-thread:${platform}:${repliesTo}`,
  latest: (session: SessionId) => `posting-latest:${session}`,
};

type Words = Pick<Outgoing, "markdown" | "buttons">;
export type NewPosting = Handles & { id: string };

/** Adds the actions as buttons, after any others. Those that the platform has no room for are offered in words. */
export function withHandles(
  adapter: Adapter,
  voice: Voice,
  words: Words,
  handles: Handles,
): Words & { posting: NewPosting } {
  const id = randomId();
  const room = Math.max(0, adapter.capabilities.buttons - words.buttons.length);
  const buttons = handles.actions
    .slice(0, room)
    .map(({ label }, index): Button => ({ label, value: actionPress(id, index), style: "default", lasting: true }));
  const labels = handles.actions.slice(room).map(({ label }) => label);
  return {
    markdown: paragraphs(words.markdown, labels.length > 0 && voice.say("typedActions", { labels })),
    buttons: [...words.buttons, ...buttons],
    posting: { ...handles, id },
  };
}

/** Stores a posting ahead of its messages, and gives them marked as its own. The last text has the buttons. */
export async function keepPosting(
  records: Records,
  session: SessionId,
  { id, ...handles }: NewPosting,
  messages: Outgoing[],
  isSensitive = false,
): Promise<Outgoing[]> {
  const last = messages.findLast(({ file }) => !file);
  if (!last) return messages;
  const { address, to, createdAt, markdown } = last;
  const buttons = last.buttons.filter(({ lasting, style }) => lasting || style === "quiet");
  const message = { id: last.id, address, to, private: last.private, buttons, createdAt };
  const posting = { ...handles, id, session, message: isSensitive ? message : { ...message, markdown } };
  await records.set<Posting>(keys.posting(id), posting, LIFETIMES.posting);
  const replaceable = handles.actions.length > 0 && { replaceableUntil: createdAt + LIFETIMES.posting };
  return messages.map((each) => ({ ...each, posting: id, ...(each === last && replaceable) }));
}

export function findPosting(records: Records, id: string): Promise<Posting | undefined> {
  return records.get<Posting>(keys.posting(id));
}

/** Notes where a posting's message has landed, for those who answer it in words. */
export async function noteLanded(records: Records, session: SessionId, message: Outgoing, sent: Sent | undefined) {
  const { posting, address } = message;
  if (!posting) return;
  await records.set(keys.latest(session), posting, LIFETIMES.dialogue);
  if (!sent?.repliesTo) return;
  const key = keys.thread(address.platform, sent.repliesTo);
  const earlier = (await records.get<string[]>(key)) ?? [];
  // The first is the one that the thread is about.
  const [first, ...later] = new Set([...earlier, posting]);
  await records.set(key, [first, ...later.slice(1 - IN_THREAD)], LIFETIMES.posting);
}

/** Those that a message replies to, or shares a thread with, and that its sender can see. Oldest first. */
export async function postingsRepliedTo(records: Records, message: Omit<Incoming, "content">): Promise<Posting[]> {
  const { address, repliesTo } = message;
  const ids = repliesTo === undefined ? [] : await records.get<string[]>(keys.thread(address.platform, repliesTo));
  return visible(records, message, ids ?? []);
}

/** The latest in a conversation, and the latest that was posted to its channel. */
export async function postingsNear(records: Records, session: SessionId, message: Omit<Incoming, "content">) {
  const { address } = message;
  const places = address.shared ? [session, sessionId("", { ...address, thread: undefined })] : [session];
  const ids = await Promise.all(places.map((place) => records.get<string>(keys.latest(place))));
  return visible(
    records,
    message,
    ids.flatMap((id) => id ?? []),
  );
}

/** Only its reader can act on a private or direct message. */
export function isVisibleTo({ message }: Posting, { sender, address }: Pick<Incoming, "sender" | "address">): boolean {
  const isOpen = message.address.shared && !message.private;
  return message.address.platform === address.platform && (isOpen || message.to === sender.id);
}

async function visible(records: Records, message: Omit<Incoming, "content">, ids: string[]): Promise<Posting[]> {
  const found = await Promise.all(ids.map((id) => findPosting(records, id)));
  return found.flatMap((posting) => (posting && isVisibleTo(posting, message) ? posting : []));
}
