import type { Scope } from "../call/scope.ts";
import type { CallToRun, MadeCall } from "../dialogue/reaction.ts";
import { isJob } from "../job/new-job.ts";
import { maskTrace } from "../model/describe-trace.ts";
import { jobFor, mustQueue, runInTurn, runJob } from "./background.ts";
import type { Turn, TurnParts } from "./parts.ts";
import type { SessionWriter } from "./session-writer.ts";
import { traceOf } from "./trace.ts";
import type { Watch } from "./understand.ts";

/** What the calls of one turn share. */
export interface TurnAtWork extends Watch {
  parts: TurnParts;
  writer: SessionWriter;
  turn: Turn;
}

/** Runs a call that is ready. Undefined if another worker has taken the session over, and the call wasn't made. */
export async function runPrepared(running: TurnAtWork, toRun: CallToRun, scope: Scope): Promise<MadeCall | undefined> {
  const { parts, writer, turn, indicator } = running;
  const { call, prepared } = toRun;
  const { skill, params } = call;
  const now = parts.clock.now();
  // A job keeps only a call's parameters, and so would fetch the first page again.
  const isQueued = !call.page && (await mustQueue(parts, turn, scope, skill));
  const job = isQueued || isJob(prepared) ? jobFor(turn, scope, call, now) : undefined;
  if (job || skill.effect === "write") {
    const started = {
      ...{ requestId: scope.requestId, skill: skill.name, version: skill.version, title: skill.title },
      ...{ params, private: call.private, message: turn.message.origin, job, hasMore: toRun.transcript !== undefined },
      trace: maskTrace(traceOf(turn, toRun, now), [...scope.secrets]),
    };
    const session = { ...toRun.session, language: turn.context.voice.language };
    if (!(await writer.noteStarted(session, started))) return undefined;
  }
  indicator.start(turn.context.voice.language);
  if (job) return runJob(parts, turn, call, job);
  return prepared.kind === "ready" ? runInTurn(parts, turn, scope, prepared, running) : undefined;
}
