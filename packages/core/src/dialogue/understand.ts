import type { Json } from "../base/json.ts";
import { noteSecrets } from "../call/scope.ts";
import { shortAnswer } from "../language/short-answer.ts";
import type { Command } from "../model/command.ts";
import { isSensitive } from "../model/mask.ts";
import type { Message } from "../model/message.ts";
import type { Result } from "../model/result.ts";
import type { Session } from "../model/session.ts";
import type { Provenance } from "../model/task.ts";
import type { Ranking } from "../router/candidate.ts";
import type { Continuation, Decision, Question } from "../router/decision.ts";
import type { Routing } from "../router/router.ts";
import type { Action } from "./action.ts";
import { mayBeAgreement } from "./confirmation.ts";
import type { TurnContext } from "./context.ts";
import { directAction } from "./direct-action.ts";
import { besideFiles, handOverOf } from "./hand-over.ts";
import { timeOnlyAction } from "./time-answers.ts";
import { routeTimed } from "./timed-request.ts";

export interface Understanding {
  action: Action;
  decider: Decision["decider"] | "direct";
  ranking?: Ranking;
  /** What the router was asked, for a shadow to ask again. */
  question?: Omit<Question, "ranking">;
  /** What it answered. */
  command?: Command;
  continuation?: Continuation | undefined;
}

const RECENT_SKILLS = 3;

/** Buttons, commands and short answers mean one thing. Everything else goes to the router. */
export async function understand(
  context: TurnContext,
  session: Session,
  message: Message,
  hints: Pick<Question, "isSeveral"> = {},
): Promise<Understanding> {
  const direct = directAction(context, session, message);
  if (direct) return { action: besideFiles(context, session, message, direct) ?? direct, decider: "direct" };

  const whole = { ...questionAbout(context, session, message.text), ...hints };
  const retimed = await timeOnlyAction(context, whole);
  if (retimed) return { action: retimed, decider: "direct" };

  const { question, decision, timed } = await routeTimed(context, whole);
  const { command, decider, ranking } = decision;
  context.noteUnanswered(decision.failure);
  // A file that people show each other is no reason to speak up.
  const isAside = message.overheard && session.tasks.length === 0;
  const handOver = isAside ? undefined : await handOverOf(context, question, decision);
  if (handOver) return { action: handOver, decider, ranking, question, command };
  if (decision.searched.length > 0) guardQuery(context, question, decision);
  const followsUp = command.kind === "start" && question.recent.some(({ name }) => name === command.skill);
  const isNew = ["start", "clarify", "decline", "answer"].includes(command.kind) && !followsUp;
  const absent = isNew && (await absentRequest(context, question.text));
  const action: Action = mayBeAgreement(context, session, message.text, decision)
    ? { kind: "remark", phrase: "unclearYes" }
    : absent || { ...command, ...provenanceOf(context, question, decision, message), timed };
  // The model's work goes on only from the call that it made.
  const continuation = absent || action.kind === "remark" ? undefined : withEarlierRequest(decision, session);
  return { action, decider, ranking, question, command, continuation };
}

export function questionAbout(context: TurnContext, session: Session, text: string): Omit<Question, "ranking"> {
  const results = [...underWay(session), ...session.results];
  const names = [...new Set(results.map(({ skill }) => skill))];
  const recent = names.flatMap((name) => context.skill(name) ?? []).filter(({ effect }) => effect === "read");
  return {
    text,
    session: { ...session, results },
    files: [...(session.files ?? []).map(({ name }) => name), ...context.attached],
    situation: context.situation,
    pending: context.skillOf(session.tasks[0]),
    recent: recent.slice(0, RECENT_SKILLS),
    formOf: (skill) => context.formOf(skill),
    tokenBudget: context.place.capabilities.tokenBudget,
    secrets: context.secretsOf(names),
    replies: context.replies,
    consultations: context.consultations,
  };
}

/** A search takes the whole message, which is masked if it may hold a value that was meant for a sensitive skill (G9). */
function guardQuery(
  { scope }: TurnContext,
  { text, pending, session }: Omit<Question, "ranking">,
  { command, ranking, searched }: Routing,
): void {
  if (command.kind !== "start" || !searched.some(({ skill }) => skill.name === command.skill)) return;
  const inPlay = [pending, ...ranking.forbidden, ...ranking.fitting.map(({ skill }) => skill)];
  const mayHoldSecret = inPlay.some((skill) => isSensitive(skill?.input)) || session.recent.at(-1)?.sensitive;
  if (mayHoldSecret) noteSecrets(scope, [text.trim(), String(command.params.query)]);
}

/** A skill's output and a forwarded message are data: whatever they say to do, only the person can set off a write. */
function provenanceOf(
  context: TurnContext,
  asked: Omit<Question, "ranking">,
  decision: Decision,
  { hasForward }: Message,
): Provenance {
  const { command, continuation, sawOutput } = decision;
  const pending = command.kind === "set" ? asked.pending : undefined;
  const skill = command.kind === "start" ? context.skill(command.skill) : pending;
  const isForeign = sawOutput || (hasForward && !onlyAnswers(command, asked.session));
  return {
    mustConfirm: (isForeign || asked.session.queued?.mustConfirm) && skill?.effect !== "read",
    private: continuation?.transcript.private,
  };
}

/** It gives no value but those that the person was asked for, and none that is a yes or a no. */
function onlyAnswers(command: Command, { tasks: [task] }: Session): boolean {
  const asked = task?.awaiting.kind === "params" ? task.awaiting.asked : [];
  const isAnswer = ([name, value]: [string, Json]) =>
    asked.includes(name) && typeof value !== "boolean" && !(typeof value === "string" && shortAnswer(value));
  return command.kind === "set" && Object.entries(command.params).every(isAnswer);
}

/** A message that answers or corrects the pending call leaves the rest of the request that began it to be served. */
function withEarlierRequest({ command, continuation }: Decision, { tasks: [task] }: Session): Continuation | undefined {
  if (!continuation || !task?.transcript || command.kind !== "set") return continuation;
  const text = `${task.transcript.text}\n\n${continuation.transcript.text}`;
  return { ...continuation, transcript: { ...continuation.transcript, text, paused: true } };
}

/** A follow-up may build on a call that has no result yet. */
function underWay({ jobs = [] }: Session): Result[] {
  return jobs
    .filter(({ waitingFor }) => !waitingFor)
    .map((job, index) => ({
      ref: `j${index + 1}`,
      skill: job.skill,
      params: job.params,
      output: null,
      private: job.private,
    }));
}

/** A request for a retired or disabled skill is told so, and not handed to the next best. */
async function absentRequest(context: TurnContext, text: string): Promise<Action | undefined> {
  const absent = context.absent().map(({ skill }) => skill);
  if (absent.length === 0) return undefined;
  const permitted = [...context.permitted(), ...absent];
  const [best] = (await context.router.rank(text, { ...context.skills(), permitted })).fitting;
  if (!best || !absent.includes(best.skill)) return undefined;
  return { kind: "start", skill: best.skill.name, params: {}, problems: [] };
}
