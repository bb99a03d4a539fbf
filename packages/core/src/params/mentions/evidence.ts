import { deedOf } from "../../language/clauses.ts";
import { GRAMMAR } from "../../language/grammar.ts";
import { TOPICS } from "../../language/vocabulary.ts";
import { after, before, hasHan } from "../../language/words.ts";
import { takesCursor } from "../../model/next-page.ts";
import { type Field, isAbout } from "../field.ts";
import type { MarkedMessage } from "../message.ts";
import type { Chunk } from "./chunks.ts";
import { cueStrength, isLabelled, isOnlyAskedAbout, surroundings } from "./cues.ts";

/**
 * Why some words are a parameter's value. Being left over is no reason.
 * - `label`: the parameter is named before them.
 * - `cue`: a word that belongs to this parameter leads to them, as "in" does to a place. A `lead` is a weaker one.
 * - `answer`: the parameter was asked for.
 * - `shape`: they are written as a name or a correction, and only this parameter could take one.
 * - `object`: they are the one thing that the request is about.
 */
export type Ground = "label" | "cue" | "lead" | "answer" | "shape" | "object";

/** A candidate for a parameter's value, among all the chunks of its message. */
interface Claim {
  message: MarkedMessage;
  field: Field;
  chunk: Chunk;
  isAlone: boolean;
  /** The few characters before the chunk. */
  lead: string;
  /** How strongly the words around the chunk point to the field. */
  pull: number;
  /** The parameters that could take a name, this one among them. */
  rivals: Field[];
}

/** The most words of a terse message, such as "no, I meant desk lamps". */
const BRIEF = 6;

export function groundFor(message: MarkedMessage, chunk: Chunk, field: Field, isAlone: boolean): Ground | undefined {
  const lead = before(message.text, chunk);
  const rivals = message.fields.filter(
    (each) => (each.kind === "text" || each.live) && !isAbout(each, "prose") && (!each.isAside || each === field),
  );
  const claim = {
    message,
    field,
    chunk,
    isAlone,
    lead,
    rivals,
    pull: cueStrength(surroundings(message.text, chunk), field),
  };
  const isDirected = isAbout(field, "start") || isAbout(field, "end");
  if (takesCursor(field.key) && !message.needs(field)) return undefined;
  if (isAbout(field, "code") && !chunk.isName && !/\d/.test(message.said(chunk))) return undefined;
  if (isOnlyAskedAbout(message, chunk) && !message.isAsked(field) && !GRAMMAR.atPlace.test(lead)) return undefined;

  if (GRAMMAR.called.test(lead)) return isAbout(field, "place") ? undefined : "label";
  // In "a customer desk", the label only describes something else.
  if (isLabelled(message, chunk, field) && (chunk.isName || message.wordsBefore(chunk)[1]?.role !== "determiner"))
    return "label";
  if (GRAMMAR.by.test(lead)) return isAbout(field, "maker") || (chunk.isName && isAgent(field)) ? "cue" : undefined;
  if (isAbout(field, "start") && opensRoute(claim)) return "cue";
  if ((isAbout(field, "place") || isDirected) && GRAMMAR.atPlace.test(lead)) return asPlace(claim);

  if (!message.isAsked(field) && onlyDescribes(claim)) return undefined;
  if (GRAMMAR.within.test(lead)) return asHolder(claim);
  const isAmount = chunk.isQuantity && !isAbout(field, "code");
  if (chunk.isName && !isAmount && claim.pull >= 2 && !isAbout(field, "place")) return "lead";
  return withoutCue(claim);
}

function withoutCue(claim: Claim): Ground | undefined {
  const { message, field, chunk, isAlone } = claim;
  if (message.isAsked(field)) return chunk.isName || isAlone || field.list ? "answer" : undefined;
  if (isAbout(field, "prose") || (chunk.isQuantity && !isAbout(field, "code"))) return undefined;
  if (message.known(field) !== undefined) return replaces(claim) ? "shape" : undefined;
  if (GRAMMAR.reporting.test(message.wordAfter(chunk)?.word ?? "")) return undefined;
  if (chunk.isName) return takesName(claim) ? "shape" : undefined;
  return isAlone && !message.isSequel && isObject(claim) ? "object" : undefined;
}

