import { stemmer } from "stemmer";
import { type Clause, clausesOf, deedOf, matchesOf, matchOf, says } from "../language/clauses.ts";
import type { Deed } from "../language/request-rules.ts";
import { isSlipOf } from "../language/slip.ts";
import { classOf, isFiller, PADDING, TIME_WORDS } from "../language/vocabulary.ts";
import { stem, words } from "../language/words.ts";
import type { Skill } from "../model/skill/manifest.ts";
import { fieldsOf } from "../params/field.ts";
import { CUES } from "../table/lexicon.ts";
import { isExampleOf, type OwnWords, ownWordsOf } from "./own-words.ts";
import { isChinese } from "./recall/terms.ts";
import { gistOf } from "./recall/wording.ts";

// A message can share a skill's every word and not ask for it, which neither embeddings nor keywords notice.

/** What a message asks of a skill. */
export type Stance =
  /** To do it, by one of its own verbs. */
  | "asks"
  /** Nothing speaks for or against: "the printer is broken", "my balance". */
  | "open"
  /** Perhaps to do it: by a verb that it doesn't use, or by asking how it is done. */
  | "unclear"
  /** Only about it, its opposite, or another deed. */
  | "other"
  | "forbids";

const UNDOING: ReadonlySet<Deed | undefined> = new Set(["remove", "stop", "revert", "close", "reject"]);

export function stanceOf(text: string, skill: Skill): Stance {
  const own = ownWordsOf(skill);
  if (isExampleOf(skill, text)) return "asks";
  const gist = gistOf(text);
  const clauses = clausesOf(gist).filter(({ core, form }) => core !== "" || form === "forbidding");
  const stances = clauses.map((clause) => stanceIn(clause, skill, own));

  const asked = stances.lastIndexOf("asks");
  if (asked >= 0) {
    const after = stances.slice(asked + 1);
    const isCorrected = after.includes("other") && says("correction", gist.slice(clauses[asked]?.end));
    const isTakenBack = isCorrected || after.includes("forbids") || clauses.slice(asked + 1).some(isRetraction);
    return isTakenBack ? "unclear" : "asks";
  }
  if (stances.includes("forbids")) return "forbids";
  const [first = "open", ...later] = stances;
  if (first !== "open") return first;
  // A later clause may be an aside, so it can only raise a doubt.
  return skill.effect !== "read" && later.some((stance) => stance !== "open") ? "unclear" : "open";
}

/** What follows the "don't", where that is all of the message and forbids this skill. With more it may be a correction. */
export function forbiddenIn(text: string, skill: Skill): string | undefined {
  const clauses = clausesOf(gistOf(text)).filter(({ core }) => core !== "");
  const isForbidden = clauses[0]?.form === "forbidding" && clauses.slice(1).every(({ joint }) => joint === "and");
  const [{ core = "" } = {}] = clauses;
  return isForbidden && stanceOf(text, skill) === "forbids" ? text.slice(Math.max(0, text.indexOf(core))) : undefined;
}

/** Whether a message that gives a skill's values is rather about it: "who acked ALR-7?", but not "what about ALR-7?". */
export function asksOtherwise(text: string, skill: Skill, unexplained: readonly string[]): boolean {
  return unexplained.length > 0 && stanceOf(text, skill) === "other";
}

export function undoes(verb: string): boolean {
  return UNDOING.has(deedOf(verb));
}

export function removes(skill: Skill): boolean {
  return ownWordsOf(skill).deeds.has("remove");
}

function stanceIn(clause: Clause, skill: Skill, own: OwnWords): Stance {
  const { form, core } = clause;
  const verb = verbIn(clause, own);
  const hasLike = (isLike: (example: Clause) => boolean) => own.clauses.some((it) => it.form === form && isLike(it));
  const isRead = skill.effect === "read" || mainDeedOf(own) === "see";
  if ((form === "question" || form === "howTo" || !deedOf(verb)) && form !== "forbidding" && looksUpText(skill))
    return "open";
  if (asksForRules(core, own) && (isRead || !isOwnVerb(verb, own))) {
    return isRead && mainDeedOf(own) !== "see" ? "unclear" : "other";
  }
  if (form === "forbidding") {
    if (hasLike(() => true)) return "open";
    if (isOwnVerb(verb, own)) return "forbids";
    if (skill.effect === "read") return "open";
    // "I don't need Friday off" is no way to book it, but may be one to cancel it.
    return UNDOING.has(mainDeedOf(own)) || !says("refusal", clause.text) ? "open" : "other";
  }
  if (isRead) return verb ? byVerb(clause, verb, skill, own) : "open";

  if (form === "question") {
    if (reportsOwnDeed(core, own)) return "other";
    if (hasLike((example) => questionWordOf(example) === questionWordOf(clause))) return "open";
    // Without examples nothing shows how the skill is asked for, and "restart it?" is half an order.
    const isOwnKind = skill.examples.length === 0 || hasLike(() => true) || /^[?？]/.test(questionWordOf(clause));
    return isOwnKind ? "unclear" : "other";
  }
  const stance = verb ? byVerb(clause, verb, skill, own) : "open";
  if (form === "howTo") return stance === "other" || hasLike(() => true) ? stance : "unclear";
  return stance === "open" && form !== "wish" && reportsOwnDeed(core, own) ? "unclear" : stance;
}

