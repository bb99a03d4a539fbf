import type { Referents, TurnContext } from "../dialogue/context.ts";
import { bareRequest } from "../language/short-answer.ts";
import { findPosting, isVisibleTo, postingsNear, postingsRepliedTo } from "../mailbox/postings.ts";
import type { Message } from "../model/message.ts";
import { parseActionPress } from "../model/posting.ts";
import { type Session, withResult } from "../model/session.ts";
import type { TurnParts } from "./parts.ts";

/** The bot's messages that this one may be about: by a button, by its thread or, failing those, by coming next. */
export async function referentsOf({ store }: TurnParts, session: Session, message: Message): Promise<Referents> {
  const { records } = store;
  const { origin, text } = message;
  const pressed = parseActionPress(message.press);
  if (pressed) {
    const posting = await findPosting(records, pressed.posting);
    return { postings: posting && isVisibleTo(posting, origin) ? [posting] : [], areRepliedTo: false };
  }
  const repliedTo = await postingsRepliedTo(records, origin);
  if (repliedTo.length > 0 || bareRequest(text).length === 0) return { postings: repliedTo, areRepliedTo: true };
  const since = session.recent.length > 0 ? session.updatedAt : 0;
  const near = await postingsNear(records, message.session, origin);
  return { postings: near.filter((posting) => posting.message.createdAt >= since), areRepliedTo: false };
}

/** A result that was posted becomes one of the conversation's own, for whoever replies to it and may use its skill. */
export function withPostedResults(context: TurnContext, session: Session): Session {
  const { postings, areRepliedTo } = context.referents;
  return (areRepliedTo ? postings : []).reduce((known, { id, result }) => {
    const isNew = result && context.skill(result.skill) && !known.results.some(({ posting }) => posting === id);
    return isNew ? withResult(known, { ...result, posting: id }) : known;
  }, session);
}