function isAgent({ names }: Field): boolean {
  return GRAMMAR.agent.test(names.at(-1) ?? "");
}

/** "A visitor from Acme" and "a driver to replace Tom" tell of the one whom the parameter names, and don't name them. */
function onlyDescribes({ message, field, chunk }: Claim): boolean {
  const lead = message.wordsBefore(chunk);
  const link = lead.findIndex((word) => word.role === "preposition" || !message.isFree(word));
  if (lead[link]?.role !== "preposition" || GRAMMAR.withinName.test(` ${lead[link].word} `)) return false;
  const noun = lead
    .slice(link)
    .find((word) => word.role === "content" && message.isFree(word) && !GRAMMAR.gerund.test(word.word));
  if (!noun || noun.word !== noun.stem || TOPICS.name.has(noun.stem)) return false;
  const isPerson = field.names.some((name) => GRAMMAR.agent.test(name) || TOPICS.people.has(name));
  // A parameter that is called just `name` is that of the skill's own noun.
  const isBare = field.names.every((name) => TOPICS.name.has(name)) && TOPICS.start.has(lead[link].stem);
  if (isBare) return message.phrasing.asking.has(noun.stem);
  return isPerson && isAbout(field, "name") && (field.names.includes(noun.stem) || TOPICS.people.has(noun.stem));
}

/** "In Paris", "from London". */
function asPlace(claim: Claim): Ground | undefined {
  const { message, field, chunk, lead, pull, rivals } = claim;
  const side = (["start", "end"] as const).find((topic) => isAbout(field, topic));
  const isTowards = side !== undefined && TOPICS[side].has(message.wordsBefore(chunk)[0]?.stem ?? "");
  if (pull < 0) return undefined;
  if (isTowards) return "lead";
  if (!message.isAsked(field) && pull < 2) {
    // What is "at" a name is a venue, where the skill takes one. And "in" tells no origin from a destination.
    const hasVenue = rivals.some((each) => isAbout(each, "name") && !isAbout(each, "place"));
    if (hasVenue && !GRAMMAR.within.test(lead)) return undefined;
    if (side && rivals.some((each) => each !== field && isAbout(each, "place") && (each.required || !field.required)))
      return undefined;
  }
  if (GRAMMAR.within.test(lead) && (chunk.isName || !GRAMMAR.towards.test(lead)))
    return isAbout(field, "place") ? "cue" : "lead";
  // "Weather for paris", but not "a table for lunch".
  const isPlain = chunk.isName || !GRAMMAR.towards.test(lead) || message.words.length <= BRIEF;
  return isPlain ? "lead" : withoutCue(claim);
}

/** The first of two places: "London to Tokyo", "3pm London in Tokyo". */
function opensRoute({ message, chunk, isAlone, pull }: Claim): boolean {
  const [link = ""] = /^ \S+ /.exec(after(message.text, chunk)) ?? [];
  const previous = message.wordsBefore(chunk).find(({ role }) => role !== "preposition");
  const followsValue = previous !== undefined && !message.isFree(previous);
  if (isAlone || pull < 0) return false;
  return GRAMMAR.through.test(link) ? chunk.isName || followsValue : chunk.isName && followsValue;
}

/** What follows "in" may be a repository or a folder, which hold things. It is no person and no title. */
function asHolder({ message, field, chunk, isAlone, rivals }: Claim): Ground | undefined {
  const isThing =
    isAgent(field) || (["name", "heading", "kind", "code", "prose"] as const).some((topic) => isAbout(field, topic));
  const holds = !isThing && !rivals.some((each) => isAbout(each, "place"));
  if (holds && (field.required || (chunk.isName && rivals.length === 1))) return "lead";
  return message.isAsked(field) && isAlone ? "answer" : undefined;
}

