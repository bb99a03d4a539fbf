// Which messages the documents may have a say on. A passage can share every word with a request that is for a skill.
import { clausesOf, deedOf, says } from "../../language/clauses.ts";
import { asksForStatus } from "../../language/short-answer.ts";
import { isFiller } from "../../language/vocabulary.ts";
import { words } from "../../language/words.ts";
import type { Skill } from "../../model/skill/manifest.ts";
import { fieldsOf } from "../../params/field.ts";
import type { Question } from "../decision.ts";
import { isExampleOf, isLikeOwnWord } from "../own-words.ts";
import { read } from "../read.ts";
import { namesNothing } from "../recall/terms.ts";
import { gistOf } from "../recall/wording.ts";

/** A skill with no documents that the local decider would start, or would ask about. */
export interface Rival {
  skill: Skill;
  isStarted: boolean;
}

export function formOfMessage(text: string): "question" | "remark" | "order" {
  const gist = gistOf(text);
  const clauses = clausesOf(gist);
  if (clauses.some(({ form }) => form === "question" || form === "howTo") || asksForRules(gist)) return "question";
  // "Tell me about" asks, where "book" orders.
  const orders = clauses.some(
    ({ form, verb }) => deedOf(verb) !== "see" && (form === "wish" || form === "forbidding" || deedOf(verb)),
  );
  return orders ? "order" : "remark";
}

/** Only a question is taken from a skill that it fits, be that one which the caller may not use. */
export async function mayBeForDocuments(question: Question, rival: Rival | undefined): Promise<boolean> {
  const { ranking, pending } = question;
  const gist = gistOf(question.text);
  const form = formOfMessage(gist);
  const fitting = rival?.skill ?? (ranking.barred ? ranking.forbidden[0] : undefined);
  if (form === "order" || namesNothing(gist)) return false;
  // No document knows how things stand now, whatever words it shares with "any news?" or "was my claim paid?".
  const isForRecords = (says("balance", gist) || says("history", gist)) && !asksForRules(gist);
  if (isForRecords || asksForStatus(gist, () => false)) return false;
  // While a call waits, a few words are more likely a failed answer to it.
  if (form === "remark") return !fitting && !pending;
  if (fitting && isExampleOf(fitting, gist)) return false;
  if (!rival) return true;
  // "Can I" asks for a rule, but with the date or id that a skill would start on, it is a polite request.
  const isForRules = rival.isStarted ? namesRules(gist) : asksForRules(gist);
  if (!isForRules && (await namesRecords(question, rival.skill))) return false;
  return !rival.isStarted || (!isAboutAsker(gist) && hasForeignWords(question, rival.skill));
}

/** "Has my leave been approved?" is for a skill, and "can I carry my leave over?" for the handbook. */
export function isAboutAsker(text: string): boolean {
  return says("personal", text) && !asksForRules(text);
}

export async function hasForeignWords(question: Question, skill: Skill): Promise<boolean> {
  return (await foreignWords(question, skill)).length > 0;
}

/** The words of a message that are neither one of the skill's values nor its own. */
export async function foreignWords(question: Question, skill: Skill): Promise<string[]> {
  const { unexplained, guessed, values } = await read(question, skill);
  // Free text takes any word, and so explains none.
  const taken = guessed.flatMap((name) => words(String(values[name])));
  return [...unexplained, ...taken].filter((word) => !isFiller(word) && !isLikeOwnWord(skill, word));
}

/** "Yesterday" or an order's number points at a skill's records, and at nothing that a document says. */
async function namesRecords(question: Question, skill: Skill): Promise<boolean> {
  const { values } = await read(question, skill);
  const fields = fieldsOf(await question.formOf(skill));
  return fields.some(({ name, kind }) => values[name] !== undefined && (kind === "date" || kind === "shaped"));
}

export function asksForRules(text: string): boolean {
  return says("permission", text) || namesRules(text);
}

function namesRules(text: string): boolean {
  return says("rules", text) || says("sources", text);
}
