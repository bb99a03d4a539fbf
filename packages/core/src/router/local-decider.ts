import { isJsonObject } from "../base/json.ts";
import { clausesOf, matchOf, says } from "../language/clauses.ts";
import { isFiller, isNegation, TIME_WORDS } from "../language/vocabulary.ts";
import { stem, words } from "../language/words.ts";
import { rowsOf } from "../model/rows.ts";
import { answersFromDocuments } from "../model/skill/execution/knowledge.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { flatten } from "../model/skill/parameters.ts";
import { fieldNamed, fieldsOf } from "../params/field.ts";
import { lastingConditions, listings } from "../table/follow-up.ts";
import { asQuery } from "./as-query.ts";
import type { Question } from "./decision.ts";
import { isExampleOf, namesSkill, takesProse, usesOwnWords } from "./own-words.ts";
import { positionIn } from "./pointer.ts";
import { type Reading, read } from "./read.ts";
import { gistOf } from "./recall/wording.ts";
import type { Guess } from "./request.ts";
import { asRequest } from "./request.ts";
import { asksOtherwise } from "./stance.ts";
import { takeBack } from "./take-back.ts";

const LONGEST_FOLLOW_UP = 300;

/** Decides with no LLM. It tries the readings of a message from the most bound to the conversation to the least. */
export async function decideLocally(question: Question): Promise<Guess> {
  return (
    asRepeat(question) ??
    (await asAnswer(question)) ??
    asRow(question) ??
    (await asQuery(question)) ??
    (await asFollowUp(question)) ??
    (await asRequest(question))
  );
}

/** "try again". Only a read is repeated on so little. */
function asRepeat({ text, session, recent }: Question): Guess | undefined {
  const [last] = session.results;
  if (!last || last.skill !== recent[0]?.name || session.tasks.length > 0 || !says("again", text)) return undefined;
  return {
    command: {
      kind: "start",
      skill: last.skill,
      params: last.params,
      problems: [],
      unused: last.unused ?? [],
      where: lastingConditions(session.results, last.skill),
    },
    sure: true,
  };
}

/** "last week", when dates were asked for. "no, Tuesday", when they were given. */
async function asAnswer(question: Question): Promise<Guess | undefined> {
  const { session, pending, ranking } = question;
  const [task] = session.tasks;
  if (!task || !pending) return undefined;
  const asked = task.awaiting.kind === "params" ? task.awaiting.asked : [];
  // "Don't post photos" may be the very note that was asked for.
  const content = takesProse(pending, asked) ? words(question.text).filter((word) => !isFiller(word)) : [];
  const takenBack = usesOwnWords(pending, content) && (await takeBack(question, pending, task.params));
  if (takenBack) return { command: takenBack, sure: false };
  const reading = await read(question, pending, { asked, known: task.params });
  const wrong = reading.gives ? undefined : wrongParam(question.text, pending);
  // A null for a value that was never given would clear it.
  const clears =
    wrong && fieldNamed(pending.input, wrong).isNullable && !(wrong in flatten(pending.input, task.params));
  if (wrong && !clears) return { command: { kind: "set", params: { [wrong]: null }, problems: [] }, sure: true };

  const isFreeText = reading.guessed.length > 0 || takesProse(pending, asked);
  if (!isFreeText && asksOtherwise(question.text, pending, reading.unexplained)) return undefined;

  const best = ranking.fitting[0]?.skill;
  // Asking for the pending skill once more keeps what was already given.
  if (!reading.gives && (best?.name !== pending.name || ranking.contenders.length > 1)) return undefined;
  if (best && best.name !== pending.name && (await isRequestFor(best, question, reading))) return undefined;
  const sure = reading.unexplained.length === 0 && reading.problems.length === 0;
  return { command: { kind: "set", params: reading.values, problems: reading.problems, unused: reading.unused }, sure };
}

/** "wrong room" and "another day" turn a value down without giving the next. */
function wrongParam(text: string, { input }: Skill): string | undefined {
  const word = matchOf("wrong", text.slice(-LONGEST_FOLLOW_UP))?.[1]?.toLowerCase();
  if (!word) return undefined;
  const fields = fieldsOf({ input, options: {} });
  return fields.find(({ names, kind }) => names.includes(stem(word)) || (TIME_WORDS.has(word) && kind === "date"))
    ?.name;
}

/** Whether a message that could be an answer is rather a request for another skill: "weather in Oslo tomorrow". */
async function isRequestFor(rival: Skill, question: Question, { guessed, unexplained }: Reading): Promise<boolean> {
  const { text, ranking, pending } = question;
  if (says("amends", text)) return false;
  const said = words(text);
  if (said.length > 2 && isExampleOf(rival, text)) return true;
  if (guessed.length === 0) return unexplained.length > 0 && (ranking.sure || namesSkill(unexplained, rival));
  // "Cannot submit expenses" is a title, though it has another skill's every word.
  if (said.slice(0, 2).some(isNegation)) return false;
  // Anything passes for free text, so there the rival must be asked for in so many words.
  if (
    said.length < 2 ||
    !ranking.sure ||
    !(namesSkill(said, rival) || clausesOf(gistOf(text)).at(-1)?.form === "question")
  )
    return false;
  // A note or a message may be about anything, another skill's subject included.
  return !takesProse(pending, guessed) || usesOwnWords(rival, (await read(question, rival)).unexplained);
}

/** "the second one" */
function asRow({ text, session }: Question): Guess | undefined {
  const row = positionIn(text);
  const result = listings(session.results).find(({ output }) => rowsOf(output)?.items.every(isJsonObject));
  return row === undefined || !result ? undefined : { command: { kind: "show", result: result.ref, row }, sure: true };
}

/** "and cancelled ones?" calls a recent skill again, with one thing changed. */
async function asFollowUp(question: Question): Promise<Guess | undefined> {
  const { text, session, ranking, recent } = question;
  if (text.length > LONGEST_FOLLOW_UP) return undefined;
  const continues = says("continuation", text);
  const best = ranking.fitting[0]?.skill;

  // A question to the documents is followed up in documents/, where its subject is kept.
  for (const skill of recent.filter((each) => !answersFromDocuments(each))) {
    const earlier = session.results.find((result) => result.skill === skill.name);
    const known = earlier?.params ?? {};
    const reading = await read(question, skill, { known });
    // A request that names its skill and leans on nothing is complete in itself, and inherits no filter.
    const named = namesSkill(words(text), skill);
    const explained = reading.unexplained.length === 0;
    // "Any customer" drops a filter, though it names the skill that lists customers.
    const widens = explained && says("widens", text) && Object.keys(reading.values).some((name) => name in known);
    const rival = !widens && best && best.name !== skill.name && namesSkill(words(text), best);
    const follows = continues
      ? explained || best?.name === skill.name
      : explained && !named && reading.guessed.length === 0;
    if (!reading.gives || !follows || rival || asksOtherwise(text, skill, reading.unexplained)) continue;
    const { values, problems } = reading;
    const sure = explained && problems.length === 0;
    const unused = [...new Set([...(earlier?.unused ?? []), ...reading.unused])];
    const where = lastingConditions(session.results, skill.name, values);
    return {
      command: { kind: "start", skill: skill.name, params: { ...known, ...values }, problems, unused, where },
      sure,
    };
  }
  return undefined;
}
