import { asksForFile, asksForMore, asksForPerson, asksForStatus, shortAnswer } from "../language/short-answer.ts";
import { isFiller } from "../language/vocabulary.ts";
import { stem, words } from "../language/words.ts";
import { parseApprovalCommand } from "../model/approval.ts";
import type { ChatCommand } from "../model/chat-command.ts";
import { parseChatCommand } from "../model/chat-command.ts";
import type { Message } from "../model/message.ts";
import { parsePress } from "../model/message.ts";
import type { Session } from "../model/session.ts";
import { hasModelAsked, latestJob, openPrompt } from "../model/session.ts";
import type { SessionId } from "../model/session-id.ts";
import { parameterNamed } from "../model/skill/parameters.ts";
import { isNullable } from "../model/skill/plain-schema.ts";
import type { Answer, Prompt } from "../model/task.ts";
import { ISO_DAY } from "../params/values/calendar.ts";
import { namesSkill, takesProse } from "../router/own-words.ts";
import { positionIn } from "../router/pointer.ts";
import type { Action } from "./action.ts";
import { connectionCommand, pastedCode } from "./connecting.ts";
import type { TurnContext } from "./context.ts";
import { answerBesideOthers } from "./disowned.ts";
import { pagedResult } from "./pages.ts";
import { postedAction } from "./posted-actions.ts";
import { asksAboutSchedules, nowAction } from "./time-answers.ts";

/** What a button, a command or a short answer means. These mean one thing, so they need no router. */
export function directAction(context: TurnContext, session: Session, message: Message): Action | undefined {
  const { text, press } = message;
  if (message.connected) return { kind: "connected", connection: message.connected };
  const command = parseChatCommand(text);
  if (message.hasForward && !command) return answerBesideOthers(session, text);
  const action =
    message.filled ??
    parseApprovalCommand(text, press) ??
    postedAction(context, session, message) ??
    (press === undefined ? undefined : pressedOption(session, message.session, press)) ??
    pastedCode(session, text) ??
    (command && connectionCommand(context, command)) ??
    (command && commandAction(context, command)) ??
    // A skill may serve these words where there is nobody to hand off to.
    (context.canHandOff && asksForPerson(text) ? { kind: "handoff" } : undefined) ??
    nowAction(session, text) ??
    callOff(context, session, text) ??
    (asksAboutSchedules(context, text) ? { kind: "schedules" } : undefined) ??
    pickedOption(session, text) ??
    (wantsRest(session, text) ? { kind: "more" } : undefined) ??
    (pagedResult(session) && !openPrompt(session) && asksForMore(text) ? { kind: "nextPage" } : undefined) ??
    (wantsTableAsFile(context, session, text) ? { kind: "asFile" } : undefined) ??
    shortAction(context, session, text);
  return action?.kind === "cancel" && !openPrompt(session) ? (stopAction(session) ?? action) : action;
}

/** "Go on" and "continue" are a yes, if there is a question to say yes to. */
function wantsRest(session: Session, text: string): boolean {
  const { rest, results } = session;
  return (
    rest !== undefined &&
    rest.after === results[0]?.ref &&
    asksForMore(text) &&
    !(openPrompt(session) && shortAnswer(text))
  );
}

/** "CSV" may be the answer to a question, and "export it" may be for a skill that exports things. */
function wantsTableAsFile(context: TurnContext, { results, tasks: [task] }: Session, text: string): boolean {
  if (results.length === 0 || task?.awaiting.kind === "params" || !asksForFile(text)) return false;
  const said = words(text).slice(0, 1);
  return !context.permitted().some((skill) => namesSkill(said, skill));
}

/** "Cancel that" and "cancel the restart", straight after a call was scheduled. */
function callOff(context: TurnContext, session: Session, text: string): Action | undefined {
  const { scheduled } = session.recent.at(-1) ?? {};
  const skill = scheduled && !openPrompt(session) && context.skill(scheduled.skill);
  const isCancel = skill && shortAnswer(text, (word) => namesSkill([word], skill)) === "cancel";
  return isCancel ? { kind: "unschedule", id: scheduled.id } : undefined;
}

/** "Never mind" may be about whatever was said since, so it stops a job only straight after news of that job. */
function stopAction(session: Session): Action | undefined {
  const job = latestJob(session);
  return job && (session.recent.at(-1)?.job === job.id ? { kind: "stop", job: job.id } : { kind: "askToStop", job });
}

function pressedOption(session: Session, id: SessionId, press: string): Action {
  const prompt = openPrompt(session);
  const pressed = parsePress(press);
  if (pressed && pressed.session !== id) return { kind: "remark", phrase: "foreignButton" };
  const option = pressed && pressed.nonce === prompt?.nonce ? prompt.options[pressed.index] : undefined;
  return option?.answer ?? { kind: "remark", phrase: "staleButton" };
}

