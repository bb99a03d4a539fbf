import type { Message } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import { takesFiles } from "../model/skill/file-parameter.ts";
import type { Decision, Question } from "../router/decision.ts";
import { read } from "../router/read.ts";
import type { Action } from "./action.ts";
import type { TurnContext } from "./context.ts";

const MOST_GUESSES = 3;

/** What files mean that come with no words, or with "ok" or "thanks". A yes can't cover a file that wasn't shown (G10). */
export function besideFiles(
  context: TurnContext,
  session: Session,
  message: Message,
  action: Action,
): Action | undefined {
  if (message.files.length === 0 || !["help", "remark", "confirm"].includes(action.kind)) return undefined;
  if (!session.choice && takesFiles(context.skillOf(session.tasks[0])))
    return { kind: "set", params: {}, problems: [] };
  return message.text === "" ? { kind: "files" } : undefined;
}

/** What words mean beside a file. "Here's the receipt" hands it to the pending call, whatever skill it sounds like. */
export async function handOverOf(
  context: TurnContext,
  question: Omit<Question, "ranking">,
  { command, sure, decider }: Decision,
): Promise<Action | undefined> {
  const { pending, session } = question;
  const [task] = session.tasks;
  if (!task && !session.choice && command.kind === "decline" && question.files?.length) {
    // "Lunch with a client" says little by itself, but beside a file it is likely for a skill that takes one.
    const skills = context.permitted().flatMap((skill) => (takesFiles(skill) ? skill.name : []));
    return skills.length > 0 && skills.length <= MOST_GUESSES ? { kind: "clarify", skills } : undefined;
  }
  if (context.attached.length === 0 || !task || !pending || !takesFiles(pending)) return undefined;
  const isGuess = command.kind === "start" && decider === "local" && !sure && !takesFiles(context.skill(command.skill));
  if (!isGuess && !["decline", "clarify", "answer"].includes(command.kind)) return undefined;
  const { values, problems, unused } = await read(question, pending, { asked: [], known: task.params });
  return { kind: "set", params: values, problems, unused };
}
