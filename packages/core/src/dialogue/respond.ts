import { LIFETIMES } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import { nearestWord } from "../base/yaml-document.ts";
import type { Message } from "../model/message.ts";
import { afresh, openPrompt, type Session } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Task } from "../model/task.ts";
import { read } from "../router/read.ts";
import type { Action } from "./action.ts";
import { advance } from "./advance.ts";
import { requestOf } from "./connecting.ts";
import type { TurnContext } from "./context.ts";
import { sayAnswer } from "./model-answer.ts";
import { sayDeclined, sayHelp } from "./offer.ts";
import { requestForNextPage } from "./pages.ts";
import { withPostedValues } from "./posted-actions.ts";
import { askToStop, askWhichSkill } from "./prompts.ts";
import type { CallToRun, Reaction, Reply } from "./reaction.ts";
import { reply, returnToTask } from "./reaction.ts";
import { answerFromRows } from "./rows.ts";
import { timedFor } from "./timed-request.ts";
import { needsRights } from "./unchecked.ts";
import { questionAbout } from "./understand.ts";

/** Applies an action to the session. */
export async function respond(
  context: TurnContext,
  session: Session,
  action: Action,
  message: Message,
): Promise<Reaction> {
  const { text } = message;
  const [pending] = session.tasks;
  const saysGoOn = action.kind === "confirm" || (action.kind === "remark" && action.phrase === "noted");
  if (saysGoOn && pending?.awaiting.kind === "connection" && openPrompt(session) === pending.prompt)
    return takeUp(context, session, pending);

  // The turn's ending says why.
  if (needsRights(context, session, action)) return reply(session, "refused", "");
  switch (action.kind) {
    case "start": {
      const [task] = session.tasks;
      const skill = task?.skill === action.skill ? context.skillOf(task) : context.skill(action.skill);
      return skill
        ? advance(context, session, { ...withPostedValues(context, action), skill }, text)
        : unavailable(context, session, action.skill);
    }
    case "set": {
      const [task] = session.tasks;
      const skill = context.skillOf(task);
      if (!task || !skill) return dropped(context, session);
      return advance(context, session, { ...action, skill, params: { ...task.params, ...action.params } }, text);
    }
    case "filled": {
      const task = session.tasks.find(({ form }) => form?.id === action.form);
      if (!task) return reply(session, "answered", context.say("staleForm"), { private: true });
      const resumed = withPending(session, task);
      return respond(context, resumed, { kind: "set", params: action.params, problems: [] }, message);
    }
    case "choose": {
      const skill = context.skill(action.skill);
      if (!skill || !session.choice) return dropped(context, session);
      const request = session.choice.text;
      const question = questionAbout(context, session, request);
      const timed = await timedFor(context, question, skill);
      const { values, problems, unused } = await read({ ...question, text: timed?.rest ?? request }, skill);
      const mustConfirm = session.choice.hasForward && skill.effect !== "read";
      const start = { kind: "start" as const, skill, params: values, problems, unused, timed, mustConfirm };
      return advance(context, session, start, request);
    }
    case "clarify": {
      const skills = action.skills.flatMap((name) => context.skill(name) ?? []);
      const prompt = askWhichSkill(context.voice, skills);
      const choice = { text, skills: action.skills, prompt, hasForward: message.hasForward || undefined };
      return reply({ ...session, choice }, "asked", "", { prompt });
    }
    case "nextPage": {
      const request = requestForNextPage(context, session);
      return request ? advance(context, session, request, text) : reply(session, "refused", context.say("gone"));
    }
    case "confirm":
      return confirm(context, session, message);
    case "askToStop": {
      const prompt = askToStop(context.voice, action.job);
      return reply({ ...session, stopping: { job: action.job.id, prompt } }, "asked", "", { prompt });
    }
    case "cancel":
      return cancel(context, session);
    case "show":
    case "query":
    case "whichColumn":
      return answerFromRows(context, session, action);
    case "answer": {
      const done = await sayAnswer(context, { session, transcript: action.transcript }, action.conclusion);
      const markdown = paragraphs(done.markdown, !action.conclusion && context.say("unfinished"));
      return { ...done, markdown, prompt: openPrompt(session) };
    }
    case "decline":
      return decline(context, session, action);
    case "help":
      return reply(session, "answered", sayHelp(context, action.commands), { prompt: openPrompt(session) });
    case "files":
      return reply(session, "answered", "", { prompt: openPrompt(session) });
    case "reset":
      return reply(afresh(session, context.situation.now), "answered", context.say("reset"));
    case "remark":
      return action.phrase.endsWith("Button")
        ? reply(session, "answered", context.say(action.phrase), { private: true })
        : reply(session, "answered", context.say(action.phrase), { prompt: openPrompt(session) });
    case "forbiddenButton":
      return reply(session, "refused", context.say("forbiddenButton", action), { private: true });
    case "malformed":
      return reply(session, "refused", context.say("badCommand", action), { private: true });
    case "decide":
    case "stop":
    case "status":
    case "schedules":
    case "unschedule":
    case "jobs":
    case "approvals":
    case "more":
    case "asFile":
    case "handoff":
    case "connect":
    case "disconnect":
    case "connections":
    case "connected":
    case "link":
    case "unlink":
      return action;
  }
}