function byVerb({ core, form }: Clause, verb: string, skill: Skill, own: OwnWords): Stance {
  const reversed = matchOf("reversal", core);
  if (reversed && isOwnVerb(reversed[1], own) && !own.text.includes(reversed[0].toLowerCase())) return "other";
  const deed = deedOf(verb);
  if (isOwnVerb(verb, own) || (deed && own.deeds.has(deed))) return "asks";
  if (own.verbs.some((each) => matchOf("reversal", each)?.[1] === verb)) return "other";
  // One of the skill's own words may as well be a noun: "open alerts", "refund status".
  if (isOwnWord(verb, own)) return "open";

  const main = mainDeedOf(own);
  const isRead = skill.effect === "read" || main === "see";
  if (deed === undefined) {
    const away = matchOf("away", core)?.[0].toLowerCase();
    if (!isRead && away && !own.stems.has(away) && !UNDOING.has(main)) return "unclear";
    const [, next] = words(core);
    const isVerb = !isFiller(verb) && (form === "wish" || next !== undefined);
    // What only shows a thing can't "swap my shift". With no such object, the word may be no verb: "late orders".
    const isOrder = !isRead || (main === "see" && classOf(next ?? "") === "determiner" && !onlyShows(verb));
    return isOrder && isVerb && isStrange(verb, skill, own) ? "unclear" : "open";
  }
  if (deed === "see") return isRead ? "open" : "other";
  if (main === "see") return "other";
  // A read that works something out may be asked to make or change it.
  if (isRead && !UNDOING.has(deed)) return "open";
  return UNDOING.has(deed) === UNDOING.has(main) || (isRead && main === undefined && own.clauses.length === 0)
    ? "unclear"
    : "other";
}

function verbIn({ core, form, verb }: Clause, own: OwnWords): string | undefined {
  // An order has no ending: "expenses" is a noun, and "restarted" a report.
  if (verb) return stem(verb).length < verb.length || reportsOwnDeed(verb, own) ? undefined : verb;
  // Chinese shows no verb by its form, so one that no list has is known only by opening an example too.
  const [first = ""] = form === "question" || form === "statement" ? [] : words(core);
  return isChinese(first) && !isFiller(first) && !TIME_WORDS.has(first) && isOwnVerb(first, own) ? first : undefined;
}

function isOwnVerb(verb: string | undefined, own: OwnWords): boolean {
  if (verb === undefined) return false;
  if (isChinese(verb)) return own.clauses.some(({ core }) => core.startsWith(verb)) || own.verbs.includes(verb);
  return own.verbs.some((each) => stemmer(each) === stemmer(verb));
}

/** "Cancelled orders" in an example doesn't make "cancel" the skill's word. */
function isOwnWord(verb: string, own: OwnWords): boolean {
  return /^[a-z]+$/.test(verb)
    ? own.stems.has(stem(verb))
    : own.text
        .split(verb)
        .slice(1)
        .some((rest) => !rest.startsWith("的"));
}

/** "Grab the orders", "count the orders". */
function onlyShows(verb: string): boolean {
  return PADDING.has(verb) || CUES.has(verb);
}

/** Neither a slip of one of the skill's words, nor one of its choices. */
function isStrange(word: string, { input }: Skill, own: OwnWords): boolean {
  const offered = Object.values(input.properties ?? {}).flatMap((schema) => [
    ...(schema.enum ?? []),
    ...Object.values(schema["x-synonyms"] ?? {}).flat(),
  ]);
  const known = [...own.stems, ...words(offered.join(" ")).map(stem)];
  return !known.some((each) => each === stem(word) || isSlipOf(word, each));
}

/** "Who acked it", "I can't submit it". */
function reportsOwnDeed(core: string, own: OwnWords): boolean {
  return matchesOf("report", core).some(([said, ...groups]) => {
    return isOwnVerb(groups.find(Boolean), own) && !own.text.includes(said.toLowerCase());
  });
}

/** "The expense policy" is about expenses. "Because of the policy" is about nothing that the skill does. */
function asksForRules(core: string, own: OwnWords): boolean {
  const rules = matchOf("rules", core)?.[0].toLowerCase();
  if (!rules || own.text.includes(rules)) return false;
  return words(core.toLowerCase().replace(rules, " ")).some((word) => !isFiller(word) && own.stems.has(stem(word)));
}

function mainDeedOf({ verbs }: OwnWords): Deed | undefined {
  return deedOf(verbs[0]);
}

function questionWordOf({ core }: Clause): string {
  return matchOf("question", core)?.[0].toLowerCase().replace(/'?s$/, "") ?? "";
}

/** "Actually, don't", "never mind". */
function isRetraction({ text, form, core }: Clause): boolean {
  return (form === "forbidding" && words(core).every(isFiller)) || says("retraction", text);
}

/** A read that must be given free text, such as a search of documents, may be asked about anything. */
function looksUpText({ effect, input }: Skill): boolean {
  return (
    effect === "read" && fieldsOf({ input, options: {} }).some(({ kind, required }) => kind === "text" && required)
  );
}
