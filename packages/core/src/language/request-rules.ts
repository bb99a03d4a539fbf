/** A family of verbs that ask for the same kind of thing, in any language. */
export type Deed =
  | "see"
  | "make"
  | "change"
  | "start"
  | "approve"
  | "pay"
  | "send"
  | "assign"
  | "remove"
  | "stop"
  | "revert"
  | "close"
  | "reject";

/** How a language asks for things. A pattern is tried on one clause unless it says otherwise. */
export interface RequestRules {
  /** Words that tell how a thing is asked for, or for when, but hardly which thing. */
  stopWords: readonly string[];
  /** Sentences that ask for nothing and have nothing to do with each other. They show what a model calls unrelated. */
  unrelated: readonly string[];
  /** With commas between them, since a verb may be two words. */
  verbs: Record<Deed, string>;
  /** The word that a clause would have as its verb, were it an order. `known` holds those of `verbs`. */
  verbOf(clause: string, known: ReadonlySet<string>): string | undefined;
  patterns: RequestPatterns;
}

export interface RequestPatterns {
  /** Between clauses, announces a further request: "and then". */
  sequel: RegExp;
  /** Between clauses, or just as well between the items of a list. */
  and: RegExp;
  /** Opens a clause and says nothing: "hi", "ok so". */
  preamble: RegExp;
  /** Opens a request, even one in the form of a question: "could you". */
  wish: RegExp;
  /** Opens an order not to do something. */
  forbidding: RegExp;
  /** Says that a thing is not wanted, where "I don't have a laptop" only says how things are. */
  refusal: RegExp;
  /** Asks how a thing is done, or whether it may be. */
  howTo: RegExp;
  /** Any other question. It matches the word that makes it one. */
  question: RegExp;
  /** Has a subject, and so is no order. */
  statement: RegExp;
  /** Can't stand without another clause: a condition, a reason, a correction, a further detail. */
  dependent: RegExp;
  /** Gives a reason, which runs to the end of its sentence. */
  reason: RegExp;
  /** Announces that something else was meant: "no wait". */
  correction: RegExp;
  /** Takes back what was just asked for. */
  retraction: RegExp;
  /** Points at something that was said before. */
  anaphor: RegExp;
  /** Tells of a deed that is done, that fails, or that someone will do. The first group that matches is its verb. */
  report: RegExp;
  /** Turns a verb into its opposite. The first group is that verb. */
  reversal: RegExp;
  /** Makes a plain verb one of taking away: "take it off hold". */
  away: RegExp;
  /** Names the rules for a thing, and so not the thing: "policy". */
  rules: RegExp;
  /** Asks whether a thing is allowed, in a form that may as well ask for it: "can I". */
  permission: RegExp;
  /** Is about the asker's own affairs, which no document holds: "has my leave been approved?" */
  personal: RegExp;
  /** Asks what the asker has left: "how many days do I have left?" */
  balance: RegExp;
  /** Asks what has happened to the asker: "was my claim paid?" */
  history: RegExp;
  /** Says that documents are to be searched, and not for what: "what does the handbook say about". */
  sources: RegExp;

  /** A whole message that leans on the one before. */
  continuation: RegExp;
  /** In a whole message, stands for the subject of the question before: "is that paid?" */
  backReference: RegExp;
  /** A whole message that asks for the last call once more. */
  again: RegExp;
  /** A whole message that turns a value down without giving the next. The first group names the value. */
  wrong: RegExp;
  /** A whole message that changes the pending call. */
  amends: RegExp;
  /** A whole message that drops a filter. */
  widens: RegExp;
  /** Opens a message that takes items off a list. The first group is set if it does so by a verb of removing. */
  leavesOut: RegExp;
}
