import { type Clause, clausesOf, deedOf, says } from "../language/clauses.ts";
import { isFiller } from "../language/vocabulary.ts";
import { stem, words } from "../language/words.ts";
import { answersFromDocuments } from "../model/skill/execution/knowledge.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { parametersOf } from "../model/skill/parameters.ts";
import type { Ranking } from "./candidate.ts";
import { hasParams, namesSkill, ownWordsOf, takesProse } from "./own-words.ts";
import { stanceOf } from "./stance.ts";

/** A longer message, or one of more clauses, is something pasted. These also bound the rankings that it costs. */
const LONGEST = { characters: 1500, clauses: 30 };

/** The most words that a mere detail has: "in the main office". */
const DETAIL_WORDS = 4;

type Rank = (text: string) => Promise<Ranking>;

/** Clauses that belong together, and the skill that they ask for. */
interface Part {
  clauses: [Clause, ...Clause[]];
  text: string;
  ranking: Ranking;
  skill: Skill | undefined;
}

/**
 * Cuts a message into its requests. A cut needs a request on each side of it, by form and by ranking.
 * Whatever is none stays with the request before it, so that no word is lost but those that join two requests.
 */
export async function splitRequests(text: string, rank: Rank): Promise<string[]> {
  const clauses = text.length > LONGEST.characters ? [] : clausesOf(text);
  if (clauses.length < 2 || clauses.length > LONGEST.clauses) return [text];
  const groups = groupsOf(clauses);
  if (groups.length < 2) return [text];

  const requests: Part[] = [];
  for (const group of groups) {
    const said = text.slice(group[0].start, group.at(-1)?.end);
    const ranking = await rank(said);
    const skill = ranking.barred ? ranking.forbidden[0] : ranking.fitting[0]?.skill;
    const part = { clauses: group, text: said, ranking, skill };
    const last = requests.at(-1);
    if (!last) requests.push(part);
    else if (!isRequest(last, part)) requests.splice(-1, 1, { ...part, ...joined(text, last, part) });
    else if (isRequest(part, part) && isFurther(part, last, text)) requests.push(part);
    else Object.assign(last, joined(text, last, part));
  }
  return requests.length < 2 ? [text] : requests.map((request) => request.text.trim());
}

/** Joins each clause that by its form can't open a request to the one before, which needs no model. */
function groupsOf(clauses: readonly Clause[]): Part["clauses"][] {
  const groups: Part["clauses"][] = [];
  let inReason = false;
  for (const [i, clause] of clauses.entries()) {
    if (clause.joint === "sentence" || clause.joint === "sequel") inReason = false;
    // "If it is due, approve it" and "no wait, show them" are each of a piece.
    const before = clauses[i - 1];
    const isLedTo = before && says("dependent", before.text) && (clause.joint === "comma" || before.core === "");
    const last = groups.at(-1);
    if (last && (inReason || isLedTo || !mayOpen(clause))) last.push(clause);
    else groups.push([clause]);
    inReason ||= says("reason", clause.text);
  }
  return groups;
}

function mayOpen(clause: Clause): boolean {
  const { text, core, joint } = clause;
  if (core === "" || (joint !== "sequel" && says("dependent", text))) return false;
  if (joint === "sentence" || joint === "sequel" || asksPlainly(clause)) return true;
  // One word, or a code, is an item of a list.
  return /^\p{L}{2}/u.test(core) && words(core).length > 1 && !words(core).every(isFiller);
}

/** `cut` is the part that would begin after the cut. */
function isRequest({ clauses, ranking, skill }: Part, cut: Part): boolean {
  // "In Oslo what is the time" opens like a mere detail, and only its ranking shows that it is more.
  const leans = (text: string) => says("dependent", text) && !(ranking.sure && words(text).length > DETAIL_WORDS);
  const asking = clauses.filter(({ form, text }) => form !== "forbidding" && !leans(text));
  if (asking.every(({ core }) => core === "")) return false;
  const isAnnounced = cut.clauses[0].joint === "sequel";
  // A request that nothing can serve is cut off too, if it is plainly one, so that it gets its own answer.
  if (!skill) return isAnnounced && asking.some(asksPlainly);
  if (isAnnounced || asking.some((clause) => asksPlainly(clause) || isOrder(clause, skill))) return true;
  // "My tickets" is a request. "Alerts are firing" is only the reason for one, unless the skill is asked for so.
  const isRemark = ({ form, core }: Clause) => form === "statement" && !namesSkill(words(core).slice(-1), skill);
  if (asking.every(isRemark) && !ownWordsOf(skill).clauses.some(isRemark)) return false;
  const { joint } = cut.clauses[0];
  // After "and" a noun more often ends a list, so it must be a thing of its own: "and my tickets".
  const isThing = ({ core, start }: Clause) =>
    start === 0 || (says("statement", core) && words(core).length <= DETAIL_WORDS);
  if (joint === "sentence") return ranking.sure;
  return asking.some((clause) => isTitleOf(skill, clause)) || (ranking.sure && joint === "and" && asking.some(isThing));
}