/** Goes on with a call that waited for a connection. Agreeing to that confirms nothing, so a write still asks. */
export async function takeUp(context: TurnContext, session: Session, task: Task): Promise<Reply | CallToRun> {
  const skill = context.skillOf(task);
  if (!skill) return dropped(context, withPending(session, task));
  const { request, text } = await requestOf(context, session, skill, task);
  return advance(context, session, { ...request, pressed: task.pressed }, text);
}

/** A yes counts only for the very call that was shown, at its version, and only for a while (G6). */
async function confirm(context: TurnContext, session: Session, message: Message): Promise<Reaction> {
  const [task] = session.tasks;
  if (session.choice || task?.awaiting.kind !== "confirmation") {
    return reply(session, "answered", context.say(session.choice ? "notUnderstood" : "nothingToConfirm"), {
      prompt: openPrompt(session),
    });
  }
  const skill = context.skillOf(task);
  if (!skill) return dropped(context, session);

  const age = message.firstAt - task.awaiting.askedAt;
  const confirmed = skill.version === task.version && age <= LIFETIMES.confirmation;
  const next = await advance(context, session, { skill, params: task.params, problems: [], confirmed }, message.text);
  if (next.kind === "call") {
    const { summary = task.summary } = next.prepared;
    return task.summary && summary !== task.summary ? confirmChange(context, session, skill, task) : next;
  }
  return age <= LIFETIMES.confirmation
    ? next
    : { ...next, markdown: paragraphs(context.say("expired"), next.markdown) };
}

/** The skill's `check` no longer says what the person said yes to. It is asked once more, as it may never settle. */
async function confirmChange(context: TurnContext, session: Session, skill: Skill, task: Task): Promise<Reaction> {
  const again = await advance(context, session, { skill, params: task.params, problems: [], mustConfirm: true }, "");
  if (again.kind === "call") return again;
  const tasks = again.session.tasks.map((each) =>
    each.prompt === again.prompt ? { ...each, summary: undefined } : each,
  );
  return {
    ...again,
    session: { ...again.session, tasks },
    markdown: paragraphs(context.say("changed"), again.markdown),
  };
}

export function cancel(context: TurnContext, session: Session): Reply {
  if (session.stopping) return reply(session, "answered", context.say("leftRunning"));
  if (!openPrompt(session)) return reply(session, "answered", context.say("nothingToCancel"));
  const rest = { ...withoutPending(session), queued: session.queued && { ...session.queued, mustConfirm: true } };
  const wasGuess = session.choice?.skills.length === 1;
  return returnToTask(context, reply(rest, "cancelled", context.say(wasGuess ? "wrongGuess" : "cancelled")));
}

function decline(
  context: TurnContext,
  before: Session,
  { nearest, gapIn = [], heading }: Extract<Action, { kind: "decline" }>,
): Reply {
  // Whoever answers "Did you mean…?" with something else has moved on.
  const session = before.choice?.skills.length === 1 ? { ...before, choice: undefined } : before;
  const prompt = openPrompt(session);
  const titles = gapIn.flatMap((name) => context.skill(name)?.title ?? []);
  const gap = titles.length > 0 && context.say("noPassage", { titles, heading });
  // Documents that have just been searched in vain are no suggestion.
  const hasOthers = context.permitted().some(({ name }) => !gapIn.includes(name));
  const isAllSaid = gap && (heading || (!hasOthers && context.caller.standing !== "anonymous"));
  if (!prompt) return reply(session, "declined", isAllSaid ? gap : paragraphs(gap, sayDeclined(context, nearest)));
  if (!session.choice && !session.stopping && !context.skillOf(session.tasks[0])) return dropped(context, session);
  return reply(session, "declined", gap || context.say("notUnderstood"), { prompt });
}

function unavailable(context: TurnContext, session: Session, name: string): Reply {
  const absent = context.absent().find(({ skill }) => skill.name === name);
  const names = context.permitted().map((skill) => skill.name);
  const cause = absent
    ? context.say(absent.absence, absent.skill)
    : context.say("unknownSkill", { name, meant: nearestWord(name, names) });
  return reply(session, "refused", cause);
}

function dropped(context: TurnContext, session: Session): Reply {
  return returnToTask(context, reply(withoutPending(session), "refused", context.say("gone")));
}

function withoutPending(session: Session): Session {
  return session.choice ? { ...session, choice: undefined } : { ...session, tasks: session.tasks.slice(1) };
}

/** The session with one of its calls made the pending one. */
function withPending(session: Session, task: Task): Session {
  return { ...session, choice: undefined, tasks: [task, ...session.tasks.filter((each) => each !== task)] };
}
