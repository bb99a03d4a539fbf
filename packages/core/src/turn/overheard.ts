import { MINUTE } from "../base/limits.ts";
import { isChatCommand } from "../model/chat-command.ts";
import { hasModelAsked } from "../model/session.ts";
import type { Turn } from "./parts.ts";

/**
 * An overheard message counts if it carries the conversation on. In a thread that the bot is part of it may also
 * ask for something new, or say a late yes; in the open channel, those are more likely meant for someone else.
 */
export function isForBot({ context, understanding: { action }, before: session, message }: Turn): boolean {
  const { overheard, origin, text } = message;
  if (!overheard) return true;
  // Other bots take commands too.
  if (isChatCommand(text)) return action.kind === "start" ? !!context.skill(action.skill) : action.kind !== "malformed";
  const inThread = origin.address.thread !== undefined;
  switch (action.kind) {
    case "connect":
    case "set":
    case "show":
    case "query":
    case "asFile":
    case "choose":
    case "forbiddenButton":
      return true;
    case "start":
      if (action.pressed && context.referents.areRepliedTo) return true;
      return inThread || hasModelAsked(session) || session.results.some(({ skill }) => skill === action.skill);
    case "answer":
      // The model would have something to say to anything.
      return hasModelAsked(session) || (inThread && action.transcript.tables.length > 0);
    case "clarify":
    case "whichColumn":
    case "stop":
    case "unschedule":
    case "askToStop":
    case "status":
    case "handoff":
      return inThread;
    case "confirm":
      return session.tasks.length > 0 && (inThread || origin.receivedAt - session.updatedAt <= MINUTE);
    case "cancel":
      return session.tasks.length > 0 || session.choice !== undefined;
    default:
      return false;
  }
}
