import stopword from "stopword";
import type { RequestRules } from "../request-rules.ts";

const AUXILIARY = "am|is|are|was|were|does|did|has|have|had|will|would|can|could|shall|should|may|might|must";
const SUBJECT = "i|we|you|u|he|she|they";
const SOURCE = "(?:the|our) (?:\\w+ )?(?:handbook|docs|documentation|documents|manual|wiki|knowledge base)";
const PARTICLE = /^(?:back|down|off|on|out|up)$/;

/** Matches where a clause opens with one of these, as whole words. */
function opening(...choices: string[]): RegExp {
  return new RegExp(`^(?:${choices.join("|")})(?![\\w'-])`, "i");
}

export const REQUESTS: RequestRules = {
  stopWords: [
    ...stopword.eng,
    ...`please show tell give want need let know just will when why one ones not no yes
      today tomorrow yesterday last next ago day days week weeks month months year years
      monday tuesday wednesday thursday friday saturday sunday`.split(/\s+/),
  ],
  unrelated: [
    "The old bridge was painted green.",
    "Moss grows slowly on granite.",
    "She folded the letter twice.",
    "A whale surfaced near the horizon.",
    "Nobody noticed the missing button.",
    "Copper is softer than iron.",
  ],
  verbs: {
    see: "show, list, view, display, see, check, find, search, look up, pull up, tell, fetch, explain, describe, track",
    make: "add, create, book, open, raise, file, submit, request, register, schedule, reserve, buy, set up, generate",
    change: "change, edit, update, modify, rename, move, reschedule, extend, shorten, reset, amend, correct, scale",
    start: "start, enable, resume, activate, reopen, turn on, switch on",
    approve: "approve, accept, authorise, authorize, sign off",
    pay: "pay, reimburse",
    send: "send, forward, share, notify",
    assign: "assign, reassign, delegate, hand over",
    remove:
      "delete, remove, erase, cancel, withdraw, revoke, retract, clear, drop, discard, void, purge, wipe, call off",
    stop: `stop, halt, abort, kill, terminate, pause, suspend, disable, deactivate, mute, silence, snooze, freeze, block,
      turn off, switch off, shut down, shutdown, take down`,
    revert: "revert, undo, reverse, refund, restore, downgrade, rollback, roll back, back out",
    close: "close, shut, resolve, archive, dismiss, ignore",
    reject: "reject, deny, decline, refuse, turn down",
  },
  verbOf(clause, known) {
    const [first = "", ...rest] = clause.toLowerCase().split(/[\s,.!?:]+/);
    if (!/^[a-z]+(?:-[a-z]+)?$/.test(first)) return undefined;
    // A particle may stand apart from its verb: "roll the release back".
    const phrases = rest.filter((word) => PARTICLE.test(word)).map((particle) => `${first} ${particle}`);
    return phrases.find((phrase) => known.has(phrase)) ?? first;
  },
  patterns: {
    sequel:
      /\b(?:and (?:then|also)|after that|afterwards|by the way|btw)\b|(?<=(?:^|[,.;!?\n]) ?)(?:then|also|plus)\b/i,
    and: /(?<= )(?:and|then|&)(?= )/i,
    preamble: opening(
      "(?:hi|hello|hey)(?: there| team| bot)?|good (?:morning|afternoon|evening)|thanks|thank you",
      "ok|okay|oh|so|well|now|just|and|also|then|first(?=,)|no|wait|actually|quickly|quick question",
    ),
    wish: opening(
      "please|pls|plz|kindly|let's|lets|let me(?! know)|help me(?: to)?|go ahead and|(?:don'?t|do not) forget to",
      "(?:can|could|would|will) (?:you|u|someone|somebody)(?: mind)?|(?:can|could|may) (?:i|we)|why don't (?:you|we)",
      "(?:is it|would it be) (?:possible|ok|okay) (?:to|if i)|any chance (?:you could|you can|i could|of)",
      "(?:(?:i|we) )?(?:want|need|would like)(?: you)? to(?! (?:know|find out))|(?:i|we)(?:'d like|'d love| have)(?: you)? to(?! know)",
      "(?:i|we) (?:wanna|gotta|should|must)|(?:i|we)(?: want| need| would like|'d like)(?! to)",
    ),
    forbidding: opening(
      "(?:(?:i|we) )?(?:don'?t|do not|no longer)(?: (?:want|need)(?: you)?(?: to)?)?",
      "never|no need to",
    ),
    refusal: /\b(?:do(?:n['’]?t| not)|no longer) (?:want|need)\b|\bno need\b/i,
    howTo: opening("(?:how|where) (?:do|can|should|would) (?:i|we|you|one)|how to|(?:should|shall|must) (?:i|we)"),
    question: new RegExp(
      `^(?:(?:(?:at|in|on|for|to|by|from) )?(?:wh(?:at|o|en|ere|y)(?:'?s)?|which|whose|how(?:'s)?)|(?:${AUXILIARY})(?:n'?t)?(?= )|any(?:one|body|thing)?` +
        `|do(?= (?:${SUBJECT})\\b)|let me know|i wonder|i(?: want| need| would like|'d like) to (?:know|find out))(?![\\w'-])|\\?$`,
      "i",
    ),
    statement: new RegExp(
      `^(?:${SUBJECT}|it|its|im|my|our|the|this|that|there|someone|nobody|\\S+ of)\\b|\\bfailed\\W*$|^(?:\\S+ ){1,3}(?:(?:${AUXILIARY})(?:n'?t)?|won'?t|can'?t|cannot|needs|looks|seems|keeps)\\b`,
      "i",
    ),
    dependent: opening(
      "if|unless|once|while|until|because|since|as|so|but|or|though|although|otherwise|except|without|only|not|no|nope",
      "wait|actually|sorry|oops|i meant?|instead|rather|make (?:it|that)|which (?:is|was)|when (?:i|we|you|u|it|they)",
      "(?:in|on|at|for|from|to|with|by|of|about|between|after|before)(?! (?:what|which))",
    ),
    reason: /\b(?:because|so that|saying|that says)\b/i,
    correction: /\b(?:no,? wait|actually|i meant?|instead)\b/i,
    retraction: /^(?:(?:oh|actually|no),? )*(?:never ?mind|scratch that|forget (?:it|that)|hold (?:on|off)|not yet)\b/i,
    anaphor: /\b(?:it|them|those|these|one|ones|that(?= to\b| is\b|\W*$))\b/i,
    report:
      /^(?:the |my |our )?([a-z]+) (?:\S+ ){0,4}failed\b|(?<!\b(?:be|get|needs?|want|like|have) (?:[\w-]+ ){0,4})\b([a-z]{3,}ed)\b|\b(?:will|'ll|might|can'?t|cannot|couldn'?t|won'?t|didn'?t|unable to|failed to|tried to) ([a-z]+)/i,
    reversal: /^(?:un|de|dis)-?([a-z]{3,})/i,
    away: /\b(?:off|away)\b(?! *$)/i,
    rules: /\b(?:polic(?:y|ies)|rules|guidelines?|procedures?|regulations?|handbook|entitlements?|deadline)\b/i,
    permission: /\b(?:(?:can|could|may) (?:i|we)|is it (?:possible|ok|okay) (?:to|if))\b/i,
    personal: /\b(?:my|mine|(?:have|did|was) i|i hav?e?(?! to)|i'?ve)\b/i,
    balance: /\b(?:(?:do i (?:still )?have|have i got) (?:left|remaining)|what(?:'?s| is) my (?:\w+ ){0,2}balance)\b/i,
    history:
      /(?:^|[,.?!] ?|\b(?:when|why|what|who|how (?:much|many)(?: \w+){0,3}) )(?:has|have|was|were|did)(?:n'?t)? (?:i (?!have to)|(?:\w+ ){0,3}my )/i,
    sources: new RegExp(
      `\\b(?:what do(?:es)? ${SOURCE} say|(?:search|check|summari[sz]e|according to|in|of|from) ${SOURCE})(?: (?:about|on|for))?\\b`,
      "i",
    ),

    continuation:
      /^\W*(?:and|also|only|just|now|but|no|actually|sorry|same|what about|how about|make it|i meant?)\b|\b(?:ones|instead|too|as well)\W*$/i,
    backReference:
      /\b(?:it|that|they|them|those|there(?=\W*$))\b.*\?\s*$|^\W*(?:is|are|does|do|can) (?:it|that|they|those)\b/i,
    again: /^\W*(?:please )?(?:(?:(?:try|run|do|check|show)(?: it| that)? )?again|retry|refresh)(?:,? please)?\W*$/i,
    wrong: /\b(?:wrong|another|different|change the) (\p{L}+)\W*$/iu,
    amends: /^\W*(?:please |can you )?(?:move|push|shift|change|extend|make) (?:it|that) /i,
    widens: /^\W*(?:(?:and|for|from) )*any\b|^\W*(?:and )?for all\b/i,
    leavesOut:
      /^\W*(?:(?:but|oh|and|actually|please),? )*(?:(remove|drop)|except(?: for)?|without|leave out|skip) (?=[^,;]+$)/i,
  },
};
