import { paragraphs } from "../base/markdown.ts";
import type { Task } from "../model/task.ts";
import type { PreparedRequest } from "./chat-request.ts";
import { sayDisplaced } from "./confirmation.ts";
import { taskAwaiting } from "./connecting.ts";
import type { TurnContext } from "./context.ts";
import { secretsAmong } from "./earlier-values.ts";
import { type CallQuestion, withForm } from "./form-offer.ts";
import type { Reply } from "./reaction.ts";
import { reply } from "./reaction.ts";

/** The pending call, and those that it interrupted. */
const MOST_TASKS = 3;

/** Makes a request the pending call, and puts its question. `quoted` is what the question has from the skill's `check`. */
export async function openTask(
  context: TurnContext,
  { before, session, text, earlier, prepared: { call }, task }: PreparedRequest,
  question: CallQuestion,
  quoted?: string,
): Promise<Reply> {
  const { awaiting } = question;
  const offered = await withForm(context, call, earlier?.form, question);
  const prompt = { ...offered.prompt, private: offered.prompt.private || call.private };
  const open: Task = {
    ...{ ...task, awaiting, prompt, form: offered.form },
    summary: awaiting.kind === "confirmation" ? quoted : undefined,
    secrets: secretsAmong(task.params, context.scope.secrets),
  };
  // A link takes up one call.
  const rival = awaiting.kind === "connection" ? taskAwaiting(session, awaiting.connection) : undefined;
  const tasks = [open, ...session.tasks.filter((each) => each !== rival)];
  const crowdedOut = [...tasks.splice(MOST_TASKS), ...(rival ? [rival] : [])].map(
    (each) => context.skillOf(each)?.title ?? each.skill,
  );
  const markdown = paragraphs(
    sayDisplaced(context, before, call, text),
    ...crowdedOut.map((title) => context.say("replaced", { title })),
  );
  return reply({ ...session, tasks, ...(quoted && { hasQuoted: true }) }, "asked", markdown, { call, prompt });
}
