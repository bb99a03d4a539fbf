import { skillOfJob } from "../job/report.ts";
import { Indicator } from "../mailbox/indicator.ts";
import type { Call } from "../model/call.ts";
import type { Job } from "../model/job.ts";
import { closingTurn } from "../model/job.ts";
import { merge } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import type { LoopState } from "../router/llm/loop.ts";
import { asMadeCall } from "./background.ts";
import { endingOf } from "./ending.ts";
import { handoffTurnOf, watchFailures } from "./handoff.ts";
import { ModelWork } from "./model-work.ts";
import type { Ending, Turn, TurnParts } from "./parts.ts";
import type { SessionWriter } from "./session-writer.ts";
import { StopButton } from "./stop-button.ts";
import { contextOf } from "./understand.ts";

/** The model's work that was waiting for a job, which has now ended well. */
interface WaitingWork {
  state: LoopState;
  job: Job;
  call: Call;
  conversation: NonNullable<Job["conversation"]>;
}

export async function waitingWork(
  { registry }: TurnParts,
  session: Session,
  job: Job,
): Promise<WaitingWork | undefined> {
  const { conversation, end } = job;
  const transcript = session.jobs?.find(({ id }) => id === job.id)?.transcript;
  if (!transcript || !conversation || end?.envelope.status !== "ok") return undefined;
  const skill = skillOfJob(job, await registry.catalogue());
  const call = skill && { skill, params: job.call.params, repairs: [], private: job.private };
  const state = { session: { ...session, language: session.language ?? conversation.language }, transcript };
  return call && { state, job, call, conversation };
}

/** A turn with no message of its own, under the caller's permissions as they are now. Undefined if it lost the session. */
export async function resumeAfterJob(
  parts: TurnParts,
  writer: SessionWriter,
  waiting: WaitingWork,
): Promise<Ending | undefined> {
  const { state, job, call, conversation } = waiting;
  const { clock } = parts;
  const silent = merge(writer.id, [{ ...conversation.origin, content: { kind: "text", text: "" } }]);
  const message = { ...silent, turn: closingTurn(job.requestId), firstAt: clock.now() };
  const indicator = new Indicator(parts.adapter, message, parts);
  const button = new StopButton(parts, writer.id);
  const watch = { indicator, stopped: button.signal };
  const turn: Turn = {
    message: { ...message, text: `(${job.title})` },
    before: state.session,
    excess: [],
    context: await contextOf(parts, state.session, message, watch),
    understanding: { action: { kind: "remark", phrase: "noted" }, decider: "direct" },
    decidedAt: clock.now(),
  };
  button.open();
  try {
    const made = await asMadeCall(parts, turn, call, job);
    const done = await new ModelWork({ parts, writer, turn, ...watch }).resume(state, made);
    if (!done) return undefined;
    const { trace, ...ending } = endingOf(turn, done, clock.now());
    const ofJob = { ...ending, turn: message.turn, trace: trace && { ...trace, decision: "job" } };
    return await watchFailures(parts, handoffTurnOf(turn), ofJob);
  } finally {
    button.close();
    await indicator.stop();
  }
}
