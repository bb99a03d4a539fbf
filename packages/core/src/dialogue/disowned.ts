import { shortAnswer } from "../language/short-answer.ts";
import { isChatCommand } from "../model/chat-command.ts";
import { isSensitive } from "../model/mask.ts";
import type { Message } from "../model/message.ts";
import { openPrompt, type Session } from "../model/session.ts";
import { fieldNamed } from "../params/field.ts";
import { takesProse } from "../router/own-words.ts";
import type { Action } from "./action.ts";
import type { TurnContext } from "./context.ts";

/** Code is matched only to be passed over. Tildes inside a word, or in a longer run, strike nothing out. */
const CODE_OR_STRUCK = /(`[^`]*`)|(?<![\w~])~~(?!~).+?~~+ ?/gs;
const QUOTED_LINE = /^[ \t]*>.*/gm;

/**
 * The message as far as its writer stands behind it. Struck-out words go, unless they are part of a command's value
 * or of the text that was asked for. What is quoted stays, and counts for no more than what is forwarded.
 */
export function standingOf(context: TurnContext, session: Session, message: Message): Message {
  if (isChatCommand(message.text)) return message;
  const kept = withoutStruck(message.text);
  const hasStruck = kept !== message.text && kept.trim() !== "" && !asksForExactText(context, session);
  const text = hasStruck ? kept.trim() : message.text;
  const isMarked = text.includes("~~") || text.search(QUOTED_LINE) >= 0;
  return { ...message, text, hasStruck, hasForward: message.hasForward || isMarked };
}

/** Beside words that aren't the person's own, a no still counts. A yes doesn't: it may be to those words. */
export function answerBesideOthers(session: Session, text: string): Action | undefined {
  const kept = withoutStruck(text);
  if (kept.trim() === "") return { kind: "remark", phrase: "allStruck" };
  if (!openPrompt(session)?.options.some(({ primary }) => primary)) return undefined;
  const own = shortAnswer(kept.replace(QUOTED_LINE, ""));
  if (own === "no" || own === "cancel") return { kind: "cancel" };
  const answers = [own, shortAnswer(kept.replace(/[>“”]/g, ""))];
  return answers.some((each) => each === "yes" || each === "ok") ? { kind: "remark", phrase: "unclearYes" } : undefined;
}

function withoutStruck(text: string): string {
  return text.replace(CODE_OR_STRUCK, "$1");
}

function asksForExactText(context: TurnContext, { tasks: [task] }: Session): boolean {
  const skill = context.skillOf(task);
  const asked = task?.awaiting.kind === "params" ? task.awaiting.asked : [];
  return takesProse(skill, asked) || asked.some((name) => isSensitive(fieldNamed(skill?.input ?? {}, name).schema));
}
