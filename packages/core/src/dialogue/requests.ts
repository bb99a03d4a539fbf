import { digest } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import type { Origin } from "../model/fragment.ts";
import type { Message } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import type { Task } from "../model/task.ts";
import { fieldNamed } from "../params/field.ts";
import type { TurnContext } from "./context.ts";
import { directAction } from "./direct-action.ts";
import { splitTimed, withSharedTiming } from "./shared-timing.ts";
import type { Understanding } from "./understand.ts";
import { questionAbout, understand } from "./understand.ts";

/** A message's first request, which its turn takes, and what becomes of the others. */
export interface Requests {
  first: string;
  further: string[];
  /** Those past the limit. */
  excess: string[];
  /** One of several is for later. */
  hasLater?: boolean;
}

/**
 * A model gets the whole message, since its requests may hang on each other. Without one, or if one of them is
 * for later, each is taken in turn.
 */
export async function understandRequests(
  context: TurnContext,
  session: Session,
  message: Message,
): Promise<Requests & { understanding: Understanding }> {
  const requests = await requestsIn(context, session, message);
  if (requests.further.length > 0 && !requests.hasLater && context.router.hasModel) {
    const understanding = await understand(context, session, message, { isSeveral: true });
    if (understanding.decider === "llm") return { first: message.text, further: [], excess: [], understanding };
  }
  return { ...requests, understanding: await understand(context, session, { ...message, text: requests.first }) };
}

/** A command, a short answer and the answer to a question for a value are never cut. Nor is a forwarded message, whose pieces would pass for the person's own. */
export async function requestsIn(context: TurnContext, session: Session, message: Message): Promise<Requests> {
  const { text, overheard, hasForward } = message;
  const isAnswer = session.tasks[0]?.awaiting.kind === "params" && takesText(context, session.tasks[0]);
  const isWhole = isAnswer || overheard || hasForward || directAction(context, session, message) !== undefined;
  const cut = isWhole ? [text] : await splitTimed(context, text);
  const timed =
    cut.length > 1 ? await withSharedTiming(context, questionAbout(context, session, text), cut) : undefined;
  const [first = text, ...rest] = timed ?? cut;
  const room = LIMITS.requestsInMessage - 1;
  return { first, further: rest.slice(0, room), excess: rest.slice(room), hasLater: timed !== undefined };
}

function takesText(context: TurnContext, task: Task): boolean {
  const { input = {} } = context.skillOf(task) ?? {};
  const asked = task.awaiting.kind === "params" ? task.awaiting.asked : [];
  return asked.some((name) => fieldNamed(input, name).kind === "text");
}

/** The session with a message's further requests ahead of any that already wait. They are answered where it was. */
export function withQueued(session: Session, { origin }: Message, further: readonly string[]): Session {
  const requests = [...further, ...(session.queued?.requests ?? [])];
  return {
    ...session,
    queued: requests.length > 0 ? { ...session.queued, requests, origin: originAfter(origin) } : undefined,
  };
}

export function originAfter(origin: Origin): Origin {
  return { ...origin, id: digest([origin.id, "next"]), addressee: undefined };
}