function commandAction(context: TurnContext, command: ChatCommand): Action {
  if (command.kind === "malformed") return command;
  const { name, params } = command;
  const [stray] = command.words;
  if (name === "help") return { kind: "help", commands: true };
  if (name === "cancel" || name === "reset" || name === "unlink") return { kind: name };
  if (name === "link") return { kind: "link", code: stray };
  // A skill that has one of these names keeps it.
  if (!context.skill(name)) {
    if (name === "schedules" || name === "jobs" || name === "approvals") return { kind: name };
    if (name === "unschedule") return stray === undefined ? { kind: "schedules" } : { kind: name, id: stray };
  }
  if (stray !== undefined) return { kind: "malformed", at: stray };
  const isHandoff = name === "human" && Object.keys(params).length === 0;
  if (isHandoff) return { kind: "handoff" };
  const { input = {} } = context.skill(name) ?? {};
  const values = Object.entries(params).map(([param, value]) => {
    const isNull = value === "null" && isNullable(parameterNamed(input, param)?.schema ?? {});
    return [param, isNull ? null : value];
  });
  return { kind: "start", skill: name, params: Object.fromEntries(values), problems: [] };
}

/** A button's label typed out, or its place in the list. A bare number counts only for the numbered list of skills. */
function pickedOption(session: Session, text: string): Answer | undefined {
  const options = openPrompt(session)?.options ?? [];
  const typed = text.trim().toLowerCase();
  const exact = options.find(({ label }) => label.toLowerCase() === typed);
  if (exact || options.some(({ primary }) => primary)) return exact?.answer;

  const position = session.choice && /^[1-9]\.?$/.test(typed) ? Number(typed) - 1 : positionIn(text);
  // "April" picks one of two dates, and isn't the whole month.
  const picksMonth = words(text).length === 1 && options.every(setsDay);
  if (position === undefined && !session.choice && !picksMonth) return undefined;
  // "The card one" names a skill, and "first, please" may name a class of travel rather than a place in the list.
  const said = words(text).filter((word) => picksMonth || !isFiller(word));
  const named = options.filter(({ label }) => {
    const own = words(label).map(stem);
    return said.length > 0 && said.every((word) => !/^\d/.test(word) && own.includes(stem(word)));
  });
  if (named.length === 1) return named[0]?.answer;
  return position === undefined ? undefined : options.at(position)?.answer;
}

function setsDay({ answer }: Prompt["options"][number]): boolean {
  return answer.kind === "set" && Object.values(answer.params).every((value) => ISO_DAY.test(String(value)));
}

function shortAction(context: TurnContext, session: Session, text: string): Action | undefined {
  const [task] = session.tasks;
  const pending = context.skillOf(task);
  const prompt = openPrompt(session);
  const asked = task?.prompt === prompt && task?.awaiting.kind === "params" ? task.awaiting.asked : undefined;
  const namesPending = (word: string) => pending !== undefined && namesSkill([word, word.replace(/ing$/, "")], pending);
  // "Done" and "ready" are about the link here, not about a job.
  if (task?.prompt === prompt && task?.awaiting.kind === "connection" && asksForStatus(text, () => false))
    return { kind: "confirm" };
  if (!asked && asksAboutJobs(context, session, text)) return { kind: "status" };
  const answer = shortAnswer(text, namesPending);
  if (answer === "cancel") {
    if (session.stopping) return { kind: "stop", job: session.stopping.job };
    // With no request to drop, "cancel it" may be for a skill that cancels things.
    const said = words(text).slice(0, 1);
    const isForSkill = !prompt && !latestJob(session) && context.permitted().some((skill) => namesSkill(said, skill));
    return isForSkill ? undefined : { kind: "cancel" };
  }
  // "Hello" and "thanks" are as good a note as any.
  const [param] = asked ?? [];
  if (answer && param && takesProse(pending, [param]) && !/^(?:help)?\W*$/i.test(text)) {
    return { kind: "set", params: { [param]: text }, problems: [] };
  }
  if (answer !== "help" && answer !== "thanks" && hasModelAsked(session)) return undefined;
  if (answer === "noted") return { kind: "remark", phrase: "noted" };
  if (answer === "help") return { kind: "help", commands: false };
  if (answer === "thanks") return { kind: "remark", phrase: "welcome" };
  // While a parameter is asked for, yes and no may be its value.
  if (!answer || asked) return undefined;
  if (!prompt && answer !== "yes") return { kind: "remark", phrase: "noted" };
  if (answer === "no") return { kind: "cancel" };
  return prompt?.options.find(({ primary }) => primary)?.answer ?? { kind: "confirm" };
}

/** "Is it done yet?" and "has the export finished?", in a conversation that has a job or has just heard of one. */
function asksAboutJobs(context: TurnContext, { jobs = [], results, recent }: Session, text: string): boolean {
  const names = [...jobs, ...(recent.at(-1)?.job ? results.slice(0, 1) : [])].map(({ skill }) => skill);
  const skills = names.flatMap((name) => context.skill(name) ?? []);
  return names.length > 0 && asksForStatus(text, (word) => skills.some((skill) => namesSkill([word], skill)));
}
