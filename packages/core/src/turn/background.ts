import { breathe } from "../base/event-loop.ts";
import { digest } from "../base/json.ts";
import type { Ready } from "../call/preparation.ts";
import type { Scope } from "../call/scope.ts";
import { withEnded } from "../dialogue/earlier-values.ts";
import type { MadeCall } from "../dialogue/reaction.ts";
import { FOREGROUND, newJob, patienceFor } from "../job/new-job.ts";
import { lineOf } from "../job/order.ts";
import { envelopeOf, outcomeOfJob } from "../job/report.ts";
import { sayJob } from "../job/say-job.ts";
import type { Call } from "../model/call.ts";
import { CANCELLED, wasCancelled } from "../model/envelope.ts";
import type { Job, JobId } from "../model/job.ts";
import { jobId } from "../model/job.ts";
import { hasSensitiveOutput } from "../model/mask.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { sayResult } from "../reply/result.ts";
import { knowing } from "./known-jobs.ts";
import type { Turn, TurnParts } from "./parts.ts";
import type { Watch } from "./understand.ts";

function jobIdFor({ message }: Turn, { caller, requestId }: Scope): JobId {
  return jobId(message.origin.address.platform, caller.id, requestId);
}

/**
 * Gives a change its place in line. A call must wait as a job, in the store, if an earlier change is ahead of it, or
 * if its skill is so far behind that the call would only pile up in this process.
 */
export async function mustQueue({ jobs, settings }: TurnParts, turn: Turn, scope: Scope, skill: Skill) {
  const { session, origin } = turn.message;
  const line = lineOf(scope.caller.id, skill);
  const isBehind =
    line &&
    (await jobs.order.join(line, {
      job: jobIdFor(turn, scope),
      grants: 0,
      turn: { session, message: digest(origin.id) },
    }));
  return Boolean(isBehind) || jobs.overdue(skill.name) >= settings.limits.concurrentTurns;
}

export function jobFor(turn: Turn, scope: Scope, call: Call, startedAt: number): Job {
  const { origin, session } = turn.message;
  return newJob(scope, call, {
    id: jobIdFor(turn, scope),
    account: origin.sender,
    conversation: {
      session,
      origin,
      language: turn.context.voice.language,
      rows: call.rows,
      pressed: call.pressed,
      wantsFile: turn.wantsFile,
    },
    startedAt,
  });
}

/** A job that is quick is answered in its turn, like any other call. */
export async function runJob(parts: TurnParts, turn: Turn, call: Call, job: Job): Promise<MadeCall> {
  await parts.jobs.start(job);
  const patience = patienceFor(call.skill, turn.message.origin.immediate ? "program" : "person");
  return asMadeCall(parts, turn, call, await parts.jobs.follow(job, patience));
}

/** Runs a call in its turn. If that takes too long a job adopts it, unless a program is waiting for the answer. */
export async function runInTurn(
  parts: TurnParts,
  turn: Turn,
  outer: Scope,
  prepared: Ready,
  { indicator, stopped }: Watch,
): Promise<MadeCall> {
  const { jobs, calls, clock } = parts;
  const { context, message } = turn;
  const { call } = prepared;
  const startedAt = clock.now();
  const abort = new AbortController();
  // A change that has begun is seen through, so that its outcome is known (G3).
  const abortRead = () => call.skill.effect === "read" && abort.abort(CANCELLED);
  stopped.addEventListener("abort", abortRead);
  // Everyone in a channel can see a draft.
  let listener = (text: string) => void (!(call.private && context.place.shared) && indicator.report(text));
  const scope = { ...outer, calls: [], progress: (text: string) => listener(text) };
  const ending = calls.runCall(scope, { ...prepared, terms: { signal: abort.signal } });

  let stopTimer = () => {};
  const overdue = new Promise<undefined>((resolve) => {
    if (!message.origin.immediate) stopTimer = clock.after(FOREGROUND, () => resolve(undefined));
  });
  const ended = await Promise.race([ending, overdue]).finally(stopTimer);
  stopped.removeEventListener("abort", abortRead);
  if (ended) {
    context.scope.calls.push(...scope.calls);
    const { execution } = ended;
    const { envelope } = execution;
    if (stopped.aborted && wasCancelled(execution)) {
      const markdown = context.say("jobCancelled", call.skill);
      return {
        call,
        envelope,
        outcome: "cancelled",
        markdown,
        sensitive: false,
        keepIn: (session) => withEnded(session, ended),
      };
    }
    const markdown = await sayResult(context.voice, call.skill, execution);
    // Masking a large result takes a while, here and again when it is kept.
    if (ended.secrets.length > 0) await breathe();
    const sensitive = hasSensitiveOutput(envelope, call.skill, ended.secrets);
    if (sensitive) await breathe();
    return {
      ...{ call, envelope, outcome: execution.result === "ok" ? "completed" : "failed" },
      markdown,
      sensitive,
      keepIn: (session) => withEnded(session, ended),
    };
  }

  const job = jobFor(turn, outer, call, startedAt);
  await jobs.adopt(job, {
    skill: call.skill,
    ended: ending,
    traced: scope.calls,
    abort: abortRead,
    onProgress(next) {
      listener = (text) => void next(text);
    },
  });
  return asMadeCall(parts, turn, call, job);
}

export async function asMadeCall({ jobs }: TurnParts, { context }: Turn, call: Call, job: Job): Promise<MadeCall> {
  if (job.end) context.scope.calls.push(...job.traced);
  const shown = await jobs.unmasked(job);
  return {
    ...{ call, envelope: envelopeOf(shown), outcome: outcomeOfJob(job), job: job.id, sensitive: shown !== job },
    markdown: await sayJob(context.voice, shown, call.skill),
    keepIn: (session) => knowing(session, job, call.skill),
  };
}
