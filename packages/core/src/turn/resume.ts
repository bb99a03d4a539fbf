import { paragraphs } from "../base/markdown.ts";
import type { MadeCall, Reply } from "../dialogue/reaction.ts";
import { skillOfJob } from "../job/report.ts";
import { Indicator } from "../mailbox/indicator.ts";
import type { Call } from "../model/call.ts";
import type { Job } from "../model/job.ts";
import { closingTurn } from "../model/job.ts";
import { merge } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import type { LoopState } from "../router/llm/loop.ts";
import { asMadeCall } from "./background.ts";
import { askToReconnect, hasLapsed } from "./connecting.ts";
import { endingOf } from "./ending.ts";
import { handoffTurnOf, watchFailures } from "./handoff.ts";
import { ModelWork } from "./model-work.ts";
import type { Ending, Turn, TurnParts } from "./parts.ts";
import type { TurnAtWork } from "./run-prepared.ts";
import type { SessionWriter } from "./session-writer.ts";
import { StopButton } from "./stop-button.ts";
import { contextOf } from "./understand.ts";

interface EndedJob {
  job: Job;
  call: Call;
  conversation: NonNullable<Job["conversation"]>;
}

/** The model's work that was waiting for a job, which has now ended well. */
interface WaitingWork extends EndedJob {
  state: LoopState;
}

export async function waitingWork(parts: TurnParts, session: Session, job: Job): Promise<WaitingWork | undefined> {
  const { conversation, end } = job;
  const transcript = session.jobs?.find(({ id }) => id === job.id)?.transcript;
  if (!transcript || !conversation || end?.envelope.status !== "ok") return undefined;
  const ended = await endedJobOf(parts, job);
  const state = { session: { ...session, language: session.language ?? conversation.language }, transcript };
  return ended && { state, ...ended };
}

/** Undefined if it lost the session. */
export function resumeAfterJob(parts: TurnParts, writer: SessionWriter, { state, ...ended }: WaitingWork) {
  return turnAfter(parts, writer, state.session, ended, (running, made) => new ModelWork(running).resume(state, made));
}

/**
 * A job that found its requester's connection ended has them asked for it, and its call then waits as a new request.
 * Undefined where that can't be: a link needs a private place, and a question that is open isn't pushed aside.
 */
export async function reconnectAfterJob(parts: TurnParts, writer: SessionWriter, before: Session, job: Job) {
  const isFree = before.tasks.length === 0 && !before.choice && !job.conversation?.origin.immediate;
  const ended = job.end && hasLapsed(job.end.envelope) && isFree && (await endedJobOf(parts, job));
  if (!ended) return undefined;
  const session = { ...before, language: before.language ?? ended.conversation.language };
  return turnAfter(parts, writer, session, ended, async ({ turn }, made) => {
    const { rows, pressed } = ended.conversation;
    const call = { ...ended.call, rows, pressed, unused: rows?.unused };
    const asked = await askToReconnect(turn, { session: made.keepIn(session), call });
    const { voice } = turn.context;
    const scheduled = job.schedule && voice.say("scheduledRun", { ...job.schedule, title: job.title });
    const markdown = paragraphs(scheduled, voice.say("notDone", job));
    return asked && { ...asked, markdown, envelopes: [made.envelope], outcome: made.outcome, job: job.id };
  });
}

async function endedJobOf({ registry }: TurnParts, job: Job): Promise<EndedJob | undefined> {
  const { conversation } = job;
  const skill = skillOfJob(job, await registry.catalogue());
  const call = skill && { skill, params: job.call.params, repairs: [], private: job.private };
  return call && conversation && { job, call, conversation };
}

/** A turn with no message of its own, under the caller's permissions as they are now. */
async function turnAfter(
  parts: TurnParts,
  writer: SessionWriter,
  session: Session,
  { job, call, conversation }: EndedJob,
  work: (running: TurnAtWork, made: MadeCall) => Promise<Reply | undefined>,
): Promise<Ending | undefined> {
  const { clock } = parts;
  const silent = merge(writer.id, [{ ...conversation.origin, content: { kind: "text", text: "" } }]);
  const message = { ...silent, turn: closingTurn(job.requestId), firstAt: clock.now() };
  const indicator = new Indicator(parts.adapter, message, parts);
  const button = new StopButton(parts, writer.id);
  const watch = { indicator, stopped: button.signal };
  const turn: Turn = {
    message: { ...message, text: `(${job.title})` },
    before: session,
    excess: [],
    context: await contextOf(parts, session, message, watch),
    understanding: { action: { kind: "remark", phrase: "noted" }, decider: "direct" },
    decidedAt: clock.now(),
  };
  button.open();
  try {
    const made = await asMadeCall(parts, turn, call, job);
    const done = await work({ parts, writer, turn, ...watch }, made);
    if (!done) return undefined;
    const { trace, ...ending } = endingOf(turn, done, clock.now());
    const ofJob = { ...ending, turn: message.turn, trace: trace && { ...trace, decision: "job" } };
    return await watchFailures(parts, handoffTurnOf(turn), ofJob);
  } finally {
    button.close();
    await indicator.stop();
  }
}
