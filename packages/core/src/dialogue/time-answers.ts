import { LANGUAGES } from "../language/languages.ts";
import { words } from "../language/words.ts";
import type { Session } from "../model/session.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Timed } from "../model/timing.ts";
import { has, isIdle, scheduleWord, timePhrasesIn } from "../params/timing/time-phrases.ts";
import { partOfDay } from "../params/values/clock.ts";
import { timedBy } from "../router/timing.ts";
import type { Action } from "./action.ts";
import type { TurnContext } from "./context.ts";

import { type AskedOf, timedFor } from "./timed-request.ts";

/** A message that says nothing but when: of the pending call, or of the read that was just made. */
export async function timeOnlyAction(context: TurnContext, question: AskedOf): Promise<Action | undefined> {
  const { text, session, pending, recent } = question;
  const [last] = session.results;
  const timed =
    answerToTimeQuestion(context, session, text) ?? (await onlyTiming(context, question, pending ?? recent[0]));
  if (timed && pending) return { kind: "set", params: {}, problems: [], timed };
  // "And at 5pm?" follows a result up, where "send me that at 5pm" puts it off.
  const isWanted = timed?.timing?.repeat || scheduleWord("delivers", text);
  if (!timed || !isWanted || !last || last.skill !== recent[0]?.name) return undefined;
  const { skill, params, unused = [] } = last;
  return { kind: "start", skill, params, problems: [], unused, private: last.private, timed };
}

async function onlyTiming(context: TurnContext, question: AskedOf, skill: Skill | undefined) {
  const timed = question.session.choice ? undefined : await timedFor(context, question, skill);
  return timed && isIdle(timed.rest) ? timed : undefined;
}

/** Asked when, a person means every time that they name, and may say no more than "9" or "evening". */
function answerToTimeQuestion({ situation }: TurnContext, { tasks: [task] }: Session, text: string): Timed | undefined {
  if (!task?.later || task.awaiting.kind !== "params" || task.awaiting.asked.length > 0) return undefined;
  const leads = LANGUAGES.flatMap(({ schedules }) => schedules.unsaidLeads);
  for (const said of ["", ...leads].map((lead) => lead + text)) {
    const phrases = timePhrasesIn(said, situation);
    const timed = timedBy(said, phrases);
    if (phrases.length > 0 && isIdle(timed.rest)) return timed;
  }
  const part = words(text).length <= 3 ? words(text).map(partOfDay).find(Boolean) : undefined;
  return part && { timing: { part }, said: text, rest: "" };
}

/** "Do it now" would otherwise pass for a yes to doing it later. */
export function nowAction({ tasks: [task], choice }: Session, text: string): Action | undefined {
  if (!task?.later || choice || !scheduleWord("now", text.trim())) return undefined;
  // Words that couldn't be followed as a time may have meant something else: "cancel my bookings after Friday".
  const { unclear } = task.later.timing;
  const timed = { timing: undefined, said: text, rest: "" };
  return { kind: "set", params: {}, problems: [], unused: unclear ? [unclear] : [], timed };
}

/** "My schedules", and "stop sending me the digest every day", which must not be taken as asking for it again. */
export function asksAboutSchedules({ situation }: TurnContext, text: string): boolean {
  if (scheduleWord("lists", text.trim())) return true;
  return scheduleWord("stops", text) !== undefined && has(timePhrasesIn(text, situation), "repeat");
}
