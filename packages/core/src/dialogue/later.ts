import { nextTime } from "../base/cron.ts";
import { LIMITS, MINUTE } from "../base/limits.ts";
import { paragraphs } from "../base/markdown.ts";
import { needsApproval } from "../model/approval.ts";
import type { Call } from "../model/call.ts";
import { isSensitive } from "../model/mask.ts";
import type { Due } from "../model/schedule.ts";
import { labelOf } from "../model/skill/label.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Prompt, Task } from "../model/task.ts";
import type { Later, Timed } from "../model/timing.ts";
import { fieldsOf } from "../params/field.ts";
import { dueOf, isTooOften, timeOfRepeat, withAnswer } from "../params/timing/due.ts";
import { movingDatesIn } from "../params/timing/moving-dates.ts";
import { sayDue, sayMoment } from "../reply/due.ts";
import type { TurnContext } from "./context.ts";
import { newPrompt } from "./prompts.ts";

/** When a call is wanted, after this message. Undefined for now. */
export function laterOf(
  { situation }: TurnContext,
  timed: Timed | undefined,
  task: Task | undefined,
): Later | undefined {
  const earlier = task?.later;
  const hasPassed = earlier?.due && "at" in earlier.due && earlier.due.at < situation.now - MINUTE;
  if (!timed) return hasPassed ? { ...earlier, timing: { at: 0 }, due: undefined } : earlier;
  if (!timed.timing) return undefined;
  const timing = withAnswer(earlier?.timing, timed.timing);
  const due = dueOf(timing, situation);
  return { timing, due: typeof due === "string" ? undefined : due, moving: earlier?.moving ?? [] };
}

/** Notes the words that gave the call's dates, so that "yesterday" can be another day at each run. */
export function withMovingDates(
  context: TurnContext,
  later: Later,
  call: Call,
  text: string,
  task: Task | undefined,
): Later {
  const asked = task?.awaiting.kind === "params" ? task.awaiting.asked : [];
  const added = isSensitive(call.skill.input) ? undefined : movingDatesIn({ text, asked }, call, context.situation);
  const isKept = (name: string) => call.params[name] === task?.params[name] && !added?.params.includes(name);
  const kept = later.moving.map((words) => ({ ...words, params: words.params.filter(isKept) }));
  return { ...later, moving: [...kept, ...(added ? [added] : [])].filter(({ params }) => params.length > 0) };
}

/** Why the call can't be put off in this way. */
export function refusalOfLater(context: TurnContext, skill: Skill, { timing }: Later): string | undefined {
  if (context.caller.standing === "anonymous") return context.say("laterNeedsSignIn");
  if (!timing.repeat) return undefined;
  if (skill.effect !== "read") return context.say("onlyReadsRepeat", skill);
  // A sensitive value is dropped when its call ends, and this one never would.
  if (isSensitive(skill.input)) return context.say("secretsDontRepeat", skill);
  return isTooOften(timing) ? context.say("tooOften", { limit: LIMITS.scheduleMinutes }) : undefined;
}

export function askWhen(context: TurnContext, { title }: Skill, { timing }: Later): Prompt {
  const question = dueOf(timing, context.situation);
  const values = {
    title,
    said: timing.unclear,
    repeats: timing.repeat !== undefined,
    timezone: context.caller.timezone,
  };
  return newPrompt(context.say(typeof question === "string" ? question : "askTime", values), []);
}

export function wordingOf({ voice }: TurnContext, { timing }: Later, due: Due): string {
  return sayDue(voice, due, timing.repeat, timeOfRepeat(timing));
}

/** What a confirmation says ahead of the call itself: when, and all that will differ from making it now (G10). */
export function sayLater(context: TurnContext, call: Call, later: Later, due: Due): string {
  const { skill, params, unused = [] } = call;
  const repeats = "cron" in due;
  const dates = fieldsOf({ input: skill.input, options: {} }).filter(
    ({ name, kind }) => repeats && kind.startsWith("date") && name in params,
  );
  const labelsOf = (moves: boolean) =>
    dates
      .filter(({ name }) => later.moving.some((words) => words.params.includes(name)) === moves)
      .map(({ name, schema }) => labelOf(name, schema));
  return paragraphs(
    context.say("forLater", {
      when: wordingOf(context, later, due),
      first: repeats && sayMoment(context.voice, nextTime(due, context.situation.now), due),
      isAssumed: context.caller.timezoneAssumed && !later.timing.isUtc,
      needsApproval: needsApproval(skill, params, context.caller),
      moving: labelsOf(true),
      fixed: labelsOf(false),
    }),
    unused.length > 0 && context.say(call.rows ? "laterRows" : "laterLeftOut", { unused }),
  );
}
