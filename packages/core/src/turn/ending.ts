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
  const { context, understanding } = turn;
  const { call } = done;
  const { question, command } = understanding;
  const stray = strayFilesOf(turn, done);
  const markdown = paragraphs(stray.markdown, wordsOf(turn, done));
  const trace = traceOf(turn, done, now);
  const session = withOpenRequests({ ...sessionAfter(turn, done, markdown, now), files: stray.held }, done, trace);
  const report = {
    calls: done.envelopes ?? [],
    pending: pendingOf(session),
    tokens: totalOf([...context.consultations, ...context.scope.calls]).tokens,
    unused: [...unusedOf(done), ...stray.unused, ...turn.excess],
    files: done.files,
  };
  return {
    session,
    answer: { markdown, report, ...presentationOf(turn, done, session) },
    trace,
    secrets: context.scope.secrets,
    acted:
      call?.pressed && done.outcome === "completed"
        ? { pressed: call.pressed, by: context.caller, voice: context.voice, private: call.private }
        : undefined,
    routed: question && command && { scope: context.scope, question, command },
  };
}

/** The reply and its question, among the notes that go with them. */
function wordsOf(turn: Turn, done: Reply): string {
  const { message, context, understanding } = turn;
  const { prompt } = done;
  const unused = unusedOf(done);
  const restsOnRights = ["help", "answer"].includes(understanding.action.kind);
  return paragraphs(
    message.hasStruck && context.say("struckLeftOut"),
    unused.length > 0 && Boolean(done.unused ?? done.envelopes?.length) && context.say("leftOut", { unused }),
    done.markdown,
    turn.excess.length > 0 && context.say("tooManyRequests", { unused: turn.excess, limit: LIMITS.requestsInMessage }),
    prompt?.markdown,
    prompt && done.session.queued && context.say("queued", done.session.queued),
    context.notice,
    context.caller.unchecked && (done.outcome === "refused" || restsOnRights) && context.say("unchecked"),
    tellsTimezone(turn, done) && context.say("timezone", context.caller),
  );
}

/** The session once the person has been told `markdown`. */
function sessionAfter(turn: Turn, done: Reply, markdown: string, now: number): Session {
  const { prompt } = done;
  const { tasks, stopping } = done.session;
  const told = {
    ...done.session,
    tasks: tasks.map((task) => (task.prompt === prompt ? askedAt(task, turn.before, now) : task)),
    stopping: stopping?.prompt === prompt ? stopping : undefined,
    language: turn.context.voice.language,
    ...(tellsTimezone(turn, done) && { toldTimezone: true }),
  };
  const exchange = {
    ...exchangeOf(turn, done, markdown),
    private: isPrivate(done) || undefined,
    job: done.job,
    scheduled: done.scheduled,
    worded: done.worded || undefined,
  };
  return withExchange(told, exchange, now);
}

/** Who sees the answer, how it is marked, and what it offers. */
function presentationOf(turn: Turn, done: Reply, session: Session) {
  const { message, context, before } = turn;
  const { prompt, continues } = done;
  // A sensitive output is for its caller alone.
  const isWhispered = isPrivate(done) || (done.sensitive === true && context.place.shared && context.canWhisper);
  return {
    buttons: done.buttons ?? (prompt ? buttonsOf(message.session, prompt) : []),
    private: isWhispered,
    ...((done.worded || totalOf(context.scope.calls).tokens > 0) && { generated: true as const }),
    asks: prompt && { nonce: prompt.nonce, after: message.origin.writtenAt },
    continues,
    hasTable: (continues || session.results[0]?.ref !== before.results[0]?.ref) && offersFile(session, context.caller),
    actions: actionsAfter(turn, done, isWhispered),
    sensitive: done.sensitive || context.scope.secrets.size > 0,
  };
}

function isPrivate(done: Reply): boolean {
  return Boolean(done.private || done.call?.private || done.prompt?.private);
}

/** A person whose time zone is assumed is told so once, when a call first depends on it. */
function tellsTimezone({ context }: Turn, { session, call }: Reply): boolean {
  return context.caller.timezoneAssumed && !session.toldTimezone && call !== undefined && holdsDates(call);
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
