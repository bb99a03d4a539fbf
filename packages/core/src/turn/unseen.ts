import { digest } from "../base/json.ts";
import type { Reply } from "../dialogue/reaction.ts";
import { reply } from "../dialogue/reaction.ts";
import { shortAnswer } from "../language/short-answer.ts";
import { hadSeen, wasPutElsewhere } from "../mailbox/shown-question.ts";
import { openPrompt } from "../model/session.ts";
import type { Prompt } from "../model/task.ts";
import type { Turn, TurnParts } from "./parts.ts";

/**
 * Puts the open question again if the message is a yes that was written before the person had seen it (G10), or
 * an answer in a thread that shows another. A press names its question, so only what is typed can be meant for another.
 */
export async function askAgainIfUnseen({ store }: TurnParts, turn: Turn): Promise<Reply | undefined> {
  const { message, before, context } = turn;
  const prompt = openPrompt(before);
  if (!prompt || message.press !== undefined) return undefined;
  const saysYes = isYes(turn, prompt);
  const answers = saysYes || turn.understanding.action.kind === "set";
  if (answers && (await wasPutElsewhere(store.records, message.session, prompt.nonce, message.origin)))
    return reply(before, "asked", context.say("otherThread"), { prompt });
  if (!saysYes) return undefined;
  const awaiting = before.tasks.find((task) => task.prompt === prompt)?.awaiting;
  const seen =
    awaiting?.kind === "confirmation" && !awaiting.tracked
      ? message.firstAt >= awaiting.askedAt
      : await hadSeen(store.records, message.session, prompt.nonce, message.origin);
  if (seen) return undefined;
  return reply(before, "asked", context.say("unseen"), { prompt });
}

/** A bare yes or no that is taken as a parameter's value says no more of what it answers. */
function isYes({ understanding: { action }, message }: Turn, { options }: Prompt): boolean {
  if (action.kind === "set") return shortAnswer(message.text) !== undefined;
  return options.some(({ primary, answer }) => primary && digest(answer) === digest(action));
}
