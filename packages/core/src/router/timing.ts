import { digest } from "../base/json.ts";
import { clausesOf } from "../language/clauses.ts";
import { isNegation } from "../language/vocabulary.ts";
import { before, overlaps, words } from "../language/words.ts";
import type { Skill } from "../model/skill/manifest.ts";
import type { Timed } from "../model/timing.ts";
import { type Field, fieldsOf, isAbout } from "../params/field.ts";
import { has, isIdle, scheduleWord, type TimePhrase, timingOf, withoutPhrases } from "../params/timing/time-phrases.ts";
import { isoOf, todayOf } from "../params/values/calendar.ts";
import type { Question } from "./decision.ts";
import { namesSkill } from "./own-words.ts";
import { type Readable, type Reading, read } from "./read.ts";

/** A name has fewer words. A text of more may be about anything, a time included. */
const SENTENCE = 3;
/** Each costs a reading of the message. */
const MOST_PHRASES = 4;

type TimingQuestion = Readable & Pick<Question, "pending">;

/**
 * When the message wants this skill called, if not now. A time that one of the skill's parameters takes is a value
 * and no schedule, so the answer differs from skill to skill.
 */
export async function timingFor(
  question: TimingQuestion,
  skill: Skill,
  all: readonly TimePhrase[],
): Promise<Timed | undefined> {
  const { text } = question;
  const isSent = skill.effect === "read" && scheduleWord("delivers", text) !== undefined;
  const candidates = all
    .filter(({ mayBeNoun }) => !mayBeNoun || isSent || skill.effect !== "read")
    .filter(({ isEarliest }) => !isEarliest || skill.effect !== "read")
    .filter((phrase) => isOfRequest(text, skill, phrase, all) || (isSent && has([phrase], "repeat")))
    .slice(0, MOST_PHRASES);
  const isValue = await Promise.all(candidates.map((phrase) => isTakenBy(question, skill, phrase, isSent)));
  const free = candidates.filter((_, index) => !isValue[index]);
  const plain = free.filter(({ isAdjective }) => !isAdjective);
  // "A daily digest at 9" says how often, unless that is only what the skill is called.
  const isName = ({ start, end }: TimePhrase) => namesSkill(words(text.slice(start, end)), skill);
  const saysHowOften = has(plain, "time") && !has(plain, "repeat", "day");
  const phrases = free.filter((phrase) => !phrase.isAdjective || (saysHowOften && !isName(phrase)));
  const timed = timedBy(text, phrases);
  return asksForLater(question, skill, phrases, timed) ? timed : undefined;
}

export function timedBy(text: string, phrases: readonly TimePhrase[]): Timed {
  const said = phrases.map(({ start, end }) => text.slice(start, end).trim()).join(" ");
  return { timing: timingOf(phrases, said), said, rest: withoutPhrases(text, phrases) };
}

/** In "payments crashed at 3, restart it" the time belongs to the story. */
function isOfRequest(text: string, skill: Skill, phrase: TimePhrase, all: readonly TimePhrase[]): boolean {
  if (scheduleWord("aside", text.slice(Math.max(0, phrase.start - 100), phrase.start))) return false;
  // "Next week off except Wednesday" is about the leave, and not about when to ask for it.
  const isExcepted = isNegation(words(before(text, phrase)).at(-1) ?? "") && !has(all, "repeat", "time", "delay");
  if (isExcepted && all.length > 1) return false;
  const clauses = clausesOf(text);
  const own = clauses.filter((clause) => overlaps(clause, phrase));
  const wordsOf = ({ start, end }: (typeof clauses)[number]) =>
    withoutPhrases(text.slice(0, end), [
      { start: 0, end: start },
      ...all.filter((each) => overlaps(each, { start, end })),
    ]);
  const telling = clauses.filter((clause) => !isIdle(wordsOf(clause)));
  const isOrder = (clause: (typeof clauses)[number]) =>
    clause.form !== "statement" && namesSkill(words(clause.core).slice(0, 1), skill);
  if (telling.length < 2 || !own.some((clause) => telling.includes(clause))) return true;
  // A list's last item goes on with the order before it: "restart auth and search at 11pm".
  return own.some(
    (clause) =>
      isOrder(clause) || clause.form === "wish" || clause.joint === "and" || scheduleWord("delivers", clause.text),
  );
}

/** Whether a parameter gets a value from these words, which it wouldn't get without them. */
async function isTakenBy(
  question: TimingQuestion,
  skill: Skill,
  phrase: TimePhrase,
  isSent: boolean,
): Promise<boolean> {
  const { text, session, pending } = question;
  const fields = fieldsOf(await question.formOf(skill));
  const [repeats, hasClock] = [has([phrase], "repeat"), has([phrase], "time", "bare", "delay")];
  const takesClock = fields.some(({ kind }) => kind === "time" || kind === "date-time");
  if (isSent && (repeats || (hasClock && !takesClock))) return false;
  const isRepeatedRead = repeats && skill.effect === "read";
  if (takesClock && !isRepeatedRead && (hasClock || repeats)) return true;

  const task = pending?.name === skill.name ? session.tasks[0] : undefined;
  const state = { asked: task?.awaiting.kind === "params" ? task.awaiting.asked : [], known: task?.params ?? {} };
  const [whole, without] = await Promise.all(
    [text, withoutPhrases(text, [phrase])].map((each) => read({ ...question, text: each }, skill, state)),
  );
  return fields.some((field) => {
    const [given, otherwise] = [whole, without].map((reading) => reading && givenTo(field, reading));
    if (given === undefined || digest(given) === digest(otherwise ?? null)) return false;
    if (field.kind.startsWith("date")) return !isRepeatedRead;
    if (field.kind !== "text") return !has([phrase], "delay") && !(isRepeatedRead && hasClock);
    return (
      otherwise === undefined ||
      // "Named Q3 launch"
      String(given).startsWith(text.slice(phrase.start, phrase.end).trim()) ||
      isAbout(field, "prose") ||
      isAbout(field, "heading") ||
      words(String(otherwise)).length >= SENTENCE
    );
  });
}

function givenTo({ name }: Field, { values, problems }: Reading) {
  return values[name] ?? problems.find(({ param }) => param === name)?.given;
}

/**
 * Any time that is left over puts a change off. A read is often about a time that it can't take ("flights at 9"), so
 * it must be asked for more plainly. Where it isn't, the time is named as left out.
 */
function asksForLater(
  { text, situation, pending, session }: TimingQuestion,
  skill: Skill,
  phrases: readonly TimePhrase[],
  { timing, rest }: Timed,
) {
  const isToday = timing?.day === isoOf(todayOf(situation));
  if (!has(phrases, "repeat", "delay", "time", "bare", "vague") && (isToday || !has(phrases, "day"))) return false;
  if (skill.effect !== "read" || (pending?.name === skill.name && session.tasks[0]?.later)) return true;

  const [repeat, hasClock] = [timing?.repeat, has(phrases, "time", "bare")];
  if (clausesOf(rest).some(({ form }) => form === "question" || form === "howTo"))
    return repeat !== undefined && hasClock;
  if (scheduleWord("delivers", text) || has(phrases, "delay")) return true;
  // "Sales each month" may ask for a breakdown.
  if (repeat) return hasClock || repeat.kind === "interval" || (repeat.kind === "weekly" && repeat.weekdays.length > 0);
  return hasClock && (scheduleWord("shows", text) !== undefined || phrases[0]?.start === 0);
}
