/** A family of words that point to the same parameter: "two people" fills `guests`, and "back on Friday" `return`. */
export type Topic =
  | "start"
  | "end"
  /** The start of a period, which may last one day, and not of a trip. */
  | "period"
  | "place"
  | "people"
  | "money"
  | "maker"
  | "limit"
  | "code"
  | "name"
  /** A class that things fall into, such as a category or a status. */
  | "kind"
  /** Sentences of the person's own. Among them are a `reason`, and an `account` of what is the matter. */
  | "prose"
  | "reason"
  | "account"
  /** A line of the person's own, such as a title. */
  | "heading";

/** The classes of words that carry no value of their own. */
export type WordClass = "subject" | "auxiliary" | "determiner" | "preposition" | "conjunction" | "filler";

/** A language's word lists. Each is its words with spaces between them. */
export interface Vocabulary {
  classes: Record<WordClass, string>;
  /** Words that steer a conversation, or point back into it. */
  asides: string;
  negations: string;
  /** Words that describe a thing, or how to get it, without narrowing it down: "a nice one", "the current list". */
  padding: string;
  /** Words of time, which are no part of a name even where the skill takes no date. */
  timeWords: string;
  /** Units and multiples, which change the number before them. */
  measures: string;
  /** Words in the name of a yes-or-no parameter that don't say what it is about. */
  switches: string;
  booleans: { yes: string; no: string };
  /** Everyday names of currencies, by their codes. */
  currencies: Record<string, string>;
  topics: Record<Topic, string>;
}

/** A language's patterns for reading values. They ignore case. */
export interface Grammar {
  // These match where a message opens.
  correction: RegExp;
  /** A "no" that may correct ("no staging") or deny ("no debug lines"). */
  bareNo: RegExp;
  followUp: RegExp;
  yes: RegExp;
  no: RegExp;
  indifferent: RegExp;
  /** A question that proposes something, and so may give a value: "how about Paris?". */
  proposal: RegExp;

  // These match anywhere.
  /** Greetings, thanks, reasons and other courtesies, whole. */
  smallTalk: RegExp;
  /** Whole: "if it's still down". */
  condition: RegExp;
  /** Says how often: "every night", "weekly". */
  recurrence: RegExp;
  /** Denies what follows, as a negation does: "other than". */
  exception: RegExp;
  /** Holds a negation, and denies nothing: "don't mind". */
  emptyDenial: RegExp;
  /** A denial that reaches past a verb: "don't show me the paid ones". */
  prohibition: RegExp;
  /** Points at a row of an earlier result, and so is neither a date nor a number. */
  reference: RegExp;
  /** Points at the place of an earlier request. */
  there: RegExp;
  /** "Escalate 1 and 3", with the numbers as `rows`. */
  rowNumbers: RegExp;
  addition: RegExp;
  amendment: RegExp;
  retraction: RegExp;
  /** Makes a question one about what was just agreed to: "is that right?" */
  misgiving: RegExp;
  /** "Any status" and "no title", up to the noun. */
  anyValue: RegExp;
  noValue: RegExp;
  /** Leads to the name of a field that is to hold null. */
  clearing: RegExp;
  /** What joins the names in "clear the keeper and the date". */
  andAlso: RegExp;
  /** All of a value that stands for null. */
  nothing: RegExp;
  /** Ends the words that ask for something, and leads to its values. */
  valuesFollow: RegExp;
  /** Ends in the word by which one more of a thing is asked for. */
  fresh: RegExp;
  /** Says of an amount that it counts a currency's smallest unit. */
  inCents: RegExp;
  because: RegExp;
  saying: RegExp;
  about: RegExp;
  /** "The week before", with `unit` and perhaps `back`. */
  adjacentPeriod: RegExp;
  /** A whole answer that makes a range end on its first day. */
  sameDay: RegExp;
  /** In a parameter's description, what comes before sample values. */
  suchAs: RegExp;
  /** The names of two dates that differ by a particle, as `check_in` and `check_out` do, with it as `opens` or `closes`. */
  particle: RegExp;
  /** The name of someone who does something, and so follows "by". */
  agent: RegExp;
  /** A word that says what was done to a thing: "refunded". */
  participle: RegExp;
  /** Follows the name of one who only spoke about the request: "said". */
  reporting: RegExp;
  gerund: RegExp;
  adverb: RegExp;
  /** A word between a negation and what it denies, which changes neither: "not yet paid". */
  degree: RegExp;
  /** A word that shows the one before it to describe something: "ones", 的. */
  attributive: RegExp;
  /** A word after which the next narrows a request down: "only", "anything". */
  narrowing: RegExp;

  // These match the end of what leads up to a value.
  called: RegExp;
  /** Leads to a reason, or to the very thing that is wanted: "for my trip", "looking for a cab". */
  purpose: RegExp;
  atHour: RegExp;
  by: RegExp;
  within: RegExp;
  atPlace: RegExp;
  /** Leads to a name, but to a place only if capitals say so: "to the", "for". */
  towards: RegExp;
  infinitive: RegExp;
  /** Tried with the word after it, which it shows to be a verb: "that serves". */
  relative: RegExp;
  /** An article or a possessive, after which a noun names no particular thing. */
  indefinite: RegExp;
  shortForm: RegExp;
  above: RegExp;
  below: RegExp;
  since: RegExp;
  after: RegExp;
  before: RegExp;
  until: RegExp;
  from: RegExp;
  /** Leads up to a first day, as in "off from Monday", or to the only one, as in "orders from Monday". */
  mayBeFrom: RegExp;
  /** Names the day after an absence ends, or its last: "back on". */
  backOn: RegExp;
  between: RegExp;
  lasting: RegExp;
  /** Between a count and its unit, with `one` where it is an article and `half` where it adds one. */
  counter: RegExp;
  altersNextDate: RegExp;
  /** The number after it counts nothing: "March 5", "a cheap one". */
  notCounting: RegExp;

  // These match the start of what follows a value.
  deniedAfter: RegExp;
  sinceAfter: RegExp;
  afterAfter: RegExp;
  beforeAfter: RegExp;
  untilAfter: RegExp;
  fromAfter: RegExp;
  backOnAfter: RegExp;
  lastingAfter: RegExp;
  halfMore: RegExp;
  /** Makes a fraction a share of something else: "half of the stock". */
  ofWhole: RegExp;
  rate: RegExp;
  altersLastDate: RegExp;
  /** Tried on a number and what follows it: "5 March", 一下. */
  noCount: RegExp;
  /** Between a parameter's name and its value: "is", "to". */
  labelLink: RegExp;

  // These match all that lies between two values.
  listed: RegExp;
  alternative: RegExp;
  through: RegExp;
  arithmetic: RegExp;
  withinDate: RegExp;
  withinMoment: RegExp;
  withinName: RegExp;
  withinTitle: RegExp;
}
