import { valueAt } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import type { Reply } from "../dialogue/reaction.ts";
import type { Call } from "../model/call.ts";
import { formPress, pressValue } from "../model/message.ts";
import type { Button, PendingCall, TurnReport } from "../model/outgoing.ts";
import type { Session } from "../model/session.ts";
import { withExchange } from "../model/session.ts";
import type { SessionId } from "../model/session-id.ts";
import { parametersOf } from "../model/skill/parameters.ts";
import type { Prompt, Task } from "../model/task.ts";
import type { Trace } from "../model/trace.ts";
import { totalOf } from "../model/usage.ts";
import { withOpenRequests } from "./open-requests.ts";
import type { Ending, Turn } from "./parts.ts";
import { actionsAfter } from "./result-actions.ts";
import { strayFilesOf } from "./stray-files.ts";
import { offersFile } from "./table-files.ts";
import { exchangeOf, traceOf, unusedOf } from "./trace.ts";

/** What a turn says, and what its session and trace keep of it. */
export function endingOf(turn: Turn, done: Reply, now: number): Ending {
  const { message, context, understanding } = turn;
  const { prompt, call } = done;
  const unused = unusedOf(done);
  const assumesZone = context.caller.timezoneAssumed && !done.session.toldTimezone && call && holdsDates(call);
  const restsOnRights = ["help", "answer"].includes(understanding.action.kind);
  const stray = strayFilesOf(turn, done);
  const markdown = paragraphs(
    stray.markdown,
    message.hasStruck && context.say("struckLeftOut"),
    unused.length > 0 && Boolean(done.unused ?? done.envelopes?.length) && context.say("leftOut", { unused }),
    done.markdown,
    turn.excess.length > 0 && context.say("tooManyRequests", { unused: turn.excess, limit: LIMITS.requestsInMessage }),
    prompt?.markdown,
    prompt && done.session.queued && context.say("queued", done.session.queued),
    context.notice,
    context.caller.unchecked && (done.outcome === "refused" || restsOnRights) && context.say("unchecked"),
    assumesZone && context.say("timezone", context.caller),
  );
  const isPrivate = Boolean(done.private || call?.private || prompt?.private);
  // A sensitive output is for its caller alone.
  const isWhispered = isPrivate || (done.sensitive === true && context.place.shared && context.canWhisper);

  const { tasks, stopping } = done.session;
  const told = {
    ...done.session,
    tasks: tasks.map((task) => (task.prompt === prompt ? askedAt(task, turn.before, now) : task)),
    stopping: stopping?.prompt === prompt ? stopping : undefined,
    files: stray.held,
    language: context.voice.language,
    ...(assumesZone && { toldTimezone: true }),
  };
  const exchange = {
    ...exchangeOf(turn, done, markdown),
    private: isPrivate || undefined,
    job: done.job,
    scheduled: done.scheduled,
    worded: done.worded || undefined,
  };
  const trace = traceOf(turn, done, now);
  const session = withOpenRequests(withExchange(told, exchange, now), done, trace);

  const report = {
    calls: done.envelopes ?? [],
    pending: pendingOf(session),
    tokens: totalOf([...context.consultations, ...context.scope.calls]).tokens,
    unused: [...unused, ...stray.unused, ...turn.excess],
    files: done.files,
  };
  const asks = prompt && { nonce: prompt.nonce, after: message.origin.writtenAt };
  const { question, command } = understanding;
  return {
    session,
    answer: {
      markdown,
      buttons: done.buttons ?? (prompt ? buttonsOf(message.session, prompt) : []),
      private: isWhispered,
      ...((done.worded || totalOf(context.scope.calls).tokens > 0) && { generated: true }),
      asks,
      report,
      continues: done.continues,
      hasTable:
        (done.continues || session.results[0]?.ref !== turn.before.results[0]?.ref) &&
        offersFile(session, context.caller),
      actions: actionsAfter(turn, done, isWhispered),
      sensitive: done.sensitive || context.scope.secrets.size > 0,
    },
    trace,
    secrets: context.scope.secrets,
    acted:
      call?.pressed && done.outcome === "completed"
        ? { pressed: call.pressed, by: context.caller, voice: context.voice, private: call.private }
        : undefined,
    routed: question && command && { scope: context.scope, question, command },
  };
}

/** "Edit" follows a yes and a no. A form comes ahead of choices, which it holds too. */
function buttonsOf(session: SessionId, { options, nonce, form }: Prompt): Button[] {
  const answers = options.map(({ label, primary }, index): Button => {
    return { label, value: pressValue({ session, nonce, index }), style: primary ? "primary" : "default" };
  });
  if (!form) return answers;
  const opener = { label: form.label, value: formPress(session, form.id), opensForm: true as const };
  return options.some(({ primary }) => primary)
    ? [...answers, { ...opener, style: "default" }]
    : [{ ...opener, style: "primary" }, ...answers];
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
    ({ path, schema }) => /^(date|time|date-time)$/.test(schema.format ?? "") && Boolean(valueAt(params, path)),
  );
}