/** "The digest, the weekly report and my tickets": a skill's bare name asks for it, wherever in a list it stands. */
function isTitleOf({ title, effect }: Skill, { core }: Clause): boolean {
  const telling = (text: string) => words(text).flatMap((word) => (isFiller(word) ? [] : stem(word)));
  return effect === "read" && telling(core).join() === telling(title).join();
}

/** Whether a request is another one, and not the last one said again, carried on, or quoted in its free text. */
function isFurther(part: Part, last: Part, message: string): boolean {
  const [first] = part.clauses;
  const { skill } = part;
  const orders = skill !== undefined && isOrder(first, skill) && !isFiller(first.verb ?? "");
  if (says("anaphor", first.core) && !orders && !(skill && part.ranking.sure)) return false;
  if (skill && skill === last.skill) {
    return answersFromDocuments(skill) ? [part, last].every(isOwnQuestion) : repeats(first, last);
  }
  if (first.joint === "sequel") return true;
  // "I need to travel. Can you find me a flight?" says one thing twice, and each half comes near the other's skill.
  const sures = [part, last].filter(({ ranking }) => ranking.sure).length;
  const isRelated = comesNear(part, last.skill) || comesNear(last, skill);
  if (!orders && sures < (isRelated ? 2 : 1)) return false;
  if (last.skill && takesProse(last.skill, [...parametersOf(last.skill.input).keys()])) {
    const isQuoted = /[:：]\s/.test(message.slice(last.clauses[0].start, first.start + 1));
    if (isQuoted || first.form === "statement" || !skill) return false;
    if (!asksPlainly(first) && !orders && !namesSkill(words(first.core).slice(0, 1), skill)) return false;
  }
  return first.joint !== "comma" || part.ranking.sure;
}

/** One search answers one question. */
function isOwnQuestion({ clauses: [first], ranking }: Part): boolean {
  return ranking.sure && (first.start === 0 || first.joint !== "comma") && asksPlainly(first);
}

/** "Restart auth and restart search", where one call couldn't do both. */
function repeats({ core }: Clause, last: Part): boolean {
  const [opening, ...rest] = words(core);
  const earlier = words(last.text);
  const isNew = (word: string) => !isFiller(word) && !earlier.includes(word);
  return (
    last.skill !== undefined &&
    hasParams(last.skill) &&
    last.clauses.some((clause) => words(clause.core)[0] === opening) &&
    rest.some(isNew)
  );
}

function comesNear({ ranking }: Part, skill: Skill | undefined): boolean {
  return ranking.fitting.some((each) => each.skill === skill);
}

function asksPlainly({ form, verb, core, joint, start }: Clause): boolean {
  // A question mark belongs to the whole sentence, so a later clause needs a question's word of its own.
  const opensSentence = start === 0 || joint === "sentence" || joint === "sequel";
  if (form === "question")
    return words(core).length > 2 && (opensSentence || says("question", core.replace(/[?？]$/, "")));
  return core !== "" && (form === "wish" || form === "howTo" || (form === "bare" && deedOf(verb) !== undefined));
}

function isOrder({ text }: Clause, skill: Skill): boolean {
  // The first word of a description alone may be anything.
  return skill.examples.length > 0 && stanceOf(text, skill) === "asks";
}

function joined(message: string, first: Part, second: Part): Pick<Part, "clauses" | "text"> {
  return {
    clauses: [...first.clauses, ...second.clauses],
    text: message.slice(first.clauses[0].start, second.clauses.at(-1)?.end),
  };
}
