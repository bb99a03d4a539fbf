import { digest } from "../base/json.ts";
import { shortAnswer } from "../language/short-answer.ts";
import type { Message } from "../model/message.ts";
import { type Posting, parseActionPress, type ResultAction } from "../model/posting.ts";
import { latestJob, openPrompt, type Session } from "../model/session.ts";
import { namedAction } from "../router/named-action.ts";
import { usesOwnWords } from "../router/own-words.ts";
import type { Action } from "./action.ts";
import type { TurnContext } from "./context.ts";

type Start = Extract<Action, { kind: "start" }>;

/** The call that a result's button stands for, when it is pressed or its label is typed. */
export function postedAction(context: TurnContext, session: Session, { text, press }: Message): Action | undefined {
  const { postings, areRepliedTo } = context.referents;
  const pressed = parseActionPress(press);
  if (pressed) {
    const [posting] = postings;
    const action = posting?.actions[pressed.index];
    return posting && action ? callOf(context, posting, action) : { kind: "remark", phrase: "staleButton" };
  }
  // While the bot waits for an answer, or "cancel" could stop a job, words mean that first.
  const isTaken = openPrompt(session) || (latestJob(session) && shortAnswer(text));
  const named = isTaken ? undefined : namedAction(postings, text);
  if (!named) return undefined;
  const call = callOf(context, named.posting, named.action);
  const skill = context.skill(named.action.skill);
  if (call.kind !== "start" || !skill || skill.effect === "read") return call;
  const isSure = areRepliedTo && (named.isSpeltOut || usesOwnWords(skill, [named.verb]));
  return { ...call, mustConfirm: !isSure };
}

/** "Please acknowledge this one", in the thread of a message with one such button, has that button's values. */
export function withPostedValues({ referents }: TurnContext, start: Start): Start {
  const fitting = (referents.areRepliedTo ? referents.postings : []).flatMap((posting) =>
    posting.actions.flatMap((action) => (action.skill === start.skill ? { posting, action } : [])),
  );
  const [only, other] = fitting;
  if (!only || other || start.pressed) return start;
  const { posting, action } = only;
  const isAboutAnother = Object.entries(action.params).some(
    ([name, value]) =>
      digest(start.params[name] ?? value) !== digest(value) || start.problems.some(({ param }) => param === name),
  );
  if (isAboutAnother) return start;
  const { params, private: isPrivate, pressed } = startOf(posting, action);
  return { ...start, params: { ...start.params, ...params }, private: start.private || isPrivate, pressed };
}

function callOf(context: TurnContext, posting: Posting, action: ResultAction): Action {
  const isKnown = context.skill(action.skill) || context.absent().some(({ skill }) => skill.name === action.skill);
  return isKnown ? startOf(posting, action) : { kind: "forbiddenButton", label: action.label };
}

function startOf({ id, message }: Posting, { label, skill, params }: ResultAction): Start {
  const pressed = { posting: id, label, params: Object.keys(params) };
  return { kind: "start", skill, params, problems: [], private: message.private, pressed };
}