/** "No, Berlin". Of several values that are known, a new name with no "in" before it is not the place. */
function replaces({ message, field, chunk, isAlone, rivals }: Claim): boolean {
  const isFollowUp = message.isCorrection || GRAMMAR.followUp.test(message.head);
  const [previous] = message.wordsBefore(chunk);
  if (isFollowUp && isAlone && message.words.length <= BRIEF) return !deedOf(message.said(chunk).toLowerCase());
  const known = rivals.filter((each) => message.known(each) !== undefined);
  const meant = known.length > 1 ? known.filter((each) => !isAbout(each, "place")) : known;
  const isOffered = isAbout(field, "name") && previous !== undefined && !rivals.some((each) => message.isAsked(each));
  return chunk.isName && meant.length === 1 && meant[0] === field && (isFollowUp || isOffered);
}

/** A name with no cue goes to a parameter that is needed. An optional one takes it only after a preposition. */
function takesName({ message, field, chunk, pull, rivals }: Claim): boolean {
  const [previous] = message.wordsBefore(chunk);
  const next = message.wordAfter(chunk);
  const describes = next?.role === "content" && message.isFree(next);
  if (isAbout(field, "place")) {
    const isVisited = previous?.isVerb === true && !describes && pull >= 0;
    return (field.required || rivals.length === 1) && (pull >= 3 || isVisited || message.freeWords().length <= BRIEF);
  }
  if (isAbout(field, "kind")) return field.required && describes && message.wordsIn(chunk).length === 1;
  return field.required || (rivals.length === 1 && (field.live || previous?.role === "preposition"));
}

/** "How many desk lamps are in stock": what a request names, where the skill takes one thing. */
function isObject({ message, field, chunk, lead, rivals }: Claim): boolean {
  const { words, phrasing } = message;
  const isUnspaced = hasHan(message.said(chunk));
  const { clause } = message.wordsIn(chunk)[0] ?? {};
  const asking = words.filter((word) => word.clause === clause && phrasing.seen.has(word.stem));
  const isFamiliar = message.wordsIn(chunk).every(({ stem }) => phrasing.seen.has(stem));
  if (isAbout(field, "place")) {
    // With no "in" before it: only as in "weather paris", or in a script that has no capitals.
    const isRequest = asking.some(({ role }) => role === "content");
    if (isUnspaced) return isRequest || hasHan(String(field.schema.examples));
    return isRequest && !isFamiliar && words.every(({ role }) => role === "content");
  }
  const isSole = field.required
    ? rivals.every((each) => each === field || !each.required || isAbout(each, "place"))
    : rivals.length === 1 && !field.live && !isAgent(field) && !message.fields.some(({ required }) => required);
  if (!isSole || !asking.some(({ role }) => role === "content" || role === "filler")) return false;
  if (isUnspaced) return true;
  // With no example to say otherwise, "list vans" has another word for what is listed, and no value for a filter.
  const isQuery = [...field.names, ...field.hints].some((word) => TOPICS.heading.has(word)) || field.name === "q";
  const isBareVerb = phrasing.seen.size === phrasing.asking.size && asking.every(({ role }) => role !== "content");
  if (isBareVerb && !field.required && !isQuery) return false;

  // What opens a clause is its verb, and what stands before the skill's own noun says which kind is meant.
  const earlier = message.wordsBefore(chunk);
  const next = message.wordAfter(chunk);
  if (earlier.every(({ role }) => role === "aside")) return false;
  if (next?.role === "content" && phrasing.asking.has(next.stem)) return isAbout(field, "kind");
  const isUnnamed = GRAMMAR.indefinite.test(lead) && (isAbout(field, "name") || isAbout(field, "heading"));
  return !isUnnamed && !(isFamiliar && earlier[0]?.role === "determiner");
}
