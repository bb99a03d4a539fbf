import { nextTime } from "../base/cron.ts";
import { digest } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import { textOf } from "../base/template.ts";
import { secretsAmong } from "../dialogue/earlier-values.ts";
import { wordingOf } from "../dialogue/later.ts";
import type { CallToRun, Reply } from "../dialogue/reaction.ts";
import { reply, returnToTask } from "../dialogue/reaction.ts";
import { maskParams } from "../model/mask.ts";
import type { Due, Schedule } from "../model/schedule.ts";
import { timetableId } from "../model/schedule.ts";
import { openPrompt } from "../model/session.ts";
import type { Later } from "../model/timing.ts";
import { sayMoment } from "../reply/due.ts";
import { addSchedule, removeSchedule, schedulesIn } from "../schedule/timetables.ts";
import type { Turn, TurnParts } from "./parts.ts";

function timetableOf({ message: { origin } }: Turn) {
  return timetableId(origin.address.platform, origin.sender.id);
}

/** Stores a call that has been confirmed for later. Its id comes from the turn, so a repeat of the turn adds no second one. */
export async function schedule(
  { store, calls, clock }: TurnParts,
  turn: Turn,
  toRun: CallToRun,
  later: Later,
  due: Due,
): Promise<Reply> {
  const { context, message } = turn;
  const { session, call } = toRun;
  const { skill, params, rows } = call;
  const id = Buffer.from(digest(message.turn), "base64url").toString("hex", 0, 3).toUpperCase();
  const wording = wordingOf(context, later, due);
  const nextAt = "at" in due ? due.at : nextTime(due, clock.now());
  await calls.files.keepFor(params, context.caller.id, nextAt ?? 0);
  const added = await addSchedule(store, timetableOf(turn), {
    ...{ id, due, nextAt },
    call: {
      ...{ skill: skill.name, version: skill.version, title: skill.title, params, rows, private: call.private },
      ...{ origin: message.origin, language: context.voice.language, wording, wantsFile: turn.wantsFile },
      moving: "cron" in due ? later.moving : [],
      summary: skill.effect === "read" ? undefined : turn.before.tasks[0]?.summary,
      secrets: secretsAmong(params, context.scope.secrets) ?? [],
    },
  });
  const isSentDirectly = call.private && context.place.shared;
  const markdown = added
    ? context.say("scheduled", { id, title: skill.title, when: wording, isSentDirectly })
    : context.say("tooManySchedules", { limit: LIMITS.schedules });
  const scheduled = added ? { id, skill: skill.name } : undefined;
  return returnToTask(context, reply(session, added ? "answered" : "refused", markdown, { call, scheduled }));
}

/** Someone who may be trying to stop or move a scheduled call must not be left thinking that nothing will run. */
export async function withStandingSchedules(parts: TurnParts, turn: Turn, done: Reply): Promise<Reply> {
  const { context, before, understanding } = turn;
  const { kind } = understanding.action;
  const mayMeanOne = kind === "cancel" || (kind === "decline" && before.recent.at(-1)?.scheduled);
  if (!mayMeanOne || openPrompt(before) || (await schedulesIn(parts.store, timetableOf(turn))).length === 0)
    return done;
  const listed = await listSchedules(parts, turn);
  return { ...listed, outcome: done.outcome, markdown: paragraphs(context.say("schedulesStand"), listed.markdown) };
}

/** Where others read along and nothing can be whispered, only those that they could have seen being made. */
export async function listSchedules({ store }: TurnParts, turn: Turn): Promise<Reply> {
  const { context, before, message } = turn;
  const all = await schedulesIn(store, timetableOf(turn));
  const isOpen = ({ call }: Schedule) =>
    !call?.private && call?.origin.address.channel === message.origin.address.channel;
  const schedules = all
    .filter((each) => context.canWhisper || isOpen(each))
    .flatMap(({ id, due, nextAt, call }) => {
      if (!call) return [];
      const moving = call.moving.flatMap(({ params }) => params);
      const params = maskParams(context.skill(call.skill)?.input ?? {}, call.params, call.secrets);
      const values = Object.entries(params).flatMap(([name, value]) => (moving.includes(name) ? [] : textOf(value)));
      const next = "cron" in due && sayMoment(context.voice, nextAt, due);
      return { id, title: call.title, values, when: call.wording, next };
    });
  const markdown = context.say("schedules", { schedules, hidden: all.length - schedules.length });
  return reply(before, "answered", markdown, { private: context.canWhisper, prompt: openPrompt(before) });
}

export async function unschedule({ store }: TurnParts, turn: Turn, id: string): Promise<Reply> {
  const { context, before } = turn;
  const { call } = (await removeSchedule(store, timetableOf(turn), id.toUpperCase())) ?? {};
  const title = (context.canWhisper || !call?.private) && call?.title;
  const markdown = call
    ? context.say("unscheduled", { id: id.toUpperCase(), title })
    : context.say("noSuchSchedule", { id });
  const rest = { private: context.canWhisper && call?.private !== false, prompt: openPrompt(before) };
  return reply(before, call ? "answered" : "refused", markdown, rest);
}
