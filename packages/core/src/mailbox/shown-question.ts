import { LIFETIMES, SECOND } from "../base/limits.ts";
import type { Origin } from "../model/fragment.ts";
import type { Outgoing, QuestionRef } from "../model/outgoing.ts";
import type { SessionId } from "../model/session-id.ts";
import type { Records } from "../ports/store.ts";

/** How far a platform's clock may be behind ours. Some also give only whole seconds. */
const CLOCK_LEEWAY = 3 * SECOND;
/** A message is in sight a little before the platform says that it has taken it. */
const RECEIPT_LEEWAY = SECOND;

/** The latest question that reached the person, as it first did. */
interface ShownQuestion extends QuestionRef {
  createdAt: number;
  shownAt: number;
  /** Where it has been put, with "" for no thread. */
  threads?: string[];
  /** What a reply to it names. */
  repliesTo?: string | undefined;
}

const keyOf = (session: SessionId) => `shown:${session}`;

/** Notes the question, if any, in a message whose sending began and ended at these times. */
export async function noteShown(
  records: Records,
  session: SessionId,
  { asks, createdAt, address: { thread = "" } }: Outgoing,
  sending: { began: number; ended: number; repliesTo?: string | undefined },
): Promise<void> {
  if (!asks) return;
  const earlier = await records.get<ShownQuestion>(keyOf(session));
  const shownAt = Math.max(sending.began, sending.ended - RECEIPT_LEEWAY);
  const first: ShownQuestion = earlier?.nonce === asks.nonce ? earlier : { ...asks, createdAt, shownAt };
  const { threads = [] } = first;
  const shown = { ...first, threads: [...new Set([...threads, thread])], repliesTo: sending.repliesTo };
  await records.set<ShownQuestion>(keyOf(session), shown, LIFETIMES.dialogue);
}

/** Whether the message is a reply to this session's latest question, or in the thread under it. */
export async function isUnderQuestion(records: Records, session: SessionId, { repliesTo }: Pick<Origin, "repliesTo">) {
  return repliesTo !== undefined && (await records.get<ShownQuestion>(keyOf(session)))?.repliesTo === repliesTo;
}

/** Whether the message was written in one thread, and this question put only in others. */
export async function wasPutElsewhere(records: Records, session: SessionId, nonce: string, message: Origin) {
  const { thread } = message.address;
  if (message.topLevel || thread === undefined) return false;
  const question = await records.get<ShownQuestion>(keyOf(session));
  return question?.nonce === nonce && question.threads?.every((each) => each !== "" && each !== thread) === true;
}

/** Whether this question was the latest that the person had before them when they wrote. */
export async function hadSeen(records: Records, session: SessionId, nonce: string, message: Origin): Promise<boolean> {
  const question = await records.get<ShownQuestion>(keyOf(session));
  if (question?.nonce !== nonce) return false;
  const { seenUpTo, writtenAt, receivedAt } = message;
  if (seenUpTo !== undefined) return seenUpTo >= question.createdAt;
  if (receivedAt < question.shownAt) return false;
  if (writtenAt === undefined) return true;
  // Two of the platform's own times need no leeway.
  return writtenAt >= Math.max(question.after ?? 0, question.shownAt - CLOCK_LEEWAY);
}
