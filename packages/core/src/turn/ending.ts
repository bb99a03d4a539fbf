import { valueAt } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Reply } from "../dialogue/reaction.ts";
import type { Call } from "../model/call.ts";
import { pressValue } from "../model/message.ts";
import type { Button, PendingCall, TurnReport } from "../model/outgoing.ts";
import type { Session, Task } from "../model/session.ts";
import { withExchange } from "../model/session.ts";
import { parametersOf } from "../model/skill/parameters.ts";
import type { Trace } from "../model/trace.ts";
import { totalOf } from "../model/usage.ts";
import type { Ending, Turn } from "./parts.ts";
import { actionsAfter } from "./result-actions.ts";
import { exchangeOf, traceOf } from "./trace.ts";

/** What a turn says, and what its session and trace keep of it. */
export function endingOf(turn: Turn, done: Reply, now: number): Ending {
  const { message, context, understanding } = turn;
  const { prompt, call } = done;
  const unused = done.unused ?? call?.unused ?? [];
  const assumesZone = context.caller.timezoneAssumed && !done.session.toldTimezone && call && holdsDates(call);
  const restsOnRights = ["help", "answer"].includes(understanding.action.kind);
  const markdown = paragraphs(
    message.files.length > 0 &&
      context.say("files", { files: message.files.map((file) => (typeof file === "string" ? file : file.name)) }),
    unused.length > 0 && Boolean(done.unused ?? done.envelopes?.length) && context.say("leftOut", { unused }),
    done.markdown,
    turn.excess.length > 0 && context.say("tooManyRequests", { unused: turn.excess, limit: LIMITS.requestsInMessage }),
    prompt?.markdown,
    prompt && done.session.queued && context.say("queued", done.session.queued),
    context.notice,
    context.caller.unchecked && (done.outcome === "refused" || restsOnRights) && context.say("unchecked"),
    assumesZone && context.say("timezone", context.caller),
  );
  const buttons = (prompt?.options ?? []).map(({ label, primary }, index): Button => {
    const value = pressValue({ session: message.session, nonce: prompt?.nonce ?? "", index });
    return { label, value, style: primary ? "primary" : "default" };
  });
  const isPrivate = Boolean(done.private || call?.private || prompt?.private);
  // A sensitive output is for its caller alone.
  const isWhispered = isPrivate || (done.sensitive === true && context.place.shared && context.canWhisper);

  const { tasks, stopping } = done.session;
  const told = {
    ...done.session,
    tasks: tasks.map((task) => (task.prompt === prompt ? askedAt(task, turn.before, now) : task)),
    stopping: stopping?.prompt === prompt ? stopping : undefined,
    language: context.voice.language,
    ...(assumesZone && { toldTimezone: true }),
  };
  const exchange = {
    ...exchangeOf(turn, done, markdown),
    private: isPrivate || undefined,
    job: done.job,
    worded: done.worded || undefined,
  };
  const session = withExchange(told, exchange, now);

  const report = {
    calls: done.envelopes ?? [],
    pending: pendingOf(session),
    tokens: totalOf([...context.consultations, ...context.scope.calls]).tokens,
    unused: [...unused, ...turn.excess],
  };
  const asks = prompt && { nonce: prompt.nonce, after: message.origin.writtenAt };
  const { question, command } = understanding;
  return {
    session,
    answer: {
      markdown,
      buttons: done.buttons ?? buttons,
      private: isWhispered,
      ...((done.worded || totalOf(context.scope.calls).tokens > 0) && { generated: true }),
      asks,
      report,
      continues: done.continues,
      actions: actionsAfter(turn, done, isWhispered),
      sensitive: done.sensitive || context.scope.secrets.size > 0,
    },
    trace: traceOf(turn, done, now),
    secrets: context.scope.secrets,
    acted:
      call?.pressed && done.outcome === "completed"
        ? { pressed: call.pressed, by: context.caller, voice: context.voice, private: call.private }
        : undefined,
    routed: question && command && { scope: context.scope, question, command },
  };
}

/** For a message that wasn't read. */
export function plainEnding(session: Session, markdown: string, trace: Trace, more: Partial<TurnReport> = {}): Ending {
  const report = { calls: [], pending: pendingOf(session), tokens: 0, ...more };
  return { session, trace, answer: { markdown, buttons: [], private: false, report } };
}

export function pendingOf({ choice, tasks: [task], jobs }: Session): PendingCall | null {
  if (choice) return { skill: choice.skills[0] ?? "", params: {}, missing: [], awaiting: "choice" };
  const job = jobs?.find(({ waitingFor, stopping }) => waitingFor && !stopping);
  if (!task) return job ? { skill: job.skill, params: job.params, missing: [], awaiting: "approval" } : null;
  const { skill, params, awaiting } = task;
  return { skill, params, missing: awaiting.kind === "params" ? awaiting.missing : [], awaiting: awaiting.kind };
}

/** A confirmation that is put anew, as after an interruption, gets its full time again. */
function askedAt(task: Task, before: Session, now: number): Task {
  const isNew = task.awaiting.kind === "confirmation" && task.prompt.nonce !== before.tasks[0]?.prompt.nonce;
  return isNew ? { ...task, awaiting: { kind: "confirmation", askedAt: now, tracked: true } } : task;
}

function holdsDates({ skill: { input }, params }: Call): boolean {
  return [...parametersOf(input).values()].some(
    ({ path, schema }) => /^(date|time|date-time)$/.test(schema.format ?? "") && valueAt(params, path) !== undefined,
  );
}
