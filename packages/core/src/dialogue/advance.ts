import { headerOf } from "../model/call.ts";
import { failedExecution } from "../model/envelope.ts";
import type { Session } from "../model/session.ts";
import { sayProblem } from "../reply/problems.ts";
import { sayResult } from "../reply/result.ts";
import type { ChatRequest } from "./chat-request.ts";
import { prepareRequest } from "./chat-request.ts";
import { askToConfirm } from "./confirmation.ts";
import { allSaid, askToConnect } from "./connecting.ts";
import type { TurnContext } from "./context.ts";
import { withEnded } from "./earlier-values.ts";
import { errorsOf } from "./form-offer.ts";
import { askWhen } from "./later.ts";
import { openTask } from "./open-task.ts";
import { askForInput } from "./prompts.ts";
import type { CallToRun, Reply } from "./reaction.ts";
import { reply, returnToTask } from "./reaction.ts";

/** Takes a request as far as it can go, and puts what stands in its way to the person. */
export async function advance(
  context: TurnContext,
  before: Session,
  given: ChatRequest,
  said: string,
): Promise<Reply | CallToRun> {
  const request = await prepareRequest(context, before, given, said);
  if ("kind" in request) return request;
  const { voice } = context;
  const { session, prepared, task } = request;
  const { later, transcript } = task;
  const { call } = prepared;
  const { skill } = call;
  const end = (done: Reply) => returnToTask(context, { ...done, call });

  switch (prepared.kind) {
    case "ready":
    case "needsApproval":
      return { kind: "call", session, call, prepared, transcript, later };
    case "needsConfirmation": {
      if (later && !later.due) {
        const awaiting = { kind: "params" as const, asked: [], missing: [] };
        return openTask(context, request, { awaiting, prompt: askWhen(context, skill, later) });
      }
      const prompt = askToConfirm(context, before, prepared, later);
      const awaiting = { kind: "confirmation", askedAt: context.situation.now, tracked: true } as const;
      return openTask(context, request, { awaiting, prompt }, prepared.summary);
    }
    case "needsConnection": {
      const hasEnded = given.hasLapsed && prepared.missing.why === "new";
      const missing = hasEnded ? { ...prepared.missing, why: "ended" as const } : prepared.missing;
      if (!context.canWhisper) return end(reply(session, "refused", context.say("connectInPrivate", missing)));
      const text = allSaid(request.earlier, request.text);
      const awaiting = { kind: "connection", connection: missing.name, problems: request.problems, text } as const;
      return openTask(context, request, { awaiting, prompt: await askToConnect(context, skill, missing) });
    }
    case "needsInput": {
      const [problem] = prepared.problems;
      if (problem?.kind === "unknown-parameter")
        return end(reply(session, "refused", sayProblem(voice, skill, problem)));
      const { asked, prompt } = askForInput(voice, prepared);
      const awaiting = { kind: "params" as const, asked, missing: [...new Set([...prepared.missing, ...asked])] };
      const errors = errorsOf(voice, prepared);
      return openTask(context, request, { awaiting, prompt, errors }, prepared.question?.message);
    }
    case "failed": {
      const { at, failure } = prepared;
      if (at === "choices") {
        return end(
          reply(session, "failed", context.say("noChoices", { title: skill.title, code: failure.error.code })),
        );
      }
      const execution = failedExecution(headerOf(call, context.scope.requestId), failure);
      const after = withEnded(session, { call, execution, secrets: [...context.scope.secrets] });
      return end(reply(after, "failed", await sayResult(voice, skill, execution), { envelopes: [execution.envelope] }));
    }
  }
}
