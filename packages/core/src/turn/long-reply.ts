import { breathe } from "../base/event-loop.ts";
import { LIFETIMES, LIMITS } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Reply } from "../dialogue/reaction.ts";
import { reply } from "../dialogue/reaction.ts";
import { partsOf } from "../mailbox/compose.ts";
import type { Session } from "../model/session.ts";
import { openPrompt } from "../model/session.ts";
import type { SessionId } from "../model/session-id.ts";
import { firstPage, type Room, withNote } from "../reply/page.ts";
import { voiceFor } from "../reply/voice.ts";
import type { Ending, Turn, TurnParts } from "./parts.ts";

/** Whatever the platform's messages would hold, so that parsing and splitting a reply never takes long. */
const MOST = { characters: 50_000, marks: 1200 };
/** Splitting leaves a part of each message empty, and a platform may count more than characters. */
const SHRINK = 0.75;
/** A question that is longer than this part of the room is cut with the rest. */
const QUESTION_SHARE = 1 / 4;

interface Capped {
  session: Session;
  messages: string[];
  /** The record of an earlier reply's rest, which is of no more use once this reply is committed. */
  replaced: string | undefined;
}

/**
 * The messages of a reply, within the limits. What doesn't fit waits in a record, outside the session, since it may
 * be large. A sensitive value must not outlast its call, so the rest of a reply that holds one is dropped.
 */
export async function capReply(
  { adapter, store, settings }: TurnParts,
  { id, turn }: { id: SessionId; turn: string },
  session: Session,
  answer: NonNullable<Ending["answer"]>,
): Promise<Capped> {
  const voice = voiceFor(settings, { earlier: session.language });
  const prompt = answer.asks && openPrompt(session);
  const characters = Math.min(LIMITS.replyMessages * adapter.capabilities.messageSize, MOST.characters);
  if (answer.markdown.length > characters) await breathe();

  for (let room: Room = { ...MOST, characters, rows: LIMITS.replyRows }; ; room = shrunk(room)) {
    const questionAt = prompt ? answer.markdown.lastIndexOf(prompt.markdown) : -1;
    const isApart = questionAt >= 0 && answer.markdown.length - questionAt <= QUESTION_SHARE * characters;
    const body = isApart ? answer.markdown.slice(0, questionAt).trimEnd() : answer.markdown;
    // A confirmation shows all that will happen (G10), so only the limit on messages cuts it.
    const confirms = !isApart && prompt?.options.some((option) => option.answer.kind === "confirm");
    const page = firstPage(body, confirms ? { ...room, rows: Number.POSITIVE_INFINITY } : room);
    // A question is kept in the session anyway, and holds no sensitive value.
    const question = questionAt >= 0 ? answer.markdown.slice(questionAt) : "";
    const isDropped = answer.sensitive && page && (isApart || page.rest.length > question.length);
    const note = confirms ? "confirmationCut" : isDropped ? "sensitiveReplyCut" : "replyCut";
    const offer =
      note === "replyCut" && page?.left.unit === "rows" && answer.hasTable ? ` ${voice.say("offerFile")}` : "";
    const markdown = page
      ? paragraphs(withNote(page, voice.say(note, page.left) + offer), isApart && question)
      : answer.markdown;
    if (page) await breathe();
    const messages = partsOf(adapter, markdown);
    if (page) await breathe();
    if (messages.length > LIMITS.replyMessages && room.characters > characters / 20) continue;

    const kept = answer.continues ? undefined : session.rest;
    const rest = page ? { key: `rest:${id}:${turn}`, private: answer.private, after: session.results[0]?.ref } : kept;
    const unsent = isDropped ? confirms && question : page?.rest;
    if (unsent && rest) await store.records.set(rest.key, unsent, LIFETIMES.dialogue);
    const replaced = session.rest?.key === rest?.key ? undefined : session.rest?.key;
    return { session: { ...session, rest }, messages, replaced };
  }
}

function shrunk({ rows, characters, marks }: Room): Room {
  return { rows, characters: Math.floor(SHRINK * characters), marks: Math.floor(SHRINK * marks) };
}

/** Goes on with the last reply that was cut, as privately as that was given (G11). It is cut again as any other. */
export async function sayRest({ store }: TurnParts, { context, before: session }: Turn): Promise<Reply> {
  const rest = session.rest && (await store.records.get<string>(session.rest.key));
  const more = { private: session.rest?.private, continues: true };
  return reply(session, "answered", rest ?? context.say("restGone"), more);
}
